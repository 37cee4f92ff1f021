//! What the bots know about each game.

use tilefair_core::{Chance, Game};

use crate::{Effort, Watch};

/// How to play a game well. Each choice is `None` only when there is no legal move, and depends on nothing but its
/// arguments, so that it is the same on every platform.
///
/// A type of its own implements it, outside the crate of the game's rules, so that the rules cannot reach their bots.
pub trait Strategy: Sized + 'static {
    type Game: Game;
    /// What the expert keeps between the moves of one game, such as a plan. It must cope with any position next.
    type Memory: Default + Send;

    /// Sees the obvious, with noise.
    fn casual(game: &Self::Game, dice: &mut Chance) -> Option<MoveOf<Self>>;

    /// Looks ahead, through futures that it imagines with `dice`.
    fn expert(game: &Self::Game, memory: &mut Self::Memory, dice: &mut Chance) -> Option<MoveOf<Self>>;

    /// The expert's move, or `None` if the watch says stop first. A game needs this only if one move can take long.
    fn expert_unless_stopped(
        game: &Self::Game,
        memory: &mut Self::Memory,
        dice: &mut Chance,
        _watch: &dyn Watch,
    ) -> Option<MoveOf<Self>> {
        Self::expert(game, memory, dice)
    }

    /// One good move for a player who is waiting: its fixed count of nodes takes well under 300 ms in a browser.
    fn hint(game: &Self::Game, dice: &mut Chance) -> Option<MoveOf<Self>> {
        Self::expert(game, &mut Self::Memory::default(), dice)
    }

    /// Searches a position whose future holds no hidden chance. `None` leaves the job to repeated expert play.
    fn search(_game: &Self::Game, _effort: &Effort<'_>) -> Option<Line<MoveOf<Self>>> {
        None
    }

    /// Whether a search of at most `nodes` proves that a level played to be won can no longer be.
    fn proved_lost(_game: &Self::Game, _nodes: u64) -> bool {
        false
    }

    /// Improves what a generator could only estimate, such as a par, within a fixed count of nodes.
    fn refine(_setup: &mut <Self::Game as Game>::Setup) {}

    /// Whether the level can be won at all, rather than played only for score.
    fn has_goal(_game: &Self::Game) -> bool {
        true
    }

    /// Whether a move uses up none of the level's `moves`.
    fn is_free(_choice: MoveOf<Self>) -> bool {
        false
    }

    /// How often the rules have had to shuffle a board that had no move.
    fn shuffles(_game: &Self::Game) -> u32 {
        0
    }
}

/// A move of the game that these bots play.
pub type MoveOf<S> = <<S as Strategy>::Game as Game>::Move;

/// Moves from a position to the end of its game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<M> {
    pub moves: Vec<M>,
    /// True only when it is proved that no line is better.
    pub optimal: bool,
}
