//! What a theme can replace. A slot's name is part of the theme format, so it outlasts the sprites that it stands for.

use tilefair_core::{Fault, GameId, Keys};
use tilefair_editor::Editors;
use tilefair_levels::read_keys;
use tilefair_module::Games;
use tilefair_sound::Sound;

/// The keys of `[colours]`, each with what it paints and our own colour.
pub const COLOURS: [(&str, &str, &str); 7] = [
    ("sky", "behind everything, and the browser's bar", "#17104d"),
    ("button", "the main button of each screen", "#1f8a1c"),
    ("menu", "the other buttons, and the frames of cards", "#6d42dc"),
    ("ribbon", "the heading of a card", "#d82468"),
    ("card", "the paper of a card; it must be light", "#fff6e0"),
    ("ink", "the words on that paper", "#2b1558"),
    ("panel", "behind the counters; it must be dark", "#24145c"),
];

pub(crate) const LOGO: &str = "pictures.logo";
pub(crate) const ICON: &str = "pictures.icon";
pub(crate) const SHARE: &str = "pictures.share";
pub const BACKDROP: &str = "pictures.backdrop";
pub(crate) const MAP: &str = "pictures.map";
/// What stands on the map, each with the file of ours that it replaces.
pub(crate) const MAP_SCENERY: [(&str, &str); 3] = [
    ("pictures.gateposts", "chapters/park-posts.svg"),
    ("pictures.gate_door", "chapters/gate-door.svg"),
    ("pictures.finale", "chapters/park-finale.svg"),
];
pub(crate) const MUSIC: &str = "sounds.music";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotGroup {
    /// The logo, the backdrop and the like.
    Site,
    /// Those that a player must tell apart at a glance.
    Pieces,
    Obstacles,
    Effects,
    Sounds,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    /// Its tables and its key, joined by dots: `fruit.pictures.strawberry`.
    pub path: String,
    pub group: SlotGroup,
    /// The ids of the sprites that it replaces, or the player's name for its sound.
    pub targets: Vec<String>,
    /// The name of the slot whose picture it shows if it has none, as the same thing in another state.
    pub follows: Option<String>,
}

#[derive(Clone, Debug)]
pub struct GameSlots {
    pub game: GameId,
    pub slots: Vec<Slot>,
    /// Its files in `worlds/`, which a site keeps unless its theme has a backdrop.
    pub backdrops: Vec<String>,
    /// The words for its things that a maker is likely to change.
    pub nouns: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Slots {
    /// Those of no one game.
    pub shared: Vec<Slot>,
    pub games: Vec<GameSlots>,
}

impl Slot {
    pub fn name(&self) -> &str {
        self.path.rsplit('.').next().unwrap_or_default()
    }

    /// Its name, for people.
    pub fn label(&self) -> String {
        self.name().replace('_', " ")
    }

    /// The longest side past which a picture here looks no better, if it may be scaled down to that.
    pub fn ample_pixels(&self) -> Option<u32> {
        match (self.group, self.path.as_str()) {
            (SlotGroup::Sounds, _) | (_, ICON | SHARE) => None,
            (_, BACKDROP | MAP) => Some(2048),
            (SlotGroup::Site, _) => Some(1024),
            _ => Some(384),
        }
    }

    pub(crate) fn table(&self) -> &str {
        self.path.rsplit_once('.').map_or("", |(table, _)| table)
    }

    fn of_sound(table: &str, sound: &Sound) -> Slot {
        let (owner, name) = (sound.0.owner, sound.0.name);
        let path = format!("{table}.{}", name.to_ascii_lowercase());
        Slot { path, group: SlotGroup::Sounds, targets: vec![format!("{owner}-{name}")], follows: None }
    }
}

impl Slots {
    /// # Panics
    /// If a game's own list of slots cannot be read, which its tests rule out.
    pub fn of(games: Games, editors: Editors) -> Slots {
        let picture =
            |path: &str| Slot { path: path.to_owned(), group: SlotGroup::Site, targets: Vec::new(), follows: None };
        let music =
            Slot { path: MUSIC.to_owned(), group: SlotGroup::Sounds, targets: vec!["music".to_owned()], follows: None };
        let sounds = Sound::SHARED.iter().map(|sound| Slot::of_sound("sounds", sound));
        let pictures = [LOGO, ICON, SHARE, BACKDROP, MAP].into_iter().chain(MAP_SCENERY.map(|(slot, _)| slot));
        let shared = pictures.map(picture).chain([music]).chain(sounds).collect();
        let games = editors.iter().map(|editor| {
            let sounds = games[editor.game()].view().soundtrack().sounds();
            GameSlots::read(editor.game(), editor.theme_slots(), sounds).expect("a game's slots.toml is well formed")
        });
        Slots { shared, games: games.collect() }
    }

    pub fn all(&self) -> impl Iterator<Item = &Slot> {
        self.shared.iter().chain(self.games.iter().flat_map(|game| &game.slots))
    }

    pub fn find(&self, path: &str) -> Option<&Slot> {
        self.all().find(|slot| slot.path == path)
    }

    pub fn of_game(&self, game: GameId) -> Option<&GameSlots> {
        self.games.iter().find(|slots| slots.game == game)
    }
}

impl GameSlots {
    fn read(game: GameId, text: &str, sounds: &[Sound]) -> Result<GameSlots, Fault> {
        let (keys, name, mut slots) = (read_keys(text)?, game.name(), Vec::new());
        let groups =
            [("pieces", SlotGroup::Pieces), ("obstacles", SlotGroup::Obstacles), ("effects", SlotGroup::Effects)];
        for (table, group) in groups {
            for (slot, sprites) in keys.table(table)?.into_iter().flat_map(Keys::iter) {
                let targets = sprites.text(slot)?.split(' ').map(|sprite| format!("{name}-{sprite}")).collect();
                let follows = keys.table("follows")?.map(|follows| follows.text(slot)).transpose()?.flatten();
                let (path, follows) = (format!("{name}.pictures.{slot}"), follows.map(str::to_owned));
                slots.push(Slot { path, group, targets, follows });
            }
        }
        slots.extend(sounds.iter().map(|sound| Slot::of_sound(&format!("{name}.sounds"), sound)));
        let words = |key| Ok(keys.text(key)?.unwrap_or_default().split_whitespace().map(str::to_owned).collect());
        Ok(GameSlots { game, slots, backdrops: words("backdrops")?, nouns: words("nouns")? })
    }
}
