//! One server, with contests under two revisions of a game.

use std::sync::Arc;

use tilefair_contest::{Contest, ContestLevel, Entry, Reason};
use tilefair_core::{Keys, Revision};
use tilefair_lights::{INFO, MODULE, SECOND_REVISION_FROM};
use tilefair_module::Games;
use tilefair_server::Leaderboards;
use tilefair_server_test_support::LocalServer;
use tilefair_session::{MoveLog, Replay, Stored, hash_text};

use crate::{FRIDAY, refusal, site, sqlite};

static GAMES: Games = Games::new(&[&MODULE]);

/// The contest's own solution, played under these rules, and its score.
fn entry(contest: Contest, revision: u32) -> (Entry, Option<i64>) {
    let level = ContestLevel::new(contest, GAMES).level.with_keys(&Keys::new().with("rules", revision)).unwrap();
    let log = GAMES.written_solution(&level).unwrap();
    let (hash, score) = (hash_text(&level), MODULE.rules().replay(level, &log).unwrap().result().score);
    let MoveLog { moves, clock } = log;
    (Entry { contest: contest.to_string(), hash, assisted: false, moves, clock }, score)
}

#[test]
fn each_contest_is_judged_and_replayed_under_its_own_revision() {
    let (database, _folder) = sqlite();
    let adjust = |boards| Leaderboards { games: GAMES, clock: Arc::new(|| FRIDAY), ..boards };
    let server = LocalServer::start(site(), &database, adjust).unwrap();
    let client = server.client();
    for (date, own, other) in [(SECOND_REVISION_FROM.add_days(-1), 1, 2), (SECOND_REVISION_FROM, 2, 1)] {
        let contest = Contest::daily(INFO.id, date);
        let ((right, score), (wrong, other_score)) = (entry(contest, own), entry(contest, other));
        assert_ne!(score, other_score);
        assert_eq!(refusal(client.offer(1, "Player 1", &wrong)).1, Reason::OtherLevel);
        let row = client.post(1, &right).unwrap().own.unwrap();
        assert_eq!(row.ending.score, score);
        let watched = client.call(1, "GET", &format!("entries/{}", row.entry), "").unwrap();
        let replay = Replay::from_json(str::from_utf8(watched.body()).unwrap()).unwrap();
        assert_eq!(replay.level(&GAMES).unwrap().revision(), Revision(own));
    }
}

#[test]
fn a_daily_of_a_superseded_recipe_is_called_outdated_in_a_way_that_every_release_understands() {
    let (database, _folder) = sqlite();
    let adjust = |boards| Leaderboards { games: GAMES, clock: Arc::new(|| FRIDAY), ..boards };
    let server = LocalServer::start(site(), &database, adjust).unwrap();
    let contest = Contest::daily(INFO.id, SECOND_REVISION_FROM);
    let [old] = &MODULE.bots().superseded_dailies(SECOND_REVISION_FROM)[..] else { panic!("one recipe came before") };
    assert_eq!(old.about.id, Some(format!("daily-1/{SECOND_REVISION_FROM}")));
    let MoveLog { moves, clock } = GAMES.written_solution(old).unwrap();
    let outdated = Entry { contest: contest.to_string(), hash: hash_text(old), assisted: false, moves, clock };
    let answer = |entry: &Entry| {
        let response = server.client().offer(1, "Player 1", entry).unwrap();
        assert_eq!(response.status().as_u16(), 422);
        serde_json::from_slice::<serde_json::Value>(response.body()).unwrap()
    };
    let told = answer(&outdated);
    assert!(told["error"] == "other_level" && told["detail"] == "outdated", "{told}");
    assert!(told["message"].as_str().unwrap().contains("reload the app to update it"));
    assert_eq!(answer(&entry(contest, 1).0).get("detail"), None);
}
