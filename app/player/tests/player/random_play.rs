//! Random sequences of what a player does with two devices, held to an oracle that shares no code with the app:
//! no best, star, streak or game in progress is lost unasked, and nothing is counted twice.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use tilefair_app::streak::Streak;
use tilefair_app::{
    BoardMessage, CampaignId, CampaignSummary, HelpKind, Message, PlayMessage, Route, Slot, Store, Ticket,
};
use tilefair_core::Status;
use tilefair_levels::calendar::Date;
use tilefair_session::Save;

use crate::fake_shell::{Browser, HOUR, Tab};
use crate::samples::{JOINABLE, game};

const PRESET: &str = "clear_small";
const DAY: i64 = 24 * 3600;

#[derive(Clone, Debug)]
enum Action {
    OpenPreset,
    OpenDaily,
    OpenLevel,
    /// Pops the group at this column, counted round those that are left.
    Move(usize),
    Finish,
    Undo,
    Redo,
    Hint,
    Reload,
    Leave,
    SwitchTab,
    SwitchDevice,
    ResetBest,
    Export,
    /// One of the files exported so far, by either device.
    Import(usize),
    PassMidnight,
    /// To this many hours ahead of UTC.
    ChangeZone(i64),
}

fn action() -> impl Strategy<Value = Action> {
    use Action::*;
    prop_oneof![
        6 => prop::sample::select(vec![OpenPreset, OpenPreset, OpenDaily, OpenDaily, OpenLevel]),
        5 => (0..8usize).prop_map(Move),
        4 => Just(Finish),
        3 => Just(Undo),
        10 => prop::sample::select(vec![
            Redo, Hint, Reload, Leave, SwitchTab, SwitchTab, SwitchDevice, ResetBest, Export, PassMidnight,
        ]),
        2 => (0..4usize).prop_map(Import),
        1 => (-11..=14i64).prop_map(ChangeZone),
    ]
}

/// What the oracle knows of one game.
#[derive(Clone, Default)]
struct Game {
    /// The step of its first move.
    id: Option<usize>,
    moves: Vec<String>,
    furthest: usize,
    has_been_won: bool,
    is_ended: bool,
    /// For a daily, when it was last played on its own day.
    on_its_day: Option<i64>,
}

/// What a device, or a file from it, should hold.
#[derive(Clone, Default)]
struct Expected {
    /// Every best ever set, by the step that set it, and the steps of those that were reset.
    bests: BTreeMap<usize, i64>,
    reset: BTreeSet<usize>,
    stars: u8,
    won_games: BTreeSet<usize>,
    dailies: BTreeSet<Date>,
    dailies_on_time: BTreeSet<Date>,
    dates_flown_over: BTreeSet<Date>,
    /// By the device that counted them.
    moves: [u64; 2],
    wins: [u64; 2],
}

impl Expected {
    fn best(&self) -> Option<i64> {
        self.bests.iter().filter(|(step, _)| !self.reset.contains(step)).map(|(_, best)| *best).max()
    }

    /// The app may be more generous about travel, but never less.
    fn least_streak(&self, today: Date) -> usize {
        let mut first = today;
        while [&self.dailies_on_time, &self.dates_flown_over].iter().any(|dates| dates.contains(&first.add_days(-1))) {
            first = first.add_days(-1);
        }
        self.dailies_on_time.range(first..).count()
    }

    fn take_in(&mut self, other: &Expected) {
        self.bests.extend(&other.bests);
        self.reset.extend(&other.reset);
        self.won_games.extend(&other.won_games);
        self.stars = self.stars.max(other.stars);
        self.dailies.extend(&other.dailies);
        self.dailies_on_time.extend(&other.dailies_on_time);
        self.dates_flown_over.extend(&other.dates_flown_over);
        self.moves = [0, 1].map(|device| self.moves[device].max(other.moves[device]));
        self.wins = [0, 1].map(|device| self.wins[device].max(other.wins[device]));
    }
}

struct Window {
    tab: Tab,
    /// The board that it was last seen to show, and the game on that.
    shown: Option<(Ticket, Rc<RefCell<Game>>)>,
}

struct Device {
    number: usize,
    browser: Browser,
    /// The first is in front.
    windows: [Window; 2],
    expected: Expected,
    /// By their places.
    games: BTreeMap<String, Rc<RefCell<Game>>>,
    /// The zone that the app last saw, once there is a streak to lose.
    zone: Option<i64>,
}

struct File {
    text: String,
    expected: Expected,
    games: BTreeMap<String, Game>,
}

impl Device {
    fn new(number: usize, browser: Browser) -> Device {
        let windows = [(); 2].map(|()| Window { tab: browser.open(""), shown: None });
        Device { number, browser, windows, expected: Expected::default(), games: BTreeMap::new(), zone: None }
    }

    fn tab(&mut self) -> &mut Tab {
        &mut self.windows[0].tab
    }

