//! What the tools for level makers need to know of a game, besides how to play it.

mod layout;

use tilefair_bots::Strategy;
use tilefair_core::{Fault, Game};
use tilefair_levels::{Difficulty, Level, Referee};

pub use self::layout::Layout;

/// Every method has a default that suits a game with a limit on `moves`.
pub trait LevelDesign: Strategy {
    /// The game's own checks of a level, besides those of its solution and its tutorial.
    fn remarks(_level: &Level) -> Result<Remarks, Fault> {
        Ok(Remarks::new())
    }

    /// The key that tuning sets, if the level has one.
    fn limit_key(level: &Level) -> Option<LimitKey> {
        Some(if level.written().get("seconds").is_some() { LimitKey::Seconds } else { LimitKey::Moves })
    }

    /// In a game that cannot be lost, difficulty goes by the fewest moves that win, kept in the keys `par` and `proved`.
    fn par_bands(_game: &Self::Game) -> Option<ParBands> {
        None
    }

    /// In a game that cannot be lost, any play wins in the end. Only a win within so many moves then shows skill.
    fn good_win_within(_game: &Self::Game) -> Option<u32> {
        None
    }

    /// How many goals the player has to keep count of.
    fn goal_count(game: &Self::Game) -> usize {
        Self::has_goal(game).into()
    }

    /// What two levels must share for one to repeat the other.
    fn layout(level: &Level) -> Option<Layout> {
        Layout::of_rows(level.game(), &Referee::<Self::Game>::start(level).ok()?.game().rows())
    }
}

/// The highest par that is easy, and the highest that is medium.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParBands {
    pub easy: u32,
    pub medium: u32,
}

impl ParBands {
    pub fn difficulty(self, par: u32) -> Difficulty {
        match par {
            par if par <= self.easy => Difficulty::Easy,
            par if par <= self.medium => Difficulty::Medium,
            _ => Difficulty::Hard,
        }
    }
}

/// The one key that makes a level easier or harder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LimitKey {
    Moves,
    Seconds,
    Target,
}

/// From the mildest to the gravest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The level plays, but breaks the contract that a campaign's levels keep.
    Warning,
    /// The level says something of itself that is not so.
    Fault,
    /// The file cannot be opened at all.
    Refusal,
}

/// What one check has to say of one level.
pub type Remarks = Vec<(Severity, Fault)>;
