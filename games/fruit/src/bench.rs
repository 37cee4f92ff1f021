//! Fruit: the speed of the engine, and the speed and strength of its bots.

use std::hint::black_box;

use crate::FruitBots;
use crate::rules::{Fruit, Setup};
use tilefair_bots::{Bot, Skill, Strategy};
use tilefair_core::{Chance, Game, Named, Quiet, Seed, Status};
use tilefair_levels::{Level, Referee, read_keys};
use tilefair_review::reviewer;
use tilefair_session::MoveLog;

use crate::plain::PlainFruit;
use tilefair_bench::{BenchOptions, Benchmark, Figure, Stopwatch, rate};

pub const BENCHMARKS: &[Benchmark] = &[
    Benchmark { name: "fruit-moves", run: random_moves },
    Benchmark { name: "fruit-casual", run: casual_games },
    Benchmark { name: "fruit-bots", run: win_rates },
    Benchmark { name: "fruit-hint", run: hints },
    Benchmark { name: "fruit-review", run: reviews },
];

/// The most moves of one game, for a level that sets no limit.
const LONGEST_GAME: u32 = 100;

const OPEN_BOARD: (&str, &str) = ("8×8 with 6 fruit", "colours = 6");
const COLLECT: (&str, &str) = ("collect, 25 moves", "moves = 25\ngoals = { collect = { R = 60, B = 60 } }");
const SCORE: (&str, &str) = ("score, 6 fruit, 20 moves", "colours = 6\nmoves = 20\ngoals = { score = 2600 }");
const SYRUP: (&str, &str) = (
    "syrup, 22 moves",
    r#"moves = 22
    goals = { clear = ["syrup"] }
    floor = """
    ........
    ........
    ..1111..
    .112211.
    11222211
    11122111
    11111111
    22111122""""#,
);
const OBSTACLES: (&str, &str) = (
    "every obstacle on a shaped 9×9 board, 24 moves",
    r#"moves = 24
    goals = { clear = ["shell", "net", "ice", "seaweed"] }
    board = """
    ##?????##
    #???????#
    ?????????
    ????#????
    ?????????
    ?2?????2?
    ???323???
    ?????????
    %%??#??%%"""
    cover = """
    .........
    .........
    .........
    N.......N
    ...N.N...
    .........
    .........
    ..12.21..
    ........."""
    floor = """
    .........
    .........
    ...111...
    .........
    .........
    .........
    .........
    .........
    .........""""#,
);

/// It has the size and the fruit of [`OPEN_BOARD`], so that the two show what the mechanics cost.
const EVERY_MECHANIC: (&str, &str) = (
    "every mechanic on 8×8 with 6 fruit, 30 moves",
    r#"colours = 6
    moves = 30
    more_coconuts = 2
    goals = { clear = ["coconut", "reef", "painted_shell", "chest", "crab"], pearls = 12 }
    board = """
    #??N???#
    ?D????D?
    ????????
    ????????
    ????????
    >???????
    HH?S???2
    HHU??F?%"""
    cover = """
    ........
    ........
    ........
    N......1
    ........
    ........
    ........
    ........"""
    floor = """
    ........
    ........
    ........
    ...12...
    ........
    ........
    ........
    ........"""
    current = """
    ........
    ........
    ..>>>V..
    ..^..V..
    ..^<<<..
    ........
    ........
    ........""""#,
);

/// The user's levels of Fruit, or else these, each with its name.
fn levels(options: &BenchOptions, usual: &[(&str, &str)]) -> Vec<(String, Level)> {
    let given = options.levels.iter().filter(|level| level.setup::<Fruit>().is_ok()).zip(1..);
    let given: Vec<_> = given.map(|(level, number)| (format!("level {number}"), level.clone())).collect();
    let parse = |&(name, keys): &(&str, &str)| Some((name.to_owned(), Level::of::<Fruit>(read_keys(keys).ok()?).ok()?));
    if given.is_empty() { usual.iter().filter_map(parse).collect() } else { given }
}

/// The level with each of so many seeds.
fn deals(level: &Level, count: u32) -> Vec<(Setup, Seed)> {
    let deal = |seed: Seed| Some((level.reseeded(&seed).ok()?.setup::<Fruit>().ok()?, seed));
    (0..count).filter_map(|number| deal(Seed::new(format!("bench-{number}")))).collect()
}

fn random_moves(options: &BenchOptions) -> Vec<Figure> {
    let measure = |(name, level): (String, Level)| {
        let (deals, mut chance) = (deals(&level, 16), Chance::imagined(0));
        let value = rate(options.sample, || deals.iter().map(|(setup, _)| playout(setup, &mut chance)).sum());
        let plain = rate(options.sample, || deals.iter().map(|(setup, _)| plain_playout(setup, &mut chance)).sum());
        Figure {
            work: format!("random legal moves, listing included: {name}"),
            value,
            unit: "moves/s",
            plain: Some(plain),
        }
    };
    levels(options, &[OPEN_BOARD, OBSTACLES, EVERY_MECHANIC]).into_iter().map(measure).collect()
}

fn playout(setup: &Setup, chance: &mut Chance) -> u64 {
    let (mut game, mut moves) = (Fruit::start(setup, chance), Vec::new());
    while game.moves_made() < LONGEST_GAME {
        game.legal_moves(&mut moves);
        let Some(choice) = chance.pick(&moves) else { break };
        game.apply(choice, chance, &mut Quiet);
    }
    game.moves_made().into()
}

