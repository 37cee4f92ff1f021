//! Founding, joining and leaving a circle, and racing its members.

use std::cmp::Ordering;

use tilefair_app::dialog::Dialog;
use tilefair_app::online::{Circles, Page, day_rows, invitation_route};
use tilefair_app::{CircleMessage, Message};
use tilefair_contest::circle::Table;

use crate::comparing::{DAILY, finish_daily, give_name, race, stored_line};
use crate::fake_shell::{Browser, Tab};
use crate::samples::game;

fn circles(tab: &Tab) -> &Circles {
    &tab.state.context.online.as_ref().unwrap().circles
}

fn table(tab: &Tab) -> Table {
    circles(tab).table.clone().unwrap().unwrap()
}

fn names(tab: &Tab) -> Vec<String> {
    table(tab).members.into_iter().map(|member| member.name).collect()
}

fn found(tab: &mut Tab, random: u8) -> &mut Tab {
    tab.send(CircleMessage::Found { title: " The  family ".to_owned(), random: [random; 16] })
}

fn link(tab: &Tab) -> String {
    invitation_route(&table(tab).invitation).to_string()[2..].to_owned()
}

/// Ada's tab and then Bo's, both on their circle.
fn two_friends(browser: &Browser) -> (Tab, Tab) {
    let mut ada = browser.open("circles");
    give_name(found(&mut ada, 1), "Ada");
    let mut bo = browser.stranger().open(&link(&ada));
    give_name(bo.send(CircleMessage::Join), "Bo");
    ada.send(Message::Focused);
    (ada, bo)
}

#[test]
fn nothing_is_sent_until_the_player_agrees_and_then_one_step_joins() {
    let browser = Browser::new().with_server();
    let mut tab = browser.open("circles");
    assert!(matches!(found(&mut tab, 1).dialog(), Some(Dialog::Name(_))));
    tab.send(Message::CloseDialog).go(&format!("circles/join/{}", "ab".repeat(16))).send(CircleMessage::Join);
    tab.send(Message::CloseDialog).go("circles/7").wait(5000.0);
    assert!(browser.server().requests.is_empty());

    let (ada, bo) = two_friends(&browser);
    assert_eq!((table(&ada).title.as_str(), names(&ada)), ("The family", vec!["Ada".to_owned(), "Bo".to_owned()]));
    assert_eq!(bo.history, ["#/circles/0"]);
}

#[test]
fn a_founding_whose_answer_is_lost_or_that_is_pressed_twice_makes_one_circle() {
    let browser = Browser::new().with_server();
    let mut tab = browser.open("circles");
    browser.server().is_down = true;
    assert!(circles(give_name(found(&mut tab, 1), "Ada")).error.unwrap().contains("out of reach"));
    (browser.server().is_down, tab.is_slow) = (false, true);
    found(found(&mut tab, 2), 3).deliver_answers();
    assert_eq!(browser.server().online.circles, [("The family".to_owned(), "01".repeat(16))]);
    tab.is_slow = false;
    let blank = CircleMessage::Found { title: " ".to_owned(), random: [4; 16] };
    assert_eq!(circles(tab.go("circles").send(blank)).error, Some("Type a name."));
}

#[test]
fn a_removed_member_loses_the_table_and_a_renewed_link_keeps_them_out() {
    let (mut ada, mut bo) = two_friends(&Browser::new().with_server());
    let (old_link, ids) = (link(&ada), Vec::from_iter(table(&ada).members.iter().map(|member| member.member)));
    ada.send(CircleMessage::AskToRemove(ids[1])).expect_words("Remove Bo").send(Message::Confirm);
    ada.send(CircleMessage::AskToRenew { random: [9; 16] }).send(Message::Confirm);
    assert!(names(&ada) == ["Ada"] && link(&ada) != old_link);
    assert!(circles(bo.send(CircleMessage::Refresh)).table.as_ref().unwrap().is_err());
    assert!(circles(bo.go(&old_link).send(CircleMessage::Join)).error.unwrap().contains("no longer works"));

    bo.send(Message::OpenText(format!("Join us: https://example.org/#/{}!", link(&ada)))).send(CircleMessage::Join);
    ada.send(CircleMessage::Refresh).send(CircleMessage::AskToRemove(ids[0])).expect_words("becomes its founder");
    assert_eq!(ada.send(Message::Confirm).address(), "#/circles");
    assert_eq!(
        (&circles(&ada).list, names(bo.send(CircleMessage::Refresh))),
        (&Some(Ok(Vec::new())), vec!["Bo".to_owned()])
    );
    assert_eq!(bo.go(&old_link[..30]).state.context.online.as_ref().unwrap().page, Some(Page::BrokenLink));
}

#[test]
fn a_friends_daily_is_on_the_table_and_can_be_raced_without_being_help() {
    let (mut ada, mut bo) = two_friends(&Browser::new().with_server());
    let score = finish_daily(&mut bo, DAILY).result().result.score;
    let today = table(ada.send(CircleMessage::Refresh));
    let [row] = &day_rows(&today, game("blocks"))[..] else { panic!("Bo alone has played") };
    assert_eq!((row.rank, row.member.name.as_str(), row.entry.ending.score), (Some(1), "Bo", score));
    assert!(day_rows(&table(ada.send(CircleMessage::TurnDay(-1))), game("blocks")).is_empty());
    assert_eq!(table(ada.send(CircleMessage::TurnDay(1)).send(CircleMessage::TurnDay(1))), today);

    assert_eq!(ada.send(CircleMessage::Race(row.entry.entry)).address(), format!("#/{DAILY}"));
    let start = race(ada.send(Message::CloseAllDialogs).rest()).unwrap();
    assert_eq!([start.name, start.figure], ["Bo", "0"]);
    for made in stored_line(DAILY).split(' ') {
        assert_eq!(race(ada.play(made)).unwrap().lead, Ordering::Equal, "after {made}");
    }
    assert!(!ada.result().result.assisted);
    assert_eq!(race(&ada).unwrap().outcome.unwrap(), "You and Bo are tied.");
    assert_eq!(race(ada.go("").go(DAILY).rest()), None);
}
