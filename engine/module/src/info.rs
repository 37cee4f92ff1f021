//! What menus show of a game.

use tilefair_core::GameId;
use tilefair_levels::Preset;
use tilefair_session::{Achievement, Measure};

use crate::MissionKind;

/// It must not refer to the game's rules, bots or view, so that menus can be shown before those have been downloaded.
#[derive(Debug)]
pub struct GameInfo {
    pub id: GameId,
    pub presets: &'static [Preset],
    pub achievements: &'static [Achievement],
    /// Each figure on its records page, with the key of its label.
    pub statistics: &'static [(&'static str, Measure)],
    /// In a browser it needs the part `actions`.
    pub missions: fn() -> &'static [MissionKind],
    /// Sprites that stand beside the road on its map. The first is its emblem.
    pub map_sprites: &'static [&'static str],
    /// The ids of its campaign as release f160399 ordered them, one a line. **Frozen:** they decide what its players have open.
    pub released_order: &'static str,
    /// The `get` of its text catalogue.
    pub text: fn(&str) -> Option<&'static str>,
}

impl GameInfo {
    pub fn preset(&self, id: &str) -> Option<&'static Preset> {
        self.presets.iter().find(|preset| preset.id == id)
    }

    pub fn title(&self) -> &'static str {
        self.text("title").unwrap_or(self.id.name())
    }

    /// The shell asks for these keys:
    ///
    /// | key | text |
    /// |---|---|
    /// | `title`, `tagline` | its name, and a line under it |
    /// | `keys` | how to play by keyboard |
    /// | a preset's id | its name |
    /// | that id up to any `_`, and that with `_blurb` | the name of the mode that it is a size of, and a line under it |
    /// | `aim`, or `aim_` and a mode | what a level asks |
    /// | an achievement's id, and that with `_how` | its name, and how it is earned |
    pub fn text(&self, key: &str) -> Option<&'static str> {
        (self.text)(key)
    }
}
