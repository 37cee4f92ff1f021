//! Games played by bots.

use tilefair_analysis::Solution;
use tilefair_bots::{Bot, MoveOf, Strategy, Watch};
use tilefair_core::{Chance, Game, Seed};
use tilefair_levels::{Level, LevelReader, Referee};
use tilefair_scene::Scene;
use tilefair_session::Session;

use crate::Samples;

/// Lets a bot make at most `cap` moves, and gives them.
pub fn play_bot<S: Strategy>(referee: &mut Referee<S::Game>, bot: &mut Bot<S>, cap: u32) -> Vec<MoveOf<S>> {
    referee.play_out(cap, |game| bot.choose(game))
}

/// A game's default level after some casual moves, made at an uneven pace.
pub fn casual_game<S: Strategy>(moves: u32) -> Session<S::Game> {
    let reader = LevelReader::of::<S::Game>();
    let mut session = Session::start(Level::generate(&reader, reader.game, None, &Seed::new("kept")).unwrap()).unwrap();
    let mut dice = Chance::imagined(1);
    for count in 0..moves {
        session.advance(session.now() + 700 * (count % 7));
        if let Some(choice) = S::casual(session.game(), &mut dice).filter(|_| !session.status().has_ended()) {
            assert!(session.play(choice).is_ok());
        }
    }
    session
}

/// One of the game's boosters, aimed at random at a place that its scene offers.
pub fn some_booster<S: Samples>(game: &S::Game, dice: &mut Chance) -> Option<<S::Game as Game>::Move> {
    let name = dice.pick(S::MODULE.info.boosters).filter(|_| !game.status().has_ended())?;
    let targets = S::Scene::booster_targets(game, name);
    dice.pick(&targets.iter().filter_map(|target| target.legal.as_deref()).collect::<Vec<_>>())?.parse().ok()
}

/// Fails unless the line leads to the status and the score that it claims.
pub fn assert_replays<G: Game>(start: &Referee<G>, solution: &Solution<G::Move>) {
    let mut referee = start.clone();
    referee.play_line(&solution.line()).unwrap();
    assert_eq!((referee.status(), referee.game().score()), (solution.status, solution.score));
}

/// Tells a search to stop as soon as it asks.
pub struct Stopped;

impl Watch for Stopped {
    fn must_stop(&self) -> bool {
        true
    }
}
