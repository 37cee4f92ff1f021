//! Campaigns, each fetched and read when it is first wanted.

use std::rc::Rc;

use tilefair_levels::publish::OWN_PACK;
use tilefair_levels::{Level, Pack};
use tilefair_module::Games;

use crate::campaign::Campaign;
use crate::device::Device;
use crate::effect::Effect;
use crate::route::{CampaignId, Route};
use crate::tab_memory::TabMemory;
use crate::text::campaign as text;

type Loaded = Result<Rc<Campaign>, String>;

pub struct Campaigns {
    games: Games,
    memory: TabMemory,
    /// Each that has been asked for, with `None` while it is on its way.
    requested: Vec<(CampaignId, Option<Loaded>)>,
    opened_from: Route,
    /// Whether the site's maker has added a campaign.
    pub has_own: bool,
}

impl Campaigns {
    pub(crate) fn new(games: Games, memory: TabMemory, has_own: bool) -> Campaigns {
        Campaigns { games, memory, requested: Vec::new(), opened_from: Route::Home, has_own }
    }

    /// The campaign, or why it could not be loaded. `None` until either is known.
    pub fn get(&self, id: CampaignId) -> Option<Loaded> {
        self.requested.iter().find(|(other, _)| *other == id)?.1.clone()
    }

    pub fn loaded(&self, id: CampaignId) -> Option<Rc<Campaign>> {
        self.get(id)?.ok()
    }

    /// The screen that a campaign's map leads back to.
    pub fn way_back(&self, id: CampaignId) -> Route {
        match id {
            CampaignId::Game(game) => Route::Start(game),
            CampaignId::Own => Route::Home,
            CampaignId::Opened => self.opened_from.clone(),
        }
    }

    /// One that failed is tried again.
    pub(crate) fn request(&mut self, device: &mut Device, id: CampaignId) {
        if self.requested.iter().any(|(other, state)| *other == id && !matches!(state, Some(Err(_)))) {
            return;
        }
        self.put(id, None);
        match id {
            CampaignId::Game(game) => device.emit(Effect::FetchCampaign(id, format!("campaigns/{}.txt", game.name()))),
            CampaignId::Own => device.emit(Effect::FetchCampaign(id, OWN_PACK.to_owned())),
            CampaignId::Opened => self.receive(id, self.memory.campaign()),
        }
    }

    pub(crate) fn receive(&mut self, id: CampaignId, file: Option<String>) {
        let file = file.filter(|file| !file.is_empty()).ok_or_else(|| text::not_loaded().to_owned());
        let campaign = file.and_then(|file| {
            let campaign = match id {
                CampaignId::Game(game) => {
                    let levels = file.split_terminator('\x0c').map(|level| Level::parse(level, &self.games));
                    levels.collect::<Result<_, _>>().map(|levels| Campaign::of_game(self.games[game].info, levels))
                }
                CampaignId::Own => tilefair_levels::open(file.as_bytes(), &self.games).map(Campaign::of_site),
                CampaignId::Opened => tilefair_levels::open(file.as_bytes(), &self.games).map(Campaign::of_pack),
            };
            campaign.map_err(|fault| fault.to_string())
        });
        self.put(id, Some(campaign.map(Rc::new)));
    }

    /// Makes a pack the opened one.
    pub(crate) fn open(&mut self, pack: Pack, way_back: Route) {
        self.memory.keep_campaign(&pack);
        self.opened_from = way_back;
        self.put(CampaignId::Opened, Some(Ok(Rc::new(Campaign::of_pack(pack)))));
    }

    fn put(&mut self, id: CampaignId, state: Option<Loaded>) {
        self.requested.retain(|(other, _)| *other != id);
        self.requested.push((id, state));
    }
}
