//! The space in which everything is heard.

use std::f32::consts::TAU;

use super::Random;
use super::envelope::Envelope;

const DECAY_SECONDS: f32 = 1.5;
/// The echoes build up slowly enough to leave each note's attack clear.
const BUILD_SECONDS: f32 = 0.04;
const FIRST_HERTZ: f32 = 4_500.0;
const LAST_HERTZ: f32 = 900.0;

/// The left and right impulse responses of a soft hall: noise that darkens as it dies.
///
/// A note comes back from it about as strong as it went in, at any sample rate.
pub fn room_response(sample_rate: u32) -> [Vec<f32>; 2] {
    [1, 2].map(|seed| channel(sample_rate as f32, Random::new(seed)))
}

fn channel(rate: f32, mut random: Random) -> Vec<f32> {
    let samples = ((BUILD_SECONDS + DECAY_SECONDS) * rate) as usize;
    let mut envelope = Envelope::new(BUILD_SECONDS, DECAY_SECONDS, rate);
    let mut pull = 1.0 - (-TAU * FIRST_HERTZ / rate).exp();
    let darken = (LAST_HERTZ / FIRST_HERTZ).powf((samples as f32).recip());
    let (mut low, mut energy) = (0.0, f32::MIN_POSITIVE);
    let mut response = Vec::with_capacity(samples);
    for _ in 0..samples {
        let white = random.signed() * envelope.advance();
        energy += white * white;
        low += pull * (white - low);
        pull *= darken;
        response.push(low);
    }
    // The filter passes the notes' band whole, so it is the energy before filtering that sets their level.
    let gain = energy.sqrt().recip();
    response.iter_mut().for_each(|sample| *sample *= gain);
    response
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checks::meter::peak;

    #[test]
    fn the_room_is_wide_dies_away_and_adds_no_energy() {
        let [left, right] = room_response(48_000);
        let product = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
        assert!((0.1..1.0).contains(&product(&left, &left)));
        assert!(product(&left, &right).abs() < 0.1 * product(&left, &left));
        assert!(peak(&left[left.len() - 100..]) < 0.001 * peak(&left));
    }
}
