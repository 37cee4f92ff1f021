//! Holds the app's state, hands it messages, and carries out its effects.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use sycamore::prelude::*;
use sycamore::reactive::NodeHandle;
use tilefair_app::dialog::Dialog;
use tilefair_app::{BoardEffect, Effect, Message, Now, Startup, State, Storage, Ticket, Timer};
use tilefair_lazy::lazy;
use tilefair_module::{Games, Part};
use tilefair_scene::{DisplayOptions, Stage, Vibration};
use tilefair_sound::Sound;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::art::Art;
use crate::audio::Audio;
use crate::dom::{self, window};
use crate::worker::WorkerClient;
use crate::{cipher, http, locale, parts, storage};

/// A handle, which each view that needs the app is given.
#[derive(Clone, Copy)]
pub struct Shell(&'static Page);

/// What lasts as long as the page.
struct Page {
    state: RefCell<State>,
    /// A message that is sent while another is being dealt with waits its turn, with its time.
    queue: RefCell<VecDeque<(Message, f64)>>,
    is_updating: Cell<bool>,
    scope: NodeHandle,
    visits: Signal<u32>,
    dialog_changes: Signal<u32>,
    state_changed: Signal<()>,
    announcement: Signal<String>,
    games: Games,
    art: Art,
    audio: Audio,
    worker: WorkerClient,
    timers: RefCell<BTreeMap<Timer, Timeout>>,
    on_board_effect: RefCell<Rc<dyn Fn(BoardEffect)>>,
    shell_dialogs: RefCell<BTreeMap<u32, ShellDialog>>,
    max_pixel_ratio: Cell<f32>,
}

/// A dialog whose contents the app knows nothing of.
#[derive(Clone)]
pub struct ShellDialog {
    /// Its class, for styles of its own.
    pub kind: &'static str,
    pub title: String,
    pub body: Rc<dyn Fn() -> View>,
}

/// The present moment, at this reading of the steady clock.
pub fn now_at(steady_millis: f64) -> Now {
    let date = js_sys::Date::new_0();
    let (unix_seconds, utc_offset_seconds) = (date.get_time() / 1000.0, date.get_timezone_offset() * -60.0);
    Now { steady_millis, unix_seconds: unix_seconds as i64, utc_offset_seconds: utc_offset_seconds as i64 }
}

impl Shell {
    /// Effects and messages wait until the first views are in the page.
    pub fn new(startup: Startup, art: Art) -> Shell {
        let games = startup.games;
        let (state, effects) = tilefair_app::start(startup);
        let shell = Shell(Box::leak(Box::new(Page {
            visits: create_signal(state.visits),
            dialog_changes: create_signal(state.context.dialogs.changes()),
            state: RefCell::new(state),
            queue: RefCell::default(),
            is_updating: Cell::new(true),
            scope: use_current_scope(),
            state_changed: create_signal(()),
            announcement: create_signal(String::new()),
            games,
            art,
            audio: Audio::new(),
            worker: WorkerClient::new(games),
            timers: RefCell::default(),
            on_board_effect: RefCell::new(Rc::new(drop)),
            shell_dialogs: RefCell::default(),
            max_pixel_ratio: Cell::new(f32::MAX),
        })));
        on_mount(move || {
            shell.run(|| effects.into_iter().for_each(|effect| shell.perform(effect)));
            shell.drain_queue();
        });
        shell
    }

    /// It must not be called from inside [`Shell::read`] or [`Shell::select`].
    pub fn send(self, message: impl Into<Message>) {
        self.send_at(message.into(), dom::now());
    }

    /// For a frame, whose time is not that at which its callback runs.
    pub fn send_at(self, message: Message, steady_millis: f64) {
        self.0.queue.borrow_mut().push_back((message, steady_millis));
        if !self.0.is_updating.replace(true) {
            self.drain_queue();
        }
    }

    /// A button's action.
    pub fn sends(self, message: impl Into<Message>) -> Box<dyn Fn()> {
        let message = message.into();
        Box::new(move || self.send(message.clone()))
    }

    fn drain_queue(self) {
        let next = || self.0.queue.borrow_mut().pop_front();
        self.run(|| {
            while let Some((message, steady_millis)) = next() {
                let effects = tilefair_app::update(&mut self.0.state.borrow_mut(), message, now_at(steady_millis));
                effects.into_iter().for_each(|effect| self.perform(effect));
            }
        });
        self.0.is_updating.set(false);
    }

    /// Looks at the state once.
    pub fn read<T>(self, read: impl FnOnce(&State) -> T) -> T {
        read(&self.0.state.borrow())
    }

    /// Follows part of the state. `part` runs after every change, so it should be cheap.
    pub fn select<T: PartialEq + 'static>(self, part: impl Fn(&State) -> T + 'static) -> ReadSignal<T> {
        create_selector(move || {
            self.0.state_changed.track();
            self.read(&part)
        })
    }

    /// A view that is built again whenever the player's progress, their statistics or the date changes.
    pub fn with_records<V: Into<View> + 'static>(self, view: impl Fn(&State) -> V + 'static) -> View {
        let seen = self.select(|state| (state.context.records.version(), state.context.today()));
        View::from_dynamic(move || {
            seen.track();
            self.read(&view)
        })
    }

    /// Changes with every arrival at a screen.
    pub fn visits(self) -> ReadSignal<u32> {
        *self.0.visits
    }

    /// Changes each time that another dialog, or none, comes on show.
    pub fn dialog_changes(self) -> ReadSignal<u32> {
        *self.0.dialog_changes
    }

    /// What a screen reader is to say next.
    pub fn announcement(self) -> ReadSignal<String> {
        *self.0.announcement
    }

    /// Runs work that may outlive the view it came from, such as a timer's or a worker's.
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        self.0.scope.run_in(|| untrack(work))
    }

    pub fn games(self) -> Games {
        self.0.games
    }

    pub fn art(self) -> Art {
        self.0.art
    }

    pub fn audio(self) -> &'static Audio {
        &self.0.audio
    }

    /// Lowered for good once the device has proved slow.
    pub fn max_pixel_ratio(self) -> &'static Cell<f32> {
        &self.0.max_pixel_ratio
    }

    pub fn display_options(self) -> DisplayOptions {
        self.read(|state| state.context.settings.display())
    }

    pub fn play_sound(self, sound: Sound) {
        self.0.audio.play(sound, 0);
    }

    pub fn announce(self, words: String) {
        self.0.announcement.set(words);
    }

    /// Lends the stage of the board with this id, to be laid out or painted. `None` once that board has gone.
    pub fn with_stage<T>(self, id: Ticket, work: impl FnOnce(&mut dyn Stage) -> T) -> Option<T> {
        self.0.state.borrow_mut().board_mut().filter(|board| board.id() == id).map(|board| work(board.picture()))
    }

    /// In place of the board before.
    pub fn on_board_effect(self, handle: impl Fn(BoardEffect) + 'static) {
        self.0.on_board_effect.replace(Rc::new(handle));
    }

    pub fn shell_dialog(self, number: u32) -> Option<ShellDialog> {
        self.0.shell_dialogs.borrow().get(&number).cloned()
    }

    fn perform(self, effect: Effect) {
        match effect {
            Effect::Render => self.render(),
            Effect::Board(effect) => {
                let handle = self.0.on_board_effect.borrow().clone();
                handle(effect);
            }
            Effect::PushAddress(fragment) => {
                window().history().and_then(|past| past.push_state_with_url(&JsValue::NULL, "", Some(&fragment))).ok();
            }
            Effect::ReplaceAddress(fragment) => {
                window()
                    .history()
                    .and_then(|past| past.replace_state_with_url(&JsValue::NULL, "", Some(&fragment)))
                    .ok();
            }
            Effect::GoBack => _ = window().history().and_then(|past| past.back()),
            Effect::PlaySound(sound, step) => self.0.audio.play(sound, step),
            Effect::Announce(words) => self.announce(words),
            Effect::SetTimer(timer, millis) => {
                let timeout = Timeout::new(millis, move || self.send(Message::TimerFired(timer)));
                self.0.timers.borrow_mut().insert(timer, timeout);
            }
            Effect::LoadPart(part) => {
                spawn_local(async move { self.send(Message::PartLoaded(part, parts::load(part).await)) });
            }
            Effect::ReloadPage => _ = window().location().reload(),
            action => perform_action(self, action),
        }
    }

    /// A screen or a dialog that has gone is taken down first, so that none of it sees a state that is not its own.
    fn render(self) {
        let counts = self.read(|state| [state.visits, state.context.dialogs.changes()]);
        for (shown, count) in [self.0.visits, self.0.dialog_changes].into_iter().zip(counts) {
            if shown.get_untracked() != count {
                shown.set(count);
            }
        }
        self.0.state_changed.set(());
    }
}

