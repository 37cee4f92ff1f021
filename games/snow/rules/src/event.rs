//! What a move reports, in the order listed here.

use tilefair_core::Cell;

use super::{Cells, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Every move starts with this. `carried` went from `from` to `to`, and `displaced` went the other way.
    Swapped { from: Cell, to: Cell, carried: Tile, displaced: Tile, moves_made: u32 },
    /// A lantern came to this cell from the outer ring or from thin ice.
    Lit(Cell),
    /// A lantern went out to this cell of the outer ring.
    Dimmed(Cell),
    /// A lantern came to this cell of thin ice, where it is unlit.
    Creaked(Cell),
    /// This cabin had no lit lantern beside it, and now has.
    CabinLit(Cell),
    /// This cabin has lost the last lit lantern beside it.
    CabinDarkened(Cell),
    /// Follows every move of a lantern.
    Regrouped {
        /// Where the lantern now stands.
        lantern: Cell,
        /// The lanterns that it has brought into its group and that were not with it before.
        gained: Cells,
        /// The lanterns that were in its group and no longer are.
        lost: Cells,
        /// All the lit lanterns, group by group.
        groups: Vec<Cells>,
        /// All the lanterns on the outer ring or on thin ice.
        unlit: Cells,
    },
    /// The lanterns are joined. They light from end to end, an entry of `trail` at a time.
    Won { trail: Vec<Cells>, stars: u8 },
}
