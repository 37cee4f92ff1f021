//! What earlier releases stored. These files are never changed, and every later release must open them whole.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tilefair_app::missions::Mission;
use tilefair_app::posting::Unsent;
use tilefair_app::rewards::fairground::Fairground;
use tilefair_app::rewards::looks::chosen_backdrop;
use tilefair_app::rewards::postcards;
use tilefair_app::screens::Screen;
use tilefair_app::streak::Streak;
use tilefair_app::{CampaignSummary, ConflictSave, Message, SettingChange, Store};
use tilefair_contest::Submission;
use tilefair_registry::GAMES;
use tilefair_session::{Origin, Stored};

use crate::fake_shell::{Browser, Tab};
use crate::samples::game;

/// What one browser stored, exported and showed.
struct Release {
    date: &'static str,
    storage: &'static str,
    backup: &'static str,
    screens: &'static str,
}

const F160399: Release = Release {
    date: "2026-12-27",
    storage: include_str!("../../../../fixtures/f160399/storage.json"),
    backup: include_str!("../../../../fixtures/f160399/backup.json"),
    screens: include_str!("../../../../fixtures/f160399/screens.json"),
};

const RELEASE_2: Release = Release {
    date: "2027-01-02",
    storage: include_str!("../../../../fixtures/release-2/storage.json"),
    backup: include_str!("../../../../fixtures/release-2/backup.json"),
    screens: include_str!("../../../../fixtures/release-2/screens.json"),
};

/// The names that no backup carries.
const OF_DEVICE: [&str; 4] = ["writer", "last_played", "sync", "zone"];

impl Release {
    fn stored(&self) -> BTreeMap<String, String> {
        serde_json::from_str(self.storage).unwrap()
    }

    fn open_storage(&self) -> (Browser, Tab) {
        let browser = Browser::new().on(self.date);
        self.stored().iter().for_each(|(name, text)| assert!(browser.store.set(name, text)));
        let tab = browser.open("records");
        (browser, tab)
    }

    fn import_backup(&self) -> (Browser, Tab) {
        let browser = Browser::new().on(self.date);
        let mut tab = browser.open("records");
        tab.open_file("backup.json", self.backup).expect_words("has been merged");
        (browser, tab)
    }
}

fn expect_records_and_boards(release: &Release, browser: &Browser, tab: &mut Tab) {
    let screens: Value = serde_json::from_str(release.screens).unwrap();
    for (label, figure) in tab.state.context.records.figures(None) {
        assert_eq!(screens["figures"][label], figure.to_string(), "{label}");
    }
    tab.send(SettingChange::ToggleMute).send(SettingChange::ToggleMute);
    for (name, text) in release.stored().iter().filter(|(name, _)| !OF_DEVICE.contains(&name.as_str())) {
        assert_eq!(browser.store.get(name).as_ref(), Some(text), "{name}");
    }
    for (place, rows) in screens["boards"].as_object().unwrap() {
        assert_eq!(*rows, tab.go(place).rows(), "{place}");
    }
}

fn expect_what_f160399_showed((browser, mut tab): (Browser, Tab)) {
    expect_records_and_boards(&F160399, &browser, &mut tab);
    let screens: Value = serde_json::from_str(F160399.screens).unwrap();
    let Screen::Map(map) = &tab.go("stars").state.screen else { panic!("no map") };
    let restore = Message::RestoreConflict(Box::new(map.modes.as_ref().unwrap().conflicts[0].1.clone()));
    assert_eq!(screens["spare"], tab.send(restore).rows());
    assert_eq!(tab.storage_errors(), []);
}

