//! Missions come from the date, count the rules' events once, and earn boosters.

use tilefair_app::missions::{Mission, boosters_earned};
use tilefair_app::{BoardMessage, Message, PlayMessage, Progress};
use tilefair_levels::calendar::Date;
use tilefair_registry::GAMES;

use crate::fake_shell::{Browser, HOUR, Tab};
use crate::samples::{campaign_texts, level, level_text, solution};

fn days() -> impl Iterator<Item = Date> {
    (0..120).map(|days| "2027-01-04".parse::<Date>().unwrap().add_days(days))
}

fn missions(tab: &Tab) -> Vec<Mission> {
    Mission::of_date(GAMES, tab.progress(), tab.state.context.today())
}

fn reached(tab: &Tab, mission: Mission) -> u64 {
    tab.state.context.records.statistics().missions.reached(mission)
}

pub fn boosters(tab: &Tab) -> usize {
    GAMES.ids().map(|game| boosters_earned(tab.progress(), game)).sum()
}

/// A day whose first mission is to pop 250 stars, and whose week has no mission in Stars.
pub fn a_day_of_popping() -> (Browser, Mission) {
    let of = |date| Mission::of_date(GAMES, &Progress::default(), date);
    let fits = |&date: &Date| {
        of(date)[0].kind.event == "stars_popped"
            && of(date).iter().filter(|each| each.game.name() == "stars").count() == 1
    };
    let date = (0..2000).map(|later| days().next().unwrap().add_days(later)).find(fits).unwrap();
    (Browser::new().on(&date.to_string()), of(date)[0])
}

/// Two groups of 75. The first is popped.
pub fn pop_75(browser: &Browser) -> Tab {
    let board = ["RRRRRGGGGG"; 15].join("\\n");
    let mut tab = browser.paste(&level_text("stars", &format!("mode = \"clear\"\nboard = \"{board}\"")));
    tab.send(Message::CloseAllDialogs).play("a1");
    tab
}

#[test]
fn each_day_and_week_has_three_missions_in_three_games_and_every_kind_comes_up() {
    let mut seen = Vec::new();
    for date in days() {
        let all = Mission::of_date(GAMES, &Progress::default(), date);
        assert_eq!(all.iter().map(|mission| mission.is_weekly()).collect::<Vec<_>>(), [[false; 3], [true; 3]].concat());
        assert!(all.chunks(3).all(|three| (0..3).all(|place| three[place].game != three[(place + 1) % 3].game)));
        let monday = date.add_days(-(date.weekday() as i64));
        assert_eq!(all[3..], Mission::of_date(GAMES, &Progress::default(), monday)[3..]);
        seen.extend(all.iter().map(|mission| mission.kind.event));
    }
    assert!(GAMES.iter().flat_map(|module| (module.info.missions)()).all(|kind| seen.contains(&kind.event)));
}

#[test]
fn the_first_chapter_gives_twice_what_any_daily_mission_asks() {
    for module in GAMES.iter() {
        let browser = Browser::new();
        for text in &campaign_texts(module.id())[..20] {
            let mut tab = browser.paste(text);
            tab.send(Message::CloseAllDialogs);
            solution(&level(text)).iter().for_each(|made| _ = tab.make(made));
        }
        let tab = browser.open("");
        for kind in (module.info.missions)() {
            assert!(tab.total(kind.event) >= 2 * kind.daily, "{} gives {}", kind.event, tab.total(kind.event));
        }
    }
}

#[test]
fn a_move_that_is_undone_and_made_again_counts_once_and_a_finished_mission_earns_one_booster() {
    let (browser, mission) = a_day_of_popping();
    let mut tab = pop_75(&browser);
    tab.send(BoardMessage::Undo).rest().play("a1").send(BoardMessage::Undo).reload().rest().play("f1");
    assert_eq!(reached(&tab, mission), 75);
    for expected in [0, 0, 1, 1] {
        tab.send(PlayMessage::Restart).rest().play("a1");
        assert_eq!(boosters(&tab), expected);
    }
    assert!(mission.is_done(tab.progress()) && reached(&tab, mission) == 250);
    browser.sleep(30.0 * 24.0 * HOUR);
    assert_eq!(boosters_earned(browser.open("").progress(), mission.reward), 1);
}

#[test]
fn two_devices_finish_a_mission_together_even_days_later_and_a_second_merge_adds_nothing() {
    let (phone, mission) = a_day_of_popping();
    let laptop = phone.stranger();
    let (mut first, mut second) = (pop_75(&phone), pop_75(&laptop));
    first.play("a1");
    let backup = second.export();
    assert_eq!(reached(first.open_file("a.json", &backup).open_file("a.json", &backup), mission), 225);
    let backup = second.play("a1").export();
    phone.sleep(48.0 * HOUR);
    assert_eq!(boosters(first.open_file("a.json", &backup).open_file("a.json", &backup)), 1);
    assert_eq!(boosters(second.open_file("b.json", &first.export())), 1);
}

#[test]
fn one_mission_a_day_can_be_swapped_for_one_in_another_game() {
    let (browser, mission) = a_day_of_popping();
    let (mut tab, mut other_tab) = (browser.open("today"), browser.open("today"));
    let before = missions(&tab);
    tab.send(Message::SwapMission(before[3]));
    assert_eq!(missions(&tab), before);
    tab.send(Message::AskToSwapMission(mission)).expect_words("Pop 250 stars").send(Message::Confirm);
    let after = missions(tab.reload());
    assert!(before[..3].iter().all(|old| old.game != after[0].game) && after[1..] == before[1..]);
    assert_eq!(missions(other_tab.send(Message::SwapMission(before[1]))), after);
    (0..4).for_each(|_| drop(pop_75(&browser)));
    assert_eq!(boosters(tab.reload()), 0);
    let tomorrow = missions(tab.wait(24.0 * HOUR));
    assert!(tomorrow[0].can_swap(GAMES, tab.progress(), tab.state.context.today()));
}

#[test]
fn a_result_shows_the_mission_that_its_game_moved_or_finished_once_missions_are_introduced() {
    let said = |browser: &Browser| -> Vec<String> {
        let mut tab = pop_75(browser);
        tab.play("a1")
            .result()
            .gains
            .iter()
            .map(|gain| gain.words.clone())
            .filter(|words| words.contains("Mission"))
            .collect()
    };
    assert_eq!(said(&a_day_of_popping().0), [""; 0]);
    let browser = a_day_of_popping().0.storing("statistics", r#""totals":{"a":{"snow_played":9}},"peaks":{}"#);
    assert_eq!(said(&browser), ["Mission: Pop 250 stars"]);
    assert_eq!(said(&browser), ["Mission done: Pop 250 stars"]);
    assert_eq!(said(&browser), [""; 0]);
}
