use std::cell::RefCell;
use std::collections::BTreeMap;

use tilefair_runtime::{Store, Stored, Trouble};
use tilefair_studio::{Desk, Document, Draft, Work};

#[derive(Default)]
struct Memory {
    texts: RefCell<BTreeMap<String, String>>,
    troubles: RefCell<Vec<Trouble>>,
}

impl Store for Memory {
    fn get(&self, name: &str) -> Option<String> {
        self.texts.borrow().get(name).cloned()
    }

    fn set(&self, name: &str, text: &str) -> bool {
        self.texts.borrow_mut().insert(name.to_owned(), text.to_owned());
        true
    }

    fn remove(&self, name: &str) {
        self.texts.borrow_mut().remove(name);
    }

    fn names(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn report(&self, trouble: Trouble) {
        self.troubles.borrow_mut().push(trouble);
    }
}

fn draft(changed: u64, text: &str) -> Draft {
    Draft { changed, work: Work::Level(text.to_owned()) }
}

fn texts(store: &Memory) -> Vec<String> {
    Desk::all(store).iter().map(|(_, draft)| draft.work.levels().concat()).collect()
}

#[test]
fn drafts_of_format_1_open_and_are_written_alike() {
    let (store, stored) =
        (Memory::default(), [include_str!("../format-1/pack.json"), include_str!("../format-1/level.json")]);
    store.set("draft/2", stored[0]);
    store.set("draft/1", stored[1]);
    let drafts = Desk::all(&store);
    assert_eq!(drafts.iter().map(|(_, draft)| draft.to_json()).collect::<Vec<_>>(), stored.map(str::trim_end));
    let Work::Pack(pack) = &drafts[0].1.work else { panic!("the newer draft is the pack") };
    assert_eq!(pack.finish().unwrap().1.levels.len(), 2);
    assert_eq!(Document::new(&drafts[1].1.work.levels()[0]).level().unwrap().move_limit(), Some(18));
}

#[test]
fn of_two_tabs_drafts_both_are_kept() {
    let store = Memory::default();
    let number = Desk::add(&store, &draft(1, "start"));
    let [mut one, mut other] = [(); 2].map(|()| Desk::open(&store, number).unwrap());
    one.change(&store, 2, |work| work.levels_mut()[0] = "one".to_owned());
    other.change(&store, 3, |_| ());
    assert_eq!(texts(&store), ["one"]);
    other.change(&store, 4, |work| work.levels_mut()[0] = "other".to_owned());
    other.change(&store, 5, |work| work.levels_mut()[0] = "other again".to_owned());
    assert_eq!(texts(&store), ["other again", "one"]);
}

#[test]
fn what_a_study_finds_is_stored_but_never_over_another_tabs_work() {
    let store = Memory::default();
    let number = Desk::add(&store, &draft(1, "start"));
    let [mut one, mut other] = [(); 2].map(|()| Desk::open(&store, number).unwrap());
    one.amend(&store, 0, "proved");
    other.amend(&store, 0, "proved otherwise");
    assert_eq!(texts(&store), ["proved"]);
}

#[test]
fn two_drafts_of_one_moment_keep_apart() {
    let store = Memory::default();
    let first = Desk::add(&store, &draft(7, "first"));
    Desk::add(&store, &draft(7, "second"));
    assert_eq!(texts(&store), ["second", "first"]);
    Desk::remove(&store, first);
    assert_eq!(texts(&store), ["second"]);
}

#[test]
fn a_draft_from_a_later_release_is_left_alone() {
    let (store, later) = (Memory::default(), "{\"format\":2,\"anything\":true}");
    store.set("draft/7", later);
    assert!(Desk::open(&store, 7).is_none());
    assert_eq!(Desk::add(&store, &draft(7, "new")), 8);
    assert_eq!(store.get("draft/7").unwrap(), later);
    assert_eq!(store.troubles.borrow()[0], Trouble::Newer);
}
