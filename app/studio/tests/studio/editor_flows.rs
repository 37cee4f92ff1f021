//! What a maker's actions do in a level's editor.

use tilefair_core::Seed;
use tilefair_levels::Difficulty;
use tilefair_registry::GAMES;
use tilefair_session::Link;
use tilefair_studio::{
    BoardSide, DifficultyVerdict, EditorMessage, EditorState, EditorTab, Headline, LevelSource, PaintMessage,
    PublishMessage, StudioEffect, StudioMessage, StudioPage, Tuning, form,
};

use crate::maker::Maker;
use crate::{SHELL, TWO_POPS, cells, document, level};

fn is_checked(editor: &EditorState) -> bool {
    editor.fresh_report().is_some_and(|report| report.remarks.is_some())
}

fn tune(maker: &mut Maker, difficulty: Difficulty) {
    maker.edit(EditorMessage::Tune(difficulty));
    maker.work_until(|editor| editor.tuning != Tuning::Working);
}

fn last_words(maker: &Maker) -> Option<String> {
    maker.last(|effect| if let StudioEffect::Announce(words) = effect { Some(words.clone()) } else { None })
}

#[test]
fn a_level_is_drawn_tuned_saved_and_passes_a_strict_check() {
    let mut maker = Maker::new();
    maker.send(StudioMessage::Take(LevelSource::NewLevel(GAMES.find("fruit").unwrap(), Seed::new("tide"))));
    maker.edit(EditorMessage::SetField(form::name_field(), "Low tide".into()));
    maker.paint(PaintMessage::ToggleMirror);
    maker.paint(PaintMessage::PickSymbol('2'));
    maker.stroke("b6", "d6");
    assert!(maker.rows("board").contains("?222222?"));
    tune(&mut maker, Difficulty::Medium);
    assert!(maker.editor().tuning.in_words().starts_with("Moves went from 20 to "));

    maker.edit(EditorMessage::Publish(PublishMessage::SaveFile));
    assert_eq!(maker.last_file(), None, "the level has not been checked yet");
    maker.work_until(is_checked);
    maker.edit(EditorMessage::Publish(PublishMessage::SaveFile));
    let (name, text) = maker.last_file().unwrap();
    assert_eq!((name.as_str(), &maker.stored()[0][0]), ("low-tide.toml", &text));
    let (level, analyzer) = (document(text).level().unwrap().clone(), maker.editor().spec.analyzer());
    assert_eq!(
        [analyzer.remarks(&level), analyzer.odds(&level).map(|odds| odds.remarks)],
        [Ok(Vec::new()), Ok(Vec::new())]
    );
}

#[test]
fn after_tuning_the_verdict_is_the_difficulty_that_was_asked_for() {
    let mut on_the_border = 0;
    for (seed, difficulty) in (0..8).flat_map(|seed| [Difficulty::Hard, Difficulty::Medium].map(|each| (seed, each))) {
        let mut maker =
            Maker::editing(&format!("# Mine.\n{}", level("fruit", &format!("seed = {seed}\nseconds = 60\n{SHELL}"))));
        tune(&mut maker, difficulty);
        if matches!(maker.editor().tuning, Tuning::Done(_)) {
            maker.work_until(|editor| editor.fresh_report().is_some_and(|report| report.casual.games == 1000));
            let report = maker.editor().fresh_report().unwrap();
            assert_eq!(report.verdict, Some(DifficultyVerdict::Within(difficulty)));
            assert!(maker.text().starts_with("# Mine.\n") && maker.text().contains("stars = ["));
            let (least, most) = difficulty.band().into_inner();
            on_the_border += u32::from(!(least.into()..most.into()).contains(&report.casual.percent()));
        }
    }
    assert!(on_the_border > 0, "no level came near another band, so nothing was tested");
}

#[test]
fn tuning_that_an_edit_or_a_playtest_cuts_short_says_so() {
    let text = level("fruit", &format!("moves = 1\n{SHELL}"));
    let mut maker = Maker::editing(&text);
    maker.edit(EditorMessage::Tune(Difficulty::Hard));
    maker.work_once();
    maker.edit(EditorMessage::Type(format!("{text}#")));
    maker.edit(EditorMessage::Type(format!("{text}# Mine.")));
    maker.work_until(is_checked);
    assert_eq!((&maker.editor().tuning, maker.editor().document().get("difficulty")), (&Tuning::Stopped, None));

    maker.edit(EditorMessage::Tune(Difficulty::Hard));
    let address = maker.editor().address;
    maker.go(StudioPage::Playtest(address));
    maker.go(StudioPage::Edit(address));
    assert!(maker.editor().tuning.in_words().starts_with("Tuning stopped"));
}

