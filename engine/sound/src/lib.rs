//! Every sound effect and tune in Tilefair, synthesised from data.
//!
//! This crate is internal to Tilefair and promises no stable interface. It knows nothing of the browser or of the
//! rules, so all of it renders offline.
//!
//! ```
//! use tilefair_sound::{Performance, Place, Sound};
//!
//! let pop = Sound::StarsPop.render(48_000);
//! assert!(pop.len() < 48_000);
//! assert!(Sound::StarsPop.pitch(2) > Sound::StarsPop.pitch(1));
//!
//! let mut performance = Performance::new(Place::Stars, 0.0);
//! while let Some(note) = performance.next_due(0.0) {
//!     let waveform = note.sample.render(32_000);
//!     // Play `waveform` at the time `note.at` and the speed `note.rate()`.
//! }
//! ```

mod effects;
mod music;
mod pitch;
mod place;
mod sound;
mod synth;

pub use music::{Note, Performance, Sample, mix};
pub use place::Place;
pub use sound::Sound;
pub use synth::room_response;
