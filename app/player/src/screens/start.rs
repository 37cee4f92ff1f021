//! A game's start screen: which of its modes have a game in progress, and which games were set aside.

use tilefair_core::GameId;
use tilefair_levels::Preset;

use crate::context::Context;
use crate::route::{CampaignId, Route, Slot};
use crate::saves::{ConflictSave, SaveSlot};
use crate::words;

#[derive(Clone)]
pub struct StartScreen {
    pub game: GameId,
    /// The ids of the presets that have a game to continue.
    pub in_progress: Vec<&'static str>,
    /// Games that another tab or device would have displaced, each with its title.
    pub conflicts: Vec<(String, ConflictSave)>,
}

impl StartScreen {
    pub(super) fn open(context: &mut Context, game: GameId) -> StartScreen {
        context.campaigns.request(&mut context.device, CampaignId::Game(game));
        let (games, device) = (context.games, &context.device);
        let is_in_progress = |preset: &&Preset| {
            SaveSlot::new(Slot::Preset(preset.id).place(game))
                .load(&device.storage)
                .is_some_and(|save| save.is_in_progress())
        };
        let titled = |conflict: ConflictSave| {
            let level = conflict.save.replay.level(&games).ok()?;
            Some((words::title(games, device.dates.as_ref(), &level, &conflict.save.origin), conflict))
        };
        let is_ours = |conflict: &ConflictSave| Route::parse(&conflict.place, games).game() == Some(game);
        StartScreen {
            game,
            in_progress: games[game].info.presets.iter().filter(is_in_progress).map(|preset| preset.id).collect(),
            conflicts: ConflictSave::all(&device.storage).into_iter().filter(is_ours).filter_map(titled).collect(),
        }
    }
}
