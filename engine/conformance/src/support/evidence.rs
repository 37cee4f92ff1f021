//! Measures of whether a review is right, on any levels. `run` seeds the bots, and goes up by one for each level.

use tilefair_bots::{MoveOf, Skill};
use tilefair_core::{Chance, Game, Quiet, Status};
use tilefair_levels::Level;
use tilefair_review::{Judge, Measure, Method, ONE, Verdict};

use super::reviews::{after, played_on, review, wins_from};

/// Places and moves tried in the search for a clearly bad one.
const PLANTINGS: u32 = 40;
/// Casual games after each of two moves, by which one is screened and then shown to be clearly bad.
const SCREENING_GAMES: u32 = 12;
const PROVING_GAMES: u32 = 48;
/// A bot that samples plays on so often from each position. One that searches would play the same game every time.
const PLAYOUTS: u64 = 6;
/// A search is slow, so the expert plays on from one position in so many.
const SEARCHED_STRIDE: usize = 5;

/// What reviews make of the expert's wins, as played and with one bad move planted.
#[derive(Debug, Default)]
pub struct Mistakes {
    pub planted: usize,
    /// The planted moves that are the first turning point.
    pub found: usize,
    /// The moves of the wins as played, and the mistakes among them.
    pub judged: usize,
    pub invented: usize,
    /// A line for each planted move that was not found.
    pub misses: Vec<String>,
}

pub fn mistakes<S: Judge>(levels: &[Level], run: u64) -> Mistakes {
    let mut tally = Mistakes::default();
    for (level, run) in levels.iter().zip(run..) {
        let (win, Status::Won) = played_on::<S>(level, &[], Skill::Expert, run) else { continue };
        let own = review::<S>(level, &win);
        tally.judged += own.verdicts.len();
        tally.invented += own.mistakes().count();
        let Some((line, place)) = planted::<S>(level, &win, run) else { continue };
        let spoilt = review::<S>(level, &line);
        let worst: Vec<_> = spoilt.turning_points().iter().map(|verdict| (verdict.place, verdict.loss)).collect();
        tally.planted += 1;
        if worst.first().is_some_and(|first| first.0 == place) {
            tally.found += 1;
        } else {
            let id = level.about.id.as_deref().unwrap_or_default();
            tally.misses.push(format!("{id}: planted at {place} of {}, but the worst were {worst:?}", line.len()));
        }
    }
    tally
}

/// For each level, the accuracy of one game by the expert, one by the casual bot and one by the random bot.
pub fn accuracies<S: Judge>(levels: &[Level], run: u64) -> Vec<[u8; 3]> {
    let of = |level, skill, run| review::<S>(level, &played_on::<S>(level, &[], skill, run).0).accuracy();
    let of_each = |(level, run)| [Skill::Expert, Skill::Casual, Skill::Random].map(|skill| of(level, skill, run));
    levels.iter().zip(run..).map(of_each).collect()
}

/// The chance that a position was given, and how the expert then did from it.
#[derive(Debug)]
pub struct Forecast {
    pub chance: i64,
    /// See [`Verdict::signs`].
    pub signs: Option<[i64; 4]>,
    pub wins: usize,
    pub games: usize,
}

/// From the casual bot's games. The expert wins most levels from most positions, so each limit on moves is cut by up
/// to a half, which brings out long odds.
pub fn forecasts<S: Judge>(levels: &[Level], run: u64) -> Vec<Forecast> {
    let of_level = |(level, run): (&Level, u64)| {
        let scale = S::scale(after::<S>(level, &[]).game());
        if scale.measure != Measure::Chance {
            return Vec::new();
        }
        let (stride, games) = if scale.method == Method::Searched { (SEARCHED_STRIDE, 1) } else { (1, PLAYOUTS) };
        let cut = |limit: u32| level.with_move_limit((limit * (50 + Chance::imagined(run).below(51))).div_ceil(100));
        let level = level.move_limit().and_then(|limit| cut(limit).ok()).unwrap_or_else(|| level.clone());
        let line = played_on::<S>(&level, &[], Skill::Casual, run).0;
        let forecast = |verdict: &Verdict| {
            let (position, first) =
                (after::<S>(&level, &line[..verdict.place - 1]), (run << 16) + 64 * verdict.place as u64);
            let wins =
                (first..first + games).filter(|&run| wins_from::<S>(position.game(), Skill::Expert, run)).count();
            Forecast { chance: verdict.forecast, signs: verdict.signs, wins, games: games as usize }
        };
        review::<S>(&level, &line).verdicts.iter().step_by(stride).map(forecast).collect()
    };
    levels.iter().zip(run..).flat_map(of_level).collect()
}

/// An expert's win with one move replaced by a clearly bad one, after which the expert plays on. Gives the game and the
/// place of that move, from 1.
///
/// The review has no say in what is clearly bad. Where a search can settle it, the expert then loses or, in a game
/// with no score, needs two moves more. Elsewhere the casual bot wins at least 30 in 100 fewer games after it.
fn planted<S: Judge>(level: &Level, win: &[MoveOf<S>], run: u64) -> Option<(Vec<MoveOf<S>>, usize)> {
    let (mut dice, mut legal) = (Chance::imagined(run), Vec::new());
    let is_searched = S::scale(after::<S>(level, &[]).game()).method == Method::Searched;
    (0..PLANTINGS).find_map(|_| {
        let place = dice.below(win.len() as u32) as usize;
        let (game, good) = (after::<S>(level, &win[..place]).game().clone(), win[place]);
        game.legal_moves(&mut legal);
        let bad = dice.pick(&legal).filter(|&bad| bad != good && !S::is_neutral(bad) && !S::is_neutral(good))?;
        let costs_wins = |games, first_run| wins_lost::<S>(&game, [good, bad], games, first_run) >= 300;
        if !(is_searched || costs_wins(SCREENING_GAMES, 0) && costs_wins(PROVING_GAMES, 1000)) {
            return None;
        }
        let (line, status) = played_on::<S>(level, &[&win[..place], &[bad]].concat(), Skill::Expert, run);
        let is_worse = status != Status::Won || game.score().is_none() && line.len() >= win.len() + 2;
        (is_worse || !is_searched).then_some((line, place + 1))
    })
}

/// In thousandths, by the second move against the first.
fn wins_lost<S: Judge>(game: &S::Game, moves: [MoveOf<S>; 2], games: u32, first_run: u64) -> i64 {
    let [one, other] = moves.map(|made| {
        let wins = (first_run..first_run + u64::from(games)).filter(|&run| {
            let mut after = game.clone();
            after.apply(made, &mut Chance::imagined(run + 5000), &mut Quiet);
            wins_from::<S>(&after, Skill::Casual, run)
        });
        wins.count() as i64
    });
    ONE * (one - other) / i64::from(games)
}
