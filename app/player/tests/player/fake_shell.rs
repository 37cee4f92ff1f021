//! A shell with no browser: storage in memory, a clock that moves when told to, and jobs answered at once.

use std::cell::{Cell, RefCell, RefMut};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use tilefair_app::dialog::{Dialog, GoalCard, ResultCard, ResultChoice};
use tilefair_app::screens::{PlayScreen, Screen};
use tilefair_app::{
    BoardMessage, ChosenFile, DateFormat, Effect, LoadError, MemoryStore, Message, Now, Progress, Startup, State,
    Storage, StorageError, Store, Ticket, Timer,
};
use tilefair_lazy::{EXTRA, with_only};
use tilefair_levels::calendar::Date;
use tilefair_module::{Job, JobResult, JobRunner, Part};
use tilefair_registry::GAMES;
use tilefair_scene::Stage;
use tilefair_session::{Save, Stored};

use crate::fake_online::cipher;
use crate::fake_server::FakeServer;
use crate::samples::{bytes_of, level, solution};

pub const HOUR: f64 = 3_600_000.0;
const FRAME: f64 = 100.0;

/// One profile, whose tabs share its storage and its clock.
#[derive(Clone, Default)]
pub struct Browser {
    pub store: MemoryStore,
    pub own_pack: Option<String>,
    pub is_plain_http: bool,
    pub is_standalone: bool,
    /// The text of a level that stands in for every preset and daily.
    dealt: Option<String>,
    utc_offset_hours: Rc<Cell<i64>>,
    pub server: Option<Rc<RefCell<FakeServer>>>,
    unix_millis: Rc<Cell<f64>>,
    /// What becomes of every download of a part.
    pub load_error: Rc<Cell<Option<LoadError>>>,
}

/// With those of their extras, which a standalone site lacks.
fn names(parts: &[Part], is_standalone: bool) -> Vec<String> {
    let extras = parts.iter().filter(|_| !is_standalone).map(|part| format!("{part}{EXTRA}"));
    parts.iter().map(Part::to_string).chain(extras).collect()
}

struct IsoDates;

impl DateFormat for IsoDates {
    fn day(&self, date: Date) -> String {
        date.to_string()
    }
}

impl Browser {
    /// At noon in UTC on 4 January 2027, on a site with no server.
    pub fn new() -> Browser {
        Browser::default().on("2027-01-04")
    }

    /// At noon in UTC.
    pub fn on(self, date: &str) -> Browser {
        self.unix_millis.set((date.parse::<Date>().unwrap().days_since_1970() as f64 * 24.0 + 12.0) * HOUR);
        self
    }

    pub fn set_zone(&self, utc_offset_hours: i64) {
        self.utc_offset_hours.set(utc_offset_hours);
    }

    /// Every preset and daily is this level.
    pub fn dealing(self, text: &str) -> Browser {
        Browser { dealt: Some(text.to_owned()), ..self }
    }

    pub fn with_server(self) -> Browser {
        Browser { server: Some(Rc::default()), ..self }
    }

    /// Another player's, on the same site.
    pub fn stranger(&self) -> Browser {
        Browser { store: MemoryStore::default(), ..self.clone() }
    }

