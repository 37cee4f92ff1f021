//! What the first release stored. These files are never changed, and every later release must open them whole.

use tilefair_core::Named;
use tilefair_games::{GameId, with_game};
use tilefair_levels::daily::Date;
use tilefair_runtime::{
    ACHIEVEMENTS, Backup, Link, Origin, Progress, Save, Session, Spare, Statistics, Store, Stored, Summary,
};

use crate::Memory;

#[test]
fn a_link_from_each_game_plays_to_its_score() {
    let links = include_str!("../format-1/links.txt").lines().map(|line| line.splitn(4, ' ').collect::<Vec<_>>());
    let mut games = Vec::new();
    for link in links {
        let (level, outcome) = Link::read(link[3]).unwrap().open().unwrap();
        assert_eq!([level.game().name(), outcome.status.name(), &outcome.merit().to_string()], link[..3]);
        games.push(level.game());
    }
    assert_eq!(games, GameId::ALL);
}

/// A backup holds every kind of stored text as it was stored.
#[test]
fn a_backup_opens_whole() {
    let store = Memory::default();
    Backup::from_json(include_str!("../format-1/backup.json")).unwrap().import(&store).unwrap();
    let progress = store.change(&mut Progress::default(), |progress| progress.clone());
    assert_eq!(Summary::of(&progress, "snow"), Summary { passed: 1, done: 1, stars: 3 });
    assert_eq!(progress.streak(GameId::Snow, Date::new(2026, 12, 25).unwrap()), 1);
    assert!(progress.best("stars/classic").is_some());
    assert!(store.change(&mut Statistics::default(), |statistics| ACHIEVEMENTS[0].is_earned(statistics)));
    assert_eq!(Spare::all(&store).len(), 1);

    let mut origins = [false; 6];
    for name in store.names().iter().filter(|name| name.starts_with("save/")) {
        let save: Save = store.load(name).unwrap().unwrap();
        with_game!(save.replay.level().unwrap().game(), G => {
            assert_eq!(Session::<G>::resume(&save).unwrap().moves_made(), save.replay.moves.len());
        });
        origins[match save.origin {
            Origin::Preset { .. } => 0,
            Origin::Opened { .. } => 1,
            Origin::Campaign { .. } => 2,
            Origin::Daily { .. } => 3,
            Origin::Weekly { .. } => 4,
            Origin::Shared { .. } => 5,
        }] = true;
    }
    assert_eq!((origins, store.troubles.take()), ([true; 6], Vec::new()));
}
