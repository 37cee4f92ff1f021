//! Addresses, opened files, and the board that the studio borrows.

use tilefair_app::dialog::ResultChoice;
use tilefair_app::{ChosenFile, Message, Route, Store};
use tilefair_core::Status;
use tilefair_registry::GAMES;

use crate::fake_shell::Browser;
use crate::samples::{PACK, PAIRS, level};

#[test]
fn every_address_is_written_as_it_is_read() {
    let paths = "fair records levels watch own pack studio studio/3/1/test link/abc fruit fruit/map fruit/help fruit/daily \
        fruit/daily/2026-12-25 fruit/daily/2026-12-25/leaders fruit/rush/2026-W52/leaders fruit/weekly/rush/2026-W52 \
        fruit/play/zen fruit/level/a-b_c fruit/own/(it's)!*~ fruit/pack/%E9%9B%AA%20%2F%25 fruit/opened fruit/shared";
    for fragment in paths.split(' ').chain([""]).map(|path| format!("#/{path}")) {
        assert_eq!(Route::parse(&fragment, GAMES).to_string(), fragment);
    }
}

#[test]
fn an_address_that_is_not_understood_leads_to_the_nearest_that_is() {
    for (fragment, nearest) in [
        ("#/chess", "#/"),
        ("#/fruit/play/chess", "#/fruit"),
        ("#/fruit/weekly/zen/2026-W52", "#/fruit"),
        ("#/fruit/level/%FF", "#/fruit"),
        ("#/fruit/zen/2026-W52/leaders", "#/fruit/daily"),
    ] {
        assert_eq!(Route::parse(fragment, GAMES).to_string(), nearest);
    }
}

#[test]
fn a_screen_with_nothing_to_show_gives_way_to_another() {
    for (path, leads_to) in
        [("watch", "#/"), ("levels", "#/"), ("pack", "#/"), ("own", "#/"), ("snow/shared", "#/snow")]
    {
        assert_eq!(Browser::new().open(path).history, [leads_to]);
    }
}

#[test]
fn an_opened_pack_outlives_a_reload() {
    let mut tab = Browser::new().paste(PACK);
    assert_eq!(tab.reload().history, ["#/", "#/pack"]);
}

#[test]
fn the_levels_of_an_imported_list_lead_one_to_the_next() {
    let mut tab = Browser::new().open("");
    assert_eq!(tab.open_file("ids.txt", "2x1c3s2:1,1\n3x1c3s2:2,2,2").address(), "#/levels");
    tab.send(Message::PlayOpened(0)).play("a1").choose(ResultChoice::NextLevel);
    assert_eq!(tab.play("a1").result().way_out, Some(Route::Levels));
    assert!(!tab.choices().contains(&ResultChoice::NextLevel));
}

#[test]
fn a_file_that_cannot_be_opened_is_named_with_the_cause() {
    let mut tab = Browser::new().open("");
    tab.open_file("empty.toml", "").expect_words("empty.toml").expect_words("is empty");
    for (size, cause) in [(10, "could not be read"), (17 << 20, "too large")] {
        tab.send(Message::OpenFiles(vec![ChosenFile { name: "a.toml".into(), size, bytes: None }])).expect_words(cause);
    }
}

#[test]
fn an_update_may_come_only_on_a_menu_with_no_dialog() {
    let mut tab = Browser::new().open("fruit");
    assert!(!tab.state.is_busy());
    assert!(tab.send(Message::ShowOptions).state.is_busy());
    assert!(tab.send(Message::OpenText(PAIRS.into())).state.is_busy());
}

#[test]
fn a_playtest_has_a_result_once_it_has_settled_and_stores_nothing() {
    let browser = Browser::new();
    let mut tab = browser.open("studio/1/test");
    tab.send(Message::StartPlaytest(level(PAIRS))).play("a1 a1 a1").make("a1");
    assert_eq!(tab.state.board().unwrap().final_result(), None);
    assert_eq!(tab.rest().state.board().unwrap().final_result().unwrap().status, Status::Won);
    assert_eq!(browser.store.names(), [""; 0]);
}

#[test]
fn what_was_said_of_one_screen_is_gone_on_the_next() {
    let mut tab = Browser::new().paste(crate::samples::PAIRS);
    assert_ne!(tab.play("a1").announcement(), "");
    assert_eq!(tab.go("records").announcement(), "");
}
