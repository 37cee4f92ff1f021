//! What the bots know about each game.

use tilefair_core::{Chance, Game};

use crate::Effort;

/// How to play a game well. Each choice is `None` only when there is no legal move, and depends on nothing but its
/// arguments, so that it is the same on every platform.
pub trait Strategy: Game {
    /// What the expert keeps between the moves of one game, such as a plan. It must cope with any position next.
    type Memory: Default + Send;

    /// Sees the obvious, with noise.
    fn casual(&self, dice: &mut Chance) -> Option<Self::Move>;

    /// Looks ahead, through futures that it imagines with `dice`.
    fn expert(&self, memory: &mut Self::Memory, dice: &mut Chance) -> Option<Self::Move>;

    /// One good move for a player who is waiting: its fixed count of nodes takes well under 300 ms in a browser.
    fn hint(&self, dice: &mut Chance) -> Option<Self::Move> {
        self.expert(&mut Self::Memory::default(), dice)
    }

    /// Searches a position whose future holds no hidden chance. `None` leaves the job to repeated expert play.
    fn search(&self, _effort: &Effort<'_>) -> Option<Line<Self::Move>> {
        None
    }

    /// Whether a search of at most `nodes` proves that a level played to be won can no longer be.
    fn proved_lost(&self, _nodes: u64) -> bool {
        false
    }

    /// Improves what a generator could only estimate, such as a par, within a fixed count of nodes.
    fn refine(_setup: &mut Self::Setup) {}

    /// Whether the level can be won at all, rather than played only for score.
    fn has_goal(&self) -> bool {
        true
    }

    /// Whether a move uses up none of the level's `moves`.
    fn is_free(_choice: Self::Move) -> bool {
        false
    }

    /// How often the rules have had to shuffle a board that had no move.
    fn shuffles(&self) -> u32 {
        0
    }
}

/// Moves from a position to the end of its game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<M> {
    pub moves: Vec<M>,
    /// True only when it is proved that no line is better.
    pub optimal: bool,
}
