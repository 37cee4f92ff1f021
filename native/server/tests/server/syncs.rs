//! Syncs: conditional writes, limits and expiry.

use tilefair_contest::Reason;
use tilefair_contest::sync::{DAYS_KEPT, MOST_BYTES, SyncRecord};
use tilefair_server::Database;
use tilefair_server_test_support::success;

use crate::{FRIDAY, HOUR, TestServer, refusal, sqlite};

const KEPT: i64 = DAYS_KEPT * 24 * HOUR;

on_both_databases!(of_two_writes_to_one_version_one_wins, expiry_and_deletion_give_room_back);

fn read(server: &TestServer, id: u64) -> Option<SyncRecord> {
    success(&server.client.call(id, "GET", "sync", "").unwrap()).ok()
}

fn of_two_writes_to_one_version_one_wins(database: &Database) {
    let server = TestServer::start(database);
    for version in 0..5 {
        let write = |data: &'static str| {
            (server.local.client().replace_sync(1, version, data).unwrap().status().as_u16(), data)
        };
        let mut replies = std::thread::scope(|scope| {
            ["AAAA", "BBBB", "CCCC"].map(|data| scope.spawn(move || write(data))).map(|it| it.join().unwrap())
        });
        replies.sort();
        assert_eq!(replies.map(|(status, _)| status), [200, 409, 409]);
        assert_eq!(
            read(&server, 1),
            Some(SyncRecord { version: version + 1, expires: FRIDAY + KEPT, data: replies[0].1.into() })
        );
    }
    assert_eq!(read(&server, 2), None);
    assert_eq!(server.client.call(2, "DELETE", "sync", "").unwrap().status(), 204);
    assert_eq!(refusal(server.client.replace_sync(2, 5, "AAAA")), (404, Reason::NotFound));
    assert_eq!(refusal(server.client.send("GET", "api/v1/sync", &[], b"")), (400, Reason::BadKey));
    assert!(read(&server, 1).is_some());
}

fn expiry_and_deletion_give_room_back(database: &Database) {
    let (server, largest) = (TestServer::start(database), "A".repeat(MOST_BYTES));
    let write = |id, version, data: &str| server.client.replace_sync(id, version, data);
    assert_eq!(refusal(write(1, 0, &format!("{largest}A"))), (413, Reason::TooLarge));
    assert_eq!([write(1, 0, "<p>"), write(1, 0, "")].map(refusal), [(400, Reason::Malformed); 2]);
    assert_eq!([write(1, 0, &largest), write(2, 0, "AAAA")].map(|reply| reply.unwrap().status()), [200; 2]);
    assert_eq!([write(3, 0, &largest), write(2, 1, &largest)].map(refusal), [(507, Reason::OverQuota); 2]);

    server.set_clock(FRIDAY + KEPT - 1);
    assert_eq!(write(2, 1, "BBBB").unwrap().status(), 200);
    server.set_clock(FRIDAY + KEPT);
    assert_eq!([1, 2].map(|id| read(&server, id).is_some()), [false, true]);
    assert_eq!(refusal(write(1, 1, "AAAA")), (404, Reason::NotFound));
    assert_eq!(write(3, 0, &largest).unwrap().status(), 200);

    assert_eq!(server.client.call(3, "DELETE", "sync", "").unwrap().status(), 204);
    assert_eq!((read(&server, 3), write(4, 0, &largest).unwrap().status().as_u16()), (None, 200));
}

#[test]
fn one_address_can_start_only_a_few() {
    let (database, _folder) = sqlite();
    let server = TestServer::start(&database);
    let start = |id: u64| {
        let headers = [("tilefair-sync", &*format!("{id:032x}"))];
        server.client.send("PUT", "api/v1/sync", &headers, br#"{"replaces": 0, "data": "AAAA"}"#).unwrap().status()
    };
    assert_eq!((0..40).filter(|&id| start(id) == 200).count(), 30);
}
