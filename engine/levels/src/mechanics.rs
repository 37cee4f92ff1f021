//! The order in which levels bring in mechanics.

use tilefair_core::Mechanic;

use crate::Level;

/// For each level in turn, what it uses that no earlier level of its game did.
pub fn new_mechanics<'a>(levels: impl IntoIterator<Item = &'a Level>) -> Vec<Vec<Mechanic>> {
    let mut met = Vec::new();
    let first_met_in = |level: &Level| {
        let mut new = level.mechanics();
        new.retain(|&mechanic| !met.contains(&(level.game(), mechanic)));
        met.extend(new.iter().map(|&mechanic| (level.game(), mechanic)));
        new
    };
    levels.into_iter().map(first_met_in).collect()
}
