//! Which of a game's modes have a game in progress, and which games were set aside.

use tilefair_core::GameId;
use tilefair_levels::{Preset, Purpose};
use tilefair_session::Origin;

use crate::context::Context;
use crate::route::{Route, Slot};
use crate::saves::{ConflictSave, SaveSlot};
use crate::text::app as text;
use crate::words;

#[derive(Clone)]
pub struct Modes {
    pub game: GameId,
    /// The ids of the presets that have a game to continue.
    pub in_progress: Vec<&'static str>,
    /// Games that another tab or device would have displaced, each with its title.
    pub conflicts: Vec<(String, ConflictSave)>,
    /// Where each game to continue came from.
    origins: Vec<Origin>,
}

impl Modes {
    pub(super) fn of(context: &Context, game: GameId) -> Modes {
        let (games, device) = (context.games, &context.device);
        let in_progress = |preset: &Preset| {
            let saved = SaveSlot::new(Slot::Preset(preset.id).place(game)).load(&device.storage)?;
            saved.is_in_progress().then(|| (preset.id, saved.origin.clone()))
        };
        let (in_progress, origins) = games[game].info.presets.iter().filter_map(in_progress).unzip();
        let titled = |conflict: ConflictSave| {
            let level = conflict.save.replay.level(&context.reader(game)).ok()?;
            Some((words::title(games, device.dates.as_ref(), game, level.about.name, &conflict.save.origin), conflict))
        };
        let is_ours = |conflict: &ConflictSave| Route::parse(&conflict.place, games).game() == Some(game);
        Modes {
            game,
            in_progress,
            origins,
            conflicts: ConflictSave::all(&device.storage).into_iter().filter(is_ours).filter_map(titled).collect(),
        }
    }

    /// The preset that a mode's tile starts. A mode that is new to the player, or has sizes, is introduced first.
    pub fn starts_at_once(&self, context: &Context, sizes: &'static [Preset]) -> Option<&'static Preset> {
        let [preset] = sizes else { return None };
        (self.in_progress.contains(&preset.id) || context.progress().best(&preset.key()).is_some()).then_some(preset)
    }

    /// A preset's best or, for a run of levels, the level that it opens on.
    pub fn label(&self, context: &Context, preset: &Preset) -> Option<String> {
        let resumed = self.origins.iter().find_map(|origin| match origin {
            Origin::Preset { id, round } if id == preset.id && preset.purpose == Purpose::Run => Some(round),
            _ => None,
        });
        let best = || Some(words::preset_best(preset, context.progress().best(&preset.key())?));
        resumed.map(text::level).or_else(best)
    }
}
