use tilefair_core::{Game, Status};
use tilefair_games::fruit::Fruit;
use tilefair_games::stars::Stars;
use tilefair_games::{GameId, with_game};
use tilefair_runtime::{Origin, Replay, Save, Session, Stored, Unreadable};

use crate::{casual_game, pairs, play, save_after};

#[test]
fn every_game_resumes_exactly_with_its_undo_history_and_clock() {
    for &game in GameId::ALL {
        with_game!(game, G => {
            let mut session = casual_game::<G>(game, 12);
            assert!(session.undo() && session.undo());
            let text = session.save(Origin::Shared { to_beat: None }).to_json();
            let mut resumed = Session::<G>::resume(&Save::from_json(&text).unwrap()).unwrap();
            assert_eq!((resumed.now(), resumed.outcome(), resumed.game()), (session.now(), session.outcome(), session.game()));
            assert_eq!(resumed.redo().unwrap().after, session.redo().unwrap().after);
            while session.undo() {
                assert!(resumed.undo());
                assert_eq!(resumed.game(), session.game());
            }
        });
    }
}

#[test]
fn undo_is_exact_across_checkpoints() {
    let mut long = casual_game::<Fruit>(GameId::Fruit, 140);
    assert_eq!(long.moves_made(), 140);
    for moves in [129, 128, 127, 64, 63] {
        while long.moves_made() > moves as usize {
            long.undo();
        }
        assert_eq!(long.game(), casual_game::<Fruit>(GameId::Fruit, moves).game());
    }
}

#[test]
fn undo_is_help_only_where_it_reveals_hidden_chance() {
    let (mut open, mut hidden) = (pairs(""), casual_game::<Fruit>(GameId::Fruit, 1));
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
        assert_eq!(Session::<Stars>::replay(&session.record()).unwrap().outcome(), session.outcome());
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
    assert_eq!(Session::<Stars>::replay(&session.record()).unwrap().status(), Status::Over);
}

#[test]
fn a_record_is_checked_move_by_move() {
    let refusal = |moves: &[(u32, &str)]| {
        let moves = moves.iter().map(|&(at, made)| (at, made.to_owned())).collect();
        Session::<Stars>::replay(&Replay { moves, ..pairs("").record() }).unwrap_err().to_string()
    };
    assert!(refusal(&[(1, "a1"), (2, "z9")]).contains("move 2"));
    assert!(refusal(&[(1, "wait")]).contains("only the clock"));
    assert!(refusal(&[(9, "a1"), (2, "a1")]).contains("its time is before"));
}

#[test]
fn a_save_whose_level_was_altered_is_refused() {
    let mut save = save_after("a1");
    save.replay.level = save.replay.level.replace('Y', "P");
    assert_eq!(Session::<Stars>::resume(&save).unwrap_err(), Unreadable::Damaged("its level has been changed".into()));
}
