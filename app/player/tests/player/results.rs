//! A result says what the game moved or left undone, and a board's counters say nothing early.

use tilefair_app::{Message, PlayMessage};

use crate::fake_shell::{Browser, Tab};

fn stars(keys: &str) -> Tab {
    Browser::new().paste(&format!("format = 1\ngame = 'stars'\n{keys}"))
}

#[test]
fn a_loss_shows_what_was_left_under_a_heading_that_fits() {
    let mut near = stars("mode = 'clear'\nboard = \"RRRG\\nRRRR\"");
    let mut far = stars("mode = 'clear'\nboard = \"RGBG\\nRBGB\"");
    for (tab, heading, left) in [(&mut near, "So close!", 1), (&mut far, "Not this time", 6)] {
        let card = tab.play("a1").wait(500.0).result();
        assert_eq!((card.heading, card.remarks[0].as_str()), (heading, "No group is left to pop."));
        assert_eq!(card.goals_left.iter().map(|goal| goal.value).collect::<Vec<_>>(), [left]);
    }
}

#[test]
fn a_loss_to_the_limit_says_so() {
    let mut tab = stars("mode = 'challenge'\ntarget = 9999\nmoves = 1\nboard = \"RRGG\\nRRGG\"");
    assert_eq!(tab.play("a1").wait(500.0).result().remarks[0], "You ran out of pops.");
}

#[test]
fn a_better_win_says_how_many_more_stars_it_earned() {
    let more = |tab: &Tab| tab.result().gains.iter().any(|gain| gain.words == "2 more stars than before");
    let browser =
        Browser::new().storing("progress", r#""bests":{},"levels":{"snow/first-light":{"done":true,"stars":1}}"#);
    let mut tab = browser.open("snow/level/first-light");
    assert!(more(tab.win()));
    assert!(!more(tab.send(PlayMessage::Restart).win()));
}

#[test]
fn a_mode_says_what_it_asks_until_its_first_move() {
    let mut tab = Browser::new()
        .dealing("format = 1\ngame = 'stars'\nmode = 'galaxy'\nboard = \"RRGG\\nRRGG\"")
        .open("stars/play/galaxy");
    assert!(tab.screen().aim(&tab.state.context).unwrap().contains("earn the next"));
    assert!(tab.screen().is_for_score(&tab.state.context));
    tab.send(Message::CloseDialog).play("a1");
    assert_eq!(tab.screen().aim(&tab.state.context), None);
}

#[test]
fn the_next_board_is_not_counted_before_it_is_seen() {
    let board = |tab: &Tab| tab.stage().hud().counters.iter().find(|counter| counter.label == "Board").unwrap().value;
    let mut tab = stars("mode = 'galaxy'\nboard = \"RRRR\\nRRRR\"");
    assert_eq!(board(tab.rest().make("a1")), 1);
    assert_eq!(board(tab.rest()), 2);
}
