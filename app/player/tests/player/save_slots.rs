//! Where a game in progress is kept, as several tabs see it.

use tilefair_app::{ConflictSave, MemoryStore, Merged, Progress, SaveSlot, Storage, StorageError};
use tilefair_session::Stored;

use crate::samples::save_after;

const PLACE: &str = "stars/opened";
const NAME: &str = "save/stars/opened";

fn two_tabs(store: &Storage) -> [SaveSlot; 2] {
    SaveSlot::new(PLACE).put(store, &save_after("a1"));
    [(); 2].map(|()| {
        let mut tab = SaveSlot::new(PLACE);
        assert_eq!(tab.load(store), Some(save_after("a1")));
        tab
    })
}

#[test]
fn an_old_tab_with_nothing_new_leaves_the_newer_game() {
    let store = Storage::new(MemoryStore::default());
    let [mut old, mut new] = two_tabs(&store);
    new.put(&store, &save_after("a1 b1"));
    old.put(&store, &save_after("a1"));
    assert_eq!(old.changed_elsewhere(&store), Some(save_after("a1 b1")));
    assert_eq!(ConflictSave::all(&store), []);
}

#[test]
fn of_two_games_that_diverged_both_are_kept_and_either_can_be_taken_up() {
    let store = Storage::new(MemoryStore::default());
    let [mut first, mut second] = two_tabs(&store);
    first.put(&store, &save_after("a1 b1"));
    second.put(&store, &save_after("a1 c1"));
    let games = || {
        (
            SaveSlot::new(PLACE).load(&store).unwrap(),
            ConflictSave::all(&store).into_iter().map(|spare| spare.save).collect(),
        )
    };
    assert_eq!(games(), (save_after("a1 c1"), vec![save_after("a1 b1")]));
    ConflictSave::all(&store)[0].restore(&store);
    assert_eq!(games(), (save_after("a1 b1"), vec![save_after("a1 c1")]));
}

#[test]
fn a_damaged_save_is_set_aside_whole() {
    let (store, text) = (Storage::new(MemoryStore::default()), save_after("a1").to_json());
    let cut = &text[..text.len() / 2];
    store.set(NAME, cut);
    assert_eq!(SaveSlot::new(PLACE).load(&store), None);
    assert!(matches!(&store.names()[..], [name] if name.starts_with("damaged/") && store.get(name).unwrap() == cut));
    assert!(matches!(store.take_errors()[..], [StorageError::Damaged(_)]));
}

#[test]
fn what_a_newer_release_stored_is_left_untouched() {
    let (store, newer) = (Storage::new(MemoryStore::default()), r#"{ "unheard_of": true, "format": 2 }"#);
    store.set(NAME, newer);
    store.set(Progress::NAME, newer);
    let mut shelf = SaveSlot::new(PLACE);
    assert_eq!(shelf.load(&store), None);
    shelf.put(&store, &save_after("a1"));
    SaveSlot::tidy(&store);
    store.change(&mut Progress::default(), |progress| progress.offer_best("me", "stars/classic", 5));
    assert_eq!(store.names().iter().filter_map(|name| store.get(name)).collect::<Vec<_>>(), [newer, newer]);
    assert!(store.take_errors().iter().all(|error| *error == StorageError::Newer));
}

#[test]
fn full_storage_is_reported_and_keeps_the_last_good_save() {
    let memory = MemoryStore::default();
    let store = Storage::new(memory.clone());
    let [mut tab, _] = two_tabs(&store);
    memory.set_full(true);
    tab.put(&store, &save_after("a1 b1"));
    assert_eq!(store.take_errors(), [StorageError::NotKept]);
    assert_eq!(SaveSlot::new(PLACE).load(&Storage::new(memory)), Some(save_after("a1")));
}

#[test]
fn tidying_removes_only_finished_games() {
    let store = Storage::new(MemoryStore::default());
    SaveSlot::new("going").put(&store, &save_after("a1"));
    SaveSlot::new("gone").put(&store, &save_after("a1 a1 a1 a1"));
    SaveSlot::tidy(&store);
    assert_eq!(store.names(), ["save/going"]);
}
