//! The whole of the app's state, and what it starts from.

use tilefair_module::Games;

use crate::board::Board;
use crate::campaigns::Campaigns;
use crate::context::Context;
use crate::device::{DateFormat, Device, Now, Requests};
use crate::posting::Posting;
use crate::records::Records;
use crate::route::Route;
use crate::screens::Screen;
use crate::settings::Settings;
use crate::storage::{Storage, Store};
use crate::tab_memory::TabMemory;

/// What a shell knows as its page opens.
pub struct Startup {
    pub games: Games,
    pub storage: Storage,
    /// A store that is this tab's own, and outlives a reload.
    pub tab_store: Box<dyn Store>,
    pub dates: Box<dyn DateFormat>,
    pub now: Now,
    /// Different for every page that opens.
    pub seed: u64,
    /// That of the page's address.
    pub fragment: String,
    /// The text of the site's file `publish::OWN_PACK`, and of its `Host::FILE`.
    pub own_pack: Option<String>,
    pub host: Option<String>,
    pub has_studio: bool,
    /// See [`Context::is_standalone`].
    pub is_standalone: bool,
    pub is_hidden: bool,
    pub has_touch: bool,
    pub can_vibrate: bool,
    /// Whether there is WebCrypto, which a page that came over plain HTTP lacks.
    pub can_encrypt: bool,
    pub prefers_reduced_motion: bool,
}

pub struct State {
    pub context: Context,
    pub screen: Screen,
    pub route: Route,
    pub previous_route: Route,
    /// Rises with every arrival at a screen, even the one already on show.
    pub visits: u32,
    pub(crate) has_studio: bool,
}

impl State {
    /// It has yet to read storage, and to arrive at its first screen.
    pub(crate) fn new(startup: Startup) -> State {
        let Startup { games, storage, tab_store, dates, now, seed, is_hidden, has_touch, has_studio, .. } = startup;
        let (can_vibrate, can_encrypt, requests) = (startup.can_vibrate, startup.can_encrypt, Requests::new(seed));
        let portal = Default::default();
        let mut device = Device {
            storage,
            now,
            is_hidden,
            portal,
            dates,
            has_touch,
            can_vibrate,
            gamepads: 0,
            can_encrypt,
            requests,
        };
        // A host may answer for a missing file with a page of its own.
        let own_pack = startup.own_pack.filter(|pack| pack.starts_with("format"));
        let memory = TabMemory::new(tab_store);
        let context = Context {
            games,
            is_standalone: startup.is_standalone,
            settings: Settings::new(startup.prefers_reduced_motion),
            records: Records::new(games, device.storage.clone(), device.random()),
            campaigns: Campaigns::new(games, memory.clone(), own_pack, startup.is_standalone),
            posting: Posting::new(games, device.storage.clone(), startup.host),
            dialogs: Default::default(),
            banners: Default::default(),
            parts: Default::default(),
            online: None,
            link: Default::default(),
            opened: None,
            recording: None,
            help_topics: Vec::new(),
            review_subject: None,
            memory,
            navigation: None,
            device,
        };
        let screen = Screen::Home(Default::default());
        State { context, screen, route: Route::Home, previous_route: Route::Home, visits: 0, has_studio }
    }

    /// The board on show.
    pub fn board(&self) -> Option<&Board> {
        self.screen.board()
    }

    /// For [`Board::picture`].
    pub fn board_mut(&mut self) -> Option<&mut Board> {
        self.screen.board_mut()
    }

    /// Whether the option of idle hints does anything here.
    pub fn offers_nudges(&self) -> bool {
        self.route.game().is_none_or(|game| self.context.games[game].view().nudges())
    }

    /// Whether the device's screen must not go to sleep.
    pub fn keeps_screen_on(&self) -> bool {
        let is_running = match &self.screen {
            Screen::Play(play) => !play.is_finished() && play.board().is_some_and(|board| !board.is_paused()),
            Screen::Watch(watch) => watch.is_playing,
            _ => false,
        };
        is_running && self.context.settings.keep_awake && !self.context.device.is_away()
    }

    /// Whether a reload would interrupt the player.
    pub fn is_busy(&self) -> bool {
        !self.route.is_menu() || self.context.dialogs.top().is_some()
    }
}
