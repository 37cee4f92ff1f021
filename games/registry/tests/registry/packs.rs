//! Packs, and folders of levels.

use tilefair_conformance::support::files::{assert_refused, written_out};
use tilefair_core::Seed;
use tilefair_levels::{Chapter, Level, Pack, PackKind, chapters};
use tilefair_registry::GAMES;

use crate::support::{open, sample};

fn ids(pack: &Pack) -> Vec<&str> {
    pack.levels.iter().map(|level| level.about.id.as_deref().unwrap()).collect()
}

fn folder(files: &[(&str, &str)]) -> Result<Pack, String> {
    let files = files.iter().map(|(name, text)| (name.to_string(), text.as_bytes().to_vec()));
    Pack::from_files(files.collect(), &GAMES).map_err(|fault| fault.to_string())
}

#[test]
fn a_pack_has_its_title_and_its_levels_in_order() {
    let pack = open(sample("pack").as_bytes()).unwrap();
    assert_eq!((pack.kind, ids(&pack)), (PackKind::Pack, vec!["pair", "2", "leap"]));
    assert_eq!((pack.title.as_deref(), pack.author.as_deref()), (Some("Small things"), Some("Tilefair")));
}

#[test]
fn a_pack_is_the_same_once_written_out() {
    for name in ["pack", "tatham", "frozen-bubble"] {
        assert_eq!(
            written_out(GAMES, open(sample(name).as_bytes()).unwrap().to_text()),
            written_out(GAMES, sample(name))
        );
    }
}

#[test]
fn a_fault_in_a_pack_has_its_line() {
    let pack = sample("pack");
    assert_refused(GAMES, pack.replace("id = 2\n", ""), 11, "`id` is missing");
    assert_refused(GAMES, pack.replace("id = 2", "id = 'pair'"), 12, "an earlier level has too");
    assert_refused(GAMES, pack.replace("width", "widht"), 15, "did you mean `width`?");
    assert_refused(GAMES, pack.replace("author", "autor"), 3, "did you mean `author`?");
    assert_refused(GAMES, pack.replace("format = 1", "format = 2"), 1, "a newer one is needed");
    assert_refused(GAMES, "format = 1\ntitle = 'Nothing'", None, "`[[level]]`");
}

#[test]
fn a_folder_is_in_name_order_and_its_names_are_ids() {
    let (stars, own_id) = (sample("stars"), format!("id = 'own'\n{}", sample("snow")));
    let files = [("10.toml", stars), ("B.txt", sample("tatham")), ("2.toml", &own_id), ("a.txt", sample("samegame"))];
    assert_eq!(ids(&folder(&files).unwrap()), ["own", "10", "a", "B/001", "B/002"]);
}

#[test]
fn a_fault_in_a_folder_names_its_file() {
    let fault = folder(&[("1.toml", sample("stars")), ("2.toml", "format = 1\ngame = 'chess'")]).unwrap_err();
    assert!(fault.starts_with("2.toml:2: `game` is `chess`"), "{fault}");
    assert!(folder(&[]).unwrap_err().contains("no levels"));
}

#[test]
fn a_generated_level_has_the_mode_asked_for_in_any_letter_case() {
    let level = Level::generate(&GAMES, GAMES.find("snow").unwrap(), Some("LEAP"), &Seed::default());
    assert_eq!(level.unwrap().mode(), Some("leap"));
}

#[test]
fn a_chapter_runs_to_the_next_in_a_pack_and_in_a_folder_and_changes_no_hash() {
    let named = |name: &str| format!("chapter = '{name}'\n{}", sample("snow"));
    let (cove, reef) = (named(" Cove "), named("Reef"));
    let files = [("1.toml", sample("snow")), ("2.toml", &cove), ("3.toml", sample("snow")), ("4.toml", &reef)];
    let from_folder = folder(&files).unwrap();
    for pack in [open(from_folder.to_text().as_bytes()).unwrap(), from_folder] {
        assert_eq!(
            chapters(&pack.levels),
            [Chapter { name: "Cove", levels: 1..3 }, Chapter { name: "Reef", levels: 3..4 }]
        );
        assert_eq!(pack.levels[0].hash(), pack.levels[1].hash());
    }
}

#[test]
fn a_chapters_name_is_one_line_of_at_most_forty_characters() {
    let named = |name: &str| format!("chapter = {name}\n{}", sample("snow"));
    assert!(open(named(&format!("'{}'", "é".repeat(40))).as_bytes()).is_ok());
    assert_refused(GAMES, named(&format!("'{}'", "é".repeat(41))), 1, "has 41 characters, but the limit is 40");
    assert_refused(GAMES, named("' '"), 1, "`chapter` is empty");
    assert_refused(GAMES, named(r#""a\nb""#), 1, "one line");
    assert_refused(GAMES, named("2"), 1, "must be text in quotes");
}

#[test]
fn a_link_leaves_out_the_chapter_which_earlier_releases_would_refuse() {
    let level = Level::parse(&format!("chapter = 'Cove'\n{}", sample("snow")), &GAMES).unwrap();
    assert!(!tilefair_session::Link::of_level(&level).replay.level.contains("chapter"));
}
