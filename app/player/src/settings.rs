//! The player's options.

use serde::{Deserialize, Serialize};
use tilefair_scene::DisplayOptions;
use tilefair_session::Stored;

use crate::storage::Storage;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Volumes, in percent.
    pub music: u8,
    pub sounds: u8,
    pub muted: bool,
    pub vibration: bool,
    pub nudges: bool,
    /// Whether the screen is kept on during play.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub keep_awake: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub dim_backdrop: bool,
    /// Whether the player has been told what help does to a game's result.
    pub knows_about_help: bool,
    /// The tag of the language that the player has chosen in place of the browser's. `first-screen.js` reads it too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// Its default depends on the device, so it is filled in after loading.
    #[serde(rename = "look")]
    display: Option<DisplayOptions>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingChange {
    Music(u8),
    Sounds(u8),
    ToggleMute,
    Vibration(bool),
    Nudges(bool),
    KeepAwake(bool),
    DimBackdrop(bool),
    Effects(bool),
    Shake(bool),
    Speed(u16),
    /// An option of one game's own.
    Choice {
        id: &'static str,
        value: &'static str,
    },
    /// A set of pieces or a backdrop. The default has an empty id.
    Look {
        key: String,
        id: String,
    },
    AcceptHelp,
    /// The shell has loaded it already.
    Language(Option<String>),
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            music: 70,
            sounds: 80,
            muted: false,
            vibration: true,
            nudges: true,
            keep_awake: false,
            dim_backdrop: false,
            knows_about_help: false,
            language: None,
            display: None,
        }
    }
}

impl Stored for Settings {
    const FORMAT: u32 = 1;
}

impl Settings {
    /// Their name in a store.
    pub const NAME: &str = "settings";

    pub(crate) fn new(prefers_reduced_motion: bool) -> Settings {
        let lively = !prefers_reduced_motion;
        let display = DisplayOptions { effects: lively, shake: lively, ..DisplayOptions::default() };
        Settings { display: Some(display), ..Settings::default() }
    }

    /// Takes up those that are stored, if any are.
    pub(crate) fn reload(&mut self, storage: &Storage) {
        if let Ok(Some(stored)) = storage.load::<Settings>(Settings::NAME) {
            *self = Settings { display: stored.display.or(self.display.take()), ..stored };
        }
    }

    pub(crate) fn change(&mut self, storage: &Storage, change: SettingChange) {
        let display = self.display.get_or_insert_default();
        match change {
            SettingChange::Music(percent) => self.music = percent,
            SettingChange::Sounds(percent) => self.sounds = percent,
            SettingChange::ToggleMute => self.muted = !self.muted,
            SettingChange::Vibration(on) => self.vibration = on,
            SettingChange::Nudges(on) => self.nudges = on,
            SettingChange::KeepAwake(on) => self.keep_awake = on,
            SettingChange::DimBackdrop(on) => self.dim_backdrop = on,
            SettingChange::Effects(on) => display.effects = on,
            SettingChange::Shake(on) => display.shake = on,
            SettingChange::Speed(percent) => display.speed = percent,
            SettingChange::Choice { id, value } => drop(display.choices.insert(id.to_owned(), value.to_owned())),
            SettingChange::Look { key, id } => drop(display.choices.insert(key, id)),
            SettingChange::AcceptHelp => self.knows_about_help = true,
            SettingChange::Language(tag) => self.language = tag,
        }
        storage.store(Settings::NAME, &self.to_json());
    }

    pub fn display(&self) -> DisplayOptions {
        self.display.clone().unwrap_or_default()
    }

    pub(crate) fn choice(&self, key: &str) -> Option<&str> {
        Some(self.display.as_ref()?.choices.get(key)?)
    }

    /// Those of music and of effects, from 0 to 1.
    pub fn volumes(&self) -> (f32, f32) {
        let level = |percent: u8| if self.muted { 0.0 } else { f32::from(percent.min(100)) / 100.0 };
        (level(self.music), level(self.sounds))
    }
}
