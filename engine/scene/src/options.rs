//! The player's preferences for how boards are shown. None of them reaches the rules.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Sprite, text};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DisplayOptions {
    /// Particles.
    pub effects: bool,
    pub shake: bool,
    /// How fast animations run, in percent of their nominal speed.
    pub speed: u16,
    /// The value picked for each [`Choice`], by its id.
    pub choices: BTreeMap<String, String>,
    /// Whether the device is likely to be played with a finger. It is not an option, so it is not stored.
    #[serde(skip)]
    pub by_touch: bool,
}

impl Default for DisplayOptions {
    fn default() -> DisplayOptions {
        DisplayOptions { effects: true, shake: true, speed: 100, choices: BTreeMap::new(), by_touch: false }
    }
}

/// An option of one game's own.
#[derive(Clone, Debug)]
pub struct Choice {
    pub id: &'static str,
    pub label: &'static str,
    /// Each value's id, label and picture. The first is the default.
    pub values: Vec<(&'static str, &'static str, Option<Sprite>)>,
}

impl Choice {
    /// Games that offer it share one value, as a player has one writing hand.
    pub const LEFT_HANDED: &str = "left-handed";

    /// For a game whose board favours a hand. The buttons round its board change sides with it.
    pub fn left_handed() -> Choice {
        let values = vec![("off", text::off(), None), ("on", text::on(), None)];
        Choice { id: Choice::LEFT_HANDED, label: text::left_handed(), values }
    }
}

impl DisplayOptions {
    pub fn is_left_handed(&self) -> bool {
        self.picked(&Choice::left_handed()) == 1
    }

    /// The place among the choice's values of the one picked.
    pub fn picked(&self, choice: &Choice) -> usize {
        let picked = self.choices.get(choice.id);
        choice.values.iter().position(|(id, ..)| picked.is_some_and(|picked| picked == id)).unwrap_or(0)
    }
}
