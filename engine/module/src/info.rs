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
    /// The names of its boosters, as their moves are written. Each has a sprite `GAME_boosters-NAME`.
    pub boosters: &'static [&'static str],
    /// The sets of pieces, and the backdrops, that can be chosen in place of its own.
    pub piece_sets: &'static [Look],
    pub backdrops: &'static [Look],
    /// The ids of its campaign as release f160399 ordered them, one a line. **Frozen:** they decide what its players have open.
    pub released_order: &'static str,
    /// The `get` of its text catalogue.
    pub text: fn(&str) -> Option<&'static str>,
}

/// A set of pieces or a backdrop. A set and a backdrop that belong together have one id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// It is stored with the player's choice.
    pub id: &'static str,
    /// How many chapters of the game's campaign earn it: 0 for one that is free.
    pub chapters: u8,
}

impl Look {
    pub const fn new(id: &'static str, chapters: u8) -> Look {
        Look { id, chapters }
    }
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
    /// | `booster_` and a booster's name, and that with `_how` | what it is called, and how to use it once it is picked up |
    /// | `pieces_` or `backdrop_`, and a look's id | its name |
    pub fn text(&self, key: &str) -> Option<&'static str> {
        (self.text)(key)
    }
}
