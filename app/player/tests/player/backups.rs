use tilefair_runtime::{Backup, Progress, Shelf, Spare, Statistics, Store, Stored, Unreadable};

use crate::{Memory, save_after};

fn device(name: &str, best: i64, moves: &str) -> Memory {
    let store = Memory::default();
    store.set(Statistics::WRITER, name);
    store.set("settings", &format!(r#"{{"format":1,"of":"{name}"}}"#));
    store.change(&mut Progress::default(), |progress| progress.offer_best("mode", best));
    store.change(&mut Statistics::default(), |statistics| statistics.note(name, "pops", 5));
    Shelf::new("stars/opened").put(&store, &save_after(moves));
    store
}

#[test]
fn an_import_only_adds_and_a_second_changes_nothing() {
    let (phone, laptop) = (device("phone", 900, "a1"), device("laptop", 400, "b1"));
    let backup = Backup::from_json(&Backup::of(&phone).to_json()).unwrap();
    backup.import(&laptop).unwrap();
    let once = laptop.texts.borrow().clone();
    backup.import(&laptop).unwrap();
    assert_eq!(*laptop.texts.borrow(), once);

    assert_eq!(laptop.change(&mut Progress::default(), |progress| progress.best("mode")), Some(900));
    assert_eq!(laptop.change(&mut Statistics::default(), |statistics| statistics.total("pops")), 10);
    assert_eq!(Shelf::new("stars/opened").load(&laptop), Some(save_after("b1")));
    assert_eq!(Spare::all(&laptop)[0].save, save_after("a1"));
    assert!(laptop.get("settings").unwrap().contains("laptop") && laptop.get(Statistics::WRITER).unwrap() == "laptop");
}

#[test]
fn a_file_with_one_bad_part_changes_nothing() {
    let (text, empty) = (Backup::of(&device("phone", 900, "a1")).to_json(), Memory::default());
    let spoilt = Backup::from_json(&text.replace("totals", "tot")).unwrap();
    assert!(matches!(spoilt.import(&empty), Err(Unreadable::Damaged(_))));
    assert_eq!(empty.names(), [""; 0]);
    assert!(Backup::from_json(&text[..text.len() - 9]).is_err());
    assert_eq!(Backup::check_size(33 << 20), Err(Unreadable::TooLarge("32 MiB")));
}
