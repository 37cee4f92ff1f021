//! Drafting a pack, and redrawing one of its levels.

use tilefair_core::Seed;
use tilefair_registry::GAMES;
use tilefair_studio::{PackMessage, StudioMessage, StudioPage};

use crate::document;
use crate::maker::Maker;

pub fn drafting(count: usize) -> Maker {
    let mut maker = Maker::new();
    maker.send(StudioMessage::DraftPack { game: GAMES.find("blocks").unwrap(), count, seed: Seed::new("1") });
    maker
}

#[test]
fn a_pack_is_drafted_a_level_at_a_time_and_goes_on_after_a_visit_elsewhere() {
    let (mut maker, mut whole) = (drafting(3), drafting(3));
    maker.work_once();
    assert_eq!((maker.pack().status(), maker.pack().can_download_site()), ("Drafting level 2 of 3…", false));
    let page = maker.page;
    maker.go(StudioPage::Start);
    maker.work();
    maker.go(page);
    maker.work();
    whole.work();
    assert_eq!((maker.pack().status(), maker.stored()), ("Every level passes its checks.", whole.stored()));
    assert_eq!(maker.pack().summaries.len(), 3);
}

#[test]
fn stopping_keeps_the_levels_so_far() {
    let mut maker = drafting(30);
    maker.work_once();
    maker.arrange(PackMessage::StopDrafting);
    maker.work();
    assert_eq!((maker.pack().summaries.len(), maker.pack().can_download_site()), (1, true));
}

#[test]
fn a_redrawn_level_keeps_its_id_chapter_and_lesson_and_can_be_put_back() {
    let mut maker = drafting(2);
    maker.work();
    let before = maker.stored();
    maker.arrange(PackMessage::Redraw(0, Seed::new("2")));
    maker.work();
    let [old, new] = [&before, &maker.stored()].map(|drafts| document(&drafts[0][0]));
    assert_ne!(old.level().unwrap().hash(), new.level().unwrap().hash());
    assert_eq!((old.id(), old.chapter()), (new.id(), new.chapter()));
    assert!(new.get("tutorial").is_some() && maker.stored().len() == 1 && maker.stored()[0][1] == before[0][1]);
    maker.arrange(PackMessage::UndoTakeOut);
    assert_eq!(maker.stored(), before);
}

#[test]
fn redrawing_a_level_that_may_be_the_maker_s_own_keeps_it_as_a_draft() {
    let mut first = drafting(1);
    first.work();
    let (mut maker, old) = (Maker::in_tab_of(first.storage.clone()), first.stored().remove(0));
    maker.go(first.page);
    maker.arrange(PackMessage::Redraw(0, Seed::new("2")));
    maker.work();
    assert!(maker.stored().len() == 2 && maker.stored().contains(&old));
}
