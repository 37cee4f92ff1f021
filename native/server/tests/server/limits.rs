//! Size, work and rate.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use tilefair_contest::{Entry, Reason};
use tilefair_server_test_support::{LocalServer, key};

use crate::{FRUIT, TestServer, game, refusal, site, sqlite};

/// Sends the head of a post and no more.
fn begin_post(server: &TestServer, from: u8, more: &str) -> BufReader<TcpStream> {
    let mut stream = TcpStream::connect(server.local.address).unwrap();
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
    let server = TestServer::start(&database);
    assert_eq!(status(&mut begin_post(&server, 1, "content-length: 2097153")), "413");
    let mut chunked = begin_post(&server, 2, "transfer-encoding: chunked");
    write!(chunked.get_mut(), "200001\r\n{}", " ".repeat(0x200001)).unwrap();
    assert_eq!(status(&mut chunked), "413");
}

#[test]
fn too_many_moves_are_refused_before_any_is_run() {
    let (database, _folder) = sqlite();
    let entry = Entry { moves: vec![(0, "a1".to_owned()); 200_001], ..game(FRUIT, 0) };
    let reply = TestServer::start(&database).client.offer(1, "Ada", &entry).unwrap();
    assert!(reply.status() == 413 && String::from_utf8_lossy(reply.body()).contains("200,000 moves"));
}

#[test]
fn a_full_queue_of_large_posts_turns_away_only_large_posts() {
    let (database, _folder) = sqlite();
    let server = TestServer::start(&database);
    let begin_large = |from| begin_post(&server, from, "content-length: 2097152\r\nexpect: 100-continue");
    let mut waiting: Vec<_> = (1..=16).map(begin_large).collect();
    assert!(waiting.iter_mut().all(|stream| status(stream) == "100"));
    assert_eq!(status(&mut begin_large(17)), "503");
    assert_eq!(server.client.send("GET", "", &[], b"").unwrap().status(), 200);
    server.client.post(1, &game(FRUIT, 0)).unwrap();
    assert_eq!(server.names(FRUIT), ["Player 1"]);
}

#[test]
fn a_chunked_post_is_charged_for_what_was_sent() {
    let (database, _folder) = sqlite();
    let server = TestServer::start(&database);
    let post = |bytes: usize| {
        let mut stream = begin_post(&server, 1, "transfer-encoding: chunked");
        write!(stream.get_mut(), "{bytes:x}\r\n{}\r\n0\r\n\r\n", " ".repeat(bytes)).unwrap();
        status(&mut stream)
    };
    assert!((0..20).all(|_| post(345) == "400"));
    assert_eq!(post(2 << 20), "400");
    assert_eq!(status(&mut begin_post(&server, 1, "content-length: 0")), "429");
}

#[test]
fn an_entry_holds_no_more_moves_than_its_contest_can_need() {
    let (database, _folder) = sqlite();
    let server = TestServer::start(&database);
    for contest in ["bubbles/daily/2026-12-25", "bubbles/endless/2026-W52"] {
        let played = game(contest, 0);
        let padded = |swaps: u32| {
            let later = played.moves.iter().map(|(at, made)| (at + 1000 * swaps, made.clone()));
            let moves = (0..swaps).map(|swap| (1000 * swap, "swap".to_owned())).chain(later).collect();
            Entry { moves, clock: played.clock + 1000 * swaps, ..played.clone() }
        };
        assert_eq!(refusal(server.client.offer(1, "Ada", &padded(20_000))), (413, Reason::TooLarge), "{contest}");
        assert_eq!(server.client.offer(1, "Ada", &padded(500)).unwrap().status(), 200, "{contest}");
    }
}

#[test]
fn one_address_is_slowed_and_others_are_not() {
    let (database, _folder) = sqlite();
    let server = TestServer::start(&database);
    let post = |player| server.client.call(player, "POST", "entries", "").unwrap();
    let (taken, slowed) = (0..1000).map(|sent| (sent, post(1))).find(|(_, reply)| reply.status() == 429).unwrap();
    assert!(taken >= 60 && slowed.headers()["retry-after"] == "1");
    assert_eq!(post(2).status(), 400);
}

#[test]
fn a_forwarded_address_is_believed_only_behind_a_proxy() {
    let (database, _folder) = sqlite();
    let server = LocalServer::start(site(), &database, |boards| boards).unwrap();
    let client = server.client();
    assert!((0..1000).any(|player| client.call(player, "POST", "entries", "").unwrap().status() == 429));
}
