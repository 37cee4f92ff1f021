//! The sets of pieces and the backdrops that finishing chapters earns, and which of them the player has chosen.

use tilefair_core::GameId;
use tilefair_module::{GameInfo, Games, Look};

use super::chapters::chapters_finished;
use crate::context::Context;
use crate::dialog::Gain;
use crate::settings::SettingChange;
use crate::text::rewards as text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LookKind {
    Pieces,
    Backdrop,
}

/// One picture to choose from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LookOffer {
    /// `None` for the game's own pieces, and for the backdrops of the map's chapters.
    pub id: Option<&'static str>,
    pub name: &'static str,
    pub is_chosen: bool,
    /// How to earn it, if it has yet to be.
    pub lock: Option<String>,
    pub choose: SettingChange,
}

impl LookKind {
    fn of(self, game: &GameInfo) -> &'static [Look] {
        if self == LookKind::Pieces { game.piece_sets } else { game.backdrops }
    }

    /// Its name among the settings' choices.
    fn key(self, game: GameId) -> String {
        [game.name(), if self == LookKind::Pieces { "-shapes" } else { "-theme" }].concat()
    }

    fn chosen(self, context: &Context, game: GameId) -> Option<&'static str> {
        let stored = context.settings.choice(&self.key(game)).filter(|_| !context.is_standalone)?;
        self.of(context.games[game].info).iter().map(|look| look.id).find(|id| *id == stored)
    }

    fn name(self, game: &GameInfo, id: &str) -> &'static str {
        game.text(&[if self == LookKind::Pieces { "pieces_" } else { "backdrop_" }, id].concat()).unwrap_or_default()
    }

    /// The default comes first. There are none where there is no choice. The game's campaign must be loaded.
    pub fn offers(self, context: &Context, game: GameId) -> Vec<LookOffer> {
        let (info, chosen) = (context.games[game].info, self.chosen(context, game));
        if context.is_standalone || self.of(info).is_empty() {
            return Vec::new();
        }
        let finished = chapters_finished(context, context.progress(), game);
        let offer = |id: Option<&'static str>, name, chapters: u8| LookOffer {
            id,
            name,
            is_chosen: id == chosen,
            lock: (usize::from(chapters) > finished && id != chosen).then(|| text::locked(chapters)),
            choose: SettingChange::Look { key: self.key(game), id: id.unwrap_or_default().to_owned() },
        };
        let default = if self == LookKind::Pieces { text::own_pieces() } else { text::follow_the_map() };
        let looks = self.of(info).iter().map(|look| offer(Some(look.id), self.name(info, look.id), look.chapters));
        [offer(None, default, 0)].into_iter().chain(looks).collect()
    }
}

/// The names of all the settings that choose a look.
pub(crate) fn keys(games: Games) -> impl Iterator<Item = String> {
    games.ids().flat_map(|game| [LookKind::Pieces, LookKind::Backdrop].map(|kind| kind.key(game)))
}

/// The name of its file, unless the backdrop is to follow the map.
pub fn chosen_backdrop(context: &Context, game: GameId) -> Option<&'static str> {
    LookKind::Backdrop.chosen(context, game)
}

/// The name of the sheet that redraws some of a game's sprites for a set of pieces.
pub fn sheet(game: GameId, set: &str) -> String {
    format!("{}_{set}", game.name())
}

/// The sheet of the set of pieces that the player has chosen in place of the game's own.
pub(crate) fn chosen_sheet(context: &Context, game: GameId) -> Option<String> {
    LookKind::Pieces.chosen(context, game).map(|set| sheet(game, set))
}

/// The looks that come with finishing this many chapters.
pub(super) fn gains(context: &Context, game: GameId, chapters: usize) -> Vec<Gain> {
    let info = context.games[game].info;
    let earned = info.piece_sets.iter().filter(|look| usize::from(look.chapters) == chapters && !context.is_standalone);
    let gain = |look: &Look| {
        Gain::new(format!("{}-emblem", sheet(game, look.id)), text::look_earned(LookKind::Pieces.name(info, look.id)))
    };
    earned.map(gain).collect()
}
