//! The sounds of the fairground's attractions.
//!
//! They are no part of [`Soundtrack::HOME`](crate::Soundtrack::HOME), which every first screen downloads.

mod effects;

crate::soundtrack! {
    name: "fairground",
    key: C_MAJOR,
    tunes: [crate::home::TUNE],
    sounds: effects::{
        BUILD, CAROUSEL, CANDYFLOSS, FOUNTAIN, HELTER_SKELTER, BALLOONS, BANDSTAND, HIGH_STRIKER, BIG_WHEEL,
        COCONUT_SHY, PUPPET_THEATRE, DODGEMS, BIG_TOP, TEACUPS, ICE_CREAM_VAN, HOT_AIR_BALLOON, HOOK_A_DUCK,
        DROP_TOWER, GHOST_TRAIN, HALL_OF_MIRRORS, FAIR_ORGAN, CHAIR_SWING, LANTERN_TREE, ROLLER_COASTER,
        FORTUNE_TELLER, LITTLE_TRAIN, SWAN_BOATS, PIRATE_SHIP, AIRSHIP, CASTLE, FIREWORKS,
    },
    increasing_loudness: [BALLOONS, CAROUSEL, BUILD],
}