#[test]
fn tuning_that_cannot_be_done_says_why_and_the_study_goes_on() {
    let mut maker = Maker::editing(&level("fruit", "moves = 1\nwidth = 4\nheight = 4\ngoals.collect.R = 900000\n"));
    tune(&mut maker, Difficulty::Easy);
    assert!(maker.editor().tuning.in_words().starts_with("It could not be tuned: the casual bot never wins"));
    maker.work();
    assert!(maker.editor().proof().1.starts_with("Not solved within the budget. It may still be winnable"));
    assert_eq!(maker.editor().missed_goals(), ["Strawberries: missed in 100% of losses"]);
}

#[test]
fn a_number_that_cannot_be_read_keeps_the_old_value_and_says_so() {
    let mut maker = Maker::editing(&level("fruit", &format!("moves = 6\nstars = [1000, 2000]\n{SHELL}")));
    maker.set("Score for three", "4,000");
    maker.set("Moves", "12.");
    let read = maker.text();
    assert!(read.contains("moves = 12\nstars = [1000, 4000]\n"));
    for label in ["Moves", "Score for two"] {
        maker.set(label, "a dozen");
        let said = format!("`a dozen` is not a whole number, so {label} has not changed.");
        assert_eq!((maker.text(), &maker.editor().unreadable), (read.clone(), &Some((label, said))));
    }
    maker.edit(EditorMessage::SetSide(BoardSide::Width, "wide".into()));
    assert_eq!((maker.text(), maker.editor().unreadable.as_ref().unwrap().0), (read, "Width"));
    maker.edit(EditorMessage::SetSide(BoardSide::Width, "6.".into()));
    assert_eq!((&maker.rows("board")[..7], &maker.editor().unreadable), ("?????? ", &None));
}

#[test]
fn a_free_move_is_not_counted() {
    let keys = "moves = 1\nshots = \"GR\"\nsolution = \"swap up\"\nboard = \". . R R . .\\n. . . . .\"\n";
    let mut maker = Maker::editing(&level("bubbles", keys));
    maker.work_until(is_checked);
    assert!(maker.text().contains("swap up"), "{}", maker.text());
    assert_eq!(maker.editor().proof().1, "Winnable: a line of 1 move is saved with the level.");
}

#[test]
fn what_the_study_finds_waits_until_the_caret_leaves_the_text() {
    let (mut maker, typed) = (Maker::editing(&level("stars", "")), level("stars", TWO_POPS));
    maker.edit(EditorMessage::Type(typed.clone()));
    maker.work();
    assert_eq!(maker.text(), typed);
    maker.edit(EditorMessage::EndTyping);
    assert!(maker.text().contains("solution = ") && maker.stored() == [[maker.text()]]);
    assert!(maker.editor().fresh_report().is_some() && !maker.work_once());
}

#[test]
fn a_fault_is_the_headline_and_bars_sharing_but_not_saving() {
    let mut maker = Maker::editing(&level("stars", TWO_POPS));
    maker.edit(EditorMessage::Type("board = [".into()));
    assert!(matches!(maker.editor().headline(), Headline::Fault(cause) if cause.contains("not valid TOML")));
    let ways = maker.editor().publishing();
    assert_eq!([ways.can_save, ways.can_share, ways.can_add_to_pack], [true, false, false]);
    maker.edit(EditorMessage::ExplainHeadline);
    assert_eq!(maker.editor().shown_tab(), EditorTab::Text);
    maker.edit(EditorMessage::Undo);
    assert_eq!(maker.rows("board"), "RGGR RGGR");
}

#[test]
fn a_stroke_is_stored_and_studied_when_it_ends() {
    let mut maker = Maker::editing(&level("stars", TWO_POPS));
    maker.work();
    let before = maker.stored();
    maker.paint(PaintMessage::PickSymbol('b'));
    maker.press("a1");
    assert_eq!((maker.rows("board").as_str(), maker.stored(), maker.work_once()), ("BGGR RGGR", before, false));
    maker.paint(PaintMessage::Release);
    assert!(maker.stored() == [[maker.text()]] && maker.work_once());
}

