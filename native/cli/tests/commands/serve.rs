//! `serve` and `remove`, on loopback, with a small stand-in for the site.

use std::sync::mpsc;
use std::time::{SystemTime, UNIX_EPOCH};

use tilefair_contest::{Contest, ContestLevel, Entry};
use tilefair_levels::calendar::{Date, Week};
use tilefair_registry::GAMES;
use tilefair_server_test_support::{Client, finished_game, postgres};

use crate::server_process::ServerProcess;
use crate::support::{TestFolder, sample};

fn this_weeks_game() -> Entry {
    let days = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs() / 86_400;
    let week = Week::of(Date::from_days_since_1970(days as i64));
    finished_game(&ContestLevel::new(Contest::parse(&format!("fruit/classic/{week}"), GAMES).unwrap(), GAMES), 0)
        .unwrap()
}

#[test]
fn with_no_command_it_serves_the_site_and_a_makers_levels_on_loopback() {
    let folder = TestFolder::new();
    let server =
        ServerProcess::start(folder.write("mine.toml", sample("pack.toml")), "--levels mine.toml --db sqlite://boards");
    let port = server.url.strip_prefix("http://127.0.0.1:").unwrap().trim_end_matches('/');
    assert_eq!(server.text(""), "the games");
    folder.write("draft/index.html", "edited");
    assert_eq!(server.text(""), "edited");
    assert!(server.text("pack.toml").contains("[[level]]"));
    folder.run(&format!("serve --no-open --port {port}")).ends(2, &format!("port {port} is taken"));
}

#[test]
fn lan_prints_an_address_and_a_code_for_phones() {
    let folder = TestFolder::new();
    let mut server = ServerProcess::start(&folder, "serve --lan --host 127.0.0.1");
    let lines = server.printed.by_ref().map(Result::unwrap).take_while(|line| !line.contains("Ctrl-C"));
    let lines: Vec<String> = lines.collect();
    assert!(lines[0].contains("phone") && lines[0].ends_with(&server.url), "{lines:?}");
    assert!(lines.iter().filter(|line| line.contains('█')).count() > 12, "{lines:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn scores_need_no_set_up_survive_a_clean_stop_and_can_be_removed() {
    let (folder, entry) = (TestFolder::new(), this_weeks_game());
    let mut server = ServerProcess::start(&folder, "serve");
    let ids = [1, 2, 3].map(|player| Client::new(&server.url).post(player, &entry).unwrap().own.unwrap().entry);
    folder.run(&format!("remove --entry {}", ids[0])).done();
    crate::signals::interrupt(&server.child);
    assert!(server.child.wait().unwrap().success());
    assert!(folder.path("data/tilefair/leaderboards.sqlite").exists());

    assert_eq!(folder.run("remove --name player2").done(), "Removed 1 entry\n");
    folder.run("remove --name nobody").ends(1, "no such entry or name");
    let server = ServerProcess::start(&folder, "serve");
    let top = Client::new(&server.url).standings(0, &entry.contest).unwrap().top;
    assert_eq!(top.iter().map(|row| row.entry).collect::<Vec<_>>(), ids[2..]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_broken_database_stops_the_server_only_if_it_was_asked_for() {
    let folder = TestFolder::new();
    folder.write("data/tilefair/leaderboards.sqlite", "my notes");
    assert!(ServerProcess::start(&folder, "serve").text("api/v1/health").contains(r#""leaderboards":false"#));
    folder.run("serve --port 0 --no-open --db sqlite://data/tilefair/leaderboards.sqlite").ends(2, "cannot be opened");
    assert_eq!(folder.read("data/tilefair/leaderboards.sqlite"), "my notes");
    let misspelt = folder.run("serve --port 0 --no-open --db postgers://me:secret@127.0.0.1/boards");
    assert!(!misspelt.err.contains("secret"));
    misspelt.ends(2, "postgres://");
}

#[test]
fn the_host_sets_the_room_for_syncs() {
    let (folder, largest) = (TestFolder::new(), "A".repeat(512 << 10));
    let server = ServerProcess::start(&folder, "serve --sync-quota 1");
    let write = |id| Client::new(&server.url).replace_sync(id, 0, &largest).unwrap().status();
    assert_eq!([1, 2, 3].map(write), [200, 200, 507]);
}

fn killing_it_under_load_loses_nothing_acknowledged(database: &str) {
    const CLIENTS: u64 = 8;
    let (folder, entry, words) =
        (TestFolder::new(), &this_weeks_game(), format!("serve --behind-proxy --db {database}"));
    let mut acknowledged = Vec::new();
    for round in 0..3 {
        let (server, (sender, receiver)) = (ServerProcess::start(&folder, &words), mpsc::channel());
        std::thread::scope(|scope| {
            for first in (0..CLIENTS).map(|client| (round * CLIENTS + client) << 20) {
                let (client, sender) = (Client::new(&server.url), sender.clone());
                let taken = move |&player: &u64| {
                    let syncs = || client.replace_sync(player, 0, "AAAA").is_ok_and(|reply| reply.status() == 200);
                    client.post(player, entry).is_ok() && client.join(player, player).is_ok() && syncs()
                };
                scope.spawn(move || (first..).take_while(taken).try_for_each(|player| sender.send(player)));
            }
            drop(sender);
            acknowledged.extend(receiver.iter().take(40));
            drop(server);
        });
        acknowledged.extend(receiver);
    }
    let server = ServerProcess::start(&folder, &words);
    let client = Client::new(&server.url);
    assert!(acknowledged.len() >= 120);
    for player in acknowledged {
        assert!(client.standings(player, &entry.contest).unwrap().placing.own.is_some(), "player {player} was lost");
        assert_eq!(client.ask_to_join(player, player, None).unwrap().status(), 200, "circle {player} was lost");
        assert_eq!(client.call(player, "GET", "sync", "").unwrap().status(), 200, "sync {player} was lost");
    }
}

#[test]
fn killing_it_loses_nothing_from_sqlite() {
    killing_it_under_load_loses_nothing_acknowledged("sqlite://boards.sqlite");
}

#[test]
fn killing_it_loses_nothing_from_postgres() {
    if let Some(postgres) = postgres() {
        killing_it_under_load_loses_nothing_acknowledged(&postgres.url());
    }
}
