//! Home: where each stall leads, which comes first, and what is new since the last visit.

use tilefair_core::GameId;
use tilefair_lazy::lazy;
use tilefair_scene::common::words::sentences;
use tilefair_sound::fairground::BUILD;

use crate::campaign::CampaignSummary;
use crate::context::Context;
use crate::effect::Effect;
use crate::last_played::LastPlayed;
use crate::records::Statistics;
use crate::rewards::fairground::{self, Attraction};
use crate::rewards::introductions::{self, System};
use crate::route::{CampaignId, Route, Slot};
use crate::saves::SaveSlot;
use crate::text::{app as app_text, campaign, fairground as fairground_text, home as text};
use crate::words;

#[derive(Clone, Default)]
pub struct HomeScreen {
    /// Those that are built before the player's eyes, all in one show.
    pub new_attractions: &'static [Attraction],
    pub introduction: Option<System>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stall {
    pub game: GameId,
    pub route: Route,
    /// The stall that comes first has a button, with these words, that goes on with what was last played.
    pub shortcut: Option<(String, Route)>,
}

#[lazy(menus, extra)]
pub(super) fn open(context: &mut Context, previous: &Route) -> HomeScreen {
    // A site of one game has nothing to choose from. Home is what the app comes from as its page opens.
    if let (&Route::Home, &[only]) = (previous, context.games.ids().collect::<Vec<_>>().as_slice())
        && let Some(level) = first_level(context, only)
    {
        context.replace(level);
        return HomeScreen::default();
    }
    let (new_attractions, introduction) = (fairground::take_new(context), introductions::take_next(context));
    let built = match new_attractions {
        [] => None,
        [one] => Some(fairground_text::built(one.name())),
        many => Some(fairground_text::built_several(many.len())),
    };
    if built.is_some() {
        context.device.play_sound(BUILD);
    }
    let news: Vec<&str> = built.as_deref().into_iter().chain(introduction.map(System::sentence)).collect();
    if !news.is_empty() {
        context.device.emit(Effect::Announce(sentences(&news)));
    }
    HomeScreen { new_attractions, introduction }
}

impl HomeScreen {
    pub(crate) fn has_news(&self) -> bool {
        !self.new_attractions.is_empty() || self.introduction.is_some()
    }

    /// In the order in which they stand.
    pub fn stalls(context: &Context) -> Vec<Stall> {
        let last = last_played(context);
        let first = last.as_ref().map(|(game, _)| *game);
        let stall = |game| Stall {
            game,
            route: first_level(context, game).unwrap_or(Route::Start(game)),
            shortcut: last
                .as_ref()
                .filter(|_| first == Some(game))
                .map(|(_, slot)| shortcut(context, game, slot.as_ref())),
        };
        first.into_iter().chain(context.games.ids().filter(|&game| first != Some(game))).map(stall).collect()
    }
}

/// Where progress has come from another device or an earlier release, the game with the most of it stands in.
fn last_played(context: &Context) -> Option<(GameId, Option<Slot>)> {
    let noted = LastPlayed::read(&context.device.storage, context.games).map(|(game, slot)| (game, Some(slot)));
    noted.or_else(|| {
        let passed = |game: &GameId| CampaignSummary::of(context.progress(), game.name()).passed;
        Some((context.games.ids().filter(|game| passed(game) > 0).max_by_key(passed)?, None))
    })
}

/// That of a game which the player has yet to finish in any way, or to begin in another way.
fn first_level(context: &Context, game: GameId) -> Option<Route> {
    let (progress, id) = (context.progress(), CampaignId::Game(game));
    let has_tried = |preset: &tilefair_levels::Preset| {
        progress.best(&preset.key()).is_some()
            || SaveSlot::new(Slot::Preset(preset.id).place(game)).is_taken(&context.device.storage)
    };
    let is_known = CampaignSummary::of(progress, game.name()).passed > 0
        || progress.dailies_done(game) > 0
        || context.records.statistics().total(&Statistics::of_game(game, "played")) > 0
        || context.games[game].info.presets.iter().any(has_tried);
    context.campaigns.loaded(id).filter(|_| !is_known)?.route_to(id, 0)
}

/// The same mode again, or today's daily if it was left midway. After anything else comes the campaign's next level.
fn shortcut(context: &Context, game: GameId, last: Option<&Slot>) -> (String, Route) {
    let is_midway = |slot: &Slot| {
        SaveSlot::new(slot.place(game)).load(&context.device.storage).is_some_and(|save| save.is_in_progress())
    };
    let again = last.and_then(|slot| {
        let words = match *slot {
            Slot::Preset(id) => words::preset(context.games, context.games[game].info.preset(id)?),
            Slot::Daily(date) if date == context.today() && is_midway(slot) => campaign::daily_title().to_owned(),
            _ => return None,
        };
        Some((words, Route::Play(game, slot.clone())))
    });
    let next_level = || {
        let campaign = context.campaigns.loaded(CampaignId::Game(game))?;
        let index = campaign.next_index(context.progress())?;
        Some((app_text::level(index + 1), campaign.route_to(CampaignId::Game(game), index)?))
    };
    again.or_else(next_level).unwrap_or_else(|| (text::play().to_owned(), Route::Start(game)))
}
