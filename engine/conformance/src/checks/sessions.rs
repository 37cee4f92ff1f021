//! A game in progress survives being stored and shared.

use tilefair_module::Games;
use tilefair_session::{Link, Origin, Save, Session, Stored};

use crate::Samples;
use crate::support::levels::parse_file;
use crate::support::play::casual_game;

pub fn a_save_resumes_exactly_with_its_undo_history_and_clock<S: Samples>() {
    let mut session = casual_game::<S::Bots>(12);
    assert!(session.undo() && session.undo());
    let save = Save::from_json(&session.save(Origin::Shared { to_beat: None }).to_json()).unwrap();
    let mut resumed = Session::<S::Game>::resume(parse_file::<S::Game>(&save.replay.level).unwrap(), &save).unwrap();
    assert_eq!((resumed.now(), resumed.result(), resumed.game()), (session.now(), session.result(), session.game()));
    assert_eq!(resumed.redo().unwrap().after, session.redo().unwrap().after);
    while session.undo() {
        assert!(resumed.undo());
        assert_eq!(resumed.game(), session.game());
    }
}

pub fn a_link_gives_the_same_result_and_assisted_mark<S: Samples>() {
    let mut session = casual_game::<S::Bots>(15);
    session.mark_assisted();
    let fragment = Link::of_game(session.level(), session.log(), true).to_fragment();
    let link = Link::read(&format!("https://example.org/games/{fragment}")).unwrap();
    assert_eq!(Games::new(const { &[S::MODULE] }).open_link(&link).unwrap().result(), session.result());
}