fn plain_playout(setup: &Setup, chance: &mut Chance) -> u64 {
    let mut game = PlainFruit::new(setup);
    let play = |_| chance.pick(&game.legal_moves()).map(|choice| game.play(choice, chance));
    (0..LONGEST_GAME).map_while(play).count() as u64
}

fn bot_game((setup, seed): &(Setup, Seed), skill: Skill, run: u64) -> Referee<Fruit> {
    let (mut referee, mut bot) = (Referee::<Fruit>::from_setup(setup, seed), Bot::<FruitBots>::new(skill, run));
    while referee.moves_made() < LONGEST_GAME
        && bot.choose(referee.game()).is_some_and(|choice| referee.play(choice, &mut Quiet).is_ok())
    {}
    referee
}

fn casual_games(options: &BenchOptions) -> Vec<Figure> {
    let measure = |(name, level): (String, Level)| {
        let (deals, mut runs) = (deals(&level, 16), 0..);
        let play = || {
            for (deal, run) in deals.iter().zip(&mut runs) {
                black_box(bot_game(deal, Skill::Casual, run));
            }
            deals.len() as u64
        };
        Figure {
            work: format!("casual games: {name}"),
            value: rate(options.sample, play),
            unit: "games/s",
            plain: None,
        }
    };
    levels(options, &[COLLECT, OBSTACLES]).into_iter().map(measure).collect()
}

fn win_rates(options: &BenchOptions) -> Vec<Figure> {
    let mut figures = Vec::new();
    for (name, level) in levels(options, &[COLLECT, SCORE, SYRUP, OBSTACLES, EVERY_MECHANIC]) {
        let deals = deals(&level, if options.full { 200 } else { 20 });
        for skill in [Skill::Random, Skill::Casual, Skill::Expert] {
            let (start, bot) = (Stopwatch::start(), skill.name());
            let games: Vec<_> = deals.iter().zip(0..).map(|(deal, run)| bot_game(deal, skill, run)).collect();
            let wins = games.iter().filter(|game| game.status() == Status::Won).count();
            let value = 100.0 * wins as f64 / games.len().max(1) as f64;
            figures.push(Figure {
                work: format!("{bot}, {} seeds: {name}", games.len()),
                value,
                unit: "% won",
                plain: None,
            });
            if skill == Skill::Expert {
                let moves: u32 = games.iter().map(Referee::moves_made).sum();
                let value = start.elapsed().as_secs_f64() * 1e3 / f64::from(moves.max(1));
                figures.push(Figure { work: format!("expert's thought: {name}"), value, unit: "ms/move", plain: None });
            }
        }
    }
    figures
}

fn hints(options: &BenchOptions) -> Vec<Figure> {
    let measure = |(name, level): (String, Level)| {
        let time = |(setup, _): &(Setup, Seed)| {
            let (start, mut dice) = (Stopwatch::start(), Chance::imagined(0));
            black_box(FruitBots::hint(&Fruit::start(setup, &mut dice), &mut dice));
            start.elapsed().as_secs_f64() * 1e3
        };
        let value = deals(&level, if options.full { 50 } else { 10 }).iter().map(time).fold(0.0, f64::max);
        Figure { work: format!("slowest opening hint: {name}"), value, unit: "ms", plain: None }
    };
    levels(options, &[COLLECT, OBSTACLES]).into_iter().map(measure).collect()
}

fn reviews(options: &BenchOptions) -> Vec<Figure> {
    let seconds = |level: &Level, moves: u32, run: u64| {
        let level = level.reseeded(&Seed::new(format!("bench-{run}"))).ok()?;
        let mut bot = Bot::<FruitBots>::new(Skill::Casual, run);
        let line = Referee::<Fruit>::start(&level).ok()?.play_out(moves, |game| bot.choose(game));
        let (line, start) = (line.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "), Stopwatch::start());
        black_box(reviewer::<FruitBots>(level, &MoveLog::default(), &line).ok()?.finish());
        Some(start.elapsed().as_secs_f64())
    };
    let slowest = |(name, level): (String, Level), moves, games| {
        Figure::new(
            format!("slowest review of {games} casual games of up to {moves} moves: {name}"),
            (0..games).filter_map(|run| seconds(&level, moves, run)).fold(0.0, f64::max),
            "s",
        )
    };
    let short = levels(options, &[COLLECT, OBSTACLES, EVERY_MECHANIC]).into_iter();
    let long = levels(options, &[OPEN_BOARD]).into_iter().filter(|_| options.full);
    let games = if options.full { 5 } else { 1 };
    short.map(|level| slowest(level, 25, games)).chain(long.map(|level| slowest(level, 200_000, 1))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_board_has_every_mechanic_that_lies_on_a_board() {
        let level = Level::of::<Fruit>(read_keys(EVERY_MECHANIC.1).unwrap()).unwrap();
        let board = *level.setup::<Fruit>().unwrap().board();
        assert!(crate::rules::Obstacle::ALL.iter().all(|&obstacle| board.holding(obstacle).any()));
        assert!(board.currents().cells().any());
    }

    #[test]
    fn every_built_in_level_deals_with_every_seed() {
        let options = BenchOptions { sample: Default::default(), full: false, levels: Vec::new() };
        let levels = levels(&options, &[OPEN_BOARD, COLLECT, SCORE, SYRUP, OBSTACLES, EVERY_MECHANIC]);
        assert_eq!(levels.iter().map(|(_, level)| deals(level, 8).len()).collect::<Vec<_>>(), [8; 6]);
    }
}
