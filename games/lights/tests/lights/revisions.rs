//! Two revisions of one game, side by side.

use tilefair_contest::{Contest, ContestLevel, Entry, Rejection};
use tilefair_core::{Keys, Revision, Seed};
use tilefair_levels::calendar::Week;
use tilefair_levels::{Level, split_moves};
use tilefair_lights::rules::Lights;
use tilefair_lights::{INFO, MODULE, SECOND_REVISION_FROM};
use tilefair_module::Games;
use tilefair_scene::DisplayOptions;
use tilefair_session::{Link, Origin, Save, Session, Stored};

static GAMES: Games = Games::new(&[&MODULE]);
/// What `LINE` scores under each revision: it lights three lamps, puts them out, and then puts out five.
const SCORES: [(u32, i64); 2] = [(1, 80), (2, 47)];
const LINE: &str = "d4 d4 b2";

fn cross(revision: u32) -> Level {
    Level::of::<Lights>(Keys::new().with("rules", revision).with("board", ".*..\n***.\n.*..\n....")).unwrap()
}

fn played(level: Level, line: &str) -> Session<Lights> {
    let mut session = Session::start(level).unwrap();
    for text in split_moves(line) {
        session.play(text.parse().unwrap()).unwrap();
    }
    session
}

#[test]
fn each_revision_has_its_own_score_and_hash() {
    for (revision, score) in SCORES {
        assert_eq!(played(cross(revision), LINE).result().score, Some(score));
    }
    assert_ne!(cross(1).hash(), cross(2).hash());
}

#[test]
fn a_level_that_names_no_revision_has_the_first_and_an_unknown_one_is_refused() {
    assert_eq!(Level::parse("format = 1\ngame = 'lights'", &GAMES).unwrap().revision(), Revision::FIRST);
    let fault = Level::parse("format = 1\ngame = 'lights'\nrules = 3", &GAMES).unwrap_err();
    assert!(fault.cause.contains("a newer one is needed"), "{fault}");
}

#[test]
fn a_save_resumes_under_its_own_revision() {
    for (revision, score) in SCORES {
        let save = Save::from_json(&played(cross(revision), LINE).save(Origin::Opened { place: 0 }).to_json()).unwrap();
        let stage =
            MODULE.view().resume(save.replay.level(&GAMES).unwrap(), &save, &DisplayOptions::default()).unwrap();
        assert_eq!(stage.result().score, Some(score));
    }
}

#[test]
fn a_link_plays_under_its_own_revision() {
    for (revision, score) in SCORES {
        let address = Link::of_game(&cross(revision), played(cross(revision), LINE).log(), false).to_fragment();
        assert_eq!(GAMES.open_link(&Link::read(&address).unwrap()).unwrap().result().score, Some(score));
    }
}

#[test]
fn free_play_changes_at_once_and_contests_only_from_their_date() {
    let preset = &INFO.presets[0];
    assert_eq!(preset.level(&GAMES, 1, &Seed::default()).unwrap().revision(), Revision(2));
    for (date, revision) in [(SECOND_REVISION_FROM.add_days(-1), Revision(1)), (SECOND_REVISION_FROM, Revision(2))] {
        assert_eq!(GAMES.daily(INFO.id, date).revision(), revision);
        assert_eq!(preset.weekly(&GAMES, Week::of(date)).revision(), revision);
    }
}

#[test]
fn a_contest_refuses_its_own_board_played_under_the_other_revision() {
    let judge = ContestLevel::new(Contest::daily(INFO.id, SECOND_REVISION_FROM), GAMES);
    let entry = |revision: u32| {
        let level = judge.level.with_keys(&Keys::new().with("rules", revision)).unwrap();
        let session = played(level, judge.level.about.solution.as_ref().unwrap());
        Entry::of(judge.contest, session.save(Origin::Daily { date: SECOND_REVISION_FROM }))
    };
    assert!(judge.judge(&entry(2)).is_ok());
    assert_eq!(judge.judge(&entry(1)), Err(Rejection::OtherLevel));
}
