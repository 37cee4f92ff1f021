//! What lasts as long as the page.

use std::cell::OnceCell;

use sycamore::prelude::*;
use sycamore::reactive::NodeHandle;
use tilefair_runtime::{Merged, Progress, Statistics, Store, Stored};
use tilefair_scene::Buzz;
use tilefair_sound::Sound;
use web_sys::Event;

use crate::adviser::Adviser;
use crate::art::Art;
use crate::audio::Audio;
use crate::banners::Banners;
use crate::dialogs::Dialog;
use crate::dom::{self, document, window};
use crate::opening::Opened;
use crate::route::{Route, Trail};
use crate::screens::Showing;
use crate::settings::{self, Settings};
use crate::storage::{self, Local};

pub struct App {
    pub art: Art,
    pub audio: Audio,
    pub adviser: Adviser,
    pub route: Signal<Route>,
    /// The screen before this one.
    pub came_from: Signal<Route>,
    pub settings: Signal<Settings>,
    pub progress: Signal<Progress>,
    pub statistics: Signal<Statistics>,
    pub banners: Banners,
    /// Whether the site's maker has added a campaign.
    pub has_own_pack: bool,
    pub install_offer: Signal<Option<Event>>,
    /// The last is on show, and closing it returns to the one before.
    pub dialogs: Signal<Vec<Dialog>>,
    pub opened: Signal<Option<Opened>>,
    /// The record that the watch screen shows.
    pub showing: Signal<Option<Showing>>,
    /// What a screen reader is to say next.
    pub spoken: Signal<String>,
    pub hidden: Signal<bool>,
    scope: NodeHandle,
}

thread_local! {
    static APP: OnceCell<&'static App> = const { OnceCell::new() };
}

pub fn app() -> &'static App {
    APP.with(|app| *app.get().expect("the app is installed before any view is built"))
}

impl App {
    pub fn install(art: Art, has_own_pack: bool) {
        let app: &'static App = Box::leak(Box::new(App {
            art,
            audio: Audio::new(),
            adviser: Adviser::start(),
            route: create_signal(Route::current()),
            came_from: create_signal(Route::Home),
            settings: create_signal(Settings::default()),
            progress: create_signal(Progress::default()),
            statistics: create_signal(Statistics::default()),
            banners: Banners::new(),
            has_own_pack,
            install_offer: create_signal(None),
            dialogs: create_signal(Vec::new()),
            opened: create_signal(None),
            showing: create_signal(None),
            spoken: create_signal(String::new()),
            hidden: create_signal(document().hidden()),
            scope: use_current_scope(),
        }));
        APP.with(|cell| cell.set(app).ok());
        app.catch_up();
        app.listen();
        if has_own_pack && window().location().hash().is_ok_and(|fragment| fragment.is_empty()) {
            Route::Map(Trail::Own).replace_now();
        }
    }

    fn listen(&'static self) {
        // Browsers differ in which of these counts as the gesture that lets sound start.
        for gesture in ["pointerdown", "pointerup", "click", "keydown"] {
            dom::keep(dom::intercept(&window(), gesture, |_: &Event| self.audio.wake()));
        }
        dom::keep(dom::listen(&window(), "hashchange", |_: &Event| self.run(|| self.arrive(Route::current()))));
        dom::keep(dom::listen(&document(), "visibilitychange", |_: &Event| {
            self.run(|| self.hidden.set(document().hidden()));
        }));
        storage::on_change_elsewhere(|name| {
            if [settings::NAME, Progress::NAME, Statistics::NAME].contains(&name) {
                self.run(|| self.catch_up());
            }
        });
        // `updates.js` watches this mark, and lets a new version in only while no tab has it.
        create_effect(|| {
            let is_busy = !self.route.with(Route::is_menu) || !self.dialogs.with(Vec::is_empty);
            document().body().map(|body| body.toggle_attribute_with_force("data-busy", is_busy));
        });
        create_effect(|| self.audio.set_hidden(self.hidden.get()));
        create_effect(|| {
            let (music, effects) = self.settings.with(Settings::volumes);
            self.audio.set_volumes(music, effects);
        });
    }

    /// Runs work that may outlive the view it came from: a timer's, a worker's, or a button's that closes its dialog.
    pub fn run<T>(&self, work: impl FnOnce() -> T) -> T {
        self.scope.run_in(|| untrack(work))
    }

    /// Shows a screen afresh, even the one already on show.
    pub fn arrive(&self, route: Route) {
        batch(|| {
            self.dialogs.set(Vec::new());
            self.came_from.set(self.route.replace(route));
        });
    }

    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        self.settings.update(change);
        Local.store(settings::NAME, &self.settings.with_untracked(Stored::to_json));
    }

    pub fn sound(&self, sound: Sound) {
        self.audio.play(sound, 0);
    }

    pub fn buzz(&self, buzz: Buzz) {
        let navigator = window().navigator();
        let possible = dom::has(&navigator, "vibrate");
        if possible && self.settings.with_untracked(|settings| settings.vibration) {
            navigator.vibrate_with_duration(match buzz {
                Buzz::PickUp => 6,
                Buzz::Clear => 16,
                Buzz::Power => 45,
            });
        }
    }
}
