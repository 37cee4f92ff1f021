//! Dailies follow the player's own date, and build a streak.

use tilefair_app::dialog::ResultChoice;
use tilefair_app::rewards::today;
use tilefair_app::streak::{Streak, StreakDay};
use tilefair_app::{Effect, HelpKind, Message, PlayMessage, Route, Timer};
use tilefair_registry::GAMES;

use crate::fake_shell::{Browser, HOUR, Tab};
use crate::samples::{JOINABLE, game};

const TODAY: &str = "snow/daily/2027-01-04";

#[test]
fn a_daily_follows_the_local_date_is_the_same_for_everyone_and_builds_a_streak() {
    let auckland = Browser::new()
        .storing("progress", r#""bests":{},"levels":{"daily/snow/2027-01-04":{"done":true,"on_time":true}}"#);
    auckland.set_zone(13);
    let mut tab = auckland.open("snow/daily/2027-01-05");
    assert_eq!(Browser::new().on("2027-02-01").open("snow/daily/2027-01-05").rows(), tab.rows());
    assert_eq!(tab.win().result().streak, Some(2));
    assert_eq!(tab.choose(ResultChoice::NextDaily).address(), "#/stars/daily/2027-01-05");
    Browser::new().open("snow/daily/2027-01-05").expect_words("has not come yet");
}

#[test]
fn a_past_daily_is_done_but_adds_nothing_to_a_streak() {
    let mut tab = Browser::new().open("snow/daily/2027-01-03");
    assert_eq!(tab.win().result().streak, Some(0));
    assert_eq!(tab.progress().dailies_done(game("snow")), 1);
    assert_eq!(tab.choose(ResultChoice::Calendar).address(), "#/snow/daily");
}

#[test]
fn the_last_daily_of_the_day_leads_to_the_full_card() {
    let done =
        ["stars", "fruit", "blocks", "bubbles"].map(|game| format!(r#""daily/{game}/2027-01-04":{{"done":true}}"#));
    let mut tab =
        Browser::new().storing("progress", &format!(r#""bests":{{}},"levels":{{{}}}"#, done.join(","))).open(TODAY);
    assert_eq!(tab.win().choose(ResultChoice::Today).address(), "#/today");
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

fn open_today(browser: &Browser) -> Tab {
    let mut tab = browser.open(&format!("stars/daily/{}", browser.now().today()));
    tab.send(Message::CloseDialog);
    tab
}

/// With a streak of one, at noon in UTC on the second day.
fn a_day_into_a_streak(utc_offset_hours: i64) -> Browser {
    let browser = Browser::new().dealing(JOINABLE);
    browser.set_zone(utc_offset_hours);
    open_today(&browser).win();
    browser.sleep(24.0 * HOUR);
    browser
}

fn streak(browser: &Browser) -> usize {
    Streak::of(browser.open("").progress(), browser.now().today()).days
}

#[test]
fn a_daily_played_across_midnight_counts_for_its_day_through_a_reload_or_a_restart() {
    let breaks: [fn(&mut Tab) -> &mut Tab; 3] =
        [|tab| tab, Tab::reload, |tab| tab.send(PlayMessage::Restart).rest().play("a1")];
    for interrupt in breaks {
        let browser = a_day_into_a_streak(0);
        browser.sleep(11.95 * HOUR);
        let mut tab = open_today(&browser);
        assert_eq!(interrupt(tab.play("a1").wait(0.07 * HOUR)).play("a1 a1 a1").result().streak, Some(2));
    }
}

#[test]
fn a_daily_left_for_days_adds_nothing_to_a_streak() {
    let browser = a_day_into_a_streak(0);
    let mut tab = open_today(&browser);
    tab.play("a1").wait(25.0 * HOUR).reload().play("a1 a1 a1");
    assert_eq!(tab.result().streak, Some(1));
}

#[test]
fn a_date_that_a_flight_east_skips_costs_no_streak_however_late_the_app_is_opened() {
    for hours_later in [26.0, 46.0] {
        let browser = a_day_into_a_streak(-8);
        open_today(&browser).win();
        browser.sleep(hours_later * HOUR);
        browser.set_zone(11);
        assert_eq!((browser.now().today().to_string().as_str(), streak(&browser)), ("2027-01-07", 2));
        assert_eq!(open_today(&browser).win().result().streak, Some(3));
    }
}

#[test]
fn two_missed_days_end_a_streak_even_when_the_clocks_go_forward() {
    let browser = a_day_into_a_streak(0);
    browser.sleep(48.0 * HOUR);
    browser.set_zone(1);
    assert_eq!(streak(&browser), 0);
}

#[test]
fn a_flight_west_during_a_daily_costs_no_streak() {
    let browser = a_day_into_a_streak(13);
    let mut tab = open_today(&browser);
    tab.play("a1");
    browser.set_zone(-8);
    assert_eq!(tab.play("a1 a1 a1").result().streak, Some(2));
    browser.sleep(48.0 * HOUR);
    assert_eq!(open_today(&browser).win().result().streak, Some(3));
}

#[test]
fn midnight_moves_with_the_time_zone() {
    let browser = Browser::new();
    let mut tab = browser.open("");
    browser.set_zone(11);
    tab.send(Message::Focused).effects.clear();
    assert!(tab.wait(1.1 * HOUR).effects.contains(&Effect::SetTimer(Timer::Midnight, 24 * 3_600_000)));
}

/// Days run from Monday 4 January, and the last is today. A letter is the first of the game whose daily was done.
fn streak_after(days: &str) -> Streak {
    let monday: tilefair_levels::calendar::Date = "2027-01-04".parse().unwrap();
    let (mut progress, days) = (tilefair_app::Progress::default(), days.replace(' ', ""));
    for (letter, place) in days.chars().zip(0..) {
        for game in GAMES.ids().filter(|game| game.name().starts_with(letter)) {
            progress.level_mut(&tilefair_app::LevelProgress::daily_key(game, monday.add_days(place))).on_time = true;
        }
    }
    Streak::of(&progress, monday.add_days(days.len() as i64 - 1))
}

#[test]
fn any_daily_keeps_the_one_streak_and_each_week_forgives_one_missed_day() {
    for (days, expected) in [
        ("-", 0),
        ("sfb", 3),
        ("sfb-", 3),
        ("sf-b", 3),
        ("sf--", 2),
        ("sf---", 0),
        ("s-f-b", 1),
        ("---f-b", 2),
        ("ffffff- -f", 7),
        ("ff-ffff f-f", 8),
        ("fffff-- f", 1),
        ("s--f-f", 2),
    ] {
        assert_eq!(streak_after(days).days, expected, "{days}");
    }
    let Streak { week, has_forgiven, is_kept_today, .. } = streak_after("f-f-");
    assert_eq!(week[..4], [StreakDay::Kept, StreakDay::Forgiven, StreakDay::Kept, StreakDay::Empty]);
    assert!(has_forgiven && !is_kept_today);
}

#[test]
fn the_day_is_shared_as_stars_and_a_streak_alone() {
    let browser = a_day_into_a_streak(0);
    let mut tab = open_today(&browser);
    let words = today::share_text(&tab.win().state.context);
    assert_eq!(
        words,
        "Tilefair, 2027-01-05\n★★★ Stars\n– – – Fruit\n– – – Blocks\n– – – Bubbles\n– – – Snow\nStreak: 2 days"
    );
}