    fn slot(&self) -> Option<Slot> {
        if let Route::Play(_, slot) = &self.windows[0].tab.state.route { Some(slot.clone()) } else { None }
    }

    fn open(&mut self, slot: Slot) {
        self.tab().send(Message::PlayAt(Route::Play(game("stars"), slot)));
    }

    fn come_to_front(&mut self) {
        let now = self.browser.now();
        if let Some(zone) = &mut self.zone {
            let left_behind = Date::from_days_since_1970((now.unix_seconds + *zone).div_euclid(DAY));
            let dates = (0..).map(|days| left_behind.add_days(days)).take_while(|date| *date < now.today());
            self.expected.dates_flown_over.extend(dates);
            *zone = now.utc_offset_seconds;
        }
        self.tab().send(Message::StorageChanged("progress".into())).send(Message::Focused);
    }

    /// Follows the board in front, and notes a win if its game has just come to one.
    fn observe(&mut self, step: usize) -> Option<Rc<RefCell<Game>>> {
        let (slot, now, window) = (self.slot()?, self.browser.now(), &mut self.windows[0]);
        let (place, board) = (slot.place(game("stars")), window.tab.state.board()?.id());
        let tracked = match &window.shown {
            _ if window.tab.stage().place_in_line().1 == 0 => Rc::default(),
            Some((shown, tracked)) if *shown == board => tracked.clone(),
            _ => self.games[&place].clone(),
        };
        window.shown = Some((board, tracked.clone()));
        self.games.insert(place, tracked.clone());

        let (result, expected, mut game) = (window.tab.stage().result(), &mut self.expected, tracked.borrow_mut());
        let is_won = result.status == Status::Won;
        game.moves = window.tab.stage().log().moves.into_iter().map(|(_, made)| made).collect();
        game.id = game.id.or((result.moves > 0).then_some(step));
        game.has_been_won |= game.id.is_some_and(|id| expected.won_games.contains(&id));
        expected.moves[self.number] += u64::from(result.moves > game.furthest && !game.has_been_won);
        game.furthest = game.furthest.max(result.moves);
        if !std::mem::replace(&mut game.is_ended, is_won) && is_won {
            expected.wins[self.number] += u64::from(!std::mem::replace(&mut game.has_been_won, true));
            expected.won_games.extend(game.id);
            match slot {
                Slot::Preset(_) if !result.assisted && result.score > expected.best() => {
                    expected.bests.extend(result.score.map(|score| (step, score)));
                }
                Slot::Level(..) => expected.stars = expected.stars.max(result.stars),
                Slot::Daily(date) => {
                    self.zone = Some(now.utc_offset_seconds);
                    expected.dailies.insert(date);
                    if date >= now.today() || game.on_its_day.is_some_and(|at| now.unix_seconds - at < DAY / 2) {
                        expected.dailies_on_time.insert(date);
                    }
                }
                _ => {}
            }
        }
        Some(tracked.clone())
    }

    fn pop(&mut self, column: usize, step: usize) {
        if self.tab().state.board().is_none_or(|board| board.stage().result().status.has_ended()) {
            return;
        }
        let left = self.tab().rows().trim_end_matches('.').len();
        self.tab().send(Message::CloseAllDialogs).make(&format!("{}1", char::from(b'a' + (column % left) as u8)));
        let (tracked, now) = (self.observe(step).unwrap(), self.browser.now());
        if matches!(self.slot(), Some(Slot::Daily(date)) if date >= now.today()) {
            tracked.borrow_mut().on_its_day = Some(now.unix_seconds);
        }
    }

    fn export(&mut self) -> File {
        let games = self.games.iter().map(|(place, game)| (place.clone(), game.borrow().clone())).collect();
        File { text: self.tab().go("records").export(), expected: self.expected.clone(), games }
    }

    /// A game that a file brings goes on from where the file has it, and counts unless it is known to have been won.
    fn import(&mut self, file: &File) {
        self.windows[1] = Window { tab: self.browser.open(""), shown: None };
        self.tab().go("records");
        let stored = |browser: &Browser, place: &str| browser.store.get(&format!("save/{place}"));
        let before: Vec<_> = file.games.keys().map(|place| stored(&self.browser, place)).collect();
        self.tab().open_file("backup", &file.text).expect_words("has been merged");
        self.expected.take_in(&file.expected);
        self.check_games();
        for ((place, game), before) in file.games.iter().zip(before) {
            self.check_game(place, game);
            if stored(&self.browser, place) != before {
                self.games.insert(place.clone(), Rc::new(RefCell::new(game.clone())));
            }
        }
    }

    fn check_game(&self, place: &str, game: &Game) {
        let holds_it = |name: &String| {
            let save: Save = self.browser.stored(name).unwrap();
            save.replay.moves.iter().chain(&save.redo).map(|(_, made)| made).take(game.moves.len()).eq(&game.moves)
        };
        let names = self.browser.store.names();
        let mut saves = names.iter().filter(|name| name.ends_with(place));
        assert!(game.is_ended || game.moves.is_empty() || saves.any(holds_it), "the game at {place} is lost");
    }

