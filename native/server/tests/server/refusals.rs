//! Entries that are not what they claim.

use serde_json::{Value, json};
use tilefair_contest::{Entry, Reason, Submission};
use tilefair_session::Stored;

use crate::{FRUIT, TestServer, contest_level, game, refusal, sqlite};

fn body(entry: &Entry) -> String {
    Submission { name: "Ada".to_owned(), entry: entry.clone() }.to_json()
}

#[test]
fn a_replay_that_is_altered_illegal_cut_short_or_assisted_is_refused() {
    let (database, _folder) = sqlite();
    let (server, good) = (TestServer::start(&database), game(FRUIT, 0));
    type Alteration = fn(&mut Entry);
    let changes: [(Alteration, Reason); 11] = [
        (|entry| entry.moves[3].1 = "a1-h8".to_owned(), Reason::Illegal),
        (|entry| entry.moves[3].1 = "<b>".to_owned(), Reason::Illegal),
        (|entry| entry.moves[3].1 = "timeup".to_owned(), Reason::Illegal),
        (|entry| entry.moves[3].0 = 0, Reason::Illegal),
        (|entry| drop(entry.moves.remove(0)), Reason::Illegal),
        (|entry| entry.moves.push(entry.moves[24].clone()), Reason::Illegal),
        (|entry| entry.moves.truncate(24), Reason::Unfinished),
        (|entry| entry.moves.clear(), Reason::Unfinished),
        (|entry| entry.assisted = true, Reason::Assisted),
        (|entry| entry.contest = FRUIT.replace("W52", "W51"), Reason::OtherLevel),
        (|entry| entry.hash = "0".repeat(16), Reason::OtherLevel),
    ];
    for (number, (change, reason)) in changes.into_iter().enumerate() {
        let mut entry = good.clone();
        change(&mut entry);
        assert_eq!(refusal(server.client.offer(1, "Ada", &entry)), (422, reason), "change {number}");
    }
    assert!(server.names(FRUIT).is_empty());
}

#[test]
fn a_game_of_a_changed_level_is_refused_whichever_hash_it_claims() {
    let (database, _folder) = sqlite();
    let (server, mut longer) = (TestServer::start(&database), contest_level(FRUIT));
    let true_hash = longer.hash.clone();
    longer.level = longer.level.with_move_limit(30).unwrap();
    longer.hash = format!("{:016x}", longer.level.hash());
    let entry = tilefair_server_test_support::finished_game(&longer, 0).unwrap();
    assert_eq!(refusal(server.client.offer(1, "Ada", &entry)), (422, Reason::OtherLevel));
    assert_eq!(refusal(server.client.offer(1, "Ada", &Entry { hash: true_hash, ..entry })), (422, Reason::Illegal));
}

#[test]
fn a_claimed_score_counts_for_nothing() {
    let (database, _folder) = sqlite();
    let (server, entry) = (TestServer::start(&database), game(FRUIT, 0));
    let mut boast: Value = serde_json::from_str(&body(&entry)).unwrap();
    boast["score"] = json!(999_999_999);
    server.client.call(1, "POST", "entries", &boast.to_string()).unwrap();
    let top = server.client.standings(1, FRUIT).unwrap().top;
    assert_eq!(top[0].ending, contest_level(FRUIT).judge(&entry).unwrap().0);
}

#[test]
fn what_is_no_entry_gets_a_reason() {
    let (database, _folder) = sqlite();
    let (server, good) = (TestServer::start(&database), body(&game(FRUIT, 0)));
    let post = |body: &str| refusal(server.client.call(1, "POST", "entries", body));
    for bad in ["", "[]", &good[..good.len() / 2], &good.replace("classic", "zen"), &"[".repeat(100_000)] {
        assert_eq!(post(bad), (400, Reason::Malformed), "{bad:.40}");
    }
    assert_eq!(post(&good.replace("\"format\":1", "\"format\":2")), (400, Reason::NewerFormat));
    for key in [&[][..], &[("tilefair-key", "guess")]] {
        assert_eq!(refusal(server.client.send("POST", "api/v1/entries", key, good.as_bytes())), (400, Reason::BadKey));
    }
    let missing = ["contests/fruit/daily/2026-02-30", "contests/%ff", "entries/x", "entries/99999999999999999999", "x"];
    for route in missing {
        assert_eq!(refusal(server.client.call(1, "GET", route, "")), (404, Reason::NotFound), "{route}");
    }
}
