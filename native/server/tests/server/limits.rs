//! Size, work and rate.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use tilefair_runtime::contest::{Entry, Reason};
use tilefair_server::rig::{Running, key};

use crate::{FRUIT, Fair, files, game, refusal, sqlite};

/// Sends the head of a post and no more.
fn begin_post(fair: &Fair, from: u8, more: &str) -> BufReader<TcpStream> {
    let mut stream = TcpStream::connect(fair.server.address).unwrap();
    let caller = format!("tilefair-key: {}\r\nx-forwarded-for: 192.0.2.{from}", key(1));
    write!(stream, "POST /api/v1/entries HTTP/1.1\r\nhost: test\r\n{caller}\r\n{more}\r\n\r\n").unwrap();
    BufReader::new(stream)
}

fn status(stream: &mut BufReader<TcpStream>) -> String {
    stream.lines().next().unwrap().unwrap().split(' ').nth(1).unwrap().to_owned()
}

#[test]
fn an_oversized_request_is_refused_whether_or_not_it_says_its_size() {
    let (database, _folder) = sqlite();
    let fair = Fair::open(&database);
    assert_eq!(status(&mut begin_post(&fair, 1, "content-length: 2097153")), "413");
    let mut chunked = begin_post(&fair, 2, "transfer-encoding: chunked");
    write!(chunked.get_mut(), "200001\r\n{}", " ".repeat(0x200001)).unwrap();
    assert_eq!(status(&mut chunked), "413");
}

#[test]
fn too_many_moves_are_refused_before_any_is_run() {
    let (database, _folder) = sqlite();
    let entry = Entry { moves: vec![(0, "a1".to_owned()); 200_001], ..game(FRUIT, 0) };
    let reply = Fair::open(&database).client.offer(1, "Ada", &entry).unwrap();
    assert!(reply.status() == 413 && String::from_utf8_lossy(reply.body()).contains("200,000 moves"));
}

#[test]
fn a_full_queue_turns_entries_away_while_pages_and_standings_are_served() {
    let (database, _folder) = sqlite();
    let (fair, entry) = (Fair::open(&database), game(FRUIT, 0));
    let take_room = |from| {
        let mut stream = begin_post(&fair, from, "content-length: 2097152\r\nexpect: 100-continue");
        assert_eq!(status(&mut stream), "100");
        stream
    };
    let _waiting: Vec<_> = (1..=16).map(take_room).collect();
    assert_eq!(refusal(fair.client.offer(1, "Ada", &entry)), (503, Reason::Busy));
    assert_eq!(fair.client.send("GET", "", &[], b"").unwrap().status(), 200);
    assert!(fair.names(FRUIT).is_empty());
}

#[test]
fn one_address_is_slowed_and_others_are_not() {
    let (database, _folder) = sqlite();
    let fair = Fair::open(&database);
    let post = |player| fair.client.call(player, "POST", "entries", "").unwrap();
    let (taken, slowed) = (0..1000).map(|sent| (sent, post(1))).find(|(_, reply)| reply.status() == 429).unwrap();
    assert!(taken >= 60 && slowed.headers()["retry-after"] == "1");
    assert_eq!(post(2).status(), 400);
}

#[test]
fn a_forwarded_address_is_believed_only_behind_a_proxy() {
    let (database, _folder) = sqlite();
    let server = Running::start(files(), &database, |boards| boards).unwrap();
    let client = server.client();
    assert!((0..1000).any(|player| client.call(player, "POST", "entries", "").unwrap().status() == 429));
}
