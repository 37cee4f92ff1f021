//! A backup only ever adds.

use tilefair_app::{Backup, ConflictSave, MemoryStore, Progress, SaveSlot, Statistics, Storage};
use tilefair_session::{DecodeError, Stored};

use crate::samples::save_after;

fn device(name: &str, best: i64, moves: &str) -> Storage {
    let store = Storage::new(MemoryStore::default());
    store.set(Statistics::WRITER, name);
    store.set("settings", &format!(r#"{{"format":1,"of":"{name}"}}"#));
    store.change(&mut Progress::default(), |progress| progress.offer_best(name, "mode", best));
    store.change(&mut Statistics::default(), |statistics| statistics.note(name, "pops", 5));
    SaveSlot::new("stars/opened").put(&store, &save_after(moves));
    store
}

#[test]
fn an_import_only_adds_and_a_second_changes_nothing() {
    let (phone, laptop) = (device("phone", 900, "a1"), device("laptop", 400, "b1"));
    let backup = Backup::from_json(&Backup::of(&phone).to_json()).unwrap();
    backup.import(&laptop).unwrap();
    let once = Backup::of(&laptop);
    backup.import(&laptop).unwrap();
    assert_eq!(Backup::of(&laptop), once);

    assert_eq!(laptop.change(&mut Progress::default(), |progress| progress.best("mode")), Some(900));
    assert_eq!(laptop.change(&mut Statistics::default(), |statistics| statistics.total("pops")), 10);
    assert_eq!(SaveSlot::new("stars/opened").load(&laptop), Some(save_after("b1")));
    assert_eq!(ConflictSave::all(&laptop)[0].save, save_after("a1"));
    assert!(laptop.get("settings").unwrap().contains("laptop") && laptop.get(Statistics::WRITER).unwrap() == "laptop");
}

#[test]
fn a_file_with_one_bad_part_changes_nothing() {
    let (text, empty) = (Backup::of(&device("phone", 900, "a1")).to_json(), Storage::new(MemoryStore::default()));
    let spoilt = Backup::from_json(&text.replace("totals", "tot")).unwrap();
    assert!(matches!(spoilt.import(&empty), Err(DecodeError::Damaged(_))));
    assert_eq!(empty.names(), [""; 0]);
    assert!(Backup::from_json(&text[..text.len() - 9]).is_err());
    assert_eq!(Backup::check_size(33 << 20), Err(DecodeError::TooLarge("32 MiB")));
}
