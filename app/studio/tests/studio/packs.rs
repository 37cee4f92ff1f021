use std::collections::BTreeMap;

use tilefair_levels::publish;
use tilefair_studio::{DraftContent, PackDraft, site};

use crate::{document, games, level, open};

fn ids(pack: &PackDraft) -> Vec<String> {
    pack.finish(games()).unwrap().1.levels.into_iter().map(|level| level.about.id.unwrap()).collect()
}

#[test]
fn each_level_has_an_id_of_its_own_that_moves_with_it() {
    let mut pack = PackDraft::default();
    pack.add(&[level("snow", "id = \"a\"\n"), level("snow", "id = \"a\"\n"), level("fruit", "")], games()).unwrap();
    let before = ids(&pack);
    assert_eq!(before[0], "a");
    pack.shift(0, 2);
    pack.shift(0, 3);
    assert_eq!(ids(&pack), [1, 2, 0].map(|place| before[place].clone()));
}

#[test]
fn a_level_that_replaces_its_namesake_takes_its_place_and_its_id() {
    let mut pack = PackDraft::default();
    pack.add(&[level("snow", ""), level("fruit", "name = \"Bay\"\nmoves = 9\n"), level("snow", "")], games()).unwrap();
    let before = ids(&pack);
    assert_eq!([pack.place_of("Bay", games()), pack.place_of("Cove", games())], [Some(1), None]);
    pack.replace(1, &document(level("fruit", "id = \"other\"\nname = \"Bay\"\nmoves = 12\n")), games());
    assert_eq!(ids(&pack), before);
    assert_eq!(pack.finish(games()).unwrap().1.levels[1].move_limit(), Some(12));
}

#[test]
fn a_pack_s_translations_outlast_its_draft() {
    let file = include_bytes!("../../../../games/registry/tests/format-1/translated-pack.toml");
    let stored = serde_json::to_string(&open(file).unwrap()).unwrap();
    assert!(stored.contains(r#""translations":[["de","First dip","Erstes Bad"],"#), "{stored}");
    let DraftContent::Pack(draft) = serde_json::from_str(&stored).unwrap() else { panic!("it is a pack") };
    assert_eq!(draft.finish(games()).unwrap().1.translations.get("de", "Palm Cove"), Some("Palmenbucht"));
}

#[test]
fn a_pack_with_a_bad_level_names_it() {
    let mut pack = PackDraft::default();
    pack.add(&[level("snow", ""), level("fruit", "moves = 0\n")], games()).unwrap();
    assert_eq!(pack.finish(games()).unwrap_err(), "Level 2: `moves` is 0, but the limit is 1 to 200000");
}

#[test]
fn foreign_files_open_as_a_level_or_a_pack() {
    let DraftContent::Level(text) = open(b"3x2c3s2:1,1,2,3,3,2").unwrap() else { panic!("one ID is one level") };
    assert!(document(text).level().unwrap().to_text().contains("R R G\nB B G"));
    let DraftContent::Pack(pack) = open(b"3x2c3s2:1,1,2,3,3,2\n2x2c3s2:1,1,2,2\n").unwrap() else {
        panic!("two IDs are a pack")
    };
    assert_eq!(ids(&pack).len(), 2);
}

#[test]
fn a_level_with_a_fault_opens_to_be_mended_and_anything_else_is_refused() {
    let faulty = level("fruit", "movs = 3\n");
    assert_eq!(open(faulty.replace('\n', "\r\n").as_bytes()), Ok(DraftContent::Level(faulty)));
    assert!(open(b"a shopping list").unwrap_err().starts_with("file:1: "));
}

#[test]
fn a_copy_of_a_served_site_goes_back_to_the_site_as_it_was_built() {
    let built = BTreeMap::from(
        [("offline.js", "script"), ("server.json", "{}")].map(|(name, text)| (name.into(), text.into())),
    );
    let mut copy = built.clone();
    publish::replace_file(&mut copy, "server.json", "{\"leaderboards\":true}".to_owned());
    publish::restore_file(&mut copy, "server.json", b"{}");
    assert_eq!(copy, built);
}

#[test]
fn a_site_takes_its_pages_from_copies_that_no_host_adds_to() {
    assert_eq!(
        ["index.html", "index.html.txt", "app.js"].map(site::source_of),
        ["index.html.txt", "index.html.txt", "app.js"]
    );
}

#[test]
fn a_level_keeps_its_comments_in_any_encoding() {
    let text = format!("# Café.\n{}", level("fruit", ""));
    let utf16: Vec<u8> =
        format!("\u{feff}{}", text.replace('\n', "\r")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(open(&utf16), Ok(DraftContent::Level(text)));
}

#[test]
fn a_chapter_set_in_the_editor_reaches_the_pack_and_outlives_its_first_level() {
    let (mut first, mut pack) = (crate::editor("snow", ""), PackDraft::default());
    first.set(&tilefair_studio::form::chapter_field(), "Cove").unwrap();
    pack.add(&[first.document().text().to_owned(), level("snow", "")], games()).unwrap();
    pack.replace(0, &document(level("fruit", "")), games());
    let levels = pack.finish(games()).unwrap().1.levels;
    assert_eq!(tilefair_levels::chapters(&levels), [tilefair_levels::Chapter { name: "Cove", levels: 0..2 }]);
}
