//! What lasts as long as the page.

use std::cell::OnceCell;

use sycamore::prelude::*;
use sycamore::reactive::NodeHandle;
use tilefair_runtime::{Merged, Progress, Stored};
use tilefair_scene::Buzz;
use tilefair_sound::Sound;
use web_sys::Event;

use crate::adviser::Adviser;
use crate::art::Art;
use crate::audio::Audio;
use crate::dialogs::Dialog;
use crate::dom::{self, document, window};
use crate::opening::Opened;
use crate::route::Route;
use crate::screens::Showing;
use crate::settings::Settings;
use crate::storage;

pub struct App {
    pub art: Art,
    pub audio: Audio,
    pub adviser: Adviser,
    pub route: Signal<Route>,
    pub settings: Signal<Settings>,
    pub progress: Signal<Progress>,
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
    pub fn install(art: Art) {
        let app: &'static App = Box::leak(Box::new(App {
            art,
            audio: Audio::new(),
            adviser: Adviser::start(),
            route: create_signal(Route::current()),
            settings: create_signal(storage::load(storage::SETTINGS).ok().flatten().unwrap_or_default()),
            progress: create_signal(storage::load(storage::PROGRESS).ok().flatten().unwrap_or_default()),
            dialogs: create_signal(Vec::new()),
            opened: create_signal(None),
            showing: create_signal(None),
            spoken: create_signal(String::new()),
            hidden: create_signal(document().hidden()),
            scope: use_current_scope(),
        }));
        APP.with(|cell| cell.set(app).ok());
        app.listen();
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
            self.route.set(route);
        });
    }

    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        self.settings.update(change);
        storage::store(storage::SETTINGS, &self.settings.with_untracked(Stored::to_json));
    }

    /// Changes progress on top of whatever another tab has stored, and stores the result at once.
    pub fn change_progress<T>(&self, change: impl FnOnce(&mut Progress) -> T) -> T {
        let mut progress = self.progress.get_clone_untracked();
        if let Ok(Some(stored)) = storage::load(storage::PROGRESS) {
            progress.merge(&stored);
        }
        let result = change(&mut progress);
        storage::store(storage::PROGRESS, &progress.to_json());
        self.progress.set(progress);
        result
    }

    pub fn sound(&self, sound: Sound) {
        self.audio.play(sound, 0);
    }

    pub fn buzz(&self, buzz: Buzz) {
        let navigator = window().navigator();
        let possible = js_sys::Reflect::has(&navigator, &"vibrate".into()).unwrap_or(false);
        if possible && self.settings.with_untracked(|settings| settings.vibration) {
            navigator.vibrate_with_duration(match buzz {
                Buzz::PickUp => 6,
                Buzz::Clear => 16,
                Buzz::Power => 45,
            });
        }
    }
}
