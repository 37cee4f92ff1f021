//! The boosters that a player holds: those that chapters and missions have earned, less those spent.

use tilefair_core::GameId;
use tilefair_module::GameInfo;

use super::chapters::chapters_finished;
use crate::context::Context;
use crate::dialog::Gain;
use crate::missions;
use crate::progress::Progress;
use crate::text::rewards as text;

/// Of each of the game's kinds.
pub(super) const PER_CHAPTER: usize = 2;

/// One kind of booster.
#[derive(Clone, Copy, Debug)]
pub struct Booster {
    game: &'static GameInfo,
    place: usize,
}

impl Booster {
    /// None in a maker's own site.
    pub fn all(context: &Context, game: GameId) -> impl Iterator<Item = Booster> + use<> {
        let game = context.games[game].info;
        (0..if context.is_standalone { 0 } else { game.boosters.len() }).map(move |place| Booster { game, place })
    }

    /// The sheet of sprites that has all of a game's.
    pub fn sheet(game: GameId) -> String {
        format!("{}_boosters", game.name())
    }

    /// As its moves are written.
    pub fn id(self) -> &'static str {
        self.game.boosters[self.place]
    }

    pub fn name(self) -> &'static str {
        self.game.text(&format!("booster_{}", self.id())).unwrap_or_default()
    }

    pub(crate) fn how_to_use(self) -> &'static str {
        self.game.text(&format!("booster_{}_how", self.id())).unwrap_or_default()
    }

    pub fn icon(self) -> String {
        format!("{}-{}", Booster::sheet(self.game.id), self.id())
    }

    /// Its name in the ledger.
    pub(crate) fn key(self) -> String {
        format!("{}/{}", self.game.id.name(), self.id())
    }

    /// Missions earn each of a game's kinds in turn.
    fn earned_by_missions(self, progress: &Progress) -> usize {
        (missions::boosters_earned(progress, self.game.id).saturating_sub(self.place))
            .div_ceil(self.game.boosters.len())
    }

    /// The game's campaign must be loaded.
    pub fn earned(self, context: &Context) -> usize {
        let progress = context.progress();
        PER_CHAPTER * chapters_finished(context, progress, self.game.id) + self.earned_by_missions(progress)
    }

    /// The game's campaign must be loaded.
    pub fn held(self, context: &Context) -> usize {
        self.earned(context).saturating_sub(context.progress().boosters.spent(&self.key()))
    }
}

/// What the missions that a game has finished earn, which may be another game's boosters.
pub(crate) fn mission_gains(context: &Context, before: &Progress, played: GameId) -> Vec<Gain> {
    let gain = |booster: Booster| {
        let earned = booster.earned_by_missions(context.progress()).saturating_sub(booster.earned_by_missions(before));
        let words = match booster.game.id {
            game if game == played => text::booster_earned(booster.name(), earned),
            _ => text::booster_earned_for(booster.name(), earned, booster.game.title()),
        };
        (earned > 0).then(|| Gain::new(booster.icon(), words))
    };
    context.games.ids().flat_map(|game| Booster::all(context, game)).filter_map(gain).collect()
}
