//! The game's music and sound effects.

use tilefair_sound::checks::check_soundtrack;

use crate::Samples;

pub fn the_soundtrack_is_in_key_and_within_its_loudness<S: Samples>() {
    check_soundtrack(S::MODULE.view().soundtrack());
}
