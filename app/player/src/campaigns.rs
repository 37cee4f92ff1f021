//! Campaigns, each read when it is first wanted. A game's own comes as an index and pages of levels.

use std::cell::OnceCell;
use std::rc::Rc;

use tilefair_core::{GameId, Keys};
use tilefair_lazy::lazy;
use tilefair_levels::built_campaign::{self, LEVELS_A_PAGE};
use tilefair_levels::{Level, Pack, games_named_in};
use tilefair_module::{Games, Part};

use crate::campaign::{Campaign, CampaignLevel};
use crate::files::read_pack;
use crate::route::{CampaignId, Route};
use crate::tab_memory::TabMemory;
use crate::text::campaign as text;

type Loaded = Result<Rc<Campaign>, String>;

pub struct Campaigns {
    games: Games,
    memory: TabMemory,
    read: Vec<(CampaignId, Loaded)>,
    pages: Vec<(Part, Vec<Keys>)>,
    opened_from: Route,
    /// The text of the campaign that the site's maker has added.
    own: Option<String>,
    is_standalone: bool,
    games_of_own: OnceCell<Vec<GameId>>,
}

impl Campaigns {
    pub(crate) fn new(games: Games, memory: TabMemory, own: Option<String>, is_standalone: bool) -> Campaigns {
        let (read, pages, games_of_own) = Default::default();
        Campaigns { games, memory, read, pages, opened_from: Route::Home, own, is_standalone, games_of_own }
    }

    /// Whether the site's maker has added a campaign.
    pub fn has_own(&self) -> bool {
        self.own.is_some()
    }

    pub(crate) fn games_of_own(&self) -> &[GameId] {
        self.games_of_own.get_or_init(|| games_named_in(self.own.as_deref().unwrap_or_default(), &self.games))
    }

    /// The campaign, or why it could not be read. `None` until either is known.
    pub fn get(&self, id: CampaignId) -> Option<Loaded> {
        Some(self.read.iter().find(|(other, _)| *other == id)?.1.clone())
    }

    pub fn loaded(&self, id: CampaignId) -> Option<Rc<Campaign>> {
        self.get(id)?.ok()
    }

    /// The part that has the level at this index of a game's own campaign.
    pub(crate) fn page_of(game: GameId, index: usize) -> Part {
        Part::Levels(game, index / LEVELS_A_PAGE)
    }

    /// The error is why it cannot be played.
    pub fn level(&self, campaign: &Campaign, index: usize) -> Result<Level, String> {
        let CampaignLevel { game, level, .. } = campaign.levels.get(index).ok_or(text::not_loaded())?;
        let page = self.pages.iter().find(|(page, _)| *page == Campaigns::page_of(*game, index));
        let level = match page.and_then(|(_, levels)| levels.get(index % LEVELS_A_PAGE)) {
            Some(keys) => level.get_or_init(|| Level::from_keys(keys.clone(), &self.games)),
            None => level.get().ok_or(text::not_loaded())?,
        };
        level.clone().map_err(|fault| fault.to_string())
    }

    /// The screen that a campaign's map leads back to.
    pub fn way_back(&self, id: CampaignId) -> Route {
        match id {
            CampaignId::Game(_) | CampaignId::Own => Route::Home,
            CampaignId::Opened => self.opened_from.clone(),
        }
    }

    /// Takes in a part that is a file of a game's own campaign. `None` if it cannot be read.
    pub(crate) fn receive(&mut self, part: Part, bytes: &[u8]) -> Option<()> {
        match part {
            Part::Campaign(game) => {
                let unread = |summary| CampaignLevel { game, summary, level: OnceCell::new() };
                let levels = built_campaign::read_index(bytes)?.into_iter().map(unread).collect();
                self.put(CampaignId::Game(game), Ok(Rc::new(Campaign::of_game(self.games[game].info, levels))));
            }
            Part::Levels(..) => self.pages.push((part, built_campaign::read_page(bytes)?)),
            _ => {}
        }
        Some(())
    }

    /// Reads a pack that is kept as text, unless that has been done. A game's own campaign is read as it arrives.
    pub(crate) fn read_pack(&mut self, id: CampaignId) {
        if !matches!(id, CampaignId::Game(_)) && self.loaded(id).is_none() {
            self.put(id, if id == CampaignId::Own { read_own(self) } else { read_opened(self) });
        }
    }

    /// Makes a pack the opened one.
    pub(crate) fn open(&mut self, pack: Pack, way_back: Route) {
        self.memory.keep_campaign(&pack);
        self.opened_from = way_back;
        self.put(CampaignId::Opened, Ok(Rc::new(Campaign::of_pack(pack))));
    }

    fn put(&mut self, id: CampaignId, campaign: Loaded) {
        self.read.retain(|(other, _)| *other != id);
        self.read.push((id, campaign));
    }
}

/// It is a file that we wrote, so it needs none of the importers.
#[lazy(toml)]
fn read_own(campaigns: &Campaigns) -> Loaded {
    let text = campaigns.own.as_deref().ok_or(text::not_loaded())?;
    let pack = Pack::parse(text, &campaigns.games).map_err(|fault| fault.to_string())?;
    Ok(Rc::new(if campaigns.is_standalone { Campaign::of_standalone(pack) } else { Campaign::of_site(pack) }))
}

#[lazy(files)]
fn read_opened(campaigns: &Campaigns) -> Loaded {
    let text = campaigns.memory.campaign().ok_or(text::not_loaded())?;
    Ok(Rc::new(Campaign::of_pack(read_pack(&text, campaigns.games).map_err(|fault| fault.to_string())?)))
}
