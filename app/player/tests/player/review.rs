//! Reviewing a game: the ways in, the board, trying again, and the marks and records that it leaves.

use tilefair_app::dialog::{Dialog, ResultChoice};
use tilefair_app::screens::{ReviewScreen, Screen};
use tilefair_app::{
    Effect, HelpKind, LinkMessage, Merged, Message, PlayMessage, ReviewChoice, ReviewMessage, Statistics,
};
use tilefair_core::Status;
use tilefair_module::{Job, JobResult};
use tilefair_session::Stored;

use crate::boosters::after_winning;
use crate::fake_shell::{Browser, Tab};
use crate::samples::{TRAP, campaign_texts, game, level_text, solution};

const REVIEW: PlayMessage = PlayMessage::AskForHelp(HelpKind::Review);
/// `f1 f1 b1 a1` wins it. After `f1 f1 d1 b1` one red star is left.
const LONG_TRAP: &str = "format = 1\ngame = \"stars\"\nmode = \"clear\"\nboard = \"RGGRRBBYY\"";
const SLIP: &str = "f1 f1 d1 b1";

fn screen(tab: &Tab) -> &ReviewScreen {
    let Screen::Review(screen) = &tab.state.screen else { panic!("nothing is being reviewed at {}", tab.address()) };
    screen
}

fn press_review(tab: &mut Tab) -> &mut Tab {
    let action = tab.result().actions.iter().find(|action| action.label == "Review").unwrap().message.clone();
    tab.send(action).rest()
}

fn accuracies(tab: &Tab) -> Vec<u8> {
    tab.state.context.records.statistics().accuracy.of(game("stars")).into_iter().map(|(_, figure)| figure).collect()
}

#[test]
fn one_press_on_a_result_shows_the_move_that_cost_most_and_plays_both() {
    let mut tab = Browser::new().paste(LONG_TRAP);
    press_review(tab.play(SLIP));
    assert_eq!((screen(&tab).headline().as_str(), tab.rows().as_str()), ("Move 3 cost you most", "RGGRR...."));
    assert!(tab.announcement().contains("leaves one star of a colour"));
    for (choice, after) in [(ReviewChoice::Better, "RRR......"), (ReviewChoice::Played, "RGG......")].repeat(2) {
        assert_eq!(tab.send(ReviewMessage::Play(choice)).wait(800.0).rest().rows(), after);
        assert_eq!(tab.wait(2000.0).rest().rows(), "RGGRR....");
    }
    tab.send(ReviewMessage::Play(ReviewChoice::Better)).wait(800.0).send(ReviewMessage::Show(1)).wait(5000.0);
    assert_eq!((screen(&tab).place(), tab.rows().as_str()), (Some(1), "RGGRRBBYY"));
    assert_eq!(screen(tab.reload()).place(), Some(3));
    assert!(!tab.send(Message::Back).rest().result().result.assisted);
}

#[test]
fn every_game_is_reviewed_while_in_progress_once_the_player_agrees_that_it_is_help() {
    for game in tilefair_registry::GAMES.ids() {
        let browser = Browser::new();
        let mut tab = browser.paste(&campaign_texts(game)[5]);
        let first = solution(tab.stage().level()).remove(0);
        tab.play(&first).send(PlayMessage::Pause).send(REVIEW).expect_words("counts as help").send(Message::Confirm);
        assert!(screen(&tab).review().unwrap().is_finished() && !screen(&tab).headline().is_empty());
        assert!(browser.save(&format!("{}/opened", game.name())).assisted);
    }
}

#[test]
fn trying_from_a_move_plays_on_from_there_as_an_assisted_game() {
    let mut tab = Browser::new().paste(LONG_TRAP);
    press_review(tab.play(SLIP))
        .send(ReviewMessage::AskToTry)
        .expect_words("marked as assisted")
        .send(Message::Confirm);
    assert_eq!((tab.rest().rows().as_str(), tab.is_assisted()), ("RGGRR....", true));
    let result = tab.play("b1 a1").result().result;
    assert_eq!((result.status, result.stars, tab.total("stars_moves")), (Status::Won, 2, 6));
}

#[test]
fn reviewing_a_daily_says_first_that_it_marks_later_tries() {
    let mut tab = Browser::new().used_to_help().dealing(TRAP).open("stars/daily/2027-01-04");
    press_review(tab.send(Message::CloseAllDialogs).rest().play("d1 b1")).expect_words("every later try");
    tab.send(Message::CloseDialog).choose(ResultChoice::Retry).rest();
    assert!(!tab.is_assisted());
    press_review(tab.play("d1 b1")).send(Message::Confirm);
    assert_eq!(screen(&tab).place(), Some(1));
    press_review(tab.send(Message::Back).rest());
    assert!(tab.dialog().is_none());
    assert!(tab.send(Message::Back).rest().choose(ResultChoice::Retry).rest().is_assisted());
}

