//! What every soundtrack must satisfy. These functions are for tests: they panic with the first failure.

mod effects;
pub mod meter;
mod tunes;

use crate::soundtrack::Soundtrack;

/// Checks the notation, key, loudness and waveforms of a soundtrack's tunes and of its own effects.
pub fn check_soundtrack(soundtrack: Soundtrack) {
    tunes::check(soundtrack);
    for &sound in soundtrack.sounds() {
        effects::check(sound);
    }
    effects::all_are_in_key_at_every_step(soundtrack);
    effects::a_bigger_event_is_louder(soundtrack.0.increasing_loudness);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::Sound;

    #[test]
    fn the_home_soundtrack_passes() {
        check_soundtrack(Soundtrack::HOME);
    }

    #[test]
    fn the_fairground_passes() {
        let soundtrack = crate::fairground::SOUNDTRACK;
        soundtrack.sounds().iter().copied().for_each(effects::check);
        effects::all_are_in_key_at_every_step(soundtrack);
        effects::a_bigger_event_is_louder(soundtrack.0.increasing_loudness);
    }

    #[test]
    fn the_shared_effects_pass() {
        Sound::SHARED.iter().copied().for_each(effects::check);
    }

    #[test]
    #[should_panic(expected = "increasing loudness")]
    fn a_big_event_that_is_quieter_than_a_small_one_fails() {
        effects::a_bigger_event_is_louder(&[Sound::WIN, Sound::COUNT_UP]);
    }
}