/// For the studio, which has a model of its own.
impl Shell {
    /// Whatever goes wrong is shown in the usual banners.
    pub fn with_storage<T>(self, work: impl FnOnce(&Storage) -> T) -> T {
        let storage = self.read(|state| state.context.device.storage.clone());
        let result = work(&storage);
        if storage.has_errors() {
            spawn_local(async move { self.send(Message::StorageUsed) });
        }
        result
    }

    /// The control that has `autofocus` takes the focus.
    pub fn show_dialog(self, kind: &'static str, title: impl Into<String>, body: impl Fn() -> View + 'static) {
        let is_open = |number| {
            let is_it = |dialog: &Dialog| matches!(dialog, Dialog::Shell(open) if *open == number);
            self.read(|state| state.context.dialogs.all().iter().any(is_it))
        };
        let mut dialogs = self.0.shell_dialogs.take();
        let number = dialogs.last_key_value().map_or(0, |(last, _)| last + 1);
        // One that is still in the queue is not open yet.
        dialogs.retain(|&number, _| self.0.is_updating.get() || is_open(number));
        dialogs.insert(number, ShellDialog { kind, title: title.into(), body: Rc::new(body) });
        self.0.shell_dialogs.replace(dialogs);
        self.send(Message::ShowShellDialog(number));
    }
}

