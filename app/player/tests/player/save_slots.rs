use tilefair_runtime::{Merged, Progress, Shelf, Spare, Store, Stored, Trouble};

use crate::{Memory, save_after};

const PLACE: &str = "stars/opened";
const NAME: &str = "save/stars/opened";

fn two_tabs(store: &Memory) -> [Shelf; 2] {
    Shelf::new(PLACE).put(store, &save_after("a1"));
    [(); 2].map(|()| {
        let mut tab = Shelf::new(PLACE);
        assert_eq!(tab.load(store), Some(save_after("a1")));
        tab
    })
}

#[test]
fn an_old_tab_with_nothing_new_leaves_the_newer_game() {
    let store = Memory::default();
    let [mut old, mut new] = two_tabs(&store);
    new.put(&store, &save_after("a1 b1"));
    old.put(&store, &save_after("a1"));
    assert_eq!(old.foreign(&store), Some(save_after("a1 b1")));
    assert_eq!(Spare::all(&store), []);
}

#[test]
fn of_two_games_that_diverged_both_are_kept_and_either_can_be_taken_up() {
    let store = Memory::default();
    let [mut first, mut second] = two_tabs(&store);
    first.put(&store, &save_after("a1 b1"));
    second.put(&store, &save_after("a1 c1"));
    let games =
        || (Shelf::new(PLACE).load(&store).unwrap(), Spare::all(&store).into_iter().map(|spare| spare.save).collect());
    assert_eq!(games(), (save_after("a1 c1"), vec![save_after("a1 b1")]));
    Spare::all(&store)[0].take_up(&store);
    assert_eq!(games(), (save_after("a1 b1"), vec![save_after("a1 c1")]));
}

#[test]
fn a_damaged_save_is_set_aside_whole() {
    let (store, text) = (Memory::default(), save_after("a1").to_json());
    let cut = &text[..text.len() / 2];
    store.set(NAME, cut);
    assert_eq!(Shelf::new(PLACE).load(&store), None);
    let texts = store.texts.borrow();
    assert!(texts.iter().all(|(name, kept)| name.starts_with("damaged/") && kept == cut) && texts.len() == 1);
    assert!(matches!(store.troubles.borrow()[..], [Trouble::Damaged(_)]));
}

#[test]
fn what_a_newer_release_stored_is_left_untouched() {
    let (store, newer) = (Memory::default(), r#"{ "unheard_of": true, "format": 2 }"#);
    store.set(NAME, newer);
    store.set(Progress::NAME, newer);
    let mut shelf = Shelf::new(PLACE);
    assert_eq!(shelf.load(&store), None);
    shelf.put(&store, &save_after("a1"));
    Shelf::tidy(&store);
    store.change(&mut Progress::default(), |progress| progress.offer_best("stars/classic", 5));
    assert_eq!(store.texts.borrow().values().collect::<Vec<_>>(), [newer, newer]);
    assert!(store.troubles.borrow().iter().all(|trouble| *trouble == Trouble::Newer));
}

#[test]
fn full_storage_is_reported_and_keeps_the_last_good_save() {
    let store = Memory::default();
    let [mut tab, _] = two_tabs(&store);
    store.is_full.set(true);
    tab.put(&store, &save_after("a1 b1"));
    assert_eq!(*store.troubles.borrow(), [Trouble::NotKept]);
    assert_eq!(Shelf::new(PLACE).load(&store), Some(save_after("a1")));
}

#[test]
fn tidying_removes_only_finished_games() {
    let store = Memory::default();
    Shelf::new("going").put(&store, &save_after("a1"));
    Shelf::new("gone").put(&store, &save_after("a1 a1 a1 a1"));
    Shelf::tidy(&store);
    assert_eq!(store.names(), ["save/going"]);
}
