//! The player's options.

use serde::{Deserialize, Serialize};
use tilefair_runtime::Stored;
use tilefair_scene::Look;

use crate::dom;

/// Their name in storage.
pub const NAME: &str = "settings";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Volumes, in percent.
    pub music: u8,
    pub sounds: u8,
    pub muted: bool,
    pub vibration: bool,
    pub nudges: bool,
    /// Whether the player has been told what help does to a game's result.
    pub knows_about_help: bool,
    pub look: Look,
}

impl Default for Settings {
    fn default() -> Settings {
        let lively = !prefers_reduced_motion();
        let look = Look { effects: lively, shake: lively, ..Look::default() };
        Settings { music: 70, sounds: 80, muted: false, vibration: true, nudges: true, knows_about_help: false, look }
    }
}

impl Stored for Settings {
    const FORMAT: u32 = 1;
}

impl Settings {
    /// Those of music and of effects, from 0 to 1.
    pub fn volumes(&self) -> (f32, f32) {
        let level = |percent: u8| if self.muted { 0.0 } else { f32::from(percent.min(100)) / 100.0 };
        (level(self.music), level(self.sounds))
    }
}

pub fn prefers_reduced_motion() -> bool {
    dom::matches_media("(prefers-reduced-motion: reduce)")
}