/// The effects that only a player's actions ask for.
#[lazy(actions)]
fn perform_action(shell: Shell, effect: Effect) {
    match effect {
        Effect::RunJob(ticket, job) => {
            shell.0.worker.ask(&job, move |answer| shell.send(Message::JobDone(ticket, answer)))
        }
        Effect::CallServer(ticket, request) => {
            spawn_local(async move { shell.send(Message::ServerAnswered(ticket, http::call(request).await)) });
        }
        Effect::RunCipher(ticket, task) => {
            cipher::run(task, Box::new(move |bytes| shell.send(Message::CipherDone(ticket, bytes))));
        }
        Effect::Download { name, json } => {
            dom::blob_of(&json, "application/json").inspect(|blob| dom::download(blob, &name));
        }
        Effect::RequestPersistence => storage::request_persistence(move || shell.send(Message::PersistenceRefused)),
        Effect::LoadLanguage(choice) => spawn_local(async move {
            if locale::switch(choice.as_deref()).await == Some(Ok(true)) {
                shell.send(Message::LanguageChanged);
            }
        }),
        Effect::KeepOffline => keep_up_to_date(),
        Effect::Vibrate(vibration) => vibrate(vibration),
        Effect::PrepareWorker(game) => shell.0.worker.prepare(&Part::for_jobs(game)),
        _ => {}
    }
}

#[wasm_bindgen(raw_module = "./updates.js")]
extern "C" {
    #[wasm_bindgen(js_name = keepUpToDate)]
    fn keep_up_to_date();
}

fn vibrate(vibration: Vibration) {
    let millis = match vibration {
        Vibration::PickUp => 6,
        Vibration::Clear => 16,
        Vibration::Power => 45,
    };
    let navigator = window().navigator();
    if !dom::offer("gamepadrumble", millis.into()) && dom::has(&navigator, "vibrate") {
        navigator.vibrate_with_duration(millis);
    }
}
