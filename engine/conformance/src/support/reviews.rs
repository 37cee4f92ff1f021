//! Bots' games, and their reviews.

use tilefair_bots::{Bot, MoveOf, Skill};
use tilefair_core::{Chance, Game, Quiet, Status};
use tilefair_levels::{Level, Referee};
use tilefair_review::{Judge, Review, reviewer};
use tilefair_session::MoveLog;

/// A bot's game is cut off here.
const LONGEST: u32 = 150;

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
