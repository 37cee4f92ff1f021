//! What a maker's actions do to a pack.

use tilefair_studio::{
    Draft, DraftAddress, DraftContent, DraftSlot, EditorMessage, LevelSource, PackChoice, PackDraft, PackMessage,
    PublishMessage, StudioEffect, StudioMessage, StudioPage,
};

use crate::maker::Maker;
use crate::{TWO_POPS, document, games, level};

fn named(name: &str) -> String {
    level("stars", &TWO_POPS.replace("Two pops", name))
}

fn pack_of(names: &[&str]) -> Maker {
    let mut maker = Maker::new();
    maker.send(StudioMessage::Take(LevelSource::NewPack));
    names.iter().for_each(|name| maker.paste(&named(name)));
    maker
}

fn each(maker: &Maker, key: &str) -> Vec<String> {
    let slot = DraftSlot::open(&maker.storage, maker.pack().number()).unwrap();
    slot.content().levels().iter().map(|text| document(text).words(key).unwrap_or_default()).collect()
}

fn edit_level(maker: &mut Maker, place: usize) {
    maker.go(StudioPage::Edit(DraftAddress { draft: maker.pack().number(), member: Some(place) }));
}

fn plays(maker: &mut Maker) -> bool {
    maker.effects.clear();
    maker.arrange(PackMessage::Play);
    maker.effects.iter().any(|effect| matches!(effect, StudioEffect::PlayPack { .. }))
}

#[test]
fn a_pack_is_ordered_proved_and_saved() {
    let mut maker = pack_of(&["A", "B"]);
    maker.arrange(PackMessage::SetTitle("<b>Tides</b>".into()));
    maker.arrange(PackMessage::MoveLevel { from: 1, to: 0 });
    assert_eq!((maker.pack().status(), maker.pack().can_download_site()), ("Checked 0 of 2", false));
    maker.work();
    assert_eq!((maker.pack().status(), maker.pack().can_download_site()), ("Every level passes its checks.", true));
    assert_eq!(each(&maker, "name"), ["B", "A"]);
    maker.arrange(PackMessage::SaveFile);
    let (name, text) = maker.last_file().unwrap();
    assert_eq!((name.as_str(), text.matches("solution = ").count()), ("b-tides-b.toml", 2));
}

#[test]
fn only_levels_that_have_changed_are_studied_again() {
    let mut maker = pack_of(&["A", "B"]);
    maker.work();
    edit_level(&mut maker, 1);
    maker.set("Pops", "9");
    maker.go(maker.editor().way_back());
    assert_eq!(maker.pack().status(), "Checked 1 of 2");
}

#[test]
fn a_site_waits_for_every_fault_to_be_mended_and_is_packed_once_at_a_time() {
    let mut maker = pack_of(&["A"]);
    maker.work();
    maker.arrange(PackMessage::DownloadSite);
    assert_eq!((maker.pack().status(), maker.pack().can_download_site()), ("Packing the site…", false));
    maker.arrange(PackMessage::SiteDownloaded(Err("no room".into())));
    assert_eq!((maker.last_alert().unwrap().as_str(), maker.pack().can_download_site()), ("no room", true));
    maker.paste(&level("fruit", "moves = 1\ngoals.collect.O = 5\n"));
    maker.work();
    assert!(
        maker.pack().status().starts_with("Level 2: `collect` asks for 5 of O") && !maker.pack().can_download_site()
    );
}

#[test]
fn a_double_click_takes_one_level_out_with_a_notice_and_an_undo() {
    let mut maker = pack_of(&["A", "B", "C"]);
    let before = maker.stored();
    maker.pace_millis = 120;
    maker.arrange(PackMessage::TakeOut(0));
    maker.arrange(PackMessage::TakeOut(0));
    assert_eq!((each(&maker, "name"), maker.stored().len()), (vec!["B".to_owned(), "C".to_owned()], 2));
    assert_eq!(maker.pack().notice(), Some("“A” is now a draft of its own."));
    maker.arrange(PackMessage::UndoTakeOut);
    assert_eq!((maker.stored(), maker.pack().notice()), (before, None));

    maker.pace_millis = 600;
    maker.arrange(PackMessage::TakeOut(0));
    maker.arrange(PackMessage::TakeOut(0));
    assert_eq!(each(&maker, "name"), ["C"]);
}

