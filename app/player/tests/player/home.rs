//! Home: where its stalls lead, the fairground, and what is introduced when.

use std::path::Path;

use tilefair_app::rewards::fairground::{ATTRACTIONS, Fairground};
use tilefair_app::rewards::introductions::System;
use tilefair_app::screens::{HomeScreen, Screen, Stall};
use tilefair_app::{MemoryStore, Message, Route, StorageError, Store, text};
use tilefair_registry::GAMES;

use crate::fake_shell::{Browser, Tab};
use crate::samples::{PACK, PAIRS, campaign_texts, game};

fn home(tab: &Tab) -> &HomeScreen {
    let Screen::Home(screen) = &tab.state.screen else { panic!("Home is not on show at {}", tab.address()) };
    screen
}

fn stalls(tab: &Tab) -> Vec<Stall> {
    HomeScreen::stalls(&tab.state.context)
}

fn stall(tab: &Tab, name: &str) -> Stall {
    stalls(tab).into_iter().find(|stall| stall.game == game(name)).unwrap()
}

fn new_ids(tab: &Tab) -> Vec<&'static str> {
    home(tab).new_attractions.iter().map(|attraction| attraction.id).collect()
}

fn earned(tab: &Tab) -> Vec<System> {
    System::ALL.into_iter().filter(|system| system.is_earned(&tab.state.context)).collect()
}

