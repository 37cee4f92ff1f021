//! Copies of progress and statistics merge without loss.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tilefair_app::{LevelProgress, MemoryStore, Merged, Progress, Statistics, Storage};
use tilefair_session::Stored;

fn seeded() -> Config {
    Config { cases: 200, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() }
}

fn progress() -> impl Strategy<Value = Progress> {
    prop::collection::vec((0..5u8, "[ab]", 0..4u8), 0..12).prop_map(|steps| {
        let mut progress = Progress::default();
        for (kind, key, figure) in steps {
            match kind {
                0 => drop(progress.offer_best(["phone", "laptop"][usize::from(figure % 2)], &key, figure.into())),
                1 => progress.reset_best(&key),
                2 => progress.level_mut(&key).stars = figure,
                3 => *progress.level_mut(&key) = LevelProgress { done: true, edition: figure, ..Default::default() },
                _ => progress.level_mut(&key).skipped = true,
            }
        }
        progress
    })
}

fn merged<T: Merged>(one: &T, other: &T) -> T {
    let mut both = one.clone();
    both.merge(other);
    both
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn progress_is_read_as_it_was_written(a in progress()) {
        prop_assert_eq!(Progress::from_json(&a.to_json()), Ok(a));
    }

    #[test]
    fn progress_merges_alike_in_any_order_and_any_number_of_times(a in progress(), b in progress(), c in progress()) {
        prop_assert_eq!(merged(&a, &b), merged(&b, &a));
        prop_assert_eq!(merged(&merged(&a, &b), &c), merged(&a, &merged(&b, &c)));
        prop_assert_eq!(merged(&merged(&a, &b), &b), merged(&a, &b));
    }
}

#[test]
fn a_reset_stays_reset_when_an_old_tab_writes() {
    let (store, mut old, mut new) = (Storage::new(MemoryStore::default()), Progress::default(), Progress::default());
    store.change(&mut old, |progress| progress.offer_best("me", "mode", 900));
    store.change(&mut new, |progress| progress.reset_best("mode"));
    store.change(&mut old, |progress| progress.level_mut("level").done = true);
    store.change(&mut new, |_| ());
    assert_eq!((new.best("mode"), new.level("level").done), (None, true));
}

#[test]
fn counts_add_up_across_devices_and_never_twice() {
    let (mut phone, mut laptop) = (Statistics::default(), Statistics::default());
    phone.note("phone", "pops", 3);
    laptop.note("laptop", "pops", 4);
    let both = merged(&merged(&phone, &laptop), &laptop);
    assert_eq!((both.total("pops"), both.peak("pops")), (7, 4));
}

#[test]
fn a_reset_removes_only_the_bests_that_it_knew_of() {
    let (mut phone, mut laptop) = (Progress::default(), Progress::default());
    phone.offer_best("phone", "mode", 300);
    let old_backup = phone.clone();
    phone.offer_best("phone", "mode", 900);
    phone.reset_best("mode");
    assert_eq!(merged(&phone, &old_backup).best("mode"), None);
    assert!(phone.to_json().contains(r#""mode":{"epoch":1,"value":null"#));

    laptop.offer_best("laptop", "mode", 300);
    laptop.merge(&phone);
    assert_eq!(laptop.best("mode"), Some(300));
    laptop.reset_best("mode");
    phone.offer_best("phone", "mode", 200);
    assert_eq!(merged(&laptop, &phone).best("mode"), Some(200));
}

#[test]
fn bests_stored_without_a_writer_are_removed_only_by_a_reset_that_saw_them() {
    let stored = |best| Progress::from_json(&format!(r#"{{"format":1,"bests":{{"mode":{best}}},"levels":{{}}}}"#));
    let (set, reset) = (stored(r#"{"epoch":0,"value":400}"#).unwrap(), stored(r#"{"epoch":3,"value":null}"#).unwrap());
    let mut both = merged(&set, &reset);
    assert_eq!(both.best("mode"), Some(400));
    both.reset_best("mode");
    assert_eq!(merged(&both, &set).best("mode"), None);
}
