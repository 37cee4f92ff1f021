//! `serve` and `remove`, on loopback, with a small stand-in for the site.

use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Stdio};
use std::sync::mpsc;
use std::time::{SystemTime, UNIX_EPOCH};

use tilefair_games::GameId;
use tilefair_levels::daily::{Date, Week};
use tilefair_runtime::contest::{Contest, Course, Entry};
use tilefair_server::rig::{Client, Postgres, finished_game};

use crate::{Desk, sample};

/// It is killed when dropped.
struct Server {
    child: Child,
    printed: Lines<BufReader<ChildStdout>>,
    url: String,
}

impl Server {
    fn start(desk: &Desk, words: &str) -> Server {
        desk.write("draft/index.html", "the games");
        let mut child = desk.command(&format!("{words} --port 0 --no-open")).stdout(Stdio::piped()).spawn().unwrap();
        let mut printed = BufReader::new(child.stdout.take().unwrap()).lines();
        let url = printed.next().unwrap().unwrap().strip_prefix("Tilefair is at ").unwrap().to_owned();
        Server { child, printed, url }
    }

    fn text(&self, path: &str) -> String {
        String::from_utf8(Client::new(&self.url).send("GET", path, &[], b"").unwrap().into_body()).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn this_weeks_game() -> Entry {
    let days = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs() / 86_400;
    let week = Week::of(Date::from_days_since_1970(days as i64));
    finished_game(&Course::of(Contest::weekly(GameId::Fruit, "classic", week).unwrap()), 0).unwrap()
}

#[test]
fn with_no_command_it_serves_the_site_and_a_makers_levels_on_loopback() {
    let desk = Desk::new();
    let server = Server::start(desk.write("mine.toml", sample("pack.toml")), "--levels mine.toml --db sqlite://boards");
    let port = server.url.strip_prefix("http://127.0.0.1:").unwrap().trim_end_matches('/');
    assert_eq!(server.text(""), "the games");
    assert!(server.text("pack.toml").contains("[[level]]"));
    desk.run(&format!("serve --no-open --port {port}")).ends(2, &format!("port {port} is taken"));
}

#[test]
fn lan_prints_an_address_and_a_code_for_phones() {
    let desk = Desk::new();
    let mut server = Server::start(&desk, "serve --lan --host 127.0.0.1");
    let lines = server.printed.by_ref().map(Result::unwrap).take_while(|line| !line.contains("Ctrl-C"));
    let lines: Vec<String> = lines.collect();
    assert!(lines[0].contains("phone") && lines[0].ends_with(&server.url), "{lines:?}");
    assert!(lines.iter().filter(|line| line.contains('█')).count() > 12, "{lines:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn scores_need_no_set_up_survive_a_clean_stop_and_can_be_removed() {
    let (desk, entry) = (Desk::new(), this_weeks_game());
    let mut server = Server::start(&desk, "serve");
    let ids = [1, 2, 3].map(|player| Client::new(&server.url).post(player, &entry).unwrap().own.unwrap().entry);
    desk.run(&format!("remove --entry {}", ids[0])).done();
    crate::signals::interrupt(&server.child);
    assert!(server.child.wait().unwrap().success());
    assert!(desk.path("data/tilefair/leaderboards.sqlite").exists());

    assert_eq!(desk.run("remove --name player2").done(), "Removed 1 entry\n");
    desk.run("remove --name nobody").ends(1, "no such entry or name");
    let server = Server::start(&desk, "serve");
    let top = Client::new(&server.url).standings(0, entry.contest).unwrap().top;
    assert_eq!(top.iter().map(|row| row.entry).collect::<Vec<_>>(), ids[2..]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_broken_database_stops_the_server_only_if_it_was_asked_for() {
    let desk = Desk::new();
    desk.write("data/tilefair/leaderboards.sqlite", "my notes");
    assert!(Server::start(&desk, "serve").text("api/v1/health").contains(r#""leaderboards":false"#));
    desk.run("serve --port 0 --no-open --db sqlite://data/tilefair/leaderboards.sqlite").ends(2, "cannot be opened");
    assert_eq!(desk.read("data/tilefair/leaderboards.sqlite"), "my notes");
    let misspelt = desk.run("serve --port 0 --no-open --db postgers://me:secret@127.0.0.1/boards");
    assert!(!misspelt.err.contains("secret"));
    misspelt.ends(2, "postgres://");
}

fn killing_it_under_load_loses_no_acknowledged_entry(database: &str) {
    const CLIENTS: u64 = 8;
    let (desk, entry, words) = (Desk::new(), &this_weeks_game(), format!("serve --behind-proxy --db {database}"));
    let mut acknowledged = Vec::new();
    for round in 0..3 {
        let (server, (sender, receiver)) = (Server::start(&desk, &words), mpsc::channel());
        std::thread::scope(|scope| {
            for first in (0..CLIENTS).map(|client| (round * CLIENTS + client) << 20) {
                let (client, sender) = (Client::new(&server.url), sender.clone());
                let taken = move |&player: &u64| client.post(player, entry).is_ok();
                scope.spawn(move || (first..).take_while(taken).try_for_each(|player| sender.send(player)));
            }
            drop(sender);
            acknowledged.extend(receiver.iter().take(40));
            drop(server);
        });
        acknowledged.extend(receiver);
    }
    let server = Server::start(&desk, &words);
    let client = Client::new(&server.url);
    assert!(acknowledged.len() >= 120);
    for player in acknowledged {
        assert!(client.standings(player, entry.contest).unwrap().placing.own.is_some(), "player {player} was lost");
    }
}

#[test]
fn killing_it_loses_nothing_from_sqlite() {
    killing_it_under_load_loses_no_acknowledged_entry("sqlite://boards.sqlite");
}

#[test]
fn killing_it_loses_nothing_from_postgres() {
    if let Some(postgres) = Postgres::for_test() {
        killing_it_under_load_loses_no_acknowledged_entry(&postgres.url);
    }
}
