//! Dailies follow the player's own date, and build a streak.

use tilefair_app::dialog::ResultChoice;
use tilefair_app::{Effect, HelpKind, Message, PlayMessage, Route};
use tilefair_registry::GAMES;

use crate::fake_shell::{Browser, HOUR};
use crate::samples::game;

const TODAY: &str = "snow/daily/2027-01-04";

#[test]
fn a_daily_follows_the_local_date_is_the_same_for_everyone_and_builds_a_streak() {
    let mut auckland = Browser::new()
        .storing("progress", r#""bests":{},"levels":{"daily/snow/2027-01-04":{"done":true,"on_time":true}}"#);
    auckland.utc_offset_hours = 13;
    let mut tab = auckland.open("snow/daily/2027-01-05");
    assert_eq!(Browser::new().on("2027-02-01").open("snow/daily/2027-01-05").rows(), tab.rows());
    assert_eq!(tab.win().result().streak, Some(2));
    assert_eq!(tab.choose(ResultChoice::Calendar).address(), "#/snow/daily");
    Browser::new().open("snow/daily/2027-01-05").expect_words("has not come yet");
}

#[test]
fn a_past_daily_is_done_but_adds_nothing_to_a_streak() {
    let mut tab = Browser::new().open("snow/daily/2027-01-03");
    assert_eq!(tab.win().result().streak, Some(0));
    assert_eq!(tab.progress().dailies_done(game("snow")), 1);
}

#[test]
fn a_screen_left_open_is_shown_again_at_each_midnight() {
    let mut tab = Browser::new().open("");
    for (hours, today) in [(12.1, "2027-01-05"), (24.0, "2027-01-06")] {
        tab.effects.clear();
        assert!(tab.wait(hours * HOUR).effects.contains(&Effect::Render));
        assert_eq!(tab.state.context.today().to_string(), today);
    }
}

#[test]
fn a_finished_daily_shows_its_result_after_a_reload_and_starts_again_from_a_play_button() {
    let mut tab = Browser::new().open(TODAY);
    assert!(tab.win().reload().rest().result().result.is_success());
    tab.go(&format!("{TODAY}/leaders")).send(Message::PlayAt(Route::parse(TODAY, GAMES)));
    assert_eq!((tab.stage().result().moves, tab.goal().stars), (0, Some(3)));
}

#[test]
fn help_on_a_ranked_board_always_asks_and_marks_every_later_try() {
    let mut tab = Browser::new().used_to_help().open(TODAY);
    let watch = PlayMessage::AskForHelp(HelpKind::WrittenSolution);
    assert!(!tab.send(watch).expect_words("this try and every later one").send(Message::CloseDialog).is_assisted());
    tab.send(watch).send(Message::Confirm).send(Message::Back).win();
    assert!(tab.go("").go(TODAY).is_assisted() && tab.stage().result().moves == 0);
    assert_eq!(tab.screen().best(&tab.state.context), None);
}
