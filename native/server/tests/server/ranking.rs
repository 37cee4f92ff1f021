//! What is ranked, and what can be watched.

use tilefair_contest::{Contest, ContestLevel, Phase, Reason};
use tilefair_registry::GAMES;
use tilefair_server::Database;
use tilefair_server_test_support::finished_game;
use tilefair_session::{Replay, Stored};

use crate::{FRIDAY, FRUIT, HOUR, SNOW, TestServer, contest_level, game, refusal, sqlite};

on_both_databases!(a_player_counts_once_with_their_best_game, a_day_runs_from_the_first_time_zone_to_the_last);

fn a_player_counts_once_with_their_best_game(database: &Database) {
    let (server, level) = (TestServer::start(database), contest_level(FRUIT));
    let mut games = [1, 2, 3].map(|number| game(FRUIT, number));
    games.sort_by_key(|game| level.judge(game).unwrap().0.merit());
    let [worst, middle, best] = &games;
    let first = server.client.post(1, middle).unwrap();
    assert_eq!(server.client.post(1, middle).unwrap(), first);
    assert_eq!(server.client.post(1, worst).unwrap(), first);
    assert_eq!(server.client.post(2, best).unwrap().own.unwrap().rank, 1);
    assert_eq!(server.client.standings(1, level.contest).unwrap().placing.own.unwrap().rank, 2);

    let improved = server.client.post(1, best).unwrap();
    let own = improved.own.unwrap();
    assert_eq!((improved.players, own.rank, own.ending), (2, 1, level.judge(best).unwrap().0));
    assert_eq!(server.names(FRUIT), ["Player 2", "Player 1"]);
}

fn a_day_runs_from_the_first_time_zone_to_the_last(database: &Database) {
    let (server, entry) = (TestServer::start(database), game(SNOW, 0));
    let (opens, ends) = (FRIDAY - 14 * HOUR, FRIDAY + 36 * HOUR);
    let closes = ends + 7 * 24 * HOUR;
    server.set_clock(opens - 1);
    assert_eq!(refusal(server.client.offer(1, "Early", &entry)), (403, Reason::NotOpen));
    server.set_clock(opens);
    let route = format!("entries/{}", server.client.post(1, &entry).unwrap().own.unwrap().entry);
    server.set_clock(ends - 1);
    server.client.post(2, &entry).unwrap();
    assert_eq!(refusal(server.client.call(2, "GET", &route, "")), (403, Reason::NotOver));
    server.set_clock(ends);
    assert_eq!(server.client.call(2, "GET", &route, "").unwrap().status(), 200);
    server.set_clock(closes - 1);
    server.client.post(3, &entry).unwrap();
    server.set_clock(closes);
    assert_eq!(refusal(server.client.offer(4, "Tardy", &entry)), (403, Reason::Closed));

    let standings = server.client.standings(0, entry.contest).unwrap();
    assert_eq!(standings.phase, Phase::Closed);
    assert_eq!(standings.top.iter().map(|row| row.late).collect::<Vec<_>>(), [false, false, true]);
}

#[test]
fn every_contest_takes_a_game_and_gives_back_a_replay_of_the_same_result() {
    let (database, _folder) = sqlite();
    let (server, date) = (TestServer::start(&database), "2026-12-25".parse().unwrap());
    for (contest, player) in GAMES.ids().flat_map(|game| Contest::all(GAMES, game, date)).zip(1..) {
        server.set_clock(FRIDAY);
        let entry =
            finished_game(&ContestLevel::new(contest, GAMES), 0).unwrap_or_else(|error| panic!("{contest}: {error}"));
        let row = server.client.post(player, &entry).unwrap().own.unwrap();
        server.set_clock(FRIDAY + 4 * 24 * HOUR);
        let reply = server.client.call(0, "GET", &format!("entries/{}", row.entry), "").unwrap();
        let replay = Replay::from_json(str::from_utf8(reply.body()).unwrap()).unwrap();
        let session = GAMES[contest.game()].rules().replay(replay.level(&GAMES).unwrap(), &replay.log()).unwrap();
        let watched = (session.result().status.has_ended(), session.result().score, session.result().moves);
        assert_eq!(watched, (true, row.ending.score, row.ending.moves as usize), "{contest}");
    }
}
