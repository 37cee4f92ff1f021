//! Several servers on one PostgreSQL.

use std::thread::scope;

use tilefair_runtime::contest::{Entry, Reason};
use tilefair_server::rig::Postgres;

use crate::{FRUIT, Fair, course, game, refusal};

#[test]
fn two_servers_that_start_and_take_entries_at_once_agree() {
    let Some(postgres) = Postgres::for_test() else { return };
    let (database, course) = (postgres.url.parse().unwrap(), course(FRUIT));
    let fairs = scope(|scope| [(); 2].map(|()| scope.spawn(|| Fair::open(&database))).map(|it| it.join().unwrap()));
    let games: Vec<Entry> = (0..12).map(|number| game(FRUIT, number)).collect();
    let game_of = |player: u64, sender: usize| &games[(player as usize * 5 + sender) % games.len()];
    scope(|scope| {
        for (sender, fair) in fairs.iter().cycle().take(4).enumerate() {
            scope.spawn(move || {
                (1..=40).for_each(|player| drop(fair.client.post(player, game_of(player, sender)).unwrap()))
            });
        }
    });
    let best = |player| (0..4).map(|sender| course.judge(game_of(player, sender)).unwrap().0.merit()).max();
    let bests: Vec<_> = (1..=40).map(best).collect();
    for (player, best) in (1..).zip(&bests) {
        let [one, other] = fairs.each_ref().map(|fair| fair.client.standings(player, course.contest).unwrap());
        assert_eq!(one, other);
        let (own, ahead) = (one.placing.own.unwrap(), bests.iter().filter(|other| *other > best).count());
        assert_eq!((one.placing.players, own.ending.score, own.rank), (40, *best, 1 + ahead as i64));
    }
}

#[test]
fn the_games_outlast_a_crash_of_the_database_and_so_do_the_entries() {
    let Some(postgres) = Postgres::for_test() else { return };
    let (fair, entry) = (Fair::open(&postgres.url.parse().unwrap()), game(FRUIT, 0));
    fair.client.post(1, &entry).unwrap();
    postgres.halt().unwrap();
    assert_eq!(fair.client.send("GET", "", &[], b"").unwrap().status(), 200);
    scope(|scope| {
        scope.spawn(|| assert_eq!(refusal(fair.client.call(2, "GET", "health", "")), (503, Reason::Unavailable)));
        assert_eq!(refusal(fair.client.offer(2, "Ada", &entry)), (503, Reason::Unavailable));
    });
    postgres.resume().unwrap();
    fair.client.post(3, &entry).unwrap();
    assert_eq!(fair.names(FRUIT), ["Player 1", "Player 3"]);
}
