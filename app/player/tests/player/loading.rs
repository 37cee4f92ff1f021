//! Parts arrive when they are needed. Every other test also fails if it uses one that has not.

use tilefair_app::dialog::Dialog;
use tilefair_app::screens::Screen;
use tilefair_app::{BoardMessage, Effect, HelpKind, LoadError, Message, PlayMessage, Store};
use tilefair_core::Cell;
use tilefair_levels::built_campaign::LEVELS_A_PAGE;
use tilefair_module::Part;
use tilefair_registry::GAMES;
use tilefair_scene::{Input, Point, PointerId};

use crate::fake_shell::{Browser, Tab};
use crate::samples::{campaign_texts, game, level, solution};

fn first_level(name: &str) -> String {
    format!("{name}/level/{}", level(&campaign_texts(game(name))[0]).about.id.unwrap())
}

fn error(tab: &Tab) -> Option<LoadError> {
    if let Screen::Loading(loading) = &tab.state.screen { loading.error } else { None }
}

#[test]
fn a_new_players_board_needs_only_its_game_and_its_page_of_levels() {
    for game in GAMES.ids() {
        let mut tab = Browser::new().open(&first_level(game.name()));
        assert_eq!(tab.loaded, [Part::Game(game), Part::Campaign(game), Part::Levels(game, 0)]);
        assert!(tab.dialog().is_none() && tab.screen().tutorial().is_some());
        assert!(!tab.wait(50.0).effects.contains(&Effect::KeepOffline));
        assert!(tab.wait(1000.0).effects.contains(&Effect::KeepOffline));
    }
}

#[test]
fn a_press_that_comes_before_its_part_is_carried_out_once_and_the_game_is_saved_and_counted() {
    let (browser, place) = (Browser::new(), first_level("snow"));
    let mut tab = browser.open(&place);
    tab.is_slow = true;
    tab.send(Message::ShowOptions).send(Message::ShowOptions).deliver_answers();
    assert!(matches!(tab.state.context.dialogs.all(), [Dialog::Options(_)]));
    tab.is_slow = false;
    assert!(!browser.save(&place).ended);
    assert_eq!(tab.win().total("snow_won"), 1);
}

/// A finger's swipe from one cell to another, such as `d2-d3`.
fn swipe<'a>(tab: &'a mut Tab, made: &str) -> &'a mut Tab {
    let (from, to) = Cell::parse_pair(made).map(|(from, to)| (Point::centre_of(from), Point::centre_of(to))).unwrap();
    for input in [Input::Press { at: from, by_touch: true }, Input::Drag(to), Input::Release(to), Input::Leave] {
        tab.send(BoardMessage::Input(Some(PointerId(1)), input));
    }
    tab
}

#[test]
fn a_first_touch_that_comes_before_its_part_waits_for_it_and_makes_one_move() {
    let (browser, place) = (Browser::new(), first_level("fruit"));
    let mut tab = browser.open(&place);
    let steps = tab.stage().level().about.tutorial.clone();
    tab.is_slow = true;
    tab.send(BoardMessage::Input(Some(PointerId(1)), Input::Hover(Point::ZERO)));
    assert!(!tab.effects.contains(&Effect::LoadPart(Part::Actions)));
    steps.iter().for_each(|step| _ = swipe(&mut tab, &step.point_at));
    assert!(tab.state.context.parts.is_holding_a_message() && tab.stage().result().moves == 0);
    tab.deliver_answers();
    tab.is_slow = false;
    assert_eq!(browser.save(&place).replay.moves.len(), 1);
    assert_eq!(tab.rest().screen().tutorial().unwrap().words, steps[0].text);
    assert_eq!(swipe(&mut tab, &steps[1].point_at).stage().result().moves, 2);
}

