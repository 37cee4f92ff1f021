//! Circles, and the ghosts of their members' games.

use serde_json::json;
use tilefair_contest::circle::{Circles, MOST_CIRCLES, MOST_MEMBERS, WeekTotal};
use tilefair_contest::{Ghost, Reason};
use tilefair_server::Database;
use tilefair_server_test_support::{key, success};

use crate::{DAILY, TestServer, contest_level, distinct_games, game, refusal, sqlite};

const TODAY: &str = "2026-12-25";
const INVITATION: u64 = 0xabc;

on_both_databases!(a_table_has_the_days_results_and_the_weeks_totals, only_members_read_and_only_the_founder_changes);

fn a_table_has_the_days_results_and_the_weeks_totals(database: &Database) {
    let server = TestServer::start(database);
    let client = &server.client;
    let [circle, ..] = [1, 2, 3, 3].map(|player| client.join(player, INVITATION).unwrap());
    assert!(client.table(1, circle, TODAY).unwrap().members.iter().all(|member| member.day.is_empty()));

    let [worse, better, best] = &distinct_games(DAILY);
    let [tuesday, last_sunday] = ["22", "20"].map(|day| game(&format!("snow/daily/2026-12-{day}"), 0));
    for (player, entry) in [(1, worse), (2, better), (3, better), (9, best), (1, &tuesday), (2, &last_sunday)] {
        client.post(player, entry).unwrap();
    }
    let table = client.table(2, circle, TODAY).unwrap();
    let row = |index: usize| {
        let member = &table.members[index];
        (
            member.name.as_str(),
            member.own,
            Vec::from_iter(member.day.iter().map(|it| (it.game.as_str(), it.copy))),
            member.week,
        )
    };
    assert_eq!((table.title.as_str(), table.members.len(), &table.invitation), ("Friends", 3, &key(INVITATION)));
    assert_eq!(row(0), ("Player 1", false, vec![("fruit", false)], WeekTotal { dailies: 2, points: 2 }));
    assert_eq!(row(1), ("Player 2", true, vec![("fruit", false)], WeekTotal { dailies: 1, points: 2 }));
    assert_eq!(row(2), ("Player 3", false, vec![("fruit", true)], WeekTotal::default()));

    let route = format!("entries/{}/ghost", table.members[1].day[0].entry);
    let reply = client.call(1, "GET", &route, "").unwrap();
    let (ghost, result): (Ghost, _) = (success(&reply).unwrap(), contest_level(DAILY).judge(better).unwrap().0);
    assert_eq!((ghost.scores.len(), ghost.scores.last().copied()), (better.moves.len(), result.score));
    assert!(!String::from_utf8_lossy(reply.body()).contains(&format!("\"{}\"", better.moves[0].1)));
    assert_eq!(refusal(client.call(9, "GET", &route, "")), (404, Reason::NotFound));
}

fn only_members_read_and_only_the_founder_changes(database: &Database) {
    let server = TestServer::start(database);
    let client = &server.client;
    let [circle, ..] = [1, 2, 3, 4].map(|player| client.join(player, INVITATION).unwrap());
    let other = client.join(9, 0xdef).unwrap();
    let ids = Vec::from_iter(client.table(1, circle, TODAY).unwrap().members.iter().map(|member| member.member));
    let read = |player| client.call(player, "GET", &format!("circles/{circle}/days/{TODAY}"), "");
    let remove =
        |player, index: usize| client.call(player, "DELETE", &format!("circles/{circle}/members/{}", ids[index]), "");
    let renew = |player, to| {
        client.call(
            player,
            "PUT",
            &format!("circles/{circle}/invitation"),
            &json!({ "invitation": key(to) }).to_string(),
        )
    };
    let through_their_own = client.call(9, "DELETE", &format!("circles/{other}/members/{}", ids[1]), "");
    for reply in [read(9), remove(9, 1), renew(9, 7), client.ask_to_join(9, 7, None), through_their_own] {
        assert_eq!(refusal(reply), (404, Reason::NotFound));
    }
    assert_eq!([remove(2, 2), renew(2, 7)].map(refusal), [(403, Reason::NotFounder); 2]);
    assert_eq!(refusal(renew(1, 0xdef)), (409, Reason::Conflict));

    assert_eq!([remove(1, 2), renew(1, 7)].map(|reply| reply.unwrap().status()), [204; 2]);
    assert_eq!([read(3), client.ask_to_join(3, INVITATION, None)].map(refusal), [(404, Reason::NotFound); 2]);
    let listed =
        |player| success::<Circles>(&client.call(player, "GET", "circles", "").unwrap()).unwrap().circles.len();
    assert_eq!([2, 3].map(listed), [1, 0]);

    // A founder who leaves has a successor, and the circle goes with its last member.
    assert_eq!([remove(1, 0), remove(2, 3)].map(|reply| reply.unwrap().status()), [204; 2]);
    assert_eq!(client.call(2, "DELETE", "player", "").unwrap().status(), 204);
    assert_eq!(refusal(client.ask_to_join(5, 7, None)), (404, Reason::NotFound));
    assert_eq!(client.call(5, "PUT", "player", r#"{"name": "Player 2"}"#).unwrap().status(), 204);
}

#[test]
fn a_circle_and_a_player_have_their_limits() {
    let (database, _folder) = sqlite();
    let server = TestServer::start(&database);
    (1..=MOST_MEMBERS as u64).for_each(|player| _ = server.client.join(player, INVITATION).unwrap());
    assert_eq!(refusal(server.client.ask_to_join(99, INVITATION, None)), (409, Reason::CircleFull));
    server.client.join(7, INVITATION).unwrap();
    (1..MOST_CIRCLES as u64).for_each(|invitation| _ = server.client.join(1, invitation).unwrap());
    assert_eq!(refusal(server.client.ask_to_join(1, 99, Some("One more"))), (409, Reason::TooManyCircles));
    assert_eq!(refusal(server.client.ask_to_join(2, 99, None)), (404, Reason::NotFound));
}

#[test]
fn titles_stay_text_and_members_keep_their_names() {
    let (database, _folder) = sqlite();
    let server = TestServer::start(&database);
    let title = "<b>'); DROP TABLE 雪";
    assert_eq!(server.client.ask_to_join(1, INVITATION, Some(title)).unwrap().status(), 200);
    assert_eq!(server.client.table(1, 1, TODAY).unwrap().title, title);
    assert_eq!(refusal(server.client.ask_to_join(1, 5, Some("\u{202e}"))), (400, Reason::BadName));
    assert_eq!(refusal(server.client.call(2, "PUT", "player", r#"{"name": "player 1"}"#)), (409, Reason::NameTaken));
    let short = r#"{"invitation": "abc", "name": "Ada", "title": "Ours"}"#;
    assert_eq!(refusal(server.client.call(2, "POST", "circles", short)), (400, Reason::Malformed));
    for date in ["today", "0000-01-01"] {
        assert_eq!(
            refusal(server.client.call(1, "GET", &format!("circles/1/days/{date}"), "")),
            (404, Reason::NotFound)
        );
    }
    server.client.table(1, 1, "9999-12-31").unwrap();
}
