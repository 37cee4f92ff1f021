//! No finished move or win is lost: to a close, another tab, or storage that misbehaves.

use tilefair_app::dialog::{Dialog, ResultChoice};
use tilefair_app::screens::{Modes, Screen};
use tilefair_app::{
    BoardMessage, ChosenFile, Effect, Message, PlayMessage, Progress, SettingChange, Statistics, StorageError, Store,
};
use tilefair_registry::GAMES;

use crate::fake_shell::{Browser, HOUR, Tab};
use crate::samples::{PACK, PAIRS, campaign_texts, level, level_text, rows_after, solution};

const BEST_OF_900: &str = r#""bests":{"stars/classic":{"epoch":0,"value":900}},"levels":{}"#;

fn timed() -> String {
    level_text("stars", "mode = \"timed\"\nseconds = 600\nboard = \"RGBY\\nRGBY\"")
}

fn modes(tab: &Tab) -> &Modes {
    let Screen::Map(map) = &tab.state.screen else { panic!("{} is no map", tab.address()) };
    map.modes.as_ref().unwrap()
}

#[test]
fn no_game_loses_a_move_or_counts_an_end_twice_in_40_closes_at_any_moment() {
    for game in GAMES.ids() {
        let text = campaign_texts(game).remove(1);
        let (browser, level) = (Browser::new(), level(&text));
        let (line, mut tab, mut made, mut ends) = (solution(&level), browser.paste(&text), 0, 0);
        for closes in 0..40_u32 {
            if made == line.len() {
                tab.rest().choose(ResultChoice::Replay).rest();
                made = 0;
            }
            tab.make(&line[made]).wait(f64::from(closes * closes % 11) * 250.0);
            made += 1;
            ends += u64::from(made == line.len());
            tab = browser.open(&format!("{}/opened", game.name()));
            assert_eq!(tab.stage().rows(), rows_after(&level, &line[..made]), "{game:?}, close {closes}");
            assert_eq!(tab.total(&Statistics::of_game(game, "played")), ends);
        }
        assert!(ends > 0, "{game:?}");
    }
}

#[test]
fn a_win_is_stored_before_it_is_celebrated() {
    let browser = Browser::new();
    let mut tab = browser.paste(PACK);
    tab.go("stars/pack/a%20trap%2F1").send(Message::CloseDialog).play("b1").make("a1");
    let stored: Progress = browser.stored("progress").unwrap();
    let campaign = tab.state.context.campaigns.loaded(tilefair_app::CampaignId::Opened).unwrap();
    assert_eq!((campaign.progress_at(&stored, 0).done, campaign.progress_at(&stored, 0).stars), (true, 3));
    assert!(tab.dialog().is_none() && tab.screen().best(&tab.state.context).is_none());
    tab.rest();
    assert!(tab.screen().best(&tab.state.context).is_some());
}

#[test]
fn a_game_resumes_with_its_undo_history_its_redo_and_its_clock() {
    let browser = Browser::new().used_to_help();
    browser.paste(&timed()).play("a1 a1").wait(200_000.0).send(BoardMessage::Undo).send(PlayMessage::Pause);
    browser.sleep(HOUR);
    let mut tab = browser.open("stars/opened");
    assert_eq!(tab.rows(), "GBY. GBY.");
    assert!(matches!(tab.wait(HOUR).dialog(), Some(Dialog::Pause(_))));
    assert!((390..=400).contains(&tab.state.board().unwrap().hud().seconds_left.unwrap()));
    assert_eq!(tab.send(Message::CloseDialog).send(BoardMessage::Redo).rows(), "BY.. BY..");
    assert_eq!(tab.send(BoardMessage::Undo).send(BoardMessage::Undo).rows(), "RGBY RGBY");
}

#[test]
fn a_hidden_page_pauses_a_timed_game_until_the_player_resumes() {
    let mut tab = Browser::new().paste(&timed());
    let seconds_left = |tab: &mut Tab| tab.state.board().unwrap().hud().seconds_left.unwrap();
    let before = seconds_left(tab.send(Message::VisibilityChanged { is_hidden: true }));
    tab.wait(HOUR).send(Message::VisibilityChanged { is_hidden: false }).wait(HOUR);
    assert!(matches!(tab.dialog(), Some(Dialog::Pause(_))));
    assert_eq!(seconds_left(tab.send(Message::CloseDialog).wait(10_000.0)), before - 10);
}

