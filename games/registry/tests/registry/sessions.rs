//! A game in progress: undo, clocks and its record.

use tilefair_conformance::support::play::casual_game;
use tilefair_core::{Game, Status};
use tilefair_fruit::FruitBots;
use tilefair_registry::GAMES;
use tilefair_session::{DecodeError, MoveLog, Origin, Session};
use tilefair_stars::rules::Stars;

use crate::support::{pairs, play};

fn replayed(session: &Session<Stars>) -> Session<Stars> {
    let replay = session.record();
    Session::replay(replay.level(&GAMES).unwrap(), &replay.log()).unwrap()
}

#[test]
fn undo_is_exact_across_checkpoints() {
    let mut long = casual_game::<FruitBots>(140);
    assert_eq!(long.moves_made(), 140);
    for moves in [129, 128, 127, 64, 63] {
        while long.moves_made() > moves as usize {
            long.undo();
        }
        assert_eq!(long.game(), casual_game::<FruitBots>(moves).game());
    }
}

#[test]
fn undo_is_help_only_where_it_reveals_hidden_chance() {
    let (mut open, mut hidden) = (pairs(""), casual_game::<FruitBots>(1));
    play(&mut open, "a1");
    assert!(open.undo() && hidden.undo());
    assert_eq!((open.is_assisted(), hidden.is_assisted()), (false, true));
}

#[test]
fn an_assisted_win_earns_at_most_two_stars() {
    let mut session = pairs("mode = \"clear\"");
    play(&mut session, "a1 a1 a1 a1");
    assert_eq!(session.stars(), 3);
    session.mark_assisted();
    assert_eq!(session.stars(), 2);
}

#[test]
fn a_slow_second_pop_loses_the_combo_in_play_and_in_the_replay() {
    let score_after = |pause: u32| {
        let mut session = pairs("");
        play(&mut session, "a1");
        session.advance(session.now() + pause);
        play(&mut session, "a1");
        assert_eq!(replayed(&session).result(), session.result());
        session.game().score()
    };
    assert!(score_after(0) > score_after(10_000));
}

#[test]
fn the_clock_ends_a_timed_game_and_undo_gives_no_time_back() {
    let mut session = pairs("mode = \"timed\"\nseconds = 10");
    play(&mut session, "a1");
    session.advance(9000);
    assert_eq!(session.status(), Status::Playing);
    session.advance(20_000);
    assert_eq!((session.status(), session.time_left(), session.can_undo()), (Status::Over, Some(0), false));
    assert_eq!(replayed(&session).status(), Status::Over);
}

#[test]
fn a_record_is_checked_move_by_move() {
    let refusal = |moves: &[(u32, &str)]| {
        let moves = moves.iter().map(|&(at, made)| (at, made.to_owned())).collect();
        Session::<Stars>::replay(pairs("").level().clone(), &MoveLog { moves, clock: 0 }).unwrap_err().to_string()
    };
    assert!(refusal(&[(1, "a1"), (2, "z9")]).contains("move 2"));
    assert!(refusal(&[(1, "wait")]).contains("only the clock"));
    assert!(refusal(&[(9, "a1"), (2, "a1")]).contains("its time is before"));
}

#[test]
fn a_save_whose_level_was_altered_is_refused() {
    let mut session = pairs("");
    play(&mut session, "a1");
    let mut save = session.save(Origin::Opened { place: 0 });
    save.replay.level = save.replay.level.replace('Y', "P");
    let level = save.replay.level(&GAMES).unwrap();
    assert_eq!(
        Session::<Stars>::resume(level, &save).unwrap_err(),
        DecodeError::Damaged("its level has been changed".into())
    );
}
