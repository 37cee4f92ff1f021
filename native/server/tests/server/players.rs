//! Names, keys and removal.

use serde_json::json;
use tilefair_contest::{Entry, Reason};
use tilefair_server::Database;
use tilefair_session::Stored;

use crate::{FRUIT, SNOW, TestServer, game, refusal};

on_both_databases!(
    a_name_that_looks_like_another_or_like_nothing_is_refused,
    names_stay_text_and_belong_to_one_key,
    an_entry_is_given_back_to_its_owner_alone,
    an_entry_is_removed_only_by_its_owner_or_the_host
);

fn names_stay_text_and_belong_to_one_key(database: &Database) {
    let (server, entry) = (TestServer::start(database), game(FRUIT, 0));
    let names = ["<img src=x onerror=f()>", "'); DROP TABLE entries--", r#"\"$1" %s &amp;"#, "می\u{200c}روم 雪", "Zoë"];
    for (name, player) in names.iter().zip(1..) {
        assert_eq!(server.client.offer(player, name, &entry).unwrap().status(), 200, "{name}");
    }
    assert_eq!(server.names(FRUIT), names);
    for alike in ["Zoë", " ZOË", "Zoe\u{308}", "Ｚ o\u{200d}ë"] {
        assert_eq!(refusal(server.client.offer(9, alike, &entry)), (409, Reason::NameTaken), "{alike}");
    }
    for bad in ["", " \u{200d} ", "a\0b", "\u{202e}abc", &"é".repeat(25)] {
        assert_eq!(refusal(server.client.offer(9, bad, &entry)), (400, Reason::BadName), "{bad:?}");
    }

    server.client.offer(5, "Renamed", &entry).unwrap();
    server.client.offer(9, "zoë", &entry).unwrap();
    assert_eq!(server.names(FRUIT)[4..], ["Renamed", "zoë"]);

    let rename = |player, name| server.client.call(player, "PUT", "player", &json!({ "name": name }).to_string());
    assert_eq!(refusal(rename(9, "renamed")), (409, Reason::NameTaken));
    assert_eq!(refusal(rename(9, "")), (400, Reason::BadName));
    assert_eq!(refusal(server.client.call(9, "PUT", "player", "Ada")), (400, Reason::Malformed));
    for (player, name) in [(77, "Ada"), (9, "Ada"), (5, "RENAMED")] {
        assert_eq!(rename(player, name).unwrap().status(), 204);
    }
    assert_eq!(server.names(FRUIT)[4..], ["RENAMED", "Ada"]);
}

fn an_entry_is_given_back_to_its_owner_alone(database: &Database) {
    let (server, entry) = (TestServer::start(database), game(FRUIT, 0));
    server.client.post(1, &entry).unwrap();
    let own = |player, contest| server.client.call(player, "GET", &format!("player/entries/{contest}"), "");
    assert_eq!(Entry::from_json(str::from_utf8(own(1, FRUIT).unwrap().body()).unwrap()), Ok(entry));
    for (player, contest) in [(2, FRUIT), (1, SNOW), (1, "chess/daily/2026-12-25")] {
        assert_eq!(refusal(own(player, contest)), (404, Reason::NotFound));
    }
}

fn an_entry_is_removed_only_by_its_owner_or_the_host(database: &Database) {
    let (server, fruit, snow) = (TestServer::start(database), game(FRUIT, 0), game(SNOW, 0));
    let ids = [1, 2, 3, 4].map(|player| {
        server.client.post(player, &snow).unwrap();
        server.client.post(player, &fruit).unwrap().own.unwrap().entry
    });
    let first = format!("entries/{}", ids[0]);
    assert_eq!(refusal(server.client.call(2, "DELETE", &first, "")), (404, Reason::NotFound));
    assert_eq!(refusal(server.client.send("DELETE", &format!("api/v1/{first}"), &[], b"")), (400, Reason::BadKey));
    assert_eq!(server.client.call(1, "DELETE", &first, "").unwrap().status(), 204);
    assert_eq!(server.client.call(2, "DELETE", "player", "").unwrap().status(), 204);
    assert_eq!(server.names(FRUIT), ["Player 3", "Player 4"]);

    let (store, runtime) = (&server.local.store, &server.local.runtime);
    assert!(runtime.block_on(store.remove_entry(ids[2])).unwrap());
    assert_eq!(runtime.block_on(store.remove_name(&"PLAYER 4".parse().unwrap())).unwrap(), Some(2));
    assert_eq!(server.client.standings(0, FRUIT).unwrap().placing.players, 0);
    assert_eq!(server.names(SNOW), ["Player 1", "Player 3"]);
    assert_eq!(server.client.offer(9, "Player 2", &fruit).unwrap().status(), 200);
    assert_eq!(refusal(server.client.offer(8, "Player 1", &fruit)), (409, Reason::NameTaken));
}

fn a_name_that_looks_like_another_or_like_nothing_is_refused(database: &Database) {
    let (server, entry) = (TestServer::start(database), game(FRUIT, 0));
    let rename = |player, name| server.client.call(player, "PUT", "player", &json!({ "name": name }).to_string());
    let twins = [("Ada", "\u{410}d\u{430}"), ("Weiß", "WEISS"), ("BOB", "ВОВ"), ("Bill", "BiII"), ("Ζευς", "ΖΕΥΣ")];
    for ((name, twin), player) in twins.into_iter().zip(1..) {
        assert_eq!(server.client.offer(player, name, &entry).unwrap().status(), 200, "{name}");
        assert_eq!(refusal(server.client.offer(9, twin, &entry)), (409, Reason::NameTaken), "{twin}");
        assert_eq!(refusal(rename(9, twin)), (409, Reason::NameTaken), "{twin}");
    }
    for marks in ["\u{301}", "\u{301} \u{20dd}\u{200d}"] {
        assert_eq!(refusal(server.client.offer(9, marks, &entry)), (400, Reason::BadName), "{marks:?}");
        assert_eq!(refusal(rename(1, marks)), (400, Reason::BadName), "{marks:?}");
    }
    for (unlike, player) in ["Adà", "Вова", "🙂"].into_iter().zip(10..) {
        assert_eq!(server.client.offer(player, unlike, &entry).unwrap().status(), 200, "{unlike}");
    }
    assert_eq!(rename(2, "WEISS").unwrap().status(), 204);
}