#[test]
fn two_tabs_that_go_separate_ways_keep_both_games_and_an_idle_one_overwrites_nothing() {
    let browser = Browser::new();
    let (mut first, mut second, mut idle) =
        (browser.paste(PAIRS), browser.open("stars/opened"), browser.open("stars/opened"));
    first.play("a1");
    second.play("d1");
    assert_eq!(idle.go("stars").go("stars/opened").rows(), "RGB. RGB.");
    let (_, conflict) = modes(idle.go("stars")).conflicts[0].clone();
    assert_eq!(idle.send(Message::RestoreConflict(Box::new(conflict))).rows(), "GBY. GBY.");

    let (title, conflict) = modes(idle.go("stars")).conflicts[0].clone();
    idle.send(Message::AskToDiscardConflict { save: Box::new(conflict), title }).expect_words("gone for good");
    assert!(modes(idle.send(Message::Confirm)).conflicts.is_empty());
}

#[test]
fn a_tab_that_comes_back_to_the_front_takes_up_the_game_as_another_left_it() {
    let browser = Browser::new();
    let mut tab = browser.paste(PAIRS);
    browser.open("stars/opened").play("a1");
    assert_eq!(tab.send(Message::Focused).rows(), "GBY. GBY.");
}

#[test]
fn a_tab_takes_up_the_settings_that_another_changes() {
    let browser = Browser::new();
    let mut tab = browser.open("");
    browser.open("").send(SettingChange::ToggleMute).send(SettingChange::Music(20));
    let settings = &tab.send(Message::StorageChanged("settings".into())).state.context.settings;
    assert_eq!((settings.music, settings.volumes()), (20, (0.0, 0.0)));
}

#[test]
fn a_best_that_one_tab_resets_stays_reset_when_an_old_tab_stores_its_progress() {
    let browser = Browser::new().storing("progress", BEST_OF_900);
    let mut old = browser.paste(PACK);
    let mut tab = browser.open("stars/play/classic");
    tab.send(Message::ShowOptions).send(Message::AskToResetBest).expect_words("Classic").send(Message::Confirm);
    old.go("stars/pack/a%20trap%2F1").win();
    assert_eq!(browser.stored::<Progress>("progress").unwrap().best("stars/classic"), None);
    assert!(old.result().result.is_success());
}

#[test]
fn a_mode_with_a_move_made_is_offered_as_in_progress() {
    let mut tab = Browser::new().open("snow/play/slide");
    assert_eq!(modes(tab.go("snow")).in_progress, [""; 0]);
    let first = solution(tab.go("snow/play/slide").stage().level()).remove(0);
    assert_eq!(modes(tab.play(&first).go("snow")).in_progress, ["slide"]);
}

#[test]
fn giving_up_five_moves_asks_first() {
    let mut tab = Browser::new().paste(&level_text("stars", "board = \"RGBYRG\\nRGBYRG\""));
    tab.play("a1 a1 a1 a1").send(PlayMessage::AskToRestart);
    assert_eq!(tab.stage().result().moves, 0);
    tab.play("a1 a1 a1 a1 a1").send(PlayMessage::AskToRestart).expect_words("Its 5 moves");
    assert_eq!(tab.stage().result().moves, 5);
    assert_eq!(tab.send(Message::Confirm).stage().result().moves, 0);
}

