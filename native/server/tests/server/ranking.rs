//! What is ranked, and what can be watched.

use tilefair_core::Game;
use tilefair_games::{GameId, with_game};
use tilefair_runtime::contest::{Contest, Course, Phase, Reason};
use tilefair_runtime::{Replay, Session, Stored};
use tilefair_server::Database;
use tilefair_server::rig::finished_game;

use crate::{FRIDAY, FRUIT, Fair, HOUR, SNOW, course, game, refusal, sqlite};

on_both_databases!(a_player_counts_once_with_their_best_game, a_day_runs_from_the_first_time_zone_to_the_last);

fn a_player_counts_once_with_their_best_game(database: &Database) {
    let (fair, course) = (Fair::open(database), course(FRUIT));
    let mut games = [1, 2, 3].map(|number| game(FRUIT, number));
    games.sort_by_key(|game| course.judge(game).unwrap().0.merit());
    let [worst, middle, best] = &games;
    let first = fair.client.post(1, middle).unwrap();
    assert_eq!(fair.client.post(1, middle).unwrap(), first);
    assert_eq!(fair.client.post(1, worst).unwrap(), first);
    assert_eq!(fair.client.post(2, best).unwrap().own.unwrap().rank, 1);
    assert_eq!(fair.client.standings(1, course.contest).unwrap().placing.own.unwrap().rank, 2);

    let improved = fair.client.post(1, best).unwrap();
    let own = improved.own.unwrap();
    assert_eq!((improved.players, own.rank, own.ending), (2, 1, course.judge(best).unwrap().0));
    assert_eq!(fair.names(FRUIT), ["Player 2", "Player 1"]);
}

fn a_day_runs_from_the_first_time_zone_to_the_last(database: &Database) {
    let (fair, entry) = (Fair::open(database), game(SNOW, 0));
    let (opens, ends) = (FRIDAY - 14 * HOUR, FRIDAY + 36 * HOUR);
    let closes = ends + 7 * 24 * HOUR;
    fair.set_clock(opens - 1);
    assert_eq!(refusal(fair.client.offer(1, "Early", &entry)), (403, Reason::NotOpen));
    fair.set_clock(opens);
    let route = format!("entries/{}", fair.client.post(1, &entry).unwrap().own.unwrap().entry);
    fair.set_clock(ends - 1);
    fair.client.post(2, &entry).unwrap();
    assert_eq!(refusal(fair.client.call(2, "GET", &route, "")), (403, Reason::NotOver));
    fair.set_clock(ends);
    assert_eq!(fair.client.call(2, "GET", &route, "").unwrap().status(), 200);
    fair.set_clock(closes - 1);
    fair.client.post(3, &entry).unwrap();
    fair.set_clock(closes);
    assert_eq!(refusal(fair.client.offer(4, "Tardy", &entry)), (403, Reason::Closed));

    let standings = fair.client.standings(0, entry.contest).unwrap();
    assert_eq!(standings.phase, Phase::Closed);
    assert_eq!(standings.top.iter().map(|row| row.late).collect::<Vec<_>>(), [false, false, true]);
}

#[test]
fn every_contest_takes_a_game_and_gives_back_a_replay_of_the_same_result() {
    let (database, _folder) = sqlite();
    let (fair, date) = (Fair::open(&database), "2026-12-25".parse().unwrap());
    for (contest, player) in GameId::ALL.iter().flat_map(|&game| Contest::all(game, date)).zip(1..) {
        fair.set_clock(FRIDAY);
        let entry = finished_game(&Course::of(contest), 0).unwrap_or_else(|error| panic!("{contest}: {error}"));
        let row = fair.client.post(player, &entry).unwrap().own.unwrap();
        fair.set_clock(FRIDAY + 4 * 24 * HOUR);
        let reply = fair.client.call(0, "GET", &format!("entries/{}", row.entry), "").unwrap();
        let replay = Replay::from_json(str::from_utf8(reply.body()).unwrap()).unwrap();
        let watched = with_game!(contest.game(), G => {
            let session = Session::<G>::replay(&replay).unwrap();
            (session.status().has_ended(), session.game().score(), session.moves_made())
        });
        assert_eq!(watched, (true, row.ending.score, row.ending.moves as usize), "{contest}");
    }
}
