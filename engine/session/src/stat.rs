//! What games count for the player's statistics and achievements.

/// Something that happened, and how many times or how greatly: 12 pieces popped, a chain of 5. Its name starts with its
/// game's, and is stored.
pub type StatEvent = (&'static str, u64);

/// One figure of the [`StatEvent`]s that have this name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Their sum over all time.
    Total(&'static str),
    /// The most at once.
    Peak(&'static str),
}

/// It follows from the statistics, which only rise, so its target may be lowered but never raised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Achievement {
    /// Starts with its game's name, or with `all`. Its words are under it in the text catalogue.
    pub id: &'static str,
    /// The sprite on its badge.
    pub emblem: &'static str,
    pub measure: Measure,
    pub target: u64,
}

impl Achievement {
    pub const fn new(id: &'static str, emblem: &'static str, measure: Measure, target: u64) -> Achievement {
        Achievement { id, emblem, measure, target }
    }
}