#[test]
fn a_save_that_is_truncated_or_altered_is_set_aside_with_a_message_and_the_rest_still_loads() {
    let spoilers: [fn(&str) -> String; 2] =
        [|text| text[..text.len() - 20].to_owned(), |text| text.replacen(r#"seed = \""#, r#"seed = \"x"#, 1)];
    for spoil in spoilers {
        let browser = Browser::new().storing("progress", BEST_OF_900);
        browser.open("stars/play/classic");
        let spoilt = spoil(&browser.store.get("save/stars/play/classic").unwrap());
        browser.store.set("save/stars/play/classic", &spoilt);
        let tab = browser.open("stars/play/classic");
        assert!(matches!(tab.storage_errors()[..], [StorageError::Damaged(_)]));
        assert_eq!(tab.screen().best(&tab.state.context), Some(900));
        assert!(browser.store.names().iter().any(|name| browser.store.get(name).unwrap() == spoilt));
    }
}

#[test]
fn what_a_newer_version_stored_is_left_untouched_and_play_goes_on() {
    let (browser, newer) = (Browser::new(), r#"{"format":99,"later":true}"#);
    let names = ["progress", "statistics", "settings", "save/stars/opened"];
    names.iter().for_each(|name| assert!(browser.store.set(name, newer)));
    let mut tab = browser.paste(PAIRS);
    assert_eq!(tab.storage_errors(), [StorageError::Newer]);
    assert!(tab.send(SettingChange::ToggleMute).play("a1 a1 a1 a1").result().result.is_success());
    tab.go("");
    assert!(names.iter().all(|name| browser.store.get(name).unwrap() == newer));
}

#[test]
fn full_storage_is_explained_once_and_progress_can_still_be_saved_as_a_file() {
    let browser = Browser::new();
    browser.store.set_full(true);
    let mut tab = browser.paste(PAIRS);
    assert_eq!(tab.storage_errors(), [StorageError::NotKept]);
    assert_eq!(tab.send(Message::DismissStorageError(0)).play("a1 a1 a1 a1").storage_errors(), []);
    assert_eq!(Browser::new().open("").open_file("mine.json", &tab.export()).total("stars_won"), 1);
}

#[test]
fn the_browser_is_asked_once_to_keep_storage_when_there_is_a_result_to_lose() {
    let requests = |tab: &mut Tab| tab.effects.iter().filter(|effect| **effect == Effect::RequestPersistence).count();
    let mut tab = Browser::new().paste(PAIRS);
    assert_eq!(requests(tab.play("a1 a1 a1")), 0);
    assert_eq!(requests(tab.play("a1")), 1);
    assert_eq!(requests(tab.choose(ResultChoice::Replay).play("a1 a1 a1 a1")), 1);
}

#[test]
fn all_progress_goes_to_another_device_as_one_file_and_a_bad_file_changes_nothing() {
    let (whole, device) = (Browser::new().paste(PAIRS).play("a1").export(), Browser::new());
    let mut tab = device.open("records");
    tab.open_file("mine.json", &whole[..whole.len() - 9]).expect_words("It is damaged");
    tab.open_file("mine.json", &whole.replace("totals", "tot")).expect_words("It is damaged");
    tab.open_file("mine.json", r#"{"format":7}"#).expect_words("newer Tilefair");
    let huge = ChosenFile { name: "mine.json".into(), size: 33 << 20, bytes: None };
    tab.send(Message::ImportBackup(huge)).expect_words("the limit is 32 MiB");
    assert_eq!(device.store.names(), [""; 0]);

    tab.open_file("MINE.JSON", &whole).expect_words("has been merged");
    assert_eq!((tab.total("stars_moves"), tab.go("stars/opened").rows().as_str()), (1, "GBY. GBY."));
}

#[test]
fn a_frame_that_changes_only_the_picture_asks_for_nothing() {
    let mut tab = Browser::new().paste(PAIRS);
    tab.effects.clear();
    assert_eq!(tab.wait(50.0).send(BoardMessage::Tick).effects, []);
}

fn seconds_left(tab: &Tab) -> u32 {
    tab.state.board().unwrap().hud().seconds_left.unwrap()
}

#[test]
fn a_paused_clock_stays_paused_through_a_reload_and_how_to_play() {
    let mut tab = Browser::new().paste(&timed());
    let before = seconds_left(tab.wait(5000.0).send(PlayMessage::Pause));
    assert_eq!(seconds_left(tab.reload().wait(HOUR)), before);
    assert_eq!(seconds_left(tab.go("stars/help").send(Message::Back).wait(HOUR)), before);
    assert_eq!(seconds_left(tab.send(Message::CloseDialog).wait(10_000.0)), before - 10);
}

#[test]
fn a_timed_game_left_without_a_move_opens_with_a_fresh_clock() {
    for place in ["stars/play/timed", "stars/opened"] {
        let mut tab = Browser::new().dealing(&timed()).paste(&timed());
        tab.go(place).send(Message::CloseAllDialogs).wait(30_000.0);
        assert!(seconds_left(&tab) < 580);
        assert_eq!(seconds_left(tab.go("stars").go(place)), 600);
    }
}

#[test]
fn opening_another_file_keeps_the_game_that_it_displaces() {
    let mut tab = Browser::new().paste(PAIRS);
    tab.play("a1").send(Message::OpenText(timed()));
    let (_, kept) = modes(tab.go("stars")).conflicts[0].clone();
    assert_eq!(tab.send(Message::RestoreConflict(Box::new(kept))).rows(), "GBY. GBY.");
}

#[test]
fn a_game_that_another_tab_has_finished_is_not_counted_again() {
    let browser = Browser::new();
    let mut stale = browser.paste(PAIRS);
    stale.play("a1");
    browser.open("stars/opened").play("a1 a1 a1").go("");
    stale.send(Message::Focused).play("a1 a1 a1");
    assert_eq!(["stars_played", "stars_won", "stars_moves"].map(|figure| stale.total(figure)), [1, 1, 4]);
}

#[test]
fn a_refusal_to_keep_storage_is_told_once_on_a_device_and_never_over_a_game() {
    let mut tab = Browser::new().paste(PAIRS);
    assert_eq!(tab.send(Message::PersistenceRefused).storage_errors(), []);
    assert_eq!(tab.go("").storage_errors(), [StorageError::MayBeEvicted]);
    assert_eq!(tab.reload().send(Message::PersistenceRefused).storage_errors(), []);
    let mut other = Browser::new().open("");
    other.open_file("mine.json", &tab.export()).send(Message::PersistenceRefused);
    assert_eq!(other.storage_errors(), [StorageError::MayBeEvicted]);
    assert_eq!(other.go("stars/play/classic").storage_errors(), []);
}
