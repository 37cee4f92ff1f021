//! The music and the sound effects of Stars.

mod effects;
mod tune;

tilefair_sound::soundtrack! {
    name: "stars",
    key: E_MINOR,
    tunes: [tune::TUNE],
    sounds: effects::{
        SELECT,
        POP,
        BIG_POP,
        COMBO,
        /// A power is earned.
        EARN,
        BOMB,
        COLOUR_BOMB,
        SHUFFLE,
        /// A new row pushes up from below.
        RISE,
        /// A meteor breaks.
        CRACK,
        THAW,
        /// A moon comes down.
        MOON,
        WAND,
        COMET,
        OVER,
    },
    increasing_loudness: [SELECT, POP, BIG_POP],
}
