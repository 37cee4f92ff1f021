//! A pack's theme.

use std::collections::BTreeMap;

use tilefair_app::ChosenFile;
use tilefair_studio::{LevelSource, OwnGame, OwnGameMessage, StudioEffect, StudioMessage, StudioPage};

use crate::maker::Maker;
use crate::{TWO_POPS, games, level};

const RED: &str = "blocks.pictures.red";
const DOT: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>"#;

fn themed() -> Maker {
    let mut maker = Maker::new();
    maker.send(StudioMessage::Take(LevelSource::NewPack));
    maker.go(StudioPage::OwnGame(maker.pack().number()));
    assert!(maker.studio.own_game().is_none(), "a pack without levels has no board to show");
    maker.go(StudioPage::of_draft(maker.pack().number()));
    maker.paste(&level("stars", TWO_POPS));
    maker.work();
    maker.go(StudioPage::OwnGame(maker.pack().number()));
    dress(&mut maker, OwnGameMessage::Fill(RED.into(), file("Dot.SVG", DOT.into())));
    dress(&mut maker, OwnGameMessage::SetWord("gems".into(), " keys ".into()));
    maker
}

fn file(name: &str, bytes: Vec<u8>) -> ChosenFile {
    ChosenFile { name: name.to_owned(), size: bytes.len() as u64, bytes: Some(bytes) }
}

fn dress(maker: &mut Maker, message: OwnGameMessage) {
    maker.send(StudioMessage::OwnGame(message));
}

#[track_caller]
fn assert_is_themed(own: &OwnGame) {
    assert_eq!((&own.theme.media[RED].bytes[..], own.theme.words["gems"].as_str()), (DOT.as_bytes(), "keys"));
}

fn reloaded(maker: &Maker) -> OwnGame {
    let mut again = Maker::in_tab_of(maker.storage.clone());
    again.go(maker.page);
    again.studio.own_game().unwrap().own.clone()
}

#[test]
fn a_theme_outlasts_a_reload_is_downloaded_with_its_pack_and_goes_with_it() {
    let mut maker = themed();
    assert_is_themed(&reloaded(&maker));
    dress(&mut maker, OwnGameMessage::Download);
    assert!(maker.last_alert().unwrap().starts_with("Give your game a title"));
    dress(&mut maker, OwnGameMessage::SetTitle("Quarry".into()));
    dress(&mut maker, OwnGameMessage::Download);
    assert_eq!(maker.pack().pack().title, "Quarry", "the site's id comes from the pack");
    let own = maker.last(|effect| if let StudioEffect::DownloadSite { own, .. } = effect { own.clone() } else { None });
    assert_is_themed(&own.unwrap());
    maker.send(StudioMessage::DeleteDraft(maker.pack().number()));
    assert_eq!(maker.storage.names(), [""; 0]);
}

#[test]
fn a_theme_of_format_1_is_read() {
    let maker = themed();
    maker.storage.set(&format!("theme/{}", maker.pack().number()), include_str!("../format-1/theme.json"));
    let own = reloaded(&maker);
    assert_is_themed(&own);
    assert_eq!((own.site_id.as_str(), own.script.as_deref()), ("mine", Some("start()")));
}

#[test]
fn the_draft_and_theme_of_release_2_open_whole() {
    let recorded = include_str!("../../../../fixtures/release-2/storage.json");
    let recorded: BTreeMap<String, String> = serde_json::from_str(recorded).unwrap();
    let mut maker = Maker::new();
    recorded.iter().for_each(|(name, text)| assert!(maker.storage.set(name, text)));
    maker.go(StudioPage::Start);
    let (number, draft) = maker.studio.drafts()[0].clone();
    let pack = draft.content.as_pack().unwrap().finish(games()).unwrap().1;
    let chapters: Vec<_> = pack.levels.iter().map(|level| level.about.chapter.as_deref()).collect();
    assert_eq!(chapters, [Some("Glade"), None, Some("Marsh")]);
    assert_eq!(["de", "ja"].map(|tag| pack.translations.get(tag, "Glade")), [Some("Lichtung"), Some("空き地")]);

    maker.go(StudioPage::OwnGame(number));
    let OwnGame { theme, site_id, script } = reloaded(&maker);
    assert_eq!((site_id.as_str(), script.as_deref()), ("mossy-wood", Some("window.hasKit = true;\n")));
    assert_eq!((theme.title.as_deref(), theme.colours["sky"].as_str()), (Some("Mossy Wood"), "#141a33"));
    assert_eq!((theme.words["strawberry"].as_str(), theme.text["fruit.won"].as_str()), ("toadstool", "Enchanting!"));
    assert_eq!(Vec::from_iter(theme.media.values().map(|media| media.bytes.len())), [374, 424, 2604, 518, 1101]);
}

#[test]
fn a_saved_theme_opens_again_and_a_bad_file_changes_nothing() {
    let mut maker = themed();
    dress(&mut maker, OwnGameMessage::SaveTheme);
    let zip =
        maker.last(|effect| if let StudioEffect::SaveZip { bytes, .. } = effect { Some(bytes.clone()) } else { None });
    dress(&mut maker, OwnGameMessage::Restore(RED.into()));
    assert!(reloaded(&maker).theme.media.is_empty());
    dress(&mut maker, OwnGameMessage::OpenTheme(file("theme.zip", zip.unwrap())));
    dress(&mut maker, OwnGameMessage::Fill(RED.into(), file("notes.png", "hello".into())));
    assert_eq!(maker.last_alert().unwrap(), "notes.png is not a PNG, WebP, JPEG or SVG picture.");
    dress(&mut maker, OwnGameMessage::OpenTheme(file("notes.zip", "hello".into())));
    assert!(maker.last_alert().unwrap().starts_with("notes.zip cannot be read"));
    assert_is_themed(&reloaded(&maker));
}

#[test]
fn a_theme_too_large_to_store_is_said_to_be_and_lasts_while_the_page_does() {
    let mut maker = themed();
    let large = DOT.replace("<circle", &format!("<!--{}--><circle", " ".repeat(3_000_000)));
    dress(&mut maker, OwnGameMessage::Fill("pictures.backdrop".into(), file("large.svg", large.into())));
    let page = maker.page;
    maker.go(StudioPage::Start);
    maker.go(page);
    let state = maker.studio.own_game().unwrap();
    assert_eq!((state.is_kept, state.own.theme.media.len(), reloaded(&maker).theme.media.len()), (false, 2, 1));
}
