//! What keeps comparisons honest: the pace of hands, copies, and the histogram.

use tilefair_contest::{Contest, ContestLevel, Entry, Reason};
use tilefair_registry::GAMES;
use tilefair_server::Database;
use tilefair_session::{Link, MoveLog};

use crate::{DAILY, FRUIT, SNOW, TestServer, contest_level, distinct_games, game, refusal, sqlite};

on_both_databases!(copies_are_marked_and_left_out_of_the_histogram);

fn copies_are_marked_and_left_out_of_the_histogram(database: &Database) {
    let (server, level) = (TestServer::start(database), contest_level(DAILY));
    let [worst, middle, best] = &distinct_games(DAILY);
    let is_copy = |player, entry: &Entry| server.client.post(player, entry).unwrap().own.unwrap().copy;
    let later = Entry { moves: best.moves.iter().map(|(at, made)| (at + 7, made.clone())).collect(), ..best.clone() };
    let MoveLog { moves, clock } = GAMES.written_solution(&level.level).unwrap();
    let posts = [worst, middle, best, &later, &Entry { moves, clock, ..best.clone() }];
    assert_eq!(
        Vec::from_iter((1..).zip(posts).map(|(player, entry)| is_copy(player, entry))),
        [false, false, false, true, true]
    );
    assert!(!is_copy(3, best));

    let place = |player| {
        let spread = server.client.histogram(player, DAILY).unwrap();
        assert_eq!(spread.histogram.counts.iter().sum::<i64>(), spread.players);
        (spread.players, spread.own.is_some(), spread.beaten)
    };
    assert_eq!([1, 3, 4, 9].map(place), [(3, true, 0), (3, true, 2), (3, false, 0), (3, false, 0)]);
    assert_eq!(server.client.standings(0, DAILY).unwrap().placing.players, 5);

    for player in [3, 5] {
        server.client.call(player, "DELETE", "player", "").unwrap();
    }
    assert_eq!(place(2), (2, true, 1));
    assert!(!is_copy(6, best), "a player who leaves and joins again is no copy of those who copied them");
}

#[test]
fn the_same_shortest_line_is_no_copy() {
    let (database, _folder) = sqlite();
    let (server, entry) = (TestServer::start(&database), game(SNOW, 0));
    assert!((1..=2).all(|player| !server.client.post(player, &entry).unwrap().own.unwrap().copy));
    assert_eq!(server.client.histogram(1, SNOW).unwrap().histogram.counts, [2]);
    assert_eq!(server.client.histogram(1, FRUIT).unwrap().players, 0);
}

/// A game of taps on the first cell that takes one, so many milliseconds apart, which then waits for the time to end.
fn tapped(level: &ContestLevel, gap: u32) -> Entry {
    let mut session = GAMES[level.contest.game()].rules().session(level.level.clone()).unwrap();
    let cells = (1..=14).flat_map(|row| ('a'..='j').map(move |column| format!("{column}{row}")));
    // A board is replaced only once its power-ups are spent.
    let moves = Vec::from_iter(cells.chain(["shuffle", "bomb:a14", "colour:a14"].map(String::from)));
    for at in (0..200).map(|count| count * gap) {
        moves.iter().find(|&made| session.extend(&[(at, made.clone())]).is_ok());
    }
    session.advance(3_600_000);
    let MoveLog { moves, clock } = session.log();
    assert!(moves.len() > 100, "{} moves", moves.len());
    Entry { contest: level.contest.to_string(), hash: level.hash.clone(), assisted: false, moves, clock }
}

#[test]
fn against_the_clock_a_game_faster_than_hands_is_refused_but_still_plays() {
    let (database, _folder) = sqlite();
    let (server, stars) = (TestServer::start(&database), GAMES.find("stars").unwrap());
    let mut levels =
        Contest::all(GAMES, stars, "2026-12-25".parse().unwrap()).skip(1).map(|it| ContestLevel::new(it, GAMES));
    let timed =
        levels.find(|it| GAMES[stars].rules().session(it.level.clone()).unwrap().time_left().is_some()).unwrap();
    for gap in [0, 49] {
        let entry = tapped(&timed, gap);
        assert_eq!(refusal(server.client.offer(1, "Ada", &entry)), (422, Reason::FasterThanHands));
        let link = Link::of_game(&timed.level, MoveLog { moves: entry.moves, clock: entry.clock }, false);
        assert!(GAMES.open_link(&link).unwrap().result().is_success());
    }
    server.client.post(1, &tapped(&timed, 50)).unwrap();

    let untimed = game("blocks/classic/2026-W52", 0);
    assert!(untimed.moves.len() > 60);
    server
        .client
        .post(1, &Entry { moves: untimed.moves.iter().map(|(_, made)| (0, made.clone())).collect(), ..untimed })
        .unwrap();
}
