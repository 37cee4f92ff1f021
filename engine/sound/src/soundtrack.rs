//! A handle to the music and the sound effects of one game, or of the home screen.

use std::fmt;
use std::hash::{Hash, Hasher};

use crate::home;
use crate::music::Tune;
use crate::music::stream::Stream;
use crate::pitch::MusicalKey;
use crate::sound::Sound;

/// Tunes and sound effects in one key. A game declares its own with [`soundtrack!`](crate::soundtrack!).
#[derive(Clone, Copy)]
pub struct Soundtrack(#[doc(hidden)] pub &'static SoundtrackDefinition);

#[doc(hidden)]
pub struct SoundtrackDefinition {
    pub name: &'static str,
    pub key: MusicalKey,
    pub tunes: &'static [Tune],
    pub sounds: &'static [Sound],
    pub increasing_loudness: &'static [Sound],
}

/// Declares `SOUNDTRACK`, and a [`Sound`] for each named [`Effect`](crate::effect::Effect) of a module.
///
/// The name must be unique. The key is a constant of [`MusicalKey`], and the tunes take turns.
/// `increasing_loudness` lists sounds from a small event's to a big one's, and the checks prove that order.
#[macro_export]
macro_rules! soundtrack {
    (
        name: $name:literal,
        key: $key:ident,
        tunes: [$($tune:expr),+],
        sounds: $effects:ident::{$($(#[$doc:meta])* $sound:ident),* $(,)?},
        increasing_loudness: [$($louder:expr),*] $(,)?
    ) => {
        $($(#[$doc])* pub const $sound: $crate::Sound = $crate::Sound(&$crate::SoundDefinition {
            owner: $name,
            name: stringify!($sound),
            key: $crate::MusicalKey::$key,
            effect: $effects::$sound,
        });)*

        pub const SOUNDTRACK: $crate::Soundtrack = $crate::Soundtrack(&$crate::SoundtrackDefinition {
            name: $name,
            key: $crate::MusicalKey::$key,
            tunes: &[$($tune),+],
            sounds: &[$($sound),*],
            increasing_loudness: &[$($louder),*],
        });
    };
}

impl Soundtrack {
    pub const HOME: Self = Self(&SoundtrackDefinition {
        name: "home",
        key: MusicalKey::C_MAJOR,
        tunes: &[home::TUNE],
        sounds: &[],
        increasing_loudness: &[],
    });

    /// Its own effects, which do not include [`Sound::SHARED`].
    pub fn sounds(self) -> &'static [Sound] {
        self.0.sounds
    }

    pub(crate) fn notes(self) -> Stream {
        Stream::new(self.0.tunes, self.0.key.scale)
    }
}

impl PartialEq for Soundtrack {
    fn eq(&self, other: &Self) -> bool {
        self.0.name == other.0.name
    }
}

impl Eq for Soundtrack {}

impl Hash for Soundtrack {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.name.hash(state);
    }
}

impl fmt::Debug for Soundtrack {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.0.name)
    }
}
