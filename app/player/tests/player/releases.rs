//! What earlier releases stored. These files are never changed, and every later release must open them whole.

use std::collections::BTreeMap;

use serde_json::Value;
use tilefair_app::posting::Unsent;
use tilefair_app::screens::Screen;
use tilefair_app::streak::Streak;
use tilefair_app::{CampaignSummary, ConflictSave, Message, SettingChange, Store};
use tilefair_contest::Submission;
use tilefair_registry::GAMES;
use tilefair_session::{Origin, Stored};

use crate::fake_shell::{Browser, Tab};

const STORAGE: &str = include_str!("../../../../fixtures/f160399/storage.json");
const BACKUP: &str = include_str!("../../../../fixtures/f160399/backup.json");
const SCREENS: &str = include_str!("../../../../fixtures/f160399/screens.json");

fn recorded() -> BTreeMap<String, String> {
    serde_json::from_str(STORAGE).unwrap()
}

fn expect_what_f160399_showed(browser: &Browser, tab: &mut Tab) {
    let screens: Value = serde_json::from_str(SCREENS).unwrap();
    for (label, figure) in tab.state.context.records.figures(None) {
        assert_eq!(screens["figures"][label], figure.to_string(), "{label}");
    }
    tab.send(SettingChange::ToggleMute).send(SettingChange::ToggleMute);
    for (name, text) in recorded().iter().filter(|(name, _)| *name != "writer") {
        assert_eq!(browser.store.get(name).as_ref(), Some(text), "{name}");
    }
    for (place, rows) in screens["boards"].as_object().unwrap() {
        assert_eq!(*rows, tab.go(place).rows(), "{place}");
    }
    let Screen::Map(map) = &tab.go("stars").state.screen else { panic!("no map") };
    let restore = Message::RestoreConflict(Box::new(map.modes.as_ref().unwrap().conflicts[0].1.clone()));
    assert_eq!(screens["spare"], tab.send(restore).rows());
    assert_eq!(tab.storage_errors(), []);
}

#[test]
fn the_storage_of_f160399_opens_whole() {
    let browser = Browser::new().on("2026-12-27");
    recorded().iter().for_each(|(name, text)| assert!(browser.store.set(name, text)));
    expect_what_f160399_showed(&browser, &mut browser.open("records"));
}

#[test]
fn the_backup_of_f160399_is_imported_whole() {
    let browser = Browser::new().on("2026-12-27");
    expect_what_f160399_showed(
        &browser,
        browser.open("records").open_file("backup.json", BACKUP).expect_words("has been merged"),
    );
}

#[test]
fn the_backup_of_f160399_builds_the_attractions_and_brings_the_postcards_that_it_had_earned() {
    let mut tab = Browser::new().on("2026-12-27").open("records");
    let Screen::Home(home) = &tab.open_file("backup.json", BACKUP).go("").state.screen else { panic!("no Home") };
    let built: Vec<&str> = home.new_attractions.iter().map(|attraction| attraction.id).collect();
    assert_eq!(
        (built, tilefair_app::rewards::postcards::count(tab.progress())),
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
