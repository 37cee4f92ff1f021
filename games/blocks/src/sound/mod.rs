//! The music and the sound effects of Blocks.

mod effects;
mod tune;

tilefair_sound::soundtrack! {
    name: "blocks",
    key: D_MINOR,
    tunes: [tune::TUNE],
    sounds: effects::{
        PICK_UP,
        PLACE,
        BAD_DROP,
        CLEAR,
        PRAISE,
        /// A whole hand of three arrives.
        DEAL,
        GEM,
        NEW_GAME,
        OVER,
    },
    increasing_loudness: [PICK_UP, PLACE, CLEAR],
}
