//! The music and the sound effects of Bubbles.

mod effects;
mod tune;

tilefair_sound::soundtrack! {
    name: "bubbles",
    key: G_MAJOR,
    tunes: [tune::TUNE],
    sounds: effects::{
        SHOOT,
        BOUNCE,
        STICK,
        POP,
        /// Loose bubbles fall.
        DROP,
        SWAP,
        BOMB,
        RAINBOW,
        PIN,
        WARN,
        /// The ceiling comes down a row.
        CEILING,
        /// A firefly is freed.
        FIREFLY,
        /// A cage springs open.
        CAGE,
        /// The chameleons change colour.
        TURN,
        /// A tall board's view moves.
        CLIMB,
    },
    increasing_loudness: [BOUNCE, POP, BOMB],
}