fn expect_what_release_2_showed((browser, mut tab): (Browser, Tab)) {
    let screens: Value = serde_json::from_str(RELEASE_2.screens).unwrap();
    let context = &tab.state.context;
    let (progress, statistics, today) = (context.progress(), context.records.statistics(), context.today());
    let row = |mission: Mission| {
        let done = mission.is_done(progress);
        let reached = (!done).then(|| statistics.missions.reached(mission));
        json!({ "game": mission.game.name(), "done": done, "reached": reached })
    };
    let missions: Vec<Value> = Mission::of_date(GAMES, progress, today).into_iter().map(row).collect();
    let accuracy: Vec<u8> = statistics.accuracy.of(game("stars")).into_iter().map(|(_, figure)| figure).collect();
    let shown = json!({
        "attractions": Fairground::of(GAMES, progress).built().len(),
        "streak": Streak::of(progress, today).days,
        "postcards": postcards::count(progress),
        "missions": missions,
        "accuracy": { "stars": accuracy },
    });
    for (field, value) in shown.as_object().unwrap() {
        assert_eq!(value, &screens[field], "{field}");
    }
    assert_eq!(progress.best("stars/classic"), Some(19_165));
    assert_eq!(["fruit/first-bite", "fruit/shell-seeker"].map(|key| progress.level(key).has_crown()), [true, false]);
    assert_eq!(chosen_backdrop(context, game("fruit")), Some("felt"));
    assert!(context.settings.keep_awake && context.settings.dim_backdrop);
    assert_eq!(context.settings.language.as_deref(), Some("en"));

    expect_records_and_boards(&RELEASE_2, &browser, &mut tab);
    for (place, held) in screens["boosters"].as_object().unwrap() {
        let now = tab.go(place).send(Message::CloseAllDialogs).rest().held();
        assert_eq!(*held, json!(now), "{place}");
    }
    assert_eq!(tab.storage_errors(), []);
}

#[test]
fn the_storage_of_f160399_opens_whole() {
    expect_what_f160399_showed(F160399.open_storage());
}

#[test]
fn the_backup_of_f160399_is_imported_whole() {
    expect_what_f160399_showed(F160399.import_backup());
}

#[test]
fn the_storage_of_release_2_opens_whole() {
    expect_what_release_2_showed(RELEASE_2.open_storage());
}

#[test]
fn the_backup_of_release_2_is_imported_whole() {
    expect_what_release_2_showed(RELEASE_2.import_backup());
}

#[test]
fn the_backup_of_f160399_builds_the_attractions_and_brings_the_postcards_that_it_had_earned() {
    let (_, mut tab) = F160399.import_backup();
    let Screen::Home(home) = &tab.go("").state.screen else { panic!("no Home") };
    let built: Vec<&str> = home.new_attractions.iter().map(|attraction| attraction.id).collect();
    assert_eq!(
        (built, postcards::count(tab.progress())),
        (vec!["carousel", "candyfloss", "fountain", "helter-skelter"], 1)
    );
}

#[test]
fn a_backup_of_format_1_opens_with_a_game_of_every_origin() {
    let browser = Browser::new().on("2026-12-25");
    let mut tab = browser.open("records");
    tab.open_file("backup.json", include_str!("../format-1/backup.json"));
    let context = &tab.state.context;
    assert_eq!(CampaignSummary::of(tab.progress(), "snow"), CampaignSummary { passed: 1, done: 1, stars: 3 });
    assert_eq!(Streak::of(tab.progress(), context.today()).days, 1);
    assert!(tab.progress().best("stars/classic").is_some() && context.settings.muted);
    assert!(context.records.badges(None)[0].is_earned(context.records.statistics()));
    assert_eq!(ConflictSave::all(&context.device.storage).len(), 1);

    let mut origins = [false; 6];
    for place in browser.store.names().iter().filter_map(|name| name.strip_prefix("save/")) {
        let save = browser.save(place);
        let level = save.replay.level(&GAMES).unwrap();
        let replayed = GAMES[level.game()].rules().replay(level, &save.replay.log()).unwrap();
        assert_eq!(tab.go(place).stage().rows(), replayed.position(None).ok().unwrap().rows, "{place}");
        origins[match save.origin {
            Origin::Preset { .. } => 0,
            Origin::Opened { .. } => 1,
            Origin::Campaign { .. } => 2,
            Origin::Daily { .. } => 3,
            Origin::Weekly { .. } => 4,
            Origin::Shared { .. } => 5,
        }] = true;
    }
    assert_eq!((origins, tab.storage_errors()), ([true; 6], Vec::new()));
}

#[test]
fn what_a_device_stored_in_format_1_is_sent_when_the_app_next_starts() {
    let (browser, unsent) = (Browser::new().on("2026-12-25").with_server(), include_str!("../format-1/unsent.json"));
    browser.store.set("entrant", include_str!("../format-1/entrant.json"));
    browser.store.set("unsent/fruit/classic/2026-W52", unsent);
    browser.open("");
    let request = browser.server().requests.remove(0);
    assert_eq!(request.headers[0], ("tilefair-key", "000102030405060708090a0b0c0d0e0f".to_owned()));
    let expected = Submission { name: "Zoë".into(), entry: Unsent::from_json(unsent).unwrap().entry };
    assert_eq!(Submission::from_json(&request.body.unwrap()), Ok(expected));
    assert_eq!(browser.server().ranked(), ["Zoë"]);
}