/// Its player has won so many levels of a game, each with three stars.
fn having_won(name: &str, count: usize) -> Browser {
    let levels: Vec<_> = (0..count).map(|index| format!(r#""{name}/won-{index}":{{"done":true,"stars":3}}"#)).collect();
    Browser::new().storing("progress", &format!(r#""bests":{{}},"levels":{{{}}}"#, levels.join(",")))
}

#[test]
fn a_first_visit_has_only_the_stalls_and_each_leads_to_its_first_lesson() {
    let browser = Browser::new();
    let mut tab = browser.open("");
    assert_eq!((earned(&tab), new_ids(&tab), home(&tab).introduction), (vec![], vec![], None));
    assert_eq!(browser.store.names(), Vec::<String>::new());
    for (stall, game) in stalls(&tab).into_iter().zip(GAMES.ids()) {
        assert_eq!((stall.game, stall.shortcut), (game, None));
        tab.send(Message::Go(stall.route)).rest();
        assert!(tab.screen().title().unwrap().starts_with("Level 1 "), "{game:?}");
    }
}

#[test]
fn after_a_win_its_stall_comes_first_and_opens_the_map_while_the_others_still_open_a_level() {
    let mut tab = Browser::new().open("");
    tab.send(Message::Go(stall(&tab, "blocks").route)).win();
    tab.go("").reload();
    let first = stalls(&tab).remove(0);
    assert_eq!((first.game, first.route), (game("blocks"), Route::Start(game("blocks"))));
    assert!(matches!(stall(&tab, "snow").route, Route::Play(..)));
    let (words, route) = first.shortcut.unwrap();
    assert_eq!(words, "Level 2");
    assert!(tab.send(Message::PlayAt(route)).screen().title().unwrap().starts_with("Level 2 "));
}

#[test]
fn home_leads_with_the_mode_that_was_last_played_and_with_a_daily_only_on_its_day() {
    let browser = having_won("fruit", 9).dealing(PAIRS);
    let mut tab = browser.open("");
    assert_eq!(stalls(&tab)[0].game, game("fruit"));

    tab.go("stars/play/classic").play("a1").go("");
    assert_eq!(stalls(&tab)[0].shortcut.clone().unwrap().1.to_string(), "#/stars/play/classic");
    assert_eq!(stalls(&tab)[0].route, Route::Start(game("stars")));
    assert_eq!(browser.store.get("last_played").unwrap(), r#"{"format":1,"place":"stars/play/classic"}"#);
    assert!(!tab.export().contains("last_played"));

    tab.go("stars/daily/2027-01-04").send(Message::CloseDialog).play("a1").go("");
    assert_eq!(stalls(&tab)[0].shortcut.clone().unwrap().0, "Daily");
    assert_eq!(stalls(&browser.on("2027-01-05").open(""))[0].shortcut.clone().unwrap().0, "Level 1");
}

#[test]
fn a_note_of_the_last_game_that_cannot_be_used_is_passed_over() {
    for fields in [r#""place":"chess/level/1""#, r#""place":7"#] {
        let tab = having_won("snow", 1).storing("last_played", fields).open("");
        assert_eq!((stalls(&tab)[0].game, tab.storage_errors()), (game("snow"), vec![]));
    }
}

#[test]
fn a_win_says_what_its_stars_built_or_how_near_the_next_attraction_is_and_a_repeat_says_neither() {
    let mut tab = Browser::new().open("");
    let fair_gain = |tab: &Tab| tab.result().gains.iter().find(|gain| gain.picture.is_some()).cloned();
    let first = stall(&tab, "snow").route;
    let built = fair_gain(tab.send(Message::Go(first.clone())).win()).unwrap();
    assert_eq!((built.words.as_str(), built.route), ("New at your fair: Carousel!", Some(Route::Home)));
    assert_eq!(new_ids(tab.go("")), ["carousel"]);

    let (_, second) = stalls(&tab).remove(0).shortcut.unwrap();
    let nearer = fair_gain(tab.send(Message::PlayAt(second)).win()).unwrap();
    assert_eq!((nearer.words.as_str(), nearer.progress), ("Candyfloss cart: 2 more stars", Some((3, 5))));
    assert!(fair_gain(tab.send(Message::PlayAt(first)).win()).is_none());
}

#[test]
fn advice_about_storage_waits_until_home_has_no_news() {
    let mut tab = Browser::new().open("");
    tab.send(Message::Go(stall(&tab, "snow").route)).win().send(Message::PersistenceRefused);
    assert_eq!(tab.go("").storage_errors(), []);
    assert_eq!(tab.go("snow").storage_errors(), [StorageError::MayBeEvicted]);
}

#[test]
fn the_stars_of_a_pack_build_nothing() {
    let mut tab = Browser::new().paste(PACK);
    assert!(tab.go("stars/pack/a%20trap%2F1").win().result().result.stars > 0);
    assert_eq!(Fairground::of(GAMES, tab.progress()).stars, 0);
}

#[test]
fn an_earlier_player_finds_theirs_built_in_one_show_which_no_merged_device_repeats() {
    let mut tab = having_won("fruit", 30).open("");
    assert_eq!(new_ids(&tab).len(), 9);
    assert!(tab.announcement().starts_with("New at your fair: 9 attractions!"), "{}", tab.announcement());
    assert!(new_ids(tab.reload()).is_empty());

    let mut other = having_won("snow", 9).load(vec!["#/records".to_owned()], MemoryStore::default());
    other.open_file("backup.json", &tab.export()).go("");
    assert_eq!((Fairground::of(GAMES, other.progress()).stars, new_ids(&other)), (117, vec!["puppet-theatre"]));
    assert_eq!(home(&other).introduction, Some(System::Missions));
}

#[test]
fn systems_are_earned_one_at_a_time_and_each_is_introduced_once() {
    for (count, wins) in [1, 4, 7, 10, 25].into_iter().enumerate() {
        assert_eq!(earned(&having_won("stars", wins - 1).open("")), System::ALL[..count]);
        assert_eq!(earned(&having_won("stars", wins).open("")), System::ALL[..=count]);
    }
    let mut tab = having_won("stars", 25).open("");
    for system in System::ALL {
        assert_eq!(home(&tab).introduction, Some(system));
        assert!(tab.announcement().ends_with(system.sentence()));
        tab.reload();
    }
    assert_eq!(home(&tab).introduction, None);
}

#[test]
fn prices_keep_a_casual_player_at_most_two_days_from_an_attraction_for_a_month_and_end_within_the_campaigns() {
    let built = |stars| Fairground { stars }.built().len();
    assert_eq!([built(2), built(3), built(24)], [0, 1, 4]);
    assert!((0..=28).all(|day| built(25 * (day + 2)) > built(25 * day)));
    let all_stars: usize = GAMES.ids().map(|game| 3 * campaign_texts(game).len()).sum();
    assert_eq!(built(all_stars * 2 / 3), 30, "two stars a level are enough");
    assert!(ATTRACTIONS.is_sorted_by(|one, next| one.price < next.price));
}

#[test]
fn every_attraction_has_a_name_a_place_and_a_picture_that_can_move() {
    let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web");
    let read = |path: &str| std::fs::read_to_string(web.join(path)).unwrap();
    assert_eq!(text::fairground::attractions().len(), ATTRACTIONS.len());
    for attraction in &ATTRACTIONS {
        assert!(read("styles/menus/attractions.css").contains(&format!("\"{}\"", attraction.id)), "{attraction:?}");
        assert!(read(&format!("art/{}", attraction.picture())).contains("begin=\"indefinite\""), "{attraction:?}");
    }
}