#[test]
fn a_double_click_moves_a_level_once() {
    let mut maker = pack_of(&["A", "B"]);
    maker.pace_millis = 120;
    (0..2).for_each(|_| maker.arrange(PackMessage::MoveLevel { from: 1, to: 0 }));
    assert_eq!(each(&maker, "name"), ["B", "A"]);
}

#[test]
fn a_level_keeps_its_id_whatever_is_pasted_over_it() {
    for pasted in [named("New"), named("New") + "id = \"other\"\n"] {
        let mut maker = pack_of(&["A", "B"]);
        let ids = each(&maker, "id");
        edit_level(&mut maker, 1);
        for typed in ["", "form", &pasted, &format!("# Mine.\n{pasted}")] {
            maker.edit(EditorMessage::Type(typed.to_owned()));
            assert_eq!(maker.text(), typed, "the text must not change under the caret");
        }
        assert_eq!((each(&maker, "id"), each(&maker, "name")[1].as_str()), (ids.clone(), "New"));
        maker.edit(EditorMessage::EndTyping);
        assert_eq!(maker.editor().document().id().as_ref(), Some(&ids[1]));
        maker.go(maker.editor().way_back());
        assert!(plays(&mut maker));
    }
}

#[test]
fn a_maker_may_choose_an_id_and_one_that_is_taken_is_a_fault_of_that_level() {
    let mut maker = pack_of(&["A", "B"]);
    let ids = each(&maker, "id");
    edit_level(&mut maker, 1);
    maker.edit(EditorMessage::Type(maker.text().replace(&ids[1], &ids[0])));
    maker.go(maker.editor().way_back());
    maker.work();
    assert!(maker.pack().status().starts_with("Level 2: `id` is") && !maker.pack().can_download_site());
    assert!(!plays(&mut maker) && maker.last_alert().as_deref() == Some(maker.pack().status()));
}

#[test]
fn a_stored_level_that_has_no_id_is_named_and_gets_one_when_it_is_opened() {
    let mut maker = Maker::new();
    let levels = vec![named("A") + "id = \"a\"\n", named("B")];
    let content = DraftContent::Pack(PackDraft { levels, ..PackDraft::default() });
    maker.go(StudioPage::of_draft(DraftSlot::add(&maker.storage, &Draft { changed: 1, content })));
    maker.work();
    assert!(maker.pack().status().starts_with("Level 2: `id` is missing"));
    edit_level(&mut maker, 1);
    maker.go(maker.editor().way_back());
    assert!(plays(&mut maker));
}

#[test]
fn a_changed_draft_can_replace_its_copy_in_a_pack() {
    let mut maker = Maker::editing(&named("A"));
    let draft = maker.page;
    maker.edit(EditorMessage::Publish(PublishMessage::AddToPack(None)));
    let ids = each(&maker, "id");
    maker.go(draft);
    maker.set("Pops", "9");
    let choice = PackChoice::all(&maker.storage).remove(0);
    let place = maker.editor().namesake_in(&choice, games()).unwrap();
    maker.edit(EditorMessage::Publish(PublishMessage::ReplaceInPack { pack: choice.number, place }));
    assert_eq!((each(&maker, "moves"), each(&maker, "id")), (vec!["9".to_owned()], ids));

    maker.go(draft);
    DraftSlot::remove(&maker.storage, choice.number);
    maker.edit(EditorMessage::Publish(PublishMessage::AddToPack(Some(choice.number))));
    assert_eq!(maker.last_alert().unwrap(), "That pack has been deleted.");
}
