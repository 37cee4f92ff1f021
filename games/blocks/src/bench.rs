//! The speed of Blocks' engine and dealer, and the strength of its expert.

use std::hint::black_box;

use crate::BlocksBots;
use crate::rules::{Blocks, Dealer, Mode, Occupancy, Setup};
use tilefair_bots::{Bot, Skill};
use tilefair_core::{Chance, Game, Keys, Named, Quiet, Revision, Seed, Setup as _, Status};
use tilefair_levels::Referee;

use crate::plain;
use tilefair_bench::{BenchOptions, Benchmark, Figure, Stopwatch, rate};

pub const BENCHMARKS: &[Benchmark] = &[
    Benchmark { name: "blocks-moves", run: random_moves },
    Benchmark { name: "blocks-dealer", run: dealer },
    Benchmark { name: "blocks-pure", run: pure },
    Benchmark { name: "blocks-classic", run: classic },
    Benchmark { name: "blocks-puzzle", run: puzzle },
];

fn start(mode: Mode, number: u64) -> Referee<Blocks> {
    let (mut keys, seed) = (Keys::default(), Seed::new(format!("bench/{number}")));
    keys.put("mode", mode.name());
    Referee::from_setup(
        &Setup::read(&keys, Revision::FIRST, &mut Chance::for_setup(&seed)).expect("the mode is known"),
        &seed,
    )
}

/// The ends of so many games, each of at most `cap` placements.
fn play(mode: Mode, skill: Skill, games: u64, cap: u32) -> Vec<Blocks> {
    let game = |number| {
        let mut referee = start(mode, number);
        let mut bot = Bot::<BlocksBots>::new(skill, number);
        referee.play_out(cap, |game| bot.choose(game));
        referee.game().clone()
    };
    (0..games).map(game).collect()
}

fn mean(games: &[Blocks], measure: impl Fn(&Blocks) -> f64) -> f64 {
    games.iter().map(measure).sum::<f64>() / games.len() as f64
}

fn random_moves(options: &BenchOptions) -> Vec<Figure> {
    let setup = Setup {
        mode: Mode::Pure,
        ..Setup::read(&Keys::default(), Revision::FIRST, &mut Chance::imagined(0)).expect("defaults")
    };
    let (mut chance, mut moves) = (Chance::imagined(1), Vec::new());
    let fast = rate(options.sample, || {
        let mut game = Blocks::start(&setup, &mut chance);
        game.legal_moves(&mut moves);
        while let Some(choice) = chance.pick(&moves) {
            game.apply(choice, &mut chance, &mut Quiet);
            game.legal_moves(&mut moves);
        }
        game.placements_made().into()
    });
    let rows = setup.board.rows();
    let plain = rate(options.sample, || plain_game(plain::PlainBlocks::new(&rows), &mut chance));
    vec![Figure { plain: Some(plain), ..Figure::new("random legal placements in pure games", fast, "moves a second") }]
}

fn plain_game(mut game: plain::PlainBlocks, chance: &mut Chance) -> u64 {
    let mut placements = 0;
    loop {
        if game.needs_a_hand() {
            game.deal(Dealer::Blind.deal(Occupancy::default(), chance).map(|pose| (pose.to_string(), '#')));
        }
        let Some(placement) = chance.pick(&game.placements()) else { return placements };
        game.place(placement);
        placements += 1;
    }
}

/// Times the helpful dealer on the boards that careless and ordinary play lead to, down to their last.
fn dealer(options: &BenchOptions) -> Vec<Figure> {
    const REPEATS: u32 = 3;
    let mut boards = Vec::new();
    for (number, skill) in (0..if options.full { 400 } else { 60 }).zip([Skill::Random, Skill::Casual].iter().cycle()) {
        let mut bot = Bot::<BlocksBots>::new(*skill, number);
        start(Mode::Classic, number).play_out(60, |game| {
            boards.push(game.board().occupancy());
            bot.choose(game)
        });
    }
    let time = |(&board, number)| {
        let once = |_| {
            let began = Stopwatch::start();
            black_box(Dealer::Helpful.deal(board, &mut Chance::imagined(number)));
            began.elapsed().as_secs_f64() * 1e6
        };
        (0..REPEATS).map(once).fold(f64::MAX, f64::min)
    };
    let mut times: Vec<f64> = boards.iter().zip(0..).map(time).collect();
    times.sort_by(f64::total_cmp);
    let at = |(name, percentile): (&str, usize)| {
        let work = format!("dealing a helpful hand, {name} of {} boards", times.len());
        Figure::new(work, times[(times.len() - 1) * percentile / 100], "microseconds")
    };
    [("median", 50), ("99th percentile", 99), ("worst", 100)].map(at).to_vec()
}

fn pure(options: &BenchOptions) -> Vec<Figure> {
    let (count, began) = (if options.full { 512 } else { 8 }, Stopwatch::start());
    let games = play(Mode::Pure, Skill::Expert, count, 3000);
    let hands = mean(&games, |game| game.hands_dealt().into()) * count as f64;
    let placements = mean(&games, |game| game.placements_made().into());
    vec![
        Figure::new(format!("the expert's mean over {count} pure games capped at 3,000"), placements, "placements"),
        Figure::new("the expert's pace in those games", hands / began.elapsed().as_secs_f64(), "hands a second"),
    ]
}

fn classic(options: &BenchOptions) -> Vec<Figure> {
    let count = if options.full { 100 } else { 20 };
    let score = |skill: Skill| {
        let points = mean(&play(Mode::Classic, skill, count, 300), |game| game.score().unwrap_or(0) as f64);
        Figure::new(
            format!("the {} bot's mean over {count} classic games capped at 300", skill.name()),
            points,
            "points",
        )
    };
    [Skill::Casual, Skill::Expert].map(score).to_vec()
}

fn puzzle(options: &BenchOptions) -> Vec<Figure> {
    let count = if options.full { 1000 } else { 200 };
    let figures = |skill: Skill| {
        let mut wins = play(Mode::Puzzle, skill, count, 300);
        wins.retain(|game| game.status() == Status::Won);
        let (work, length) = (
            format!("the {} bot on {count} generated puzzles", skill.name()),
            mean(&wins, |game| game.placements_made().into()),
        );
        [
            Figure::new(&work, 100.0 * wins.len() as f64 / count as f64, "% won"),
            Figure::new(work, length, "placements a win"),
        ]
    };
    [Skill::Casual, Skill::Expert].map(figures).concat()
}