    fn check_games(&self) {
        self.games.iter().for_each(|(place, game)| self.check_game(place, &game.borrow()));
    }

    /// Holds a tab to what is expected.
    fn check(&self, tab: &Tab) {
        let (expected, progress, today) = (&self.expected, tab.progress(), self.browser.now().today());
        assert_eq!(progress.best(&format!("stars/{PRESET}")), expected.best(), "the best");
        let pack = tab.state.context.campaigns.loaded(CampaignId::Own).unwrap();
        assert_eq!(CampaignSummary::of(progress, pack.key()).stars, usize::from(expected.stars), "the stars");
        assert_eq!(progress.dailies_done(game("stars")), expected.dailies.len(), "the dailies");
        let (streak, least) = (Streak::of(progress, today).days, expected.least_streak(today));
        assert!((least..=expected.dailies.len()).contains(&streak), "a streak of {streak}, not {least}");
        let (moves, wins): (u64, u64) = (expected.moves.iter().sum(), expected.wins.iter().sum());
        let counted = ["stars_moves", "stars_played", "stars_won"].map(|figure| tab.total(figure));
        assert_eq!(counted, [moves, wins, wins], "the moves, games and wins");
        self.check_games();
    }
}

fn play_out(actions: &[Action]) {
    let mut first = Browser::new().dealing(JOINABLE);
    first.own_pack = Some(JOINABLE.replace("format = 1\n", "format = 1\n[[level]]\nid = \"only\"\n"));
    let (second, mut files) = (first.stranger(), Vec::new());
    let mut devices = [Device::new(0, first), Device::new(1, second)];
    for (step, action) in actions.iter().enumerate() {
        let device = &mut devices[0];
        let now = device.browser.now();
        device.browser.sleep(1000.0);
        device.tab().send(Message::CloseAllDialogs);
        match *action {
            Action::OpenPreset => device.open(Slot::Preset(PRESET)),
            Action::OpenDaily => device.open(Slot::Daily(now.today())),
            Action::OpenLevel => device.open(Slot::Level(CampaignId::Own, "only".into())),
            Action::Move(column) => device.pop(column, step),
            Action::Finish => (0..4).for_each(|_| device.pop(0, step)),
            Action::Undo => _ = device.tab().send(BoardMessage::Undo),
            Action::Redo => _ = device.tab().send(BoardMessage::Redo),
            Action::Hint => _ = device.tab().send(PlayMessage::AskForHelp(HelpKind::Hint)).send(Message::Confirm),
            Action::Reload => {
                device.tab().reload();
                device.windows[0].shown = None;
            }
            Action::Leave => _ = device.tab().go("stars"),
            Action::SwitchTab => {
                device.windows.swap(0, 1);
                device.come_to_front();
            }
            Action::SwitchDevice => {
                devices.swap(0, 1);
                devices[0].come_to_front();
            }
            Action::ResetBest => {
                device.tab().send(Message::ResetBest(format!("stars/{PRESET}")));
                device.expected.reset.extend(device.expected.bests.keys());
            }
            Action::Export => files.push(device.export()),
            Action::Import(number) => files.iter().cycle().nth(number).into_iter().for_each(|file| device.import(file)),
            Action::PassMidnight => {
                let seconds = DAY - (now.unix_seconds + now.utc_offset_seconds).rem_euclid(DAY);
                // From early in a day it stops just short, so that games also run across midnight.
                let margin = if seconds > DAY / 4 { -0.05 * HOUR } else { 0.05 * HOUR };
                device.browser.sleep(1000.0 * seconds as f64 + margin);
                device.come_to_front();
            }
            Action::ChangeZone(hours) => {
                device.browser.set_zone(hours);
                device.come_to_front();
            }
        }
        let device = &mut devices[0];
        device.tab().send(Message::LoadCampaign(CampaignId::Own));
        device.observe(step);
        device.check(&device.windows[0].tab);
    }
    for device in &mut devices {
        device.come_to_front();
        device.observe(actions.len());
        device.check(device.browser.open("").send(Message::LoadCampaign(CampaignId::Own)));
    }
}

fn try_sequences(cases: u32, seed: u64) {
    let config = Config { cases, rng_seed: RngSeed::Fixed(seed), failure_persistence: None, ..Config::default() };
    let outcome = TestRunner::new(config).run(&prop::collection::vec(action(), 1..120), |actions| {
        play_out(&actions);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

#[test]
fn nothing_is_lost_unasked_or_counted_twice() {
    try_sequences(200, 1);
}

#[test]
#[ignore = "thorough"]
fn nothing_is_lost_unasked_or_counted_twice_in_thousands_of_sequences() {
    try_sequences(2000, 2);
}
