//! Stars: random playouts, the search's scores, and the time of a hint.

use std::hint::black_box;
use std::time::Duration;

use crate::StarsBots;
use crate::rules::board::{Cells, Task};
use crate::rules::{Mode, Stars};
use tilefair_bots::{Effort, Strategy, Watch};
use tilefair_core::{Chance, Game, Keys, Named, Quiet, Revision, Setup};
use tilefair_levels::Referee;

use crate::plain::PlainStars;
use tilefair_bench::{BenchOptions, Benchmark, Figure, Stopwatch, rate};

pub const BENCHMARKS: &[Benchmark] = &[
    Benchmark { name: "stars-playouts", run: playouts },
    Benchmark { name: "stars-search", run: search },
    Benchmark { name: "stars-hint", run: hint },
];

fn generated(seed: u64, mode: Mode, side: u8, colours: u8) -> Option<Stars> {
    let (mut keys, mut chance) = (Keys::default(), Chance::imagined(seed));
    keys.put("mode", mode.name());
    keys.put_some("scoring", (mode == Mode::Classic).then_some("samegame"));
    keys.put("width", side);
    keys.put("height", side);
    keys.put("colours", colours);
    Some(Stars::start(&Setup::read(&keys, Revision::FIRST, &mut chance).ok()?, &mut chance))
}

/// The given levels that are plain and hold no chance, or else 20 random boards like the standard SameGame positions.
fn boards(options: &BenchOptions) -> (Vec<Stars>, &'static str) {
    let started = options.levels.iter().filter_map(|level| Referee::<Stars>::start(level).ok());
    let is_fit = |game: &Stars| game.is_plain() && !game.has_hidden_chance() && !game.status().has_ended();
    let given: Vec<Stars> = started.map(|referee| referee.game().clone()).filter(is_fit).collect();
    if given.is_empty() {
        ((0..20).filter_map(|seed| generated(1 << 40 | seed, Mode::Classic, 15, 5)).collect(), "random 15×15")
    } else {
        (given, "given")
    }
}

fn playouts(options: &BenchOptions) -> Vec<Figure> {
    let (boards, kind) = boards(options);
    let Some(start) = boards.first() else { return Vec::new() };
    let (mut dice, mut moves) = (Chance::imagined(1), Vec::new());
    let whole_rules = rate(options.sample, || {
        let mut game = start.clone();
        game.legal_moves(&mut moves);
        while let Some(choice) = dice.pick(&moves) {
            game.apply(choice, &mut dice, &mut Quiet);
            game.legal_moves(&mut moves);
        }
        black_box(game.score());
        1
    });
    let plain_start = PlainStars::new(&start.rows(), start.scoring());
    let plain = rate(options.sample, || {
        black_box(plain_playout(plain_start.clone(), &mut dice));
        1
    });
    let fastest = rate(options.sample, || BoardPlayout(start, &mut dice).run_fastest(start.size()));
    let portable = rate(options.sample, || BoardPlayout(start, &mut dice).run_portable(start.size()));
    let figure = |how, value| Figure {
        work: format!("uniform random playouts of the first {kind} board, {how}"),
        value,
        unit: "a second",
        plain: Some(plain),
    };
    vec![
        figure("whole rules", whole_rules),
        figure("board alone", fastest),
        figure("board alone, portable path", portable),
    ]
}

fn plain_playout(mut game: PlainStars, dice: &mut Chance) -> i64 {
    while let Some(cell) = dice.pick(&game.groups()) {
        game.pop(cell);
    }
    game.score()
}

/// One playout with no score, to compare the kinds of set.
struct BoardPlayout<'a>(&'a Stars, &'a mut Chance);

impl Task for BoardPlayout<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<C: Cells>(self) -> u64 {
        let (mut board, mut heads) = (self.0.board::<C>(), Vec::with_capacity(self.0.size().area()));
        loop {
            let links = board.links();
            heads.clear();
            links.heads().each(|head| heads.push(head));
            let Some(tap) = self.1.pick(&heads) else { return 1 };
            board.remove(links.group_at(tap));
        }
    }
}

struct Deadline {
    began: Stopwatch,
    time: Duration,
}

impl Deadline {
    fn after(time: Duration) -> Deadline {
        Deadline { began: Stopwatch::start(), time }
    }
}

impl Watch for Deadline {
    fn time_spent(&self) -> Option<f64> {
        Some(self.began.elapsed().div_duration_f64(self.time).min(1.0))
    }

    fn must_stop(&self) -> bool {
        self.began.elapsed() >= self.time
    }
}

/// The baseline is the best of the plain engine's random playouts in the same time.
fn search(options: &BenchOptions) -> Vec<Figure> {
    let (boards, kind) = boards(options);
    let time = Duration::from_millis(if options.full { 2000 } else { 100 });
    let searched = boards.iter().filter_map(|start| searched_score(start, time)).sum::<i64>();
    let sampled = boards.iter().filter_map(|start| sampled_score(start, time)).sum::<i64>();
    let work = format!("search of {} {kind} boards, {} s each on one thread", boards.len(), time.as_secs_f64());
    vec![Figure { work, value: searched as f64, unit: "points in all", plain: Some(sampled as f64) }]
}

/// The score that the rules give the line, not the one that the search claims.
fn searched_score(start: &Stars, time: Duration) -> Option<i64> {
    let line = StarsBots::search(start, &Effort { nodes: None, threads: 1, watch: &Deadline::after(time) })?;
    let mut game = start.clone();
    line.moves.into_iter().try_for_each(|choice| game.play(choice, &mut Chance::imagined(0), &mut Quiet)).ok()?;
    game.score()
}

fn sampled_score(start: &Stars, time: Duration) -> Option<i64> {
    let (plain, deadline) = (PlainStars::new(&start.rows(), start.scoring()), Deadline::after(time));
    let mut dice = Chance::imagined(1);
    std::iter::from_fn(|| (!deadline.must_stop()).then(|| plain_playout(plain.clone(), &mut dice))).max()
}

fn hint(options: &BenchOptions) -> Vec<Figure> {
    let modes = [Mode::Classic, Mode::Clear, Mode::Timed, Mode::Challenge, Mode::Endless, Mode::Galaxy, Mode::Moons];
    let slowest = |side, colours| {
        let games = modes.into_iter().filter_map(|mode| generated(1, mode, side, colours));
        let millis = games.map(|game| {
            let hint = || u64::from(black_box(StarsBots::hint(&game, &mut Chance::imagined(1))).is_some());
            1000.0 / rate(options.sample / 10, hint)
        });
        let work = format!("an opening hint in the slowest mode, {side}×{side} in {colours} colours");
        Figure { work, value: millis.fold(0.0, f64::max), unit: "ms", plain: None }
    };
    vec![slowest(12, 4), slowest(26, 9)]
}
