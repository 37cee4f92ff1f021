//! A maker's own game: a site that holds their pack and nothing else of ours. `Context::is_standalone` says so.
//!
//! What it shows and loads is listed here, so whatever else the app gains stays out of it.

use tilefair_lazy::lazy;
use tilefair_module::Part;

use crate::campaign::CampaignSummary;
use crate::route::{CampaignId, Route, Slot};
use crate::screens::Screen;
use crate::state::State;

const MAP: Route = Route::Map(CampaignId::Own);

/// Where an address leads. Any that is not listed leads to the maker's map.
pub(crate) fn route_for(route: Route) -> Route {
    match route {
        Route::Play(_, Slot::Level(CampaignId::Own, _)) | Route::HowToPlay(_) | Route::Watch => route,
        _ => MAP,
    }
}

/// Whether the site has this part. The list in `engine/standalone/src/export/carried.rs` must agree.
pub(crate) fn has_part(part: Part) -> bool {
    use Part::{Actions, Animation, Bots, Game, Jobs, Menus, Toml};
    matches!(part, Actions | Animation(_) | Bots(_) | Game(_) | Jobs | Menus | Toml)
}

/// Stands in for the screen that was asked for, once its parts have loaded. `None` lets that one open.
#[lazy(menus)]
pub(crate) fn intercept(state: &mut State) -> Option<Screen> {
    let context = &mut state.context;
    context.read_campaign(CampaignId::Own);
    let campaign = match context.campaigns.get(CampaignId::Own)? {
        Ok(campaign) => campaign,
        Err(why) => return Some(Screen::Refusal(why)),
    };
    // Home is never shown, so the app comes from there only as the page opens.
    let is_first_visit =
        state.previous_route == Route::Home && CampaignSummary::of(context.progress(), campaign.key()).passed == 0;
    let elsewhere = match &state.route {
        &MAP if is_first_visit => campaign.route_to(CampaignId::Own, 0)?,
        Route::Watch if context.recording.is_none() => MAP,
        route if route.game().is_some_and(|game| !context.campaigns.games_of_own().contains(&game)) => MAP,
        _ => return None,
    };
    context.replace(elsewhere);
    Some(Screen::Home(Default::default()))
}
