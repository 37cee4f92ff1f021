//! Bots' games, and their reviews: the evidence that a review is right.

use tilefair_bots::{Bot, MoveOf, Skill};
use tilefair_core::{Chance, Game, Quiet, Status};
use tilefair_levels::{Level, Referee};
use tilefair_review::{Judge, Method, ONE, Review, reviewer};
use tilefair_session::MoveLog;

/// A bot's game is cut off here.
const LONGEST: u32 = 150;
/// Places and moves tried in the search for a clearly bad one.
const PLANTINGS: u32 = 10;
/// Casual games after each of two moves, by which one is screened and then shown to be clearly bad.
const SCREENING_GAMES: u32 = 12;
const PROVING_GAMES: u32 = 48;

pub fn review<S: Judge>(level: &Level, line: &[MoveOf<S>]) -> Review {
    let line = line.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    reviewer::<S>(level.clone(), &MoveLog::default(), &line).unwrap().finish()
}

/// These moves and then a bot's, and how the game ends.
pub fn played_on<S: Judge>(level: &Level, opening: &[MoveOf<S>], skill: Skill, run: u64) -> (Vec<MoveOf<S>>, Status) {
    let (mut referee, mut bot) = (after::<S>(level, opening), Bot::<S>::new(skill, run));
    let rest = referee.play_out(LONGEST, |game| bot.choose(game));
    ([opening, &rest].concat(), referee.status())
}

pub fn after<S: Judge>(level: &Level, line: &[MoveOf<S>]) -> Referee<S::Game> {
    let mut referee = Referee::start(level).unwrap();
    line.iter().for_each(|&made| referee.play(made, &mut Quiet).unwrap());
    referee
}

/// Whether a bot wins from a position, in an imagined future.
pub fn wins_from<S: Judge>(game: &S::Game, skill: Skill, run: u64) -> bool {
    let (mut game, mut bot, mut future) = (game.clone(), Bot::<S>::new(skill, run), Chance::imagined(!run));
    for _ in 0..LONGEST {
        let Some(next) = bot.choose(&game).filter(|_| !game.status().has_ended()) else { break };
        game.apply(next, &mut future, &mut Quiet);
    }
    game.status() == Status::Won
}

/// An expert's win with one move replaced by a clearly bad one, after which the expert plays on. Gives the game and the
/// place of that move, from 1.
///
/// The review has no say in what is clearly bad. Where a search can settle it, the expert then loses or, in a game
/// with no score, needs two moves more. Elsewhere the casual bot wins at least 30 in 100 fewer games after it.
pub fn planted<S: Judge>(level: &Level, win: &[MoveOf<S>], run: u64) -> Option<(Vec<MoveOf<S>>, usize)> {
    let (mut dice, mut legal) = (Chance::imagined(run), Vec::new());
    (0..PLANTINGS).find_map(|_| {
        let place = dice.below(win.len() as u32) as usize;
        let (game, good) = (after::<S>(level, &win[..place]).game().clone(), win[place]);
        game.legal_moves(&mut legal);
        let bad = dice.pick(&legal).filter(|&bad| bad != good && !S::is_neutral(bad) && !S::is_neutral(good))?;
        let is_searched = S::scale(&game).method == Method::Searched;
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
