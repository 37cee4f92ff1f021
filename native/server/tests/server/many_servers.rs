//! Several servers on one PostgreSQL.

use std::thread::scope;

use tilefair_contest::{Entry, Reason};
use tilefair_server_test_support::postgres;

use crate::{FRUIT, TestServer, contest_level, game, refusal};

#[test]
fn two_servers_that_start_and_take_entries_at_once_agree() {
    let Some(postgres) = postgres() else { return };
    let (database, level) = (postgres.url().parse().unwrap(), contest_level(FRUIT));
    let servers =
        scope(|scope| [(); 2].map(|()| scope.spawn(|| TestServer::start(&database))).map(|it| it.join().unwrap()));
    let games: Vec<Entry> = (0..12).map(|number| game(FRUIT, number)).collect();
    let game_of = |player: u64, sender: usize| &games[(player as usize * 5 + sender) % games.len()];
    scope(|scope| {
        for (sender, server) in servers.iter().cycle().take(4).enumerate() {
            scope.spawn(move || {
                (1..=40).for_each(|player| drop(server.client.post(player, game_of(player, sender)).unwrap()))
            });
        }
    });
    let best = |player| (0..4).map(|sender| level.judge(game_of(player, sender)).unwrap().0.merit()).max();
    let bests: Vec<_> = (1..=40).map(best).collect();
    for (player, best) in (1..).zip(&bests) {
        let [one, other] = servers.each_ref().map(|server| server.client.standings(player, level.contest).unwrap());
        assert_eq!(one, other);
        let (own, ahead) = (one.placing.own.unwrap(), bests.iter().filter(|other| *other > best).count());
        assert_eq!((one.placing.players, own.ending.score, own.rank), (40, *best, 1 + ahead as i64));
    }
}

#[test]
fn the_games_outlast_a_crash_of_the_database_and_so_do_the_entries() {
    let Some(postgres) = postgres() else { return };
    let (server, entry) = (TestServer::start(&postgres.url().parse().unwrap()), game(FRUIT, 0));
    server.client.post(1, &entry).unwrap();
    postgres.halt().unwrap();
    assert_eq!(server.client.send("GET", "", &[], b"").unwrap().status(), 200);
    scope(|scope| {
        scope.spawn(|| assert_eq!(refusal(server.client.call(2, "GET", "health", "")), (503, Reason::Unavailable)));
        assert_eq!(refusal(server.client.offer(2, "Ada", &entry)), (503, Reason::Unavailable));
    });
    postgres.resume().unwrap();
    server.client.post(3, &entry).unwrap();
    assert_eq!(server.names(FRUIT), ["Player 1", "Player 3"]);
}
