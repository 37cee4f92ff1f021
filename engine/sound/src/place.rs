//! The places that have music, and their keys.

use crate::pitch::{Key, Pitch, Scale};

/// A part of the fair with its own music and its own palette of effects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Home,
    Stars,
    Fruit,
    Blocks,
    Bubbles,
    Snow,
}

impl Place {
    pub const ALL: [Self; 6] = [Self::Home, Self::Stars, Self::Fruit, Self::Blocks, Self::Bubbles, Self::Snow];

    /// No key has more than one sharp or flat, so all hold C, D, E, G and A, from which the shared effects are made.
    pub(crate) fn key(self) -> Key {
        let (above_c, intervals) = match self {
            Self::Home | Self::Snow => (0, &Scale::MAJOR),
            Self::Blocks => (2, &Scale::MINOR),
            Self::Stars => (4, &Scale::MINOR),
            Self::Fruit => (5, &Scale::MAJOR),
            Self::Bubbles => (7, &Scale::MAJOR),
        };
        let tonic = Pitch::MIDDLE_C.up(above_c);
        Key { tonic, scale: Scale::new(tonic, intervals) }
    }

    /// The notes that are at home in every place.
    pub(crate) fn shared_key() -> Key {
        let home = Self::Home.key();
        Key { scale: Self::ALL.iter().fold(home.scale, |scale, place| scale.shared_with(place.key().scale)), ..home }
    }
}
