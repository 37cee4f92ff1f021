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
        /// A clear cracks a crate, and breaks none.
        CRACK,
        SMASH,
        /// A fuse is nearly out of time.
        TICK,
        PUT_OUT,
        BLAST,
        /// One goal is met, and others remain.
        GOAL_MET,
        CHISEL,
        REDEAL,
        NEW_GAME,
        OVER,
    },
    increasing_loudness: [PICK_UP, PLACE, CLEAR],
}
