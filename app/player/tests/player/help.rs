//! Hints, shown solutions, nudges and lessons, and the mark that help leaves.

use tilefair_app::dialog::ResultChoice;
use tilefair_app::screens::{Screen, WatchScreen};
use tilefair_app::{BoardMessage, Effect, HelpKind, Message, PlayMessage, SettingChange, WatchMessage};
use tilefair_core::Status;
use tilefair_module::{Advice, Job};
use tilefair_registry::GAMES;
use tilefair_sound::Sound;

use crate::fake_shell::{Browser, Tab};
use crate::samples::{PACK, PAIRS, TRAP, campaign_texts, level_text};

const HINT: PlayMessage = PlayMessage::AskForHelp(HelpKind::Hint);
const SOLUTION: PlayMessage = PlayMessage::AskForHelp(HelpKind::Solution);

fn watching(tab: &Tab) -> &WatchScreen {
    let Screen::Watch(screen) = &tab.state.screen else { panic!("nothing is being watched at {}", tab.address()) };
    screen
}

fn watch_to_end(tab: &mut Tab) -> usize {
    while watching(tab).is_playing {
        tab.wait(100.0);
    }
    watching(tab).position().0
}

fn hints_shown(tab: &Tab) -> usize {
    tab.effects.iter().filter(|effect| **effect == Effect::PlaySound(Sound::HINT, 0)).count()
}

#[test]
fn a_hint_in_any_game_is_said_and_marks_the_game_and_its_save() {
    for game in GAMES.ids() {
        let browser = Browser::new().used_to_help();
        let mut tab = browser.paste(&campaign_texts(game)[0]);
        assert!(!tab.is_assisted());
        tab.effects.clear();
        tab.send(HINT);
        assert!(hints_shown(&tab) == 1 && !tab.announcement().is_empty(), "{game:?}");
        assert!(tab.is_assisted() && browser.save(&format!("{}/opened", game.name())).assisted);
    }
}

#[test]
fn the_first_help_says_what_it_costs_and_may_be_declined() {
    let mut tab = Browser::new().paste(PAIRS);
    assert!(!tab.send(HINT).expect_words("marked as assisted").send(Message::CloseDialog).is_assisted());
    assert!(tab.send(HINT).send(Message::Confirm).is_assisted());
    assert!(tab.reload().send(HINT).dialog().is_none());
}

#[test]
fn a_hint_that_comes_after_the_player_has_moved_is_dropped() {
    let mut tab = Browser::new().used_to_help().paste(PAIRS);
    tab.is_slow = true;
    tab.send(HINT).make("d1").deliver_answers();
    assert_eq!(hints_shown(&tab), 0);
}

#[test]
fn an_undo_is_help_only_where_chance_is_hidden() {
    let mut open = Browser::new().paste(PAIRS);
    assert!(!open.play("a1").send(BoardMessage::Undo).is_assisted());
    assert_eq!(open.rows(), "RGBY RGBY");

    let mut hidden = Browser::new().paste(&level_text("bubbles", "moves = 4\nheight = 3"));
    hidden.play("up").send(BoardMessage::Undo).expect_words("marked as assisted");
    assert_eq!(hidden.stage().result().moves, 1);
    assert!(hidden.send(Message::Confirm).is_assisted() && hidden.stage().result().moves == 0);
}

#[test]
fn help_carries_over_to_a_retry_except_in_a_campaign() {
    let browser = Browser::new().used_to_help();
    assert!(browser.paste(PAIRS).send(HINT).send(PlayMessage::Restart).is_assisted());
    let mut tab = browser.paste(PACK);
    assert!(
        !tab.go("stars/pack/a%20trap%2F1")
            .send(Message::CloseDialog)
            .send(HINT)
            .send(PlayMessage::Restart)
            .is_assisted()
    );
}

#[test]
fn a_shown_solution_wins_any_game_and_leaves_the_players_own_as_it_was() {
    for game in GAMES.ids() {
        let mut tab = Browser::new().used_to_help().paste(&campaign_texts(game)[0]);
        let (before, is_blind) = (tab.rows(), tab.stage().has_hidden_chance());
        tab.send(PlayMessage::Pause).send(SOLUTION);
        let note = watching(&tab).note.clone();
        assert!(
            !note.contains("No win") && note.contains("could not see what was coming") == is_blind,
            "{game:?}: {note}"
        );
        assert!(watch_to_end(&mut tab) > 0);
        assert_eq!(tab.stage().result().status, Status::Won, "{game:?}");
        assert!(tab.send(Message::Back).is_assisted());
        assert_eq!(tab.rows(), before);
    }
}

#[test]
fn a_solution_starts_again_where_the_game_can_no_longer_be_won() {
    let mut tab = Browser::new().used_to_help().paste(TRAP);
    tab.is_slow = true;
    assert_eq!(tab.play("d1").send(SOLUTION).screen().notice(), Some("Thinking…"));
    tab.deliver_answers();
    assert!(watching(&tab).note.starts_with("From the start."));
    assert_eq!((watch_to_end(&mut tab), tab.rows().as_str()), (2, "....."));
}

#[test]
fn a_recording_can_be_stopped_stepped_and_played_again() {
    let mut tab = Browser::new().used_to_help().paste(TRAP);
    let state = |tab: &mut Tab| (watching(tab).position().0, watching(tab).is_playing);
    assert_eq!(state(tab.send(SOLUTION).send(WatchMessage::TogglePlaying).wait(5000.0)), (0, false));
    assert_eq!(state(tab.send(WatchMessage::Step)), (1, false));
    assert_eq!(state(tab.send(WatchMessage::Seek(2))), (2, false));
    assert_eq!(state(tab.send(WatchMessage::TogglePlaying)), (0, true));
}

#[test]
fn an_idle_player_is_nudged_once_after_six_seconds_unless_that_is_turned_off() {
    let nudges = |tab: &mut Tab| {
        let is_nudge = |effect: &&Effect| matches!(effect, Effect::RunJob(_, Job::Advise { want: Advice::Nudge, .. }));
        tab.effects.iter().filter(is_nudge).count()
    };
    let mut tab = Browser::new().paste(&level_text("fruit", "moves = 3"));
    tab.reload();
    assert_eq!([5900.0, 200.0, 60_000.0].map(|millis| nudges(tab.wait(millis))), [0, 1, 1]);
    assert!(!tab.is_assisted());
    assert_eq!(nudges(tab.send(SettingChange::Nudges(false)).reload().wait(60_000.0)), 0);
}

#[test]
fn a_player_who_is_stuck_in_blocks_is_shown_how_that_hand_fitted() {
    let crowded = "...#.#.# ...##.#. ...#.#.# #.#.#.#. .#.#.#.# #.#.#.#. .#.#.#.# #.#.#.#.".replace(' ', "\\n");
    let mut tab =
        Browser::new().paste(&level_text("blocks", &format!("hands = [['#', '##/##', '#']]\nboard = \"{crowded}\"")));
    assert_eq!(watch_to_end(tab.play("1:b2 3:h8").choose(ResultChoice::Lesson)), 3);
    assert!(!tab.send(Message::Back).is_assisted());
}

#[test]
fn a_board_that_can_no_longer_be_cleared_says_so_until_the_move_is_undone() {
    let mut tab = Browser::new().paste(TRAP);
    assert!(tab.play("d1").screen().notice().unwrap().contains("can no longer be cleared"));
    assert_eq!(tab.send(BoardMessage::Undo).screen().notice(), None);
    assert_eq!(tab.rest().play("b1").screen().notice(), None);
}
