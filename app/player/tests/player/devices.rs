//! The screen is kept on only while there is play to see, and a gamepad that is lost pauses it.

use tilefair_app::dialog::Dialog;
use tilefair_app::{HelpKind, Message, PlayMessage, SettingChange, WatchMessage};

use crate::fake_shell::{Browser, Tab};

fn playing() -> Tab {
    Browser::new().used_to_help().paste("format = 1\ngame = 'stars'\nmode = 'clear'\nboard = \"RRGG\\nRRGG\"")
}

fn is_kept_on(tab: &mut Tab) -> bool {
    tab.state.keeps_screen_on()
}

#[test]
fn the_screen_is_kept_on_by_an_option_while_a_game_runs_in_view() {
    let mut tab = playing();
    assert!(!is_kept_on(&mut tab));
    assert!(is_kept_on(tab.send(SettingChange::KeepAwake(true))));
    assert!(!is_kept_on(tab.send(PlayMessage::Pause)));
    assert!(is_kept_on(tab.send(Message::CloseDialog)));
    assert!(!is_kept_on(tab.send(Message::VisibilityChanged { is_hidden: true })));
    assert!(is_kept_on(tab.send(Message::VisibilityChanged { is_hidden: false })));
    assert!(is_kept_on(tab.reload().send(Message::CloseAllDialogs)), "the option is stored");
    assert!(!is_kept_on(tab.play("a1 a1").wait(500.0)));
    assert!(!is_kept_on(tab.send(Message::CloseDialog)), "a finished board is not play");
    assert!(!is_kept_on(tab.go("stars")));
}

#[test]
fn a_replay_keeps_the_screen_on_only_while_it_rolls() {
    let mut tab = playing();
    tab.send(SettingChange::KeepAwake(true)).send(PlayMessage::AskForHelp(HelpKind::Solution));
    assert!(tab.address().contains("watch") && is_kept_on(&mut tab));
    assert!(!is_kept_on(tab.send(WatchMessage::TogglePlaying)));
    assert!(is_kept_on(tab.send(WatchMessage::TogglePlaying)));
    assert!(!is_kept_on(tab.wait(20_000.0)));
}

#[test]
fn losing_any_gamepad_pauses_a_running_game_once() {
    let mut tab = playing();
    assert!(tab.send(Message::GamepadsChanged(2)).dialog().is_none());
    assert!(matches!(tab.send(Message::GamepadsChanged(1)).dialog(), Some(Dialog::Pause(_))));
    assert_eq!(tab.announcement(), "Gamepad disconnected");
    assert!(tab.send(Message::GamepadsChanged(0)).send(Message::CloseDialog).dialog().is_none());

    tab.send(Message::GamepadsChanged(1)).play("a1 a1").wait(500.0).send(Message::CloseDialog);
    assert!(tab.send(Message::GamepadsChanged(0)).dialog().is_none(), "a finished game has nothing to pause");
}
