//! Names, keys and removal.

use serde_json::json;
use tilefair_runtime::contest::Reason;
use tilefair_server::Database;

use crate::{FRUIT, Fair, SNOW, game, refusal};

on_both_databases!(names_stay_text_and_belong_to_one_key, an_entry_is_removed_only_by_its_owner_or_the_host);

fn names_stay_text_and_belong_to_one_key(database: &Database) {
    let (fair, entry) = (Fair::open(database), game(FRUIT, 0));
    let names = ["<img src=x onerror=f()>", "'); DROP TABLE entries--", r#"\"$1" %s &amp;"#, "می\u{200c}روم 雪", "Zoë"];
    for (name, player) in names.iter().zip(1..) {
        assert_eq!(fair.client.offer(player, name, &entry).unwrap().status(), 200, "{name}");
    }
    assert_eq!(fair.names(FRUIT), names);
    for alike in ["Zoë", " ZOË", "Zoe\u{308}", "Ｚ o\u{200d}ë"] {
        assert_eq!(refusal(fair.client.offer(9, alike, &entry)), (409, Reason::NameTaken), "{alike}");
    }
    for bad in ["", " \u{200d} ", "a\0b", "\u{202e}abc", &"é".repeat(25)] {
        assert_eq!(refusal(fair.client.offer(9, bad, &entry)), (400, Reason::BadName), "{bad:?}");
    }

    fair.client.offer(5, "Renamed", &entry).unwrap();
    fair.client.offer(9, "zoë", &entry).unwrap();
    assert_eq!(fair.names(FRUIT)[4..], ["Renamed", "zoë"]);

    let rename = |player, name| fair.client.call(player, "PUT", "player", &json!({ "name": name }).to_string());
    assert_eq!(refusal(rename(9, "renamed")), (409, Reason::NameTaken));
    assert_eq!(refusal(rename(9, "")), (400, Reason::BadName));
    assert_eq!(refusal(fair.client.call(9, "PUT", "player", "Ada")), (400, Reason::Malformed));
    for (player, name) in [(77, "Ada"), (9, "Ada"), (5, "RENAMED")] {
        assert_eq!(rename(player, name).unwrap().status(), 204);
    }
    assert_eq!(fair.names(FRUIT)[4..], ["RENAMED", "Ada"]);
}

fn an_entry_is_removed_only_by_its_owner_or_the_host(database: &Database) {
    let (fair, fruit, snow) = (Fair::open(database), game(FRUIT, 0), game(SNOW, 0));
    let ids = [1, 2, 3, 4].map(|player| {
        fair.client.post(player, &snow).unwrap();
        fair.client.post(player, &fruit).unwrap().own.unwrap().entry
    });
    let first = format!("entries/{}", ids[0]);
    assert_eq!(refusal(fair.client.call(2, "DELETE", &first, "")), (404, Reason::NotFound));
    assert_eq!(refusal(fair.client.send("DELETE", &format!("api/v1/{first}"), &[], b"")), (400, Reason::BadKey));
    assert_eq!(fair.client.call(1, "DELETE", &first, "").unwrap().status(), 204);
    assert_eq!(fair.client.call(2, "DELETE", "player", "").unwrap().status(), 204);
    assert_eq!(fair.names(FRUIT), ["Player 3", "Player 4"]);

    let (store, runtime) = (&fair.server.store, &fair.server.runtime);
    assert!(runtime.block_on(store.remove_entry(ids[2])).unwrap());
    assert_eq!(runtime.block_on(store.remove_name(&"PLAYER 4".parse().unwrap())).unwrap(), 2);
    assert_eq!(fair.client.standings(0, fruit.contest).unwrap().placing.players, 0);
    assert_eq!(fair.names(SNOW), ["Player 1", "Player 3"]);
    assert_eq!(fair.client.offer(9, "Player 2", &fruit).unwrap().status(), 200);
    assert_eq!(refusal(fair.client.offer(8, "Player 1", &fruit)), (409, Reason::NameTaken));
}
