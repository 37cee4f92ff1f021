//! The speed of Bubbles' engine, and the strength of its expert.

use crate::BubblesBots;
use crate::rules::{Angle, Bubbles, Move, Setup};
use tilefair_analysis::LONGEST_TRY;
use tilefair_bots::{Bot, Skill, Strategy};
use tilefair_core::{Chance, Game, Keys, Named, Quiet, Revision, Seed, Setup as _, Status};
use tilefair_levels::Referee;

use crate::plain;
use tilefair_bench::{BenchOptions, Benchmark, Figure, Stopwatch, rate};

pub const BENCHMARKS: &[Benchmark] = &[
    Benchmark { name: "bubbles-shots", run: random_shots },
    Benchmark { name: "bubbles-solve", run: solve },
    Benchmark { name: "bubbles-first-try", run: first_tries },
    Benchmark { name: "bubbles-hint", run: hints },
];

/// The given levels, or else a hundred generated ones with eight colours and a falling ceiling.
fn levels(options: &BenchOptions) -> Vec<(Setup, Seed)> {
    let given = options.levels.iter().filter_map(|level| Some((level.setup::<Bubbles>().ok()?, level.seed().clone())));
    let given: Vec<_> = given.collect();
    if given.is_empty() { (0..100).map(generated).collect() } else { given }
}

fn generated(number: u8) -> (Setup, Seed) {
    let (mut keys, seed) = (Keys::default(), Seed::new(format!("bench/{number}")));
    for (name, value) in [("colours", 8), ("height", 6 + number % 4), ("max_angle", 85), ("ceiling_every", 9)] {
        keys.put(name, value);
    }
    (
        Setup::read(&keys, Revision::FIRST, &mut Chance::for_setup(&seed)).expect("the keys are within their limits"),
        seed,
    )
}

fn wins(setup: &Setup, seed: &Seed, skill: Skill, run: u64) -> bool {
    let mut referee = Referee::<Bubbles>::from_setup(setup, seed);
    let mut bot = Bot::<BubblesBots>::new(skill, run);
    referee.play_out(LONGEST_TRY, |game| bot.choose(game));
    referee.status() == Status::Won
}

fn any_angle(chance: &mut Chance) -> Angle {
    let reach = Angle::WIDEST.half_degrees();
    Angle::from_half_degrees(chance.below(2 * reach as u32 + 1) as i16 - reach)
}

fn random_shots(options: &BenchOptions) -> Vec<Figure> {
    let ((setup, _), mut chance) = (generated(0), Chance::imagined(1));
    let fast = rate(options.sample, || {
        let mut game = Bubbles::start(&setup, &mut chance);
        while !game.status().has_ended() {
            game.apply(Move::Shoot(any_angle(&mut chance)), &mut chance, &mut Quiet);
        }
        game.shots_fired().into()
    });
    let start = plain::PlainBubbles::new(&setup.board.rows());
    let plain = rate(options.sample, || plain_game(start.clone(), &mut chance));
    vec![Figure { plain: Some(plain), ..Figure::new("random shots, 8 wide, 8 colours", fast, "shots a second") }]
}

fn plain_game(mut game: plain::PlainBubbles, chance: &mut Chance) -> u64 {
    let mut shots = 0;
    while game.has_colour() && !game.is_too_low() {
        let stop = game.stop(f64::from(any_angle(chance).half_degrees()) / 2.0);
        let Some(place) = stop.and_then(|stop| game.snap(stop)) else { break };
        game.land(place, chance.colour(8).letter());
        shots += 1;
        game.depth = shots / 9;
    }
    shots as u64
}

/// Lets the expert try each level, with its own seed, until it wins or a second has gone.
fn solve(options: &BenchOptions) -> Vec<Figure> {
    let seconds_to_win = |(setup, seed): &(Setup, Seed)| {
        let began = Stopwatch::start();
        let mut tries = (0..).take_while(|_| began.elapsed().as_secs() < 1);
        tries.any(|run| wins(setup, seed, Skill::Expert, run)).then(|| began.elapsed().as_secs_f64())
    };
    let levels = levels(options);
    let times: Vec<f64> = levels.iter().filter_map(seconds_to_win).filter(|&seconds| seconds <= 1.0).collect();
    vec![
        Figure::new(format!("solved within a second each, of {}", levels.len()), times.len() as f64, "levels"),
        Figure::new("the slowest of those", 1e3 * times.into_iter().fold(0.0, f64::max), "milliseconds"),
    ]
}

/// Plays the levels in turn, each game with a seed of its own.
fn first_tries(options: &BenchOptions) -> Vec<Figure> {
    let (levels, games) = (levels(options), if options.full { 1000 } else { 100 });
    let share = |skill: Skill| {
        let tries = (0..games).zip(levels.iter().cycle());
        let won = tries.filter(|(run, (setup, _))| wins(setup, &Seed::new(format!("try/{run}")), skill, *run)).count();
        let work = format!("the {} bot's {games} first tries at {} levels", skill.name(), levels.len());
        Figure::new(work, 100.0 * won as f64 / games as f64, "% won")
    };
    [Skill::Casual, Skill::Expert].map(share).to_vec()
}

fn hints(options: &BenchOptions) -> Vec<Figure> {
    let time = |(setup, seed): &(Setup, Seed)| {
        let (referee, began) = (Referee::<Bubbles>::from_setup(setup, seed), Stopwatch::start());
        std::hint::black_box(BubblesBots::hint(referee.game(), &mut Chance::imagined(0)));
        began.elapsed().as_secs_f64()
    };
    vec![Figure::new(
        "the slowest opening hint",
        1e3 * levels(options).iter().map(time).fold(0.0, f64::max),
        "milliseconds",
    )]
}
