//! Holds the studio's state, hands it messages, and carries out its effects.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use sycamore::prelude::*;
use tilefair_app::{Message, Recording, Route};
use tilefair_core::Seed;
use tilefair_studio::site::SiteOrder;
use tilefair_studio::{
    EditableGames, EditorMessage, EditorState, Environment, OwnGameMessage, OwnGameState, PackMessage, PackState,
    Studio, StudioEffect, StudioMessage, StudioPage, WorkerEvent, text,
};

use super::site;
use super::worker::{self, StudyWorkerClient};
use crate::dom;
use crate::shell::Shell;

/// A handle, which each of the studio's views is given.
#[derive(Clone, Copy)]
pub struct StudioShell {
    pub(super) shell: Shell,
    parts: &'static Parts,
}

struct Parts {
    state: RefCell<Studio>,
    state_changed: Signal<()>,
    /// Views can cause events as they change, such as a blur, whose own changes are shown afterwards.
    is_rendering: Cell<bool>,
    needs_rendering: Cell<bool>,
    worker: RefCell<Option<StudyWorkerClient>>,
}

pub fn route(page: StudioPage) -> Route {
    Route::Studio(page.to_string())
}

pub fn new_seed() -> Seed {
    Seed::new(((js_sys::Math::random() * 1e6) as u32).to_string())
}

impl StudioShell {
    pub fn new(shell: Shell) -> StudioShell {
        let parts = Parts {
            state: RefCell::new(Studio::new(worker::games())),
            state_changed: create_signal(()),
            is_rendering: Cell::new(false),
            needs_rendering: Cell::new(false),
            worker: RefCell::new(None),
        };
        StudioShell { shell, parts: Box::leak(Box::new(parts)) }
    }

    pub(super) fn send(self, message: StudioMessage) {
        let effects = self.update(message);
        self.shell.run(|| self.render());
        self.perform_all(effects);
    }

    /// For a message that comes while the screen's views are being built or taken down.
    pub(super) fn send_unseen(self, message: StudioMessage) {
        self.perform_all(self.update(message));
    }

    pub(super) fn edit(self, message: EditorMessage) {
        self.send(StudioMessage::Editor(message));
    }

    pub(super) fn arrange(self, message: PackMessage) {
        self.send(StudioMessage::Pack(message));
    }

    pub(super) fn dress(self, message: OwnGameMessage) {
        self.send(StudioMessage::OwnGame(message));
    }

    pub(super) fn games(self) -> EditableGames {
        self.read(Studio::games)
    }

    pub(super) fn read<T>(self, read: impl FnOnce(&Studio) -> T) -> T {
        read(&self.parts.state.borrow())
    }

    pub(super) fn read_editor<T>(self, read: impl FnOnce(&EditorState) -> T) -> T {
        self.read(|state| read(state.editor().expect("an editor's views are built only once a level is open")))
    }

    pub(super) fn read_pack<T>(self, read: impl FnOnce(&PackState) -> T) -> T {
        self.read(|state| read(state.pack().expect("a pack's views are built only once one is open")))
    }

    pub(super) fn read_own_game<T>(self, read: impl FnOnce(&OwnGameState) -> T) -> T {
        self.read(|state| read(state.own_game().expect("a theme's views are built only once one is open")))
    }

    pub(super) fn select_own_game<T: PartialEq + 'static>(
        self,
        part: impl Fn(&OwnGameState) -> T + 'static,
    ) -> ReadSignal<T> {
        self.follow(move || self.read_own_game(&part))
    }

    /// Follows part of the state. `part` runs after every change, so it should be cheap.
    pub(super) fn select<T: PartialEq + 'static>(self, part: impl Fn(&Studio) -> T + 'static) -> ReadSignal<T> {
        self.follow(move || self.read(&part))
    }

    pub(super) fn select_editor<T: PartialEq + 'static>(
        self,
        part: impl Fn(&EditorState) -> T + 'static,
    ) -> ReadSignal<T> {
        self.follow(move || self.read_editor(&part))
    }

    pub(super) fn select_pack<T: PartialEq + 'static>(self, part: impl Fn(&PackState) -> T + 'static) -> ReadSignal<T> {
        self.follow(move || self.read_pack(&part))
    }

    fn follow<T: PartialEq + 'static>(self, read: impl Fn() -> T + 'static) -> ReadSignal<T> {
        create_selector(move || {
            self.parts.state_changed.track();
            read()
        })
    }

    fn update(self, message: StudioMessage) -> Vec<StudioEffect> {
        let now = js_sys::Date::now() as u64;
        self.shell.with_storage(|storage| self.parts.state.borrow_mut().update(message, Environment { storage, now }))
    }

    fn render(self) {
        self.parts.needs_rendering.set(self.read(|state| state.screen().is_some()));
        if !self.parts.is_rendering.replace(true) {
            while self.parts.needs_rendering.take() {
                self.parts.state_changed.set(());
            }
            self.parts.is_rendering.set(false);
        }
    }

    fn perform_all(self, effects: Vec<StudioEffect>) {
        self.shell.run(|| effects.into_iter().for_each(|effect| self.perform(effect)));
    }

    fn perform(self, effect: StudioEffect) {
        let shell = self.shell;
        let tell = move |event| self.send(StudioMessage::Worker(event));
        match effect {
            StudioEffect::Go(page) => shell.send(Message::Go(route(page))),
            StudioEffect::Redirect(page) => shell.send(Message::Replace(route(page))),
            StudioEffect::Alert { title, words } => shell.send(Message::Alert { title, words }),
            StudioEffect::CloseDialogs => shell.send(Message::CloseAllDialogs),
            StudioEffect::Announce(words) => shell.announce(words),
            StudioEffect::PlaySound(sound) => shell.play_sound(sound),
            StudioEffect::KeepStorage => shell.send(Message::KeepStorage),
            StudioEffect::SaveFile { name, text } => {
                dom::blob_of(&text, "application/toml").inspect(|blob| dom::download(blob, &name));
            }
            StudioEffect::ShareLevel(level) => shell.send(Message::ShareLevel(*level)),
            StudioEffect::WatchLine { level, log, note } => {
                let (title, note) = (text::line_title().to_owned(), note.to_owned());
                shell.send(Message::Watch(Box::new(Recording { title, note, level: *level, log, from: 0 })));
            }
            StudioEffect::PlayPack { pack, way_back } => {
                shell.send(Message::OpenPack { pack, way_back: route(way_back) })
            }
            StudioEffect::DownloadSite { pack, name, own } => wasm_bindgen_futures::spawn_local(async move {
                let order = SiteOrder::new(&pack, own.as_deref(), self.games());
                self.arrange(PackMessage::SiteDownloaded(site::download(&order, &name).await));
            }),
            StudioEffect::SaveZip { name, bytes } => drop(site::save_zip(&bytes, &name)),
            StudioEffect::StartWorker => *self.parts.worker.borrow_mut() = StudyWorkerClient::start(tell),
            StudioEffect::SendToWorker(request) => {
                self.parts.worker.borrow().iter().for_each(|worker| worker.send(&request))
            }
            StudioEffect::StartWorkerTimer { millis, timer } => {
                Timeout::new(millis, move || tell(WorkerEvent::TimerEnded(timer))).forget();
            }
        }
    }
}