#[test]
fn so_does_reviewing_a_link_to_a_weekly_board() {
    const WEEKLY: &str = "stars/weekly/timed/2027-W01";
    let browser = Browser::new().used_to_help();
    let mut tab = browser.open(WEEKLY);
    let first = solution(tab.send(Message::CloseAllDialogs).rest().stage().level()).remove(0);
    let Some(Dialog::Share(offer)) = tab.play(&first).send(PlayMessage::Share).dialog() else { panic!("no offer") };
    let mut friend = browser.stranger().open(&offer.fragment[2..]);
    friend.send(LinkMessage::Review).expect_words("every later try").send(Message::Confirm);
    assert_eq!(screen(&friend).moves(), 1);
    assert!(friend.go(WEEKLY).send(Message::CloseAllDialogs).rest().is_assisted());
}

#[test]
fn a_booster_is_shown_and_is_not_paid_for_again_by_a_try_from_later_on() {
    let mut tab = after_winning("fruit", 20).open("fruit");
    let id = campaign_texts(game("fruit"))[19].lines().find_map(|line| line.strip_prefix("id = ").map(str::to_owned));
    tab.go(&format!("fruit/level/{}", id.unwrap().trim_matches('"'))).send(Message::CloseAllDialogs).rest();
    tab.boost(0).boost(2).send(REVIEW).send(Message::Confirm).send(ReviewMessage::Show(2));
    assert_eq!(screen(&tab).headline(), "Move 2 was a booster");
    let before = tab.rest().rows();
    assert_ne!(tab.send(ReviewMessage::Play(ReviewChoice::Played)).wait(800.0).rest().rows(), before);
    assert_eq!(tab.send(ReviewMessage::Try).rest().rows(), before);
    tab.boost(1);
    let held = tab.screen().boosters(&tab.state.context);
    assert!(held.iter().map(|button| button.held).eq([1, 1, 1]));
}

#[test]
fn only_the_players_own_games_are_recorded_each_once_and_on_every_device() {
    let browser = Browser::new();
    let mut tab = browser.paste(LONG_TRAP);
    press_review(tab.play(SLIP)).reload();
    let accuracy = screen(&tab).review().unwrap().accuracy();
    assert_eq!(accuracies(&tab), [accuracy]);

    tab.send(Message::Back).rest().send(PlayMessage::Share);
    let Some(Dialog::Share(offer)) = tab.dialog() else { panic!("there is no offer to share") };
    let mut friend = browser.stranger().open(&offer.fragment[2..]);
    assert_eq!(screen(friend.send(LinkMessage::Review)).place(), Some(3));
    assert!(accuracies(&friend).is_empty());

    let backup = tab.export();
    friend.go("").open_file("backup.json", &backup).open_file("backup.json", &backup);
    assert_eq!(accuracies(&friend), [accuracy]);
}

#[test]
fn it_arrives_in_batches_can_be_left_and_survives_a_failed_worker() {
    let mut tab = Browser::new().paste(&level_text("stars", "mode = 'clear'\nboard = 'RRGGBBYYRRGG'"));
    let last_job = |tab: &Tab| {
        let jobs = tab.effects.iter().filter_map(|effect| match effect {
            Effect::RunJob(ticket, Job::Review { .. }) => Some(*ticket),
            _ => None,
        });
        (jobs.clone().count(), jobs.clone().next_back().unwrap())
    };
    press_review(tab.play("a1 a1 a1 a1 a1 a1"));
    assert_eq!(last_job(&tab).0, 2);
    tab.send(Message::Back).rest().is_slow = true;
    press_review(&mut tab);
    assert_eq!(screen(&tab).headline(), "Looking at every move");
    let (_, ticket) = last_job(&tab);
    assert!(screen(tab.send(Message::JobDone(ticket, JobResult::Refused("offline".into())))).has_failed());
    tab.send(ReviewMessage::Retry).go("records").deliver_answers();
    assert!(matches!(tab.state.screen, Screen::Records));
    assert_eq!(last_job(&tab).0, 4);
}

#[test]
fn an_address_with_nothing_to_review_leads_home() {
    assert_eq!(Browser::new().open("fruit/review").address(), "#/");
}

#[test]
fn a_hint_gives_its_reason_until_the_player_moves() {
    let mut tab = Browser::new().used_to_help().paste(TRAP);
    let hint = PlayMessage::AskForHelp(HelpKind::Hint);
    assert_eq!(tab.play("b1").send(hint).screen().notice(), Some("Try this. It wins at once."));
    assert_eq!(tab.play("a1").screen().notice(), None);
}

#[test]
fn accuracies_merge_in_either_order_to_the_latest_games_each_once() {
    let device = |ids: std::ops::Range<u64>, delay| {
        let mut statistics = Statistics::default();
        ids.for_each(|id| statistics.accuracy.note(game("stars"), id, id as u8, 100 * id as i64 + delay));
        statistics
    };
    let (one, other) = (device(0..30, 0), device(20..50, 1));
    let (mut ours, mut theirs) = (one.clone(), other.clone());
    ours.merge(&other);
    theirs.merge(&one);
    theirs.merge(&one);
    assert_eq!(ours, theirs);
    assert!(ours.accuracy.of(game("stars")).into_iter().map(|(_, figure)| figure).eq(10..50));
}

#[test]
fn stored_accuracies_stay_readable() {
    let stored = r#"{"format":1,"totals":{},"peaks":{},"accuracy":{"stars":{"9f3":1799064000087}}}"#;
    assert_eq!(Statistics::from_json(stored).unwrap().accuracy.of(game("stars")), [(1_799_064_000, 87)]);
}
