//! The ways to play.

use tilefair_core::{Named, Status};

use super::Scoring;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    /// One random board, played for score.
    #[default]
    Classic,
    /// A board that can be emptied, and must be.
    Clear,
    /// Board after board, against the clock.
    Timed,
    /// A target score within a number of pops.
    Challenge,
    /// Rows rise from below until a column overflows.
    Endless,
    /// Board after board, each with a higher total to reach.
    Galaxy,
    /// Every moon must be brought down.
    Moons,
}

impl Named for Mode {
    const NAMES: &[(&str, Mode)] = &[
        ("classic", Mode::Classic),
        ("clear", Mode::Clear),
        ("timed", Mode::Timed),
        ("challenge", Mode::Challenge),
        ("endless", Mode::Endless),
        ("galaxy", Mode::Galaxy),
        ("moons", Mode::Moons),
    ];
}

impl Mode {
    pub fn default_scoring(self) -> Scoring {
        match self {
            Mode::Classic => Scoring::Combo,
            Mode::Clear => Scoring::SameGame,
            Mode::Timed | Mode::Challenge | Mode::Endless | Mode::Moons => Scoring::Burst,
            Mode::Galaxy => Scoring::Galaxy,
        }
    }

    pub fn default_seconds(self) -> Option<u32> {
        (self == Mode::Timed).then_some(90)
    }

    #[inline]
    pub fn has_powers(self) -> bool {
        matches!(self, Mode::Timed | Mode::Challenge | Mode::Endless | Mode::Moons)
    }

    /// Whether new stars arrive during play.
    #[inline]
    pub fn refills(self) -> bool {
        matches!(self, Mode::Timed | Mode::Endless | Mode::Galaxy)
    }

    /// Whether it is lost unless it is won, rather than played for score.
    pub fn must_be_won(self) -> bool {
        matches!(self, Mode::Clear | Mode::Challenge | Mode::Moons)
    }

    pub fn combo_lapses(self) -> bool {
        !self.must_be_won()
    }

    /// How a game ends when it is not won.
    pub(super) fn short_of_a_win(self) -> Status {
        if self.must_be_won() { Status::Lost } else { Status::Over }
    }
}

/// In `endless`, the pops between one new row and the next.
pub(super) fn pops_per_row(score: i64) -> u32 {
    match score {
        ..3_000 => 5,
        3_000..10_000 => 4,
        10_000..25_000 => 3,
        25_000..60_000 => 2,
        _ => 1,
    }
}
