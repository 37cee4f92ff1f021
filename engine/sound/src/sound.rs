//! The catalogue of sound effects.

use crate::effects::{Effect, blocks, bubbles, fruit, shared, snow, stars};
use crate::pitch::ratio;
use crate::place::Place;

/// How far a combo can lift a sound, in semitones. Any higher and it turns thin and shrill.
const HIGHEST_CLIMB: i32 = 16;

/// Declares each sound once, with its place and its recipe.
macro_rules! sounds {
    ($($place:expr => { $($(#[$doc:meta])* $name:ident = $effect:path,)* })*) => {
        /// A sound effect.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Sound {
            $($($(#[$doc])* $name,)*)*
        }

        impl Sound {
            pub const ALL: [Self; [$($(Self::$name,)*)*].len()] = [$($(Self::$name,)*)*];

            /// The place whose palette holds this sound, or `None` if every place uses it.
            pub fn place(self) -> Option<Place> {
                match self {
                    $($(Self::$name)|* => $place,)*
                }
            }

            fn effect(self) -> &'static Effect {
                match self {
                    $($(Self::$name => &$effect,)*)*
                }
            }
        }
    };
}

sounds! {
    None => {
        Button = shared::BUTTON,
        Refuse = shared::REFUSE,
        Undo = shared::UNDO,
        Hint = shared::HINT,
        Win = shared::WIN,
        Lose = shared::LOSE,
        /// One tick of a score that is counting up.
        CountUp = shared::COUNT_UP,
        NewBest = shared::NEW_BEST,
        /// One result star landing.
        Award = shared::AWARD,
        TimeLow = shared::TIME_LOW,
    }
    Some(Place::Stars) => {
        StarsSelect = stars::SELECT,
        StarsPop = stars::POP,
        StarsBigPop = stars::BIG_POP,
        StarsCombo = stars::COMBO,
        /// A power is earned.
        StarsEarn = stars::EARN,
        StarsBomb = stars::BOMB,
        StarsColourBomb = stars::COLOUR_BOMB,
        StarsShuffle = stars::SHUFFLE,
        /// A new row pushes up from below.
        StarsRise = stars::RISE,
        StarsOver = stars::OVER,
    }
    Some(Place::Fruit) => {
        FruitSelect = fruit::SELECT,
        FruitSwap = fruit::SWAP,
        FruitSwapBack = fruit::SWAP_BACK,
        FruitMatch = fruit::MATCH,
        FruitLand = fruit::LAND,
        /// A match makes a power.
        FruitMake = fruit::MAKE,
        FruitWind = fruit::WIND,
        FruitWater = fruit::WATER,
        FruitSolar = fruit::SOLAR,
        FruitVolcano = fruit::VOLCANO,
        FruitEarth = fruit::EARTH,
        /// Two powers are swapped together.
        FruitCombo = fruit::COMBO,
        FruitShell = fruit::SHELL,
        FruitIce = fruit::ICE,
        FruitNet = fruit::NET,
        FruitSyrup = fruit::SYRUP,
        /// Seaweed is cleared.
        FruitSeaweed = fruit::SEAWEED,
        /// Seaweed grows.
        FruitSpread = fruit::SPREAD,
        FruitShuffle = fruit::SHUFFLE,
        FruitGoal = fruit::GOAL,
        FruitPraise = fruit::PRAISE,
    }
    Some(Place::Blocks) => {
        BlocksPickUp = blocks::PICK_UP,
        BlocksPlace = blocks::PLACE,
        BlocksBadDrop = blocks::BAD_DROP,
        BlocksClear = blocks::CLEAR,
        BlocksPraise = blocks::PRAISE,
        /// A whole hand of three arrives.
        BlocksDeal = blocks::DEAL,
        BlocksGem = blocks::GEM,
        BlocksNewGame = blocks::NEW_GAME,
        BlocksOver = blocks::OVER,
    }
    Some(Place::Bubbles) => {
        BubblesShoot = bubbles::SHOOT,
        BubblesBounce = bubbles::BOUNCE,
        BubblesStick = bubbles::STICK,
        BubblesPop = bubbles::POP,
        /// Loose bubbles fall.
        BubblesDrop = bubbles::FALL,
        BubblesSwap = bubbles::SWAP,
        BubblesBomb = bubbles::BOMB,
        BubblesRainbow = bubbles::RAINBOW,
        BubblesWarn = bubbles::WARN,
        /// The ceiling comes down a row.
        BubblesCeiling = bubbles::CEILING,
    }
    Some(Place::Snow) => {
        SnowSelect = snow::SELECT,
        SnowSwap = snow::SWAP,
        /// Two groups of lanterns become one.
        SnowJoin = snow::JOIN,
        /// A group of lanterns is split.
        SnowPart = snow::PART,
        /// One lantern lighting in the win.
        SnowTrail = snow::TRAIL,
    }
}

impl Sound {
    /// The waveform, in mono. It is the same every time.
    pub fn render(self, sample_rate: u32) -> Vec<f32> {
        self.effect().render(sample_rate)
    }

    /// The playback rate for a step of a combo: 1 at step 0, then up the place's scale to a cap.
    ///
    /// A rung that would put any of the sound's notes out of key is skipped, so a chord climbs in larger strides.
    pub fn pitch(self, step: u8) -> f32 {
        let key = self.place().map_or_else(Place::shared_key, Place::key);
        let in_key = |&lift: &i32| self.effect().pitches().chain([key.tonic]).all(|at| key.scale.contains(at.up(lift)));
        let lift = (0..=HIGHEST_CLIMB).filter(in_key).take(usize::from(step) + 1).last();
        ratio(lift.unwrap_or(0) as f32)
    }

    /// Whether this is a little tune of its own, for which the music should make way.
    pub fn is_jingle(self) -> bool {
        matches!(self, Self::Win | Self::Lose | Self::NewBest | Self::StarsOver | Self::BlocksOver)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn semitones(sound: Sound, step: u8) -> i32 {
        (sound.pitch(step).log2() * 12.0).round() as i32
    }

    #[test]
    fn every_sound_is_in_the_key_of_each_place_that_plays_it_at_every_step() {
        for sound in Sound::ALL {
            for place in Place::ALL.into_iter().filter(|&place| sound.place().is_none_or(|own| own == place)) {
                for lift in (0..=12).map(|step| semitones(sound, step)) {
                    let stray = sound.effect().pitches().find(|pitch| !place.key().scale.contains(pitch.up(lift)));
                    assert_eq!(stray, None, "{sound:?} lifted by {lift} in {place:?}");
                }
            }
        }
    }

    #[test]
    fn every_note_of_every_recipe_is_legible() {
        for sound in Sound::ALL {
            assert_eq!(sound.effect().note_names().count(), sound.effect().pitches().count(), "{sound:?}");
        }
    }

    #[test]
    fn a_combo_climbs_the_scale_and_then_stays() {
        let climb: Vec<_> = (0..11).map(|step| semitones(Sound::FruitMatch, step)).collect();
        assert_eq!(climb, [0, 2, 4, 5, 7, 9, 12, 14, 16, 16, 16]);
        assert_eq!(semitones(Sound::FruitMatch, u8::MAX), 16);
    }

    #[test]
    fn sounds_made_for_combos_rise_for_at_least_seven_steps() {
        use Sound::*;
        for sound in [CountUp, Award, StarsPop, StarsCombo, FruitMatch, BlocksClear, BubblesPop, SnowJoin, SnowTrail] {
            assert!((0..7).all(|step| sound.pitch(step + 1) > sound.pitch(step)), "{sound:?}");
        }
    }
}
