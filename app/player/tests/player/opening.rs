//! A file is told by its contents, and one that is not wanted is named for what it seems to be.

use tilefair_app::screens::Screen;
use tilefair_app::{ChosenFile, Message};
use tilefair_session::Link;

use crate::fake_shell::Browser;
use crate::samples::{PACK, PAIRS, level};

const PICTURE: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
const ZIP: &[u8] = b"PK\x03\x04\x14\0\0\0\x08\0";

fn file(name: &str, bytes: &[u8]) -> ChosenFile {
    ChosenFile { name: name.to_owned(), size: bytes.len() as u64, bytes: Some(bytes.to_vec()) }
}

fn utf_16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn backup() -> String {
    Browser::new().paste(PAIRS).play("a1").export()
}

fn message_with_link() -> String {
    format!("Try this: <https://example.org/{}>. Good luck!", Link::of_level(&level(PAIRS)).to_fragment())
}

#[test]
fn a_link_a_level_and_a_backup_open_under_any_name_and_in_any_encoding() {
    let encodings: [fn(&str) -> Vec<u8>; 3] = [|text| text.into(), |text| format!("\u{feff}{text}").into(), utf_16];
    for (encode, name) in encodings.into_iter().zip(["a.json", "a.txt", "a"]) {
        let (mut tab, dropped) =
            (Browser::new().open(""), |text: &str| Message::OpenFiles(vec![file(name, &encode(text))]));
        assert!(matches!(tab.send(dropped(&message_with_link())).state.screen, Screen::Link(_)));
        assert_eq!(tab.send(dropped(PAIRS)).rows(), "RGBY RGBY");
        assert_eq!(tab.send(dropped(&backup())).expect_words("has been merged").total("stars_moves"), 1);
    }
}

#[test]
fn a_file_given_as_a_backup_is_named_for_what_it_seems_to_be() {
    let link = message_with_link();
    for (bytes, found) in [
        (PICTURE, "a picture"),
        (ZIP, "an archive"),
        (br#"{"name": "left-pad"}"#, "JSON of another kind"),
        (PACK.as_bytes(), "a level or a pack"),
        (b"2x1c3s2:1,1", "a level or a pack"),
        (link.as_bytes(), "a shared link"),
        (b"", "empty"),
    ] {
        let mut tab = Browser::new().open("records");
        tab.send(Message::ImportBackup(file("mine.json", bytes))).expect_words(found).expect_words("Save as a file");
    }
}

#[test]
fn a_dropped_file_that_is_not_wanted_is_named_for_what_it_seems_to_be() {
    let cut = &backup()[..60];
    for (bytes, found) in [
        (PICTURE, "seems to be a picture"),
        (ZIP, "seems to be an archive"),
        (br#"{"name": "left-pad"}"#, "seems to be JSON"),
        (cut.as_bytes(), "part of it is missing"),
    ] {
        Browser::new().open("").send(Message::OpenFiles(vec![file("a.json", bytes)])).expect_words(found);
    }
}

#[test]
fn the_notes_of_an_import_are_shown_over_what_it_opens() {
    let mut tab = Browser::new().open("");
    tab.open_file("grid.txt", "0 0 0 2\n1 0 2 2\n1 1 3 3").expect_words("Note: ");
    assert_eq!(tab.address(), "#/stars/opened");
}

#[test]
fn an_opened_list_of_levels_outlives_a_reload() {
    let mut tab = Browser::new().open("");
    assert_eq!(tab.open_file("ids.txt", "2x1c3s2:1,1\n3x1c3s2:2,2,2").reload().address(), "#/levels");
    assert_eq!(tab.send(Message::PlayOpened(1)).rows().len(), 3);
}

#[test]
fn open_with_an_empty_box_says_what_is_wanted() {
    let mut tab = Browser::new().open("");
    assert!(tab.send(Message::OpenText(" ".into())).dialog().is_none());
    tab.send(Message::ShowOpenDialog).send(Message::OpenText(" ".into())).expect_words("Paste a level");
}
