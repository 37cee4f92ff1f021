//! Figures, marks, labels and questions say what is so.

use tilefair_app::dialog::ResultChoice;
use tilefair_app::screens::Screen;
use tilefair_app::{BoardMessage, Effect, HelpKind, Message, PlayMessage, SettingChange, Statistics, Store};
use tilefair_registry::GAMES;
use tilefair_session::{Measure, Stored};

use crate::fake_shell::{Browser, Tab};
use crate::samples::{JOINABLE, PAIRS, TRAP, campaign_texts, game, level, save_after, solution};

const SOLUTION: PlayMessage = PlayMessage::AskForHelp(HelpKind::Solution);

fn ask_to_reset(tab: &mut Tab) -> &mut Tab {
    tab.send(Message::CloseAllDialogs).send(Message::ShowOptions).send(Message::AskToResetBest)
}

#[test]
fn no_game_counts_anything_again_when_its_moves_are_undone_and_made_again() {
    for game in GAMES.ids() {
        let text = campaign_texts(game).remove(1);
        let mut once = Browser::new().paste(&text);
        let mut tab = Browser::new().used_to_help().paste(&text);
        for made in solution(&level(&text)) {
            once.play(&made);
            tab.play(&made).send(Message::CloseAllDialogs).send(BoardMessage::Undo).rest();
            tab.send(BoardMessage::Redo).send(BoardMessage::Undo).reload().send(Message::CloseAllDialogs).play(&made);
        }
        let names = GAMES[game].info.statistics.iter().map(|(_, measure)| *measure);
        let totals = names.filter_map(|measure| if let Measure::Total(name) = measure { Some(name) } else { None });
        let own = ["moves", "played", "won"].map(|figure| Statistics::of_game(game, figure));
        for name in totals.map(str::to_owned).chain(own) {
            assert_eq!(tab.total(&name), once.total(&name), "{name}");
        }
    }
}

#[test]
fn a_game_that_is_lost_undone_and_won_is_one_game_and_one_win() {
    let mut tab = Browser::new().paste(TRAP);
    tab.play("d1 b1").send(Message::CloseDialog).send(BoardMessage::Undo).send(BoardMessage::Undo).play("b1 a1");
    assert_eq!(counts(&tab), [1, 1, 2]);
}

fn counts(tab: &Tab) -> [u64; 3] {
    ["stars_played", "stars_won", "stars_moves"].map(|figure| tab.total(figure))
}

#[test]
fn a_game_that_a_backup_brings_back_after_it_was_won_is_not_counted_again_on_any_device() {
    let (phone, laptop) = (Browser::new(), Browser::new());
    let mut tab = phone.paste(PAIRS);
    let midway = tab.play("a1").export();
    let afterwards = tab.play("a1 a1 a1").go("records").export();
    let mut other = laptop.open("records");
    other.open_file("later.json", &afterwards);
    for tab in [&mut tab, &mut other] {
        assert_eq!(tab.open_file("midway.json", &midway).go("stars/opened").rows(), "GBY. GBY.");
        assert_eq!(counts(tab.play("c1 b1 a1")), [1, 1, 4]);
        assert_eq!(counts(tab.send(PlayMessage::Restart).play("a1").reload().play("a1 a1 a1")), [2, 2, 8]);
    }
}

#[test]
fn a_lost_game_that_a_backup_brings_back_adds_only_its_win() {
    let mut tab = Browser::new().paste(TRAP);
    let midway = tab.play("d1").export();
    tab.play("b1").go("records").open_file("midway.json", &midway).go("stars/opened");
    assert_eq!(counts(tab.send(BoardMessage::Undo).play("b1 a1")), [1, 1, 2]);
}

#[test]
fn a_game_that_was_stored_without_an_id_is_known_again_by_its_first_move() {
    let browser = Browser::new();
    assert!(browser.store.set("save/stars/opened", &save_after("a1").to_json()));
    let mut tab = browser.open("records");
    let midway = tab.export();
    for _ in 0..2 {
        tab.go("records").open_file("midway.json", &midway).go("stars/opened");
        assert_eq!(counts(tab.play("a1 a1 a1")), [1, 1, 3]);
    }
}

