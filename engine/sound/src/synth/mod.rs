//! The one synthesiser: decaying partials and filtered noise, described as layers.

mod envelope;
mod layer;
mod level;
mod noise;
mod random;
mod room;
pub mod timbre;
mod tone;

pub use layer::{Layer, noise, tone};
pub(crate) use level::set_loudness;
pub(crate) use random::Random;
pub use room::room_response;

/// Sweeps and glides are retuned once in this many samples, which keeps trigonometry out of the inner loops.
const BLOCK: usize = 32;

/// Renders the layers, `transpose` semitones higher, and fades out whatever lasts beyond `longest` seconds.
pub(crate) fn render(layers: &[Layer], transpose: i32, longest: f32, sample_rate: u32) -> Vec<f32> {
    let rate = sample_rate as f32;
    let seconds = layers.iter().map(Layer::end).fold(0.0, f32::max).min(longest);
    let mut out = vec![0.0; (seconds * rate) as usize];
    let mut random = Random::new(1);
    for layer in layers {
        layer.add_to(&mut out, transpose, rate, &mut random);
    }
    level::remove_rumble(&mut out, rate);
    level::fade_out(&mut out);
    out
}
