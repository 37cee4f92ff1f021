//! What outlasts any one screen, and what a screen is handed to work with.

use std::rc::Rc;

use tilefair_core::GameId;
use tilefair_lazy::lazy;
use tilefair_levels::calendar::Date;
use tilefair_levels::{Level, LevelReader, Pack};
use tilefair_module::{Games, Part};
use tilefair_scene::DisplayOptions;
use tilefair_session::Origin;

use crate::banners::Banners;
use crate::campaign::Campaign;
use crate::campaigns::Campaigns;
use crate::device::Device;
use crate::dialog::Dialogs;
use crate::effect::Effect;
use crate::link_cache::LinkCache;
use crate::message::{Recording, ReviewSubject};
use crate::missions::counts::DAYS_KEPT;
use crate::online::Online;
use crate::parts::Parts;
use crate::posting::Posting;
use crate::progress::Progress;
use crate::records::Records;
use crate::route::{CampaignId, Route, Slot};
use crate::settings::{SettingChange, Settings};
use crate::tab_memory::TabMemory;
use crate::text::keeping;

pub struct Context {
    pub games: Games,
    /// Whether this is a maker's own game, which has their pack and none of our campaigns, hosts, rewards or sharing.
    pub is_standalone: bool,
    pub device: Device,
    pub settings: Settings,
    pub records: Records,
    pub campaigns: Campaigns,
    pub posting: Posting,
    /// `None` until its part has loaded.
    pub online: Option<Box<Online>>,
    pub dialogs: Dialogs,
    pub banners: Banners,
    pub parts: Parts,
    /// The levels of the file that was last opened, unless it was a campaign.
    pub(crate) opened: Option<Rc<Pack>>,
    /// What the watch screen shows. After a reload, this and `opened` are `None` until their screen recalls them.
    pub(crate) recording: Option<Recording>,
    /// The headings in How to play that tell of the board that was last left.
    pub(crate) help_topics: Vec<&'static str>,
    pub(crate) review_subject: Option<Box<ReviewSubject>>,
    pub(crate) link: LinkCache,
    pub(crate) memory: TabMemory,
    /// Where the app goes once the present message has been dealt with.
    pub(crate) navigation: Option<Navigation>,
}

pub(crate) struct Navigation {
    pub route: Route,
    pub history: HistoryChange,
    pub intent: Intent,
    /// The title and the words of an alert to show on arrival.
    pub alert: Option<(&'static str, String)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum HistoryChange {
    Push,
    Replace,
    /// The address has changed already.
    None,
}

/// Why the player is arriving.
pub(crate) enum Intent {
    /// To find things as they were left.
    Visit,
    /// To play, so a game that has ended starts again.
    Play,
    /// To play this level afresh, in place of the saved game.
    Start(Box<Level>, Origin),
    /// To play a campaign's level afresh, with its tutorial.
    Tutorial,
    /// Because a game could not start, for this reason.
    Explain(String),
}

impl Context {
    pub fn today(&self) -> Date {
        self.device.now.today()
    }

    /// Until then nothing is read from storage or written to it, and a player's action waits.
    pub fn can_act(&self) -> bool {
        self.parts.has(Part::Actions)
    }

    pub fn progress(&self) -> &Progress {
        self.records.progress()
    }

    /// What the player should know before they pass a backup on.
    pub fn backup_warning(&self) -> Option<&'static str> {
        self.posting.entrant().map(|_| keeping::holds_key())
    }

    pub(crate) fn read_campaign(&mut self, id: CampaignId) {
        self.campaigns.read_pack(id);
        if let Some(campaign) = self.campaigns.loaded(id).filter(|campaign| campaign.shared_key().is_some()) {
            adopt_shared_progress(&mut self.records, &campaign);
        }
    }

    /// The options for a board that takes input.
    pub(crate) fn play_options(&self) -> DisplayOptions {
        DisplayOptions { by_touch: self.device.has_touch, ..self.settings.display() }
    }

    pub(crate) fn change_setting(&mut self, change: SettingChange) {
        self.settings.change(&self.device.storage, change);
    }

    /// Takes in what another tab or a backup has stored.
    pub(crate) fn reload(&mut self) {
        self.records.reload();
        let today = self.today();
        self.records.finish_missions((0..=DAYS_KEPT).map(|days_ago| today.add_days(-days_ago)));
        let language = self.settings.language.clone();
        self.settings.reload(&self.device.storage);
        if self.settings.language != language {
            self.device.emit(Effect::LoadLanguage(self.settings.language.clone()));
        }
        self.posting.reload_entrant();
    }

    pub(crate) fn navigate(&mut self, route: Route, history: HistoryChange, intent: Intent) {
        self.navigation = Some(Navigation { route, history, intent, alert: None });
    }

    pub(crate) fn go(&mut self, route: Route) {
        self.navigate(route, HistoryChange::Push, Intent::Visit);
    }

    pub(crate) fn replace(&mut self, route: Route) {
        self.navigate(route, HistoryChange::Replace, Intent::Visit);
    }

    /// Starts a level afresh in a slot.
    pub(crate) fn start_level(&mut self, level: Level, origin: Origin, slot: Slot) {
        self.navigate(Route::Play(level.game(), slot), HistoryChange::Push, Intent::Start(Box::new(level), origin));
    }

    pub(crate) fn recall_opened(&mut self) -> Option<Rc<Pack>> {
        if self.opened.is_none() {
            self.opened = self.memory.levels(self.games).map(Rc::new);
        }
        self.opened.clone()
    }

    pub(crate) fn recall_recording(&mut self) -> Option<Recording> {
        if self.recording.is_none() {
            self.recording = self.memory.recording(self.games);
        }
        self.recording.clone()
    }

    /// Reads levels of this game alone, for text that should hold no other: another's rules may not be loaded.
    pub(crate) fn reader(&self, game: GameId) -> LevelReader {
        self.games[game].rules().reader
    }

    pub(crate) fn opened_level(&self, index: usize) -> Option<&Level> {
        self.opened.as_ref()?.levels.get(index)
    }

    pub(crate) fn play_opened(&mut self, index: usize) {
        if let Some(level) = self.opened_level(index).cloned() {
            self.start_level(level, Origin::Opened { place: index }, Slot::Opened);
        }
    }

    pub(crate) fn review(&mut self, subject: ReviewSubject) {
        self.go(Route::Review(subject.level.game()));
        self.review_subject = Some(Box::new(subject));
    }

    pub(crate) fn watch(&mut self, recording: Recording) {
        self.memory.keep_recording(recording.clone());
        self.recording = Some(recording);
        self.go(Route::Watch);
    }
}

#[lazy(files)]
fn adopt_shared_progress(records: &mut Records, campaign: &Campaign) {
    records.change_progress(|progress| campaign.adopt_shared_progress(progress));
}
