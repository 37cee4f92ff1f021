//! Why one move is better than another, in terms of what the two do.

use tilefair_bots::MoveOf;
use tilefair_core::{Chance, Game};
use tilefair_session::Turn;

use crate::{Fact, Judge, Reason};

/// Why a move is worth making, as for a hint.
pub fn reason_for<S: Judge>(game: &S::Game, choice: MoveOf<S>) -> Reason {
    let facts = facts::<S>(game, &[choice]);
    facts.iter().find(|fact| fact.is_good && fact.count > 0).unwrap_or(&Fact::good("prepares", 1)).reason()
}

/// The weightiest way in which two choices differ in the better one's favour.
pub(crate) fn contrast<S: Judge>(game: &S::Game, better: &[MoveOf<S>], worse: &[MoveOf<S>]) -> Reason {
    let pairs = facts::<S>(game, better).into_iter().zip(facts::<S>(game, worse));
    let mut telling = pairs.filter_map(|(better, worse)| match better.is_good {
        true => (better.count > worse.count).then_some(better),
        false => (worse.count > better.count).then_some(worse),
    });
    telling.next().unwrap_or(Fact::good("prepares", 1)).reason()
}

/// What the better of two choices does and the other does not, where the better is the one that was played.
pub(crate) fn praise<S: Judge>(game: &S::Game, played: MoveOf<S>, ordinary: MoveOf<S>) -> Reason {
    let mut pairs = facts::<S>(game, &[played]).into_iter().zip(facts::<S>(game, &[ordinary]));
    let telling = pairs.find(|(played, ordinary)| played.is_good && played.count > ordinary.count);
    telling.map_or(Fact::good("prepares", 1), |(played, _)| played).reason()
}

/// Those of a choice's last move.
fn facts<S: Judge>(game: &S::Game, choice: &[MoveOf<S>]) -> Vec<Fact> {
    let (mut after, mut last) = (game.clone(), None);
    for &made in choice {
        let (before, mut events) = (after.clone(), Vec::new());
        after.apply(made, &mut Chance::imagined(0), &mut events);
        last = Some((before, made, events));
    }
    last.map_or(Vec::new(), |(before, made, events)| S::facts(&Turn { before, made, events, after }))
}
