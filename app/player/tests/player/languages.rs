//! Changing the language keeps the game, and levels' texts are translated only as they are shown.

use tilefair_app::dialog::Dialog;
use tilefair_app::{BoardMessage, Effect, Message, PlayMessage, SettingChange};
use tilefair_text::{Locale, catalogue_of};

use crate::fake_shell::{Browser, Tab};
use crate::samples::{campaign_texts, game, level, level_text};

const PACK: &str = include_str!("../../../../games/registry/tests/format-1/translated-pack.toml");

struct German;

impl Locale for German {
    fn plural_category(&self, count: f64) -> String {
        if count == 1.0 { "one" } else { "other" }.to_owned()
    }

    fn number(&self, number: i64) -> String {
        number.to_string()
    }
}

/// As a shell does it. `entries` must be in order.
fn switch(tab: &mut Tab, entries: &[(&str, &str, &str)]) {
    let catalogue = catalogue_of(entries.iter().map(|&(file, key, text)| (file, key, text.to_owned())));
    tilefair_text::install("de", catalogue, Box::new(German));
    tab.send(SettingChange::Language(Some("de".into()))).send(Message::LanguageChanged);
}

#[test]
fn a_game_keeps_its_history_its_clock_and_its_dialogs_even_with_full_storage() {
    let browser = Browser::new();
    browser.store.set_full(true);
    let mut tab = browser.paste(&level_text("stars", "seconds = 60\nboard = 'RRGGBBYY'"));
    tab.play("a1 a1").send(BoardMessage::Undo).rest().wait(7000.0);
    tab.send(PlayMessage::Pause).send(Message::ShowOptions);
    let seen = |tab: &Tab| (tab.rows(), tab.stage().hud().seconds_left, tab.stage().place_in_line());
    let before = seen(&tab);
    assert!(before.1 < Some(55) && before.2 == (1, 2));

    switch(&mut tab, &[("app", "level", "Stufe {number}")]);
    assert!(matches!(tab.wait(5000.0).dialog(), Some(Dialog::Options(Some(_)))));
    assert!(matches!(tab.send(Message::CloseDialog).dialog(), Some(Dialog::Pause(menu)) if menu.title == "Stufe 1"));
    assert_eq!(seen(&tab), before);
    assert!(tab.send(Message::CloseDialog).dialog().is_none());
    assert_eq!(tab.send(BoardMessage::Undo).rest().rows(), "RRGGBBYY");
}

#[test]
fn a_campaign_s_tutorial_is_translated_and_its_save_is_not() {
    let (browser, about) = (Browser::new(), level(&campaign_texts(game("stars"))[0]).about);
    let (place, intro) = (format!("stars/level/{}", about.id.unwrap()), about.intro.unwrap().text);
    let mut tab = browser.open(&place);
    switch(tab.rest(), &[("stars_levels", &intro, "Tippe.")]);
    assert!(tab.screen().tutorial().unwrap().words.starts_with("Tippe."));
    assert_eq!(tab.stage().level().about.intro.as_ref().unwrap().text, intro);
}

#[test]
fn a_pack_speaks_the_languages_that_it_has_and_otherwise_its_own() {
    let mut tab = Browser::new().paste(PACK);
    switch(&mut tab, &[]);
    tab.go("stars/pack/first").send(Message::CloseAllDialogs).rest();
    assert!(tab.screen().title().unwrap().ends_with("Erstes Bad"));
    let words = |tab: &Tab| tab.screen().tutorial().unwrap().words.clone();
    assert!(words(&tab).starts_with("Tippe auf ein Paar."));
    assert!(words(tab.play("d1")).starts_with("Gelb ist weg."));
    assert!(words(tab.play("c1")).starts_with("So has blue."));
}

#[test]
fn another_tab_follows_the_choice() {
    let browser = Browser::new();
    let (mut one, mut other) = (browser.open(""), browser.open(""));
    one.send(SettingChange::Language(Some("ja".into())));
    other.send(Message::StorageChanged("settings".into()));
    assert!(other.effects.contains(&Effect::LoadLanguage(Some("ja".into()))));
}
