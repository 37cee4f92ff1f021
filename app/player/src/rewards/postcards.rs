//! The album of postcards. Each day with a finished daily or daily mission brings one, of a host in a chapter's scenery.

use tilefair_core::{CompactSort, GameId};
use tilefair_levels::calendar::Date;

use super::introductions::System;
use crate::context::Context;
use crate::dialog::Gain;
use crate::hosts::Pose;
use crate::progress::Progress;
use crate::route::{CampaignId, Route};
use crate::text::today as text;

/// The album is full at so many. The campaigns must have as many chapters between them.
pub const ALBUM_SIZE: usize = 30;
const POSES: [Pose; 4] = [Pose::Glad, Pose::Teach, Pose::Walk, Pose::Idle];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Postcard {
    pub game: GameId,
    pub pose: Pose,
    pub chapter: String,
    /// Its path in the site.
    pub picture: String,
}

/// They follow from what was done, so devices agree once they have merged.
fn days(progress: &Progress) -> Vec<Date> {
    let mut days = progress.days_with_a_daily();
    days.extend(progress.dates_of_missions());
    days.order();
    days.dedup();
    days
}

pub fn count(progress: &Progress) -> usize {
    days(progress).len().min(ALBUM_SIZE)
}

/// One sentence on when the next will come.
pub fn advice(context: &Context) -> &'static str {
    match days(context.progress()) {
        days if days.len() >= ALBUM_SIZE => text::album_full(),
        days if days.contains(&context.today()) => text::postcard_tomorrow(),
        _ => text::postcard_today(),
    }
}

/// Oldest first: each game's first chapter, then each one's second, and so on. Every game's campaign must be loaded.
pub fn received(context: &Context) -> Vec<Postcard> {
    let postcard = |place: usize, game: GameId| {
        let campaign = context.campaigns.loaded(CampaignId::Game(game))?;
        let first = campaign.chapters().get(place)?.levels.start;
        let (chapter, art) = (campaign.chapter_name(first)?, campaign.chapter_art(first)?);
        Some(Postcard { game, pose: POSES[place % POSES.len()], chapter, picture: format!("worlds/{art}.svg") })
    };
    let in_turn = (0..ALBUM_SIZE).flat_map(|place| context.games.ids().filter_map(move |game| postcard(place, game)));
    in_turn.take(count(context.progress())).collect()
}

pub(crate) fn gain(context: &Context, before: &Progress) -> Option<Gain> {
    let has_come = count(context.progress()) > count(before) && System::Today.is_earned(context);
    has_come.then(|| Gain::new("ui-map", text::postcard_came()).leading_to(Route::Today))
}
