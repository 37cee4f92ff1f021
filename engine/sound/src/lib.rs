//! The synthesiser behind every sound effect and tune in Tilefair, with the sounds that all games share.
//!
//! This crate is internal to Tilefair and promises no stable interface. It knows no game and nothing of the browser,
//! so all of it renders offline. A game writes its own [`effect`]s and [`Tune`]s, and lists them in [`soundtrack!`].
//!
//! ```
//! use tilefair_sound::{Performance, Sound, Soundtrack};
//!
//! let tick = Sound::COUNT_UP.render(48_000);
//! assert!(tick.len() < 48_000);
//! assert!(Sound::COUNT_UP.pitch(2) > Sound::COUNT_UP.pitch(1));
//!
//! let mut performance = Performance::new(Soundtrack::HOME, 0.0);
//! while let Some(note) = performance.next_due(0.0) {
//!     let waveform = note.sample.render(32_000);
//!     // Play `waveform` at the time `note.at` and the speed `note.rate()`.
//! }
//! ```

#[cfg(any(test, feature = "checks"))]
pub mod checks;
pub mod effect;
pub mod fairground;
mod home;
mod mixer;
mod music;
mod performance;
mod pitch;
mod shared_effects;
mod sound;
mod soundtrack;
mod synth;

pub use mixer::mix;
pub use music::{Instrument, Note, Sample, Section, Tune};
pub use performance::Performance;
pub use pitch::MusicalKey;
pub use sound::{Sound, SoundDefinition};
pub use soundtrack::{Soundtrack, SoundtrackDefinition};
pub use synth::{Layer, noise, room_response, timbre, tone};
