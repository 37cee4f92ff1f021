//! The music and the sound effects of Fruit.

mod effects;
mod tune;

tilefair_sound::soundtrack! {
    name: "fruit",
    key: F_MAJOR,
    tunes: [tune::TUNE],
    sounds: effects::{
        SELECT,
        SWAP,
        SWAP_BACK,
        MATCH,
        LAND,
        /// A match makes a power.
        MAKE,
        WIND,
        WATER,
        SOLAR,
        VOLCANO,
        EARTH,
        /// Two powers are swapped together.
        COMBO,
        SHELL,
        ICE,
        NET,
        SYRUP,
        /// Seaweed is cleared.
        SEAWEED,
        /// Seaweed grows.
        SPREAD,
        DRIFTWOOD,
        /// A coconut leaves the board.
        COCONUT,
        CLAM,
        REEF,
        PAINTED_SHELL,
        CHEST,
        CHEST_OPENS,
        /// A crab is hit.
        CRAB,
        /// Crabs walk.
        SCUTTLE,
        CURRENT,
        SHUFFLE,
        HAMMER,
        RAKE,
        GOAL,
        PRAISE,
    },
    increasing_loudness: [SWAP, MATCH, COMBO],
}
