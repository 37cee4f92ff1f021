//! What a player has to learn.

/// Something that a level can use, such as a mode, an obstacle or a goal. A campaign brings in one at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mechanic(pub &'static str);

impl Mechanic {
    /// A limit in `seconds`, which any game may have.
    pub const TIMER: Mechanic = Mechanic("timer");

    /// Unique among the mechanics of one game.
    pub fn name(self) -> &'static str {
        self.0
    }

    /// The mechanics whose condition holds.
    pub fn those_used(conditions: impl IntoIterator<Item = (&'static str, bool)>) -> Vec<Mechanic> {
        conditions.into_iter().filter_map(|(name, is_used)| is_used.then_some(Mechanic(name))).collect()
    }
}