#[test]
fn a_first_touch_whose_part_fails_says_so_and_the_board_works_once_it_has_come() {
    let browser = Browser::new();
    let mut tab = browser.open(&first_level("fruit"));
    let made = tab.stage().level().about.tutorial[0].point_at.clone();
    browser.load_error.set(Some(LoadError::Network));
    tab.is_slow = true;
    swipe(&mut tab, &made).deliver_answers();
    tab.is_slow = false;
    browser.load_error.set(None);
    tab.expect_words("did not arrive").send(Message::Confirm);
    assert!(tab.dialog().is_none());
    assert_eq!(tab.rest().stage().result().moves, 1);
}

#[test]
fn a_game_that_another_tab_begins_meanwhile_is_taken_up() {
    let (browser, place) = (Browser::new(), first_level("fruit"));
    let (mut waiting, mut other) = (browser.open(&place), browser.open(&place));
    let made = solution(other.stage().level()).remove(0);
    other.send(Message::CloseDialog).rest().play(&made);
    assert_eq!(waiting.wait(1000.0).rows(), other.rows());
    assert!(!browser.store.names().iter().any(|name| name.starts_with("spare/")));
}

#[test]
fn a_screen_whose_part_fails_says_so_and_opens_when_it_is_tried_again() {
    for again in [Message::RetryLoading, Message::CameOnline] {
        let browser = Browser::new();
        let mut tab = browser.open("");
        browser.load_error.set(Some(LoadError::Network));
        assert_eq!(error(tab.go("stars/help")), Some(LoadError::Network));
        assert_eq!(error(tab.send(Message::RetryLoading)), Some(LoadError::Network));
        browser.load_error.set(None);
        assert!(matches!(tab.send(again).state.screen, Screen::HowToPlay { .. }));
        assert_eq!(tab.history, ["#/", "#/stars/help"]);
    }
}

#[test]
fn a_hint_whose_bots_do_not_arrive_leaves_no_mark() {
    let browser = Browser::new().used_to_help();
    let mut tab = browser.open(&first_level("stars"));
    browser.load_error.set(Some(LoadError::Network));
    tab.send(Message::CloseDialog).send(PlayMessage::EndTutorial).wait(1000.0);
    assert!(tab.dialog().is_none(), "a download that nobody waits for fails in silence");
    assert!(!tab.send(PlayMessage::AskForHelp(HelpKind::Hint)).expect_words("did not arrive").is_assisted());
    browser.load_error.set(None);
    assert!(tab.send(Message::Confirm).is_assisted());
}

#[test]
fn a_page_of_an_older_version_offers_to_reload() {
    let browser = Browser::new();
    let mut tab = browser.open(&first_level("stars"));
    browser.load_error.set(Some(LoadError::Outdated));
    tab.send(PlayMessage::Pause).expect_words("Reload the page").send(Message::Confirm);
    assert!(tab.effects.contains(&Effect::ReloadPage));
}

#[test]
fn a_later_level_loads_its_own_page_and_is_the_level_of_its_file() {
    let levels: Vec<_> = campaign_texts(game("snow"))[LEVELS_A_PAGE..][..2].iter().map(|text| level(text)).collect();
    let [before, id] = [0, 1].map(|index| levels[index].about.id.clone().unwrap());
    let won = format!(r#""bests":{{}},"levels":{{"snow/{before}":{{"done":true}}}}"#);
    let tab = Browser::new().storing("progress", &won).open(&format!("snow/level/{id}"));
    assert_eq!(tab.stage().level().to_text(), levels[1].to_text());
    assert!(!tab.loaded.contains(&Part::Levels(game("snow"), 0)));
}

#[test]
fn a_save_that_holds_another_games_level_is_set_aside() {
    let browser = Browser::new();
    browser.open("stars/play/classic").rest();
    browser.store.set("save/snow/play/slide", &browser.store.get("save/stars/play/classic").unwrap());
    let tab = browser.open("snow/play/slide");
    assert_eq!((tab.stage().level().game(), tab.storage_errors().len()), (game("snow"), 1));
}