#[test]
fn a_touch_brings_back_a_palette_that_is_out_of_sight() {
    let mut maker = Maker::editing(&level("stars", TWO_POPS));
    maker.edit(EditorMessage::ShowTab(EditorTab::Rules));
    maker.stroke("b1", "c1");
    assert_eq!((maker.rows("board").as_str(), maker.editor().shown_tab()), ("RGGR RGGR", EditorTab::Draw));
    maker.edit(EditorMessage::SetWide(true));
    maker.edit(EditorMessage::ShowTab(EditorTab::Text));
    maker.stroke("b1", "c1");
    assert_eq!(maker.rows("board"), "RRRR RGGR");
}

#[test]
fn the_keyboard_paints_erases_and_fills_and_each_cell_is_spoken() {
    let mut maker = Maker::editing(&level("stars", TWO_POPS));
    maker.paint(PaintMessage::PickSymbol('b'));
    assert_eq!(last_words(&maker).unwrap(), "blue");
    maker.paint(PaintMessage::PaintAtCursor { erases: false });
    maker.paint(PaintMessage::MoveCursor { right: 1, down: 9 });
    maker.paint(PaintMessage::PaintAtCursor { erases: true });
    assert_eq!((maker.rows("board").as_str(), last_words(&maker).unwrap().as_str()), ("BGGR R.GR", "b2, empty"));
    maker.edit(EditorMessage::Undo);
    maker.paint(PaintMessage::SetFill(true));
    maker.paint(PaintMessage::PaintAtCursor { erases: false });
    assert_eq!((maker.rows("board").as_str(), maker.editor().cursor), ("BBBR RBBR", Some(cells("b2")[0])));
}

#[test]
fn a_playtest_costs_no_history_figures_or_tools_and_its_line_can_be_kept() {
    let mut maker = Maker::editing(&level("stars", TWO_POPS));
    maker.paint(PaintMessage::PickSymbol('B'));
    maker.stroke("a2", "d2");
    maker.work();
    let (address, brush) = (maker.editor().address, maker.editor().brush);
    maker.go(StudioPage::Playtest(address));
    maker.go(StudioPage::Edit(address));
    assert!(maker.editor().fresh_report().is_some() && maker.editor().history().can_undo() && !maker.work_once());
    assert_eq!(maker.editor().brush, brush);

    maker.go(StudioPage::Playtest(address));
    maker.edit(EditorMessage::KeepLine("d2 b2 a2".into()));
    assert!(maker.stored()[0][0].contains("solution = \"d2 b2 a2\"") && !maker.work_once());
    maker.go(StudioPage::Edit(address));
    maker.work();
    maker.edit(EditorMessage::WatchLine);
    let watched =
        maker.last(|effect| if let StudioEffect::WatchLine { log, .. } = effect { Some(log.clone()) } else { None });
    assert_eq!(watched.unwrap().moves.len(), 3);
}

#[test]
fn two_tabs_that_edit_one_draft_keep_both_versions() {
    let mut one = Maker::editing(&level("stars", TWO_POPS));
    let mut other = Maker::in_tab_of(one.storage.clone());
    other.go(one.page);
    one.set("Pops", "5");
    other.work();
    assert_eq!(one.stored(), [[one.text()]]);
    other.set("Pops", "7");
    let stored = one.stored().concat();
    assert!(stored.len() == 2 && stored.contains(&one.text()) && stored.contains(&other.text()));
}

#[test]
fn a_link_opens_as_a_draft_and_anything_unknown_is_refused() {
    let link = Link::of_level(document(level("stars", TWO_POPS)).level().unwrap()).to_fragment();
    let mut maker = Maker::editing(&format!("https://example.org/{link}"));
    assert_eq!(maker.rows("board"), "RGGR RGGR");
    maker.paste(" \n");
    assert_eq!(maker.last_alert(), None);
    for refused in ["a shopping list", &link[..link.len() - 9]] {
        maker.effects.clear();
        maker.paste(refused);
        assert!(maker.last_alert().is_some() && maker.stored().len() == 1, "{refused}");
    }
}

#[test]
fn what_an_import_assumed_is_told() {
    let maker = Maker::editing("0 0 0 0\n1 0 0 0\n1 2 0 0\n2 2 1 3\n");
    assert!(maker.last_alert().unwrap().contains("--zero-is-empty") && !maker.editor().is_refused());
}
