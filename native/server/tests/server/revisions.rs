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