    /// Stores a value of format 1, given its other fields.
    pub fn storing(self, name: &str, fields: &str) -> Browser {
        self.store.set(name, &format!(r#"{{"format":1,{fields}}}"#));
        self
    }

    /// Its player has been told what help costs.
    pub fn used_to_help(self) -> Browser {
        self.storing("settings", r#""knows_about_help":true"#)
    }

    pub fn server(&self) -> RefMut<'_, FakeServer> {
        self.server.as_ref().unwrap().borrow_mut()
    }

    pub fn stored<T: Stored>(&self, name: &str) -> Option<T> {
        Some(T::from_json(&self.store.get(name)?).unwrap())
    }

    pub fn save(&self, place: &str) -> Save {
        self.stored(&format!("save/{place}")).unwrap()
    }

    /// Time that passes with no tab open.
    pub fn sleep(&self, millis: f64) {
        self.unix_millis.set(self.unix_millis.get() + millis);
    }

    pub fn now(&self) -> Now {
        let millis = self.unix_millis.get();
        Now {
            steady_millis: millis,
            unix_seconds: (millis / 1000.0) as i64,
            utc_offset_seconds: 3600 * self.utc_offset_hours.get(),
        }
    }

    /// A new tab, at what follows `#/`.
    pub fn open(&self, path: &str) -> Tab {
        self.load(vec![format!("#/{path}")], MemoryStore::default())
    }

    /// A new tab, into which this text has been pasted.
    pub fn paste(&self, text: &str) -> Tab {
        let mut tab = self.open("");
        tab.send(Message::OpenText(text.to_owned()));
        tab.rest();
        tab
    }

    pub fn load(&self, history: Vec<String>, tab_store: MemoryStore) -> Tab {
        self.sleep(1.0);
        let startup = Startup {
            games: GAMES,
            storage: Storage::new(self.store.clone()),
            tab_store: Box::new(tab_store.clone()),
            dates: Box::new(IsoDates),
            now: self.now(),
            seed: self.unix_millis.get() as u64,
            fragment: history.last().unwrap().clone(),
            own_pack: self.own_pack.clone(),
            host: Some(format!(r#"{{"leaderboards":{}}}"#, self.server.is_some())),
            has_studio: true,
            is_standalone: self.is_standalone,
            is_hidden: false,
            has_touch: false,
            can_vibrate: false,
            can_encrypt: !self.is_plain_http,
            prefers_reduced_motion: false,
        };
        let (state, effects) = with_only(Vec::new(), || tilefair_app::start(startup));
        let mut tab = Tab {
            state,
            effects: Vec::new(),
            is_slow: false,
            history,
            browser: self.clone(),
            tab_store,
            runner: JobRunner::new(GAMES),
            answers: VecDeque::new(),
            timers: BTreeMap::new(),
            shown: None,
            loaded: Vec::new(),
        };
        tab.perform(effects);
        tab.deliver_answers();
        tab
    }
}

/// Dropping it is a close of which the app gets no warning.
pub struct Tab {
    pub state: State,
    /// All that the app has asked for.
    pub effects: Vec<Effect>,
    /// Whether answers wait for `deliver_answers`.
    pub is_slow: bool,
    pub history: Vec<String>,
    browser: Browser,
    tab_store: MemoryStore,
    runner: JobRunner,
    answers: VecDeque<Message>,
    timers: BTreeMap<Timer, f64>,
    shown: Option<Ticket>,
    pub loaded: Vec<Part>,
}

impl Tab {
    pub fn send(&mut self, message: impl Into<Message>) -> &mut Tab {
        self.update(message.into());
        if !self.is_slow {
            self.deliver_answers();
        }
        self
    }

    pub fn deliver_answers(&mut self) {
        while let Some(answer) = self.answers.pop_front() {
            self.update(answer);
        }
    }

    /// Says whether there was one.
    pub fn deliver_one_answer(&mut self) -> bool {
        self.answers.pop_front().map(|answer| self.update(answer)).is_some()
    }

    fn update(&mut self, message: Message) {
        if let Message::PartLoaded(part, Ok(_)) = message {
            self.loaded.push(part);
        }
        let (loaded, now) = (names(&self.loaded, self.browser.is_standalone), self.browser.now());
        let effects = with_only(loaded, || tilefair_app::update(&mut self.state, message, now));
        self.perform(effects);
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        self.effects.extend(effects.iter().cloned());
        let now = self.browser.now();
        for effect in effects {
            match effect {
                Effect::PushAddress(fragment) => self.history.push(fragment),
                Effect::ReplaceAddress(fragment) => *self.history.last_mut().unwrap() = fragment,
                Effect::GoBack => {
                    self.history.pop();
                    self.answers.push_back(Message::AddressChanged(self.address().to_owned()));
                }
                Effect::SetTimer(timer, millis) => _ = self.timers.insert(timer, now.steady_millis + f64::from(millis)),
                Effect::RunJob(ticket, Job::Deal { .. } | Job::Daily { .. })
                    if let Some(text) = &self.browser.dealt =>
                {
                    self.answers.push_back(Message::JobDone(ticket, JobResult::Level(level(text).to_keys())));
                }
                Effect::RunJob(ticket, job) => {
                    let answer =
                        with_only(names(&GAMES.parts_for(&job), self.browser.is_standalone), || self.runner.run(job));
                    self.answers.push_back(Message::JobDone(ticket, answer));
                }
                Effect::LoadPart(part) => {
                    let error = self.browser.load_error.get();
                    self.answers.push_back(Message::PartLoaded(part, error.map_or_else(|| Ok(bytes_of(part)), Err)));
                }
                Effect::RunCipher(ticket, task) => self.answers.push_back(Message::CipherDone(ticket, cipher(task))),
                Effect::CallServer(ticket, request) => {
                    let response = self.browser.server().answer(request, now.unix_seconds);
                    self.answers.push_back(Message::ServerAnswered(ticket, response));
                }
                _ => {}
            }
        }
        let board = self.state.board().map(|board| board.id());
        if std::mem::replace(&mut self.shown, board) != board {
            self.update(BoardMessage::Shown.into());
        }
    }

    /// Lets time pass, with frames while the board moves, and with timers.
    pub fn wait(&mut self, millis: f64) -> &mut Tab {
        let end = self.browser.unix_millis.get() + millis;
        while self.browser.unix_millis.get() < end {
            let now = self.browser.unix_millis.get();
            let tick = if self.is_moving() {
                Some(FRAME)
            } else {
                self.state.board().and_then(|board| board.stage().wake_in())
            };
            let next = self.timers.values().copied().chain(tick.map(|wait| now + wait.max(1.0))).fold(end, f64::min);
            self.browser.unix_millis.set(next.max(now));
            self.send(BoardMessage::Tick);
            while let Some((&timer, _)) = self.timers.iter().find(|(_, due)| **due <= next) {
                self.timers.remove(&timer);
                self.send(Message::TimerFired(timer));
            }
        }
        self
    }

    fn is_moving(&self) -> bool {
        self.state.board().is_some_and(|board| !board.is_paused() && !board.stage().is_at_rest())
    }

    /// Waits for the picture to catch up, and for the result if the game has ended.
    pub fn rest(&mut self) -> &mut Tab {
        while self.is_moving() {
            self.wait(FRAME);
        }
        self.wait(3.0 * FRAME)
    }

    /// Makes a move, and lets no time pass.
    pub fn make(&mut self, made: &str) -> &mut Tab {
        if !self.state.context.can_act() {
            self.wait(100.0);
        }
        self.state.board_mut().unwrap().picture().play(made);
        self.send(BoardMessage::Tick)
    }

    /// Makes moves, each once the one before has been seen.
    pub fn play(&mut self, moves: &str) -> &mut Tab {
        for made in moves.split_whitespace() {
            self.make(made).rest();
        }
        self
    }

    /// Puts away the goal card, and plays a winning line.
    pub fn win(&mut self) -> &mut Tab {
        let line = solution(self.stage().level()).join(" ");
        self.send(Message::CloseAllDialogs).rest().play(&line)
    }

    /// Follows a link to what follows `#/`.
    pub fn go(&mut self, path: &str) -> &mut Tab {
        self.history.push(format!("#/{path}"));
        self.send(Message::AddressChanged(format!("#/{path}")))
    }

    pub fn reload(&mut self) -> &mut Tab {
        self.send(Message::Unloading);
        *self = self.browser.load(self.history.clone(), self.tab_store.clone());
        self
    }

    /// Presses one of the result's buttons.
    pub fn choose(&mut self, choice: ResultChoice) -> &mut Tab {
        let (_, message) =
            self.result().choices.iter().find(|(offered, _)| *offered == choice).expect("it is offered").clone();
        self.send(message)
    }

    /// Saves a backup, and gives its text.
    pub fn export(&mut self) -> String {
        self.send(Message::ExportBackup);
        let file = |effect: &Effect| if let Effect::Download { json, .. } = effect { Some(json.clone()) } else { None };
        self.effects.iter().rev().find_map(file).unwrap()
    }

    pub fn open_file(&mut self, name: &str, text: &str) -> &mut Tab {
        let file = ChosenFile { name: name.to_owned(), size: text.len() as u64, bytes: Some(text.into()) };
        self.send(Message::OpenFiles(vec![file]))
    }

    pub fn address(&self) -> &str {
        self.history.last().unwrap()
    }

    pub fn stage(&self) -> &dyn Stage {
        self.state.board().expect("a board is on show").stage()
    }

    pub fn rows(&self) -> String {
        self.stage().rows().join(" ")
    }

    pub fn is_assisted(&self) -> bool {
        self.state.board().unwrap().hud().assisted
    }

    pub fn progress(&self) -> &Progress {
        self.state.context.progress()
    }

    pub fn total(&self, figure: &str) -> u64 {
        self.state.context.records.statistics().total(figure)
    }

    pub fn storage_errors(&self) -> Vec<StorageError> {
        self.state.context.banners.errors().into_iter().map(|(_, error)| error).collect()
    }

    pub fn screen(&self) -> &PlayScreen {
        let Screen::Play(screen) = &self.state.screen else { panic!("no game is being played at {}", self.address()) };
        screen
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.state.context.dialogs.top()
    }

    pub fn goal(&self) -> &GoalCard {
        let Some(Dialog::Goal(card)) = self.dialog() else { panic!("no goal card is on show at {}", self.address()) };
        card
    }

    pub fn result(&self) -> &ResultCard {
        let Some(Dialog::Result(card)) = self.dialog() else { panic!("no result is on show at {}", self.address()) };
        card
    }

    pub fn choices(&self) -> Vec<ResultChoice> {
        self.result().choices.iter().map(|(choice, _)| *choice).collect()
    }

    /// Holds the alert or the question on show to saying this.
    #[track_caller]
    pub fn expect_words(&mut self, expected: &str) -> &mut Tab {
        let words = match self.dialog() {
            Some(Dialog::Alert { words, .. }) => words.as_str(),
            Some(Dialog::Question(question)) => &question.words,
            _ => "no alert or question",
        };
        assert!(words.contains(expected), "{words:?} does not say {expected:?}");
        self
    }

    /// What a screen reader was last told.
    pub fn announcement(&self) -> &str {
        let words = self
            .effects
            .iter()
            .rev()
            .find_map(|effect| if let Effect::Announce(words) = effect { Some(words) } else { None });
        words.map_or("", String::as_str)
    }
}
