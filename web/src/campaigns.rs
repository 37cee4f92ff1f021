//! Campaigns, each fetched and read when it is first wanted.

use std::cell::RefCell;
use std::rc::Rc;

use tilefair_core::Named;
use tilefair_levels::publish::OWN_PACK;
use tilefair_levels::{Kind, Level, Pack};
use tilefair_runtime::Campaign;
use tilefair_text::campaign as text;

use crate::app::app;
use crate::dom::{self, window};
use crate::route::{Route, Slot, Trail};
use crate::storage;

/// A longer pack is shown as pages of levels, because its map would be slow to draw and to scroll.
const LONGEST_MAP: usize = 500;
/// Its name in the tab's own storage, through which an opened pack outlives a reload.
const OPENED: &str = "opened";

thread_local! {
    static LOADED: RefCell<Vec<(Trail, Rc<Campaign>)>> = RefCell::default();
    static WAY_BACK: RefCell<Route> = const { RefCell::new(Route::Home) };
}

/// A campaign that has already been loaded.
pub fn loaded(trail: Trail) -> Option<Rc<Campaign>> {
    LOADED.with_borrow(|loaded| loaded.iter().find(|(which, _)| *which == trail).map(|(_, found)| found.clone()))
}

/// Calls `then` at once if the campaign is loaded. Otherwise it is called later, perhaps after its screen has gone.
pub fn load(trail: Trail, then: impl FnOnce(Result<Rc<Campaign>, String>) + 'static) {
    if let Some(campaign) = loaded(trail) {
        return then(Ok(campaign));
    }
    wasm_bindgen_futures::spawn_local(async move {
        let campaign = read(trail).await.map(|campaign| keep(trail, campaign));
        app().run(|| then(campaign));
    });
}

fn keep(trail: Trail, campaign: Campaign) -> Rc<Campaign> {
    let campaign = Rc::new(campaign);
    LOADED.with_borrow_mut(|loaded| {
        loaded.retain(|(which, _)| *which != trail);
        loaded.push((trail, campaign.clone()));
    });
    campaign
}

async fn read(trail: Trail) -> Result<Campaign, String> {
    let of_pack = |file: Option<String>| {
        let file = file.filter(|file| !file.is_empty()).ok_or(text::NOT_LOADED)?;
        tilefair_levels::open(file.as_bytes()).map(Campaign::of_pack).map_err(|fault| fault.to_string())
    };
    match trail {
        Trail::Game(game) => {
            let files = dom::fetch_text(&format!("campaigns/{}.txt", game.name())).await.ok_or(text::NOT_LOADED)?;
            let levels = files.split_terminator('\x0c').map(Level::parse).collect::<Result<_, _>>();
            Ok(Campaign::of_game(game, levels.map_err(|fault| fault.to_string())?))
        }
        Trail::Own => of_pack(dom::fetch_text(OWN_PACK).await),
        Trail::Opened => of_pack(tab_storage().and_then(|tab| tab.get_item(&storage::key(OPENED)).ok()?)),
    }
}

fn tab_storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

pub fn is_campaign(pack: &Pack) -> bool {
    matches!(pack.kind, Kind::Pack | Kind::Folder) && pack.levels.len() <= LONGEST_MAP
}

/// Shows a pack's map.
pub fn open(pack: Pack, way_back: Route) {
    WAY_BACK.set(way_back);
    if let Some(tab) = tab_storage() {
        // Where it does not fit, a reload must not bring back the pack before it.
        tab.remove_item(&storage::key(OPENED)).and_then(|()| tab.set_item(&storage::key(OPENED), &pack.to_text())).ok();
    }
    keep(Trail::Opened, Campaign::of_pack(pack));
    Route::Map(Trail::Opened).go();
}

/// The screen that a campaign's map leads back to.
pub fn way_back(trail: Trail) -> Route {
    match trail {
        Trail::Game(game) => Route::Start(game),
        Trail::Own => Route::Home,
        Trail::Opened => WAY_BACK.with_borrow(Route::clone),
    }
}

/// The address of the level at this place.
pub fn route_to(trail: Trail, campaign: &Campaign, place: usize) -> Option<Route> {
    Some(Route::Play(campaign.levels.get(place)?.game(), Slot::Level(trail, campaign.id(place))))
}