#[test]
fn a_pop_vibrates_unless_that_is_turned_off() {
    for is_on in [true, false] {
        let mut tab = Browser::new().paste(PAIRS);
        tab.send(SettingChange::Vibration(is_on)).reload().play("a1");
        assert_eq!(tab.effects.iter().any(|effect| matches!(effect, Effect::Vibrate(_))), is_on);
    }
}

#[test]
fn a_volume_slider_does_not_unmute() {
    let mut tab = Browser::new().open("");
    tab.send(SettingChange::ToggleMute).send(SettingChange::Music(40)).send(SettingChange::Sounds(50));
    assert_eq!(tab.state.context.settings.volumes(), (0.0, 0.0));
    assert_eq!(tab.send(SettingChange::ToggleMute).state.context.settings.volumes(), (0.4, 0.5));
}

#[test]
fn a_finished_result_stands_after_a_solution_is_watched_but_playing_on_is_assisted() {
    for play_on in [Message::from(BoardMessage::Undo), PlayMessage::Restart.into()] {
        let mut tab = Browser::new().paste(PAIRS);
        let result = tab.win().result().result;
        tab.send(SOLUTION).expect_words("this result stands").send(Message::Confirm);
        assert_eq!(tab.send(Message::Back).rest().result().result, result);
        assert!(tab.send(Message::CloseDialog).send(play_on).is_assisted());
    }
}

#[test]
fn the_goal_card_has_the_mark_of_help_that_an_earlier_try_had() {
    let mut tab = Browser::new().dealing(PAIRS).open("stars/daily/2027-01-04");
    assert!(!tab.goal().hud.assisted);
    tab.win().send(SOLUTION).send(Message::Confirm);
    assert!(tab.go("").go("stars/daily/2027-01-04").goal().hud.assisted);
}

#[test]
fn a_new_best_is_said_after_back_and_no_longer_after_a_reset() {
    let mut tab = Browser::new().dealing(JOINABLE).open("stars/play/clear_small");
    assert!(tab.play("c1 a1 a1").result().is_new_best);
    assert!(tab.go("stars/help").send(Message::Back).rest().result().is_new_best);
    assert!(!ask_to_reset(&mut tab).send(Message::Confirm).send(PlayMessage::ShowResult).result().is_new_best);
    assert!(!tab.reload().rest().result().is_new_best);
    assert_eq!(tab.progress().best("stars/clear_small"), None);
}

#[test]
fn a_reset_in_a_run_says_that_its_levels_will_go() {
    ask_to_reset(&mut Browser::new().open("snow/play/slide")).expect_words("back to level 1");
}

#[test]
fn a_runs_label_names_the_level_that_it_opens() {
    for (moves_made, expected) in [(0, "Level 2"), (1, "Level 1")] {
        let mut tab = Browser::new().open("snow/play/slide");
        let line = solution(tab.stage().level());
        tab.win().choose(ResultChoice::Replay).rest().play(&line[..moves_made].join(" ")).go("snow");
        let Screen::Map(map) = &tab.state.screen else { panic!("no map") };
        let modes = map.modes.as_ref().unwrap();
        let label = modes.label(&tab.state.context, GAMES[game("snow")].info.preset("slide").unwrap());
        assert_eq!(label.as_deref(), Some(expected));
        assert!(tab.go("snow/play/slide").screen().title().unwrap().ends_with(expected));
    }
}

#[test]
fn idle_hints_are_offered_only_where_a_game_gives_them() {
    let offered = GAMES.ids().map(|game| Browser::new().open(game.name()).state.offers_nudges());
    let offered: Vec<bool> = offered.collect();
    assert_eq!(offered, GAMES.iter().map(|module| module.view().nudges()).collect::<Vec<_>>());
    assert!(offered.contains(&false) && Browser::new().open("").state.offers_nudges());
}
