//! The music and the sound effects of Snow.

mod carol;
mod effects;
mod lullaby;

tilefair_sound::soundtrack! {
    name: "snow",
    key: C_MAJOR,
    tunes: [lullaby::TUNE, carol::TUNE],
    sounds: effects::{
        SELECT,
        SWAP,
        /// Two groups of lanterns become one.
        JOIN,
        /// A group of lanterns is split.
        PART,
        /// A boulder or a cabin that will not move.
        THUD,
        /// A lantern comes on to thin ice.
        CREAK,
        /// A cabin lights up.
        HEARTH,
        /// One lantern lighting in the win.
        TRAIL,
    },
    increasing_loudness: [SELECT, JOIN, tilefair_sound::Sound::WIN],
}
