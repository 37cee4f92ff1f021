use std::collections::BTreeMap;

use tilefair_app::{Storage, StorageError};
use tilefair_session::Stored;
use tilefair_studio::{Draft, DraftAddress, DraftContent, DraftSlot, StudioMessage, StudioPage, StudioScreen};

use crate::maker::Maker;
use crate::{document, empty_storage, games};

fn draft(changed: u64, text: &str) -> Draft {
    Draft { changed, content: DraftContent::Level(text.to_owned()) }
}

fn texts(storage: &Storage) -> Vec<String> {
    DraftSlot::all(storage).iter().map(|(_, draft)| draft.content.levels().concat()).collect()
}

#[test]
fn drafts_of_format_1_open_and_are_written_alike() {
    let (storage, stored) =
        (empty_storage(), [include_str!("../format-1/pack.json"), include_str!("../format-1/level.json")]);
    storage.set("draft/2", stored[0]);
    storage.set("draft/1", stored[1]);
    let drafts = DraftSlot::all(&storage);
    assert_eq!(drafts.iter().map(|(_, draft)| draft.to_json()).collect::<Vec<_>>(), stored.map(str::trim_end));
    let DraftContent::Pack(pack) = &drafts[0].1.content else { panic!("the newer draft is the pack") };
    assert_eq!(pack.finish(games()).unwrap().1.levels.len(), 2);
    assert_eq!(document(&drafts[1].1.content.levels()[0]).level().unwrap().move_limit(), Some(18));
}

#[test]
fn of_two_tabs_drafts_both_are_kept() {
    let storage = empty_storage();
    let number = DraftSlot::add(&storage, &draft(1, "start"));
    let [mut one, mut other] = [(); 2].map(|()| DraftSlot::open(&storage, number).unwrap());
    one.change(&storage, 2, |content| content.levels_mut()[0] = "one".to_owned());
    other.change(&storage, 3, |_| ());
    assert_eq!(texts(&storage), ["one"]);
    other.change(&storage, 4, |content| content.levels_mut()[0] = "other".to_owned());
    other.change(&storage, 5, |content| content.levels_mut()[0] = "other again".to_owned());
    assert_eq!(texts(&storage), ["other again", "one"]);
}

#[test]
fn what_a_study_finds_is_stored_but_never_over_another_tabs_work() {
    let storage = empty_storage();
    let number = DraftSlot::add(&storage, &draft(1, "start"));
    let [mut one, mut other] = [(); 2].map(|()| DraftSlot::open(&storage, number).unwrap());
    one.amend(&storage, 0, "proved");
    other.amend(&storage, 0, "proved otherwise");
    assert_eq!(texts(&storage), ["proved"]);
}

#[test]
fn two_drafts_of_one_moment_keep_apart() {
    let storage = empty_storage();
    let first = DraftSlot::add(&storage, &draft(7, "first"));
    DraftSlot::add(&storage, &draft(7, "second"));
    assert_eq!(texts(&storage), ["second", "first"]);
    DraftSlot::remove(&storage, first);
    assert_eq!(texts(&storage), ["second"]);
}

#[test]
fn a_draft_from_a_later_release_is_left_alone() {
    let (storage, later) = (empty_storage(), "{\"format\":2,\"anything\":true}");
    storage.set("draft/7", later);
    assert!(DraftSlot::open(&storage, 7).is_none());
    assert_eq!(DraftSlot::add(&storage, &draft(7, "new")), 8);
    assert_eq!(storage.get("draft/7").unwrap(), later);
    assert_eq!(storage.take_errors()[0], StorageError::Newer);
}

#[test]
fn the_drafts_of_release_f160399_open_whole() {
    let recorded = include_str!("../../../../fixtures/f160399/storage.json");
    let mut recorded: BTreeMap<String, String> = serde_json::from_str(recorded).unwrap();
    recorded.retain(|name, _| name.starts_with("draft/"));
    let mut maker = Maker::new();
    recorded.iter().for_each(|(name, text)| assert!(maker.storage.set(name, text)));
    maker.go(StudioPage::Start);
    let drafts = maker.studio.drafts().to_vec();
    assert_eq!(
        drafts.iter().map(|(_, draft)| draft.content.title(games())).collect::<Vec<_>>(),
        ["Tides & 雪", "Low tide"]
    );
    assert_eq!(
        drafts[0].1.content.as_pack().unwrap().finish(games()).unwrap().1.levels.len(),
        drafts[0].1.content.levels().len()
    );
    for (number, draft) in &drafts {
        for (index, text) in draft.content.levels().iter().enumerate() {
            maker.go(StudioPage::Edit(DraftAddress { draft: *number, member: draft.content.as_pack().map(|_| index) }));
            assert_eq!((maker.text(), maker.editor().is_refused()), (text.clone(), false));
        }
    }
    assert!(recorded.iter().all(|(name, text)| maker.storage.get(name).as_ref() == Some(text)));
}

#[test]
fn the_start_screen_follows_other_tabs_and_deletes() {
    let mut maker = Maker::new();
    let number = DraftSlot::add(&maker.storage, &draft(1, "theirs"));
    maker.send(StudioMessage::StorageChanged);
    assert_eq!(maker.studio.drafts().len(), 1);
    maker.send(StudioMessage::DeleteDraft(number));
    assert!(maker.studio.drafts().is_empty() && texts(&maker.storage).is_empty());
}

#[test]
fn an_address_with_nothing_at_it_leads_to_the_start() {
    let mut maker = Maker::new();
    DraftSlot::add(&maker.storage, &draft(7, "one level"));
    for path in ["/8", "/7/2", "/8/test", "/nonsense"] {
        maker.go(StudioPage::parse(path));
        assert_eq!(maker.studio.screen(), Some(StudioScreen::Start), "{path}");
    }
    maker.go(StudioPage::parse("/7/test"));
    assert_eq!((maker.page.to_string(), maker.studio.screen()), ("/7".to_owned(), Some(StudioScreen::Editor)));
}
