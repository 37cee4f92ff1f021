//! Sharing a game, and receiving one.

use tilefair_app::dialog::{Dialog, ShareOffer};
use tilefair_app::screens::{LinkScreen, Screen};
use tilefair_app::{HelpKind, LinkMessage, Message, PlayMessage, WatchMessage};
use tilefair_registry::GAMES;
use tilefair_session::Link;

use crate::fake_shell::{Browser, Tab};
use crate::samples::{PAIRS, TRAP, campaign_texts, level, level_text, rows_after, solution};

fn offer(tab: &Tab) -> ShareOffer {
    let Some(Dialog::Share(offer)) = tab.dialog() else { panic!("nothing is being shared") };
    (**offer).clone()
}

fn follow(fragment: &str) -> Tab {
    Browser::new().open(fragment.strip_prefix("#/").unwrap())
}

fn invitation(tab: &Tab) -> &LinkScreen {
    let Screen::Link(screen) = &tab.state.screen else { panic!("the link was refused") };
    screen
}

#[test]
fn a_link_from_any_game_gives_a_friend_the_same_result_to_watch_and_to_beat() {
    for game in GAMES.ids() {
        let text = campaign_texts(game).remove(1);
        let (mut tab, level) = (Browser::new().paste(&text), level(&text));
        let (result, line) = (tab.win().result().result, solution(&level));
        let mut friend = follow(&offer(tab.send(PlayMessage::Share)).fragment);
        assert_eq!(invitation(&friend).result, Some(result));
        assert_eq!(friend.send(LinkMessage::Watch).send(WatchMessage::Seek(line.len())).rows(), tab.rows());
        assert_eq!(friend.send(WatchMessage::Seek(1)).stage().rows(), rows_after(&level, &line[..1]));
        assert_eq!(friend.send(Message::Back).send(LinkMessage::Play).stage().rows(), rows_after(&level, &[]));
        assert_eq!(friend.screen().to_beat(), Some(result.merit()));
    }
}

#[test]
fn a_friend_is_told_whether_they_beat_it_and_that_it_was_assisted() {
    let mut tab =
        Browser::new().used_to_help().paste(&level_text("stars", "scoring = \"samegame\"\nboard = \"RRGGRR\""));
    let shared = offer(tab.send(PlayMessage::AskForHelp(HelpKind::Hint)).play("a1 a1 a1").send(PlayMessage::Share));
    assert!(shared.words.starts_with("I scored") && shared.words.ends_with("(Assisted.)"));
    for (moves, verdict) in [("c1 a1", "You beat"), ("a1 a1 a1", "You tied")] {
        let mut friend = follow(&shared.fragment);
        assert!(invitation(&friend).note.contains("played with help"));
        assert!(friend.send(LinkMessage::Play).play(moves).result().remarks[0].starts_with(verdict));
    }
}

#[test]
fn a_level_shared_alone_is_introduced_and_has_nothing_to_beat() {
    let fragment = offer(Browser::new().open("studio").send(Message::ShareLevel(level(PAIRS)))).fragment;
    let mut friend = Browser::new().paste(&format!("https://example.org/{fragment}"));
    assert_eq!(invitation(&friend).result, None);
    assert_eq!(friend.send(LinkMessage::Play).goal().name, "A shared level");
    assert_eq!(friend.screen().to_beat(), None);
}

#[test]
fn a_link_that_is_cut_altered_or_too_long_is_refused_with_its_cause() {
    let fragment = offer(Browser::new().paste(PAIRS).play("a1 c1").send(PlayMessage::Share)).fragment;
    let altered = |alter: fn(&mut Link)| {
        let mut link = Link::read(&fragment).unwrap();
        alter(&mut link);
        link.to_fragment()
    };
    for (bad, cause) in [
        (fragment[..fragment.len() - 30].to_owned(), "part of it is missing"),
        (altered(|link| link.replay.moves[1].1 = "d1".into()), "move 2"),
        (altered(|link| link.replay.level = link.replay.level.replace('Y', "P")), "its level has been changed"),
    ] {
        assert!(matches!(&follow(&bad).state.screen, Screen::Refusal(why) if why.contains(cause)), "{cause}");
    }
    Browser::new().paste(&format!("#/link/{}", "A".repeat(3 << 20))).expect_words("the limit is 2 MiB");
}

#[test]
fn a_link_opened_again_offers_to_continue_the_try_at_it() {
    let fragment = offer(Browser::new().paste(PAIRS).play("a1 a1").send(PlayMessage::Share)).fragment;
    let (mut friend, path) = (follow(&fragment), fragment.strip_prefix("#/").unwrap());
    assert!(!invitation(&friend).can_continue);
    assert!(invitation(friend.send(LinkMessage::Play).play("d1").go(path)).can_continue);
    assert_eq!(friend.send(LinkMessage::Continue).rows(), "RGB. RGB.");
    let other = Link::of_level(&level(TRAP)).to_fragment();
    assert!(!invitation(friend.send(Message::OpenText(other))).can_continue);
}

#[test]
fn a_link_that_is_being_watched_outlives_a_reload() {
    let fragment = offer(Browser::new().paste(PAIRS).play("a1 a1").send(PlayMessage::Share)).fragment;
    let mut friend = follow(&fragment);
    assert_eq!(friend.send(LinkMessage::Watch).reload().send(WatchMessage::Seek(2)).rows(), "BY.. BY..");
}

#[test]
fn a_lost_game_beats_nothing_and_a_link_says_how_its_game_ended() {
    let mut tab = Browser::new().paste(&level_text("stars", "mode = \"clear\"\nboard = \"RRGBBB\""));
    for (moves, ending, score) in [("a1", "This game was not finished.", 0), ("b1", "This game was lost.", 1)] {
        let fragment = offer(tab.send(Message::CloseAllDialogs).play(moves).send(PlayMessage::Share)).fragment;
        let mut friend = follow(&fragment);
        assert_eq!(invitation(&friend).ending(), Some(ending));
        let remarks = &friend.send(LinkMessage::Play).play("a1 b1").result().remarks;
        assert_eq!(*remarks, ["No group is left to pop.", &format!("Only a win can beat {score}.")]);
    }
}

#[test]
fn a_negative_score_is_not_taken_for_a_count_of_moves() {
    let mut tab = Browser::new().paste(&level_text("stars", "scoring = \"samegame\"\nboard = \"RRGBGBGBGB\""));
    let score = tab.play("a1").result().result.score.unwrap();
    let mut friend = follow(&offer(tab.send(PlayMessage::Share)).fragment);
    assert!(score < 0);
    let words = tilefair_text::number(score);
    assert_eq!(friend.send(LinkMessage::Play).play("a1").result().remarks, [format!("You tied with {words}.")]);
    assert_eq!(friend.screen().merit_words(score), Some(words));
}
