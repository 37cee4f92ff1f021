//! A handle to a sound effect, and the effects that every game shares.

use std::fmt;
use std::hash::{Hash, Hasher};

use crate::effect::Effect;
use crate::pitch::{MusicalKey, ratio};
use crate::shared_effects;

/// How far a combo can lift a sound, in semitones. Any higher and it turns thin and shrill.
const HIGHEST_CLIMB: i32 = 16;
const SHARED_OWNER: &str = "shared";

/// A sound effect. A game declares its own with [`soundtrack!`](crate::soundtrack!).
#[derive(Clone, Copy)]
pub struct Sound(#[doc(hidden)] pub &'static SoundDefinition);

#[doc(hidden)]
pub struct SoundDefinition {
    /// The name of its soundtrack.
    pub owner: &'static str,
    pub name: &'static str,
    pub key: MusicalKey,
    pub effect: Effect,
}

macro_rules! shared_sounds {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        impl Sound {
            $($(#[$doc])* pub const $name: Self = Self(&SoundDefinition {
                owner: SHARED_OWNER,
                name: stringify!($name),
                key: MusicalKey::SHARED,
                effect: shared_effects::$name,
            });)*

            /// The effects that are heard with every soundtrack.
            pub const SHARED: &'static [Self] = &[$(Self::$name),*];
        }
    };
}

shared_sounds! {
    BUTTON,
    REFUSE,
    UNDO,
    HINT,
    WIN,
    LOSE,
    /// One tick of a score that is counting up.
    COUNT_UP,
    NEW_BEST,
    /// One result star landing.
    AWARD,
    TIME_LOW,
}

impl Sound {
    /// The waveform, in mono. It is the same every time.
    pub fn render(self, sample_rate: u32) -> Vec<f32> {
        self.0.effect.render(sample_rate)
    }

    /// The playback rate for a step of a combo: 1 at step 0, then up the soundtrack's scale to a cap.
    ///
    /// A rung that would put any of the sound's notes out of key is skipped, so a chord climbs in larger strides.
    pub fn pitch(self, step: u8) -> f32 {
        ratio(self.semitones_at(step) as f32)
    }

    /// Whether this is a little tune of its own, for which the music should make way.
    pub fn is_jingle(self) -> bool {
        self.0.effect.is_jingle
    }

    pub fn is_shared(self) -> bool {
        self.0.owner == SHARED_OWNER
    }

    pub(crate) fn semitones_at(self, step: u8) -> i32 {
        let SoundDefinition { key, effect, .. } = self.0;
        let in_key = |&lift: &i32| effect.pitches().chain([key.tonic]).all(|at| key.scale.contains(at.up(lift)));
        (0..=HIGHEST_CLIMB).filter(in_key).take(usize::from(step) + 1).last().unwrap_or(0)
    }

    /// A constant may have several addresses, so sounds are told apart by name.
    fn id(self) -> (&'static str, &'static str) {
        (self.0.name, self.0.owner)
    }
}

impl PartialEq for Sound {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Sound {}

impl Hash for Sound {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id().hash(state);
    }
}

impl fmt::Debug for Sound {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}-{}", self.0.owner, self.0.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::effect::full;
    use crate::synth::{timbre, tone};

    const FIFTH: Sound = Sound(&SoundDefinition {
        owner: "example",
        name: "WIN",
        key: MusicalKey::F_MAJOR,
        effect: full(&[tone(&timbre::MARIMBA, "F4 C5 F5", 0.38)]),
    });

    #[test]
    fn a_combo_climbs_the_scale_and_then_stays() {
        let climb: Vec<_> = (0..11).map(|step| FIFTH.semitones_at(step)).collect();
        assert_eq!(climb, [0, 2, 4, 5, 7, 9, 12, 14, 16, 16, 16]);
        assert_eq!(FIFTH.semitones_at(u8::MAX), 16);
        assert_eq!(FIFTH.pitch(6), 2.0);
    }

    #[test]
    fn two_soundtracks_may_use_one_name_for_different_sounds() {
        assert_ne!(FIFTH, Sound::WIN);
        assert!(Sound::WIN.is_shared() && !FIFTH.is_shared());
    }
}
