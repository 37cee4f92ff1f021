use tilefair_core::{Seed, Size};
use tilefair_editor::FieldControl;
use tilefair_registry::EDITORS;
use tilefair_studio::{LevelEditor, UnreadableNumber, form};

use crate::{cells, document, editor, field, fields, grids, level, rows, starter};

const OPEN_FRUIT: &str = "moves = 9\nwidth = 5\nheight = 4\n";
const TWO_POPS: &str = "mode = \"clear\"\ndifficulty = \"easy\"\nsolution = \"b1 a1\"\nboard = \"RGGR\\nRGGR\"\n";

#[test]
fn every_new_level_is_good_and_so_is_every_new_deal() {
    for (spec, seed) in EDITORS.iter().flat_map(|spec| (0..8).map(move |seed| (spec, seed))) {
        let mut editor = LevelEditor::new(starter(spec, &seed.to_string()));
        let (size, first) = (grids(&editor).size(), editor.document().level().unwrap().hash());
        editor.deal(&Seed::new("another"));
        assert_ne!(editor.document().level().unwrap().hash(), first);
        assert_eq!(grids(&editor).size(), size);
    }
}

#[test]
fn the_rules_know_every_brush_and_every_field() {
    for spec in EDITORS.iter() {
        let start = LevelEditor::new(starter(spec, "1"));
        for brush in spec.palette().brushes() {
            let mut editor = start.clone();
            editor.paint(brush.layer, brush.symbol, &cells("b1"));
            assert_eq!(grids(&editor).get(brush.layer, cells("b1")[0]), Some(brush.symbol));
            let cause = editor.document().level().err().map_or("", |fault| &fault.cause);
            assert!(!cause.contains("not one of"), "{cause}");
        }
        for field in &fields(&start) {
            let values = match &field.control {
                FieldControl::Number { .. } => {
                    [true, false].map(|up| form::stepped(field, start.document(), up)).into()
                }
                FieldControl::StarScore(_) => vec!["900".to_owned()],
                FieldControl::Text => vec!["RG".to_owned()],
                FieldControl::Choice(values) => values.iter().map(|(value, _)| value.to_string()).collect(),
                FieldControl::Member { word, .. } => vec![word.to_string(), String::new()],
            };
            for value in values {
                let mut editor = start.clone();
                editor.set(field, &value).unwrap();
                assert_eq!(form::shown(field, editor.document()), value);
                // A field may ask for a piece that has yet to be painted.
                let lacks_a_piece =
                    |cause: &str| ["`board` has no", "the board has none"].iter().any(|it| cause.contains(it));
                let fault = editor.document().level().err().filter(|fault| !lacks_a_piece(&fault.cause));
                assert_eq!(fault, None, "{}", editor.document().text());
            }
        }
    }
}

#[test]
fn an_edit_keeps_comments_letter_case_and_spacing() {
    let written = |moves, board| {
        format!(
            "# Mine.\nFORMAT = 1\nGame = 'stars'\nMoves = {moves} # tight\n\nboard = \"\"\"\n  {board}\n  GG\n\"\"\"\n"
        )
    };
    let mut editor = LevelEditor::new(document(written(3, "RR")));
    editor.paint("board", 'B', &cells("a1"));
    editor.set(&field(&editor, "Pops"), "12").unwrap();
    assert_eq!(editor.document().text(), written(12, "BR"));
}

#[test]
fn painting_writes_out_a_board_that_was_left_to_chance() {
    let mut editor = editor("fruit", OPEN_FRUIT);
    editor.paint("board", '#', &cells("a4"));
    editor.set(&form::name_field(), "A \"name\"").unwrap();
    let board = "? ? ? ? ?\n? ? ? ? ?\n? ? ? ? ?\n# ? ? ? ?\n";
    let keys = format!("moves = 9\nname = 'A \"name\"'\nboard = \"\"\"\n{board}\"\"\"\n");
    assert_eq!(editor.document().text(), level("fruit", &keys));
}

#[test]
fn goals_follow_the_obstacles_until_the_maker_says_otherwise() {
    let mut editor = editor("fruit", OPEN_FRUIT);
    editor.paint("board", '2', &cells("c4"));
    editor.paint("floor", '1', &cells("a1"));
    assert!(editor.document().text().ends_with("[goals]\nclear = [\"shell\", \"syrup\"]\n"));
    editor.set(&field(&editor, "Shells"), "").unwrap();
    editor.paint("board", '1', &cells("d4"));
    assert!(editor.document().text().ends_with("clear = [\"syrup\"]\n"));
    editor.paint("floor", '.', &cells("a1"));
    assert!(!editor.document().text().contains("goals") && !editor.document().text().contains("floor"));
}

#[test]
fn a_cover_lies_only_on_fruit_and_a_floor_only_on_a_cell() {
    let mut editor = editor("fruit", OPEN_FRUIT);
    editor.paint("board", '1', &cells("a4"));
    editor.paint("cover", 'N', &cells("a4 b4 c4"));
    editor.paint("floor", '2', &cells("a4 c4"));
    editor.paint("board", '#', &cells("c4"));
    assert_eq!(rows(&editor, "cover"), "..... ..... ..... .N...");
    assert_eq!(rows(&editor, "floor"), "..... ..... ..... 2....");
}

#[test]
fn fill_and_mirror_follow_the_staggered_rows_of_bubbles() {
    let drawn = grids(&editor("bubbles", "board = \"GRGGR\\nRGGG\\nRGRGG\"\n"));
    assert_eq!(drawn.region("board", cells("b1")[0]), cells("b1 a2 a3"));
    assert_eq!(cells("a1 a2").into_iter().map(|cell| drawn.mirrored(cell)).collect::<Vec<_>>(), cells("e1 d2"));
    let square = grids(&editor("stars", "board = \"GR\\nRG\"\n"));
    assert_eq!(square.region("board", cells("b1")[0]), cells("b1"));
}

#[test]
fn resizing_keeps_the_drawing_and_the_limits() {
    let mut stars = editor("stars", "board = \"RG\\nBY\"\n");
    stars.resize(Size::new(3, 3));
    assert_eq!(rows(&stars, "board"), "... RG. BY.");
    let mut bubbles = editor("bubbles", "board = \"RGBYRG\\nRGBYP\"\n");
    bubbles.resize(Size::new(1, 3));
    assert!(bubbles.document().text().contains("R G B Y R\n R G B Y\n. . . . .\n"));
}

#[test]
fn a_stroke_is_one_step_of_the_history() {
    let mut editor = editor("stars", "board = \"RR\\nRR\"\n");
    editor.paint("board", 'G', &cells("a1"));
    editor.paint("board", 'G', &cells("b1"));
    editor.end_step();
    editor.paint("board", 'B', &cells("a2"));
    editor.undo();
    assert_eq!(rows(&editor, "board"), "GG RR");
    editor.undo();
    assert_eq!((rows(&editor, "board").as_str(), editor.can_undo()), ("RR RR", false));
    editor.redo();
    editor.paint("board", 'Y', &cells("b2"));
    assert_eq!((rows(&editor, "board").as_str(), editor.can_redo()), ("GG RY", false));
}

#[test]
fn a_change_to_the_puzzle_ends_the_claims_that_it_makes_untrue() {
    let mut editor = editor("stars", TWO_POPS);
    let claims = |editor: &LevelEditor| ["difficulty", "solution"].map(|key| editor.document().get(key).is_some());
    editor.set(&form::name_field(), "Named").unwrap();
    assert_eq!(claims(&editor), [true, true]);
    editor.paint("board", 'B', &cells("b1 c1 b2 c2"));
    assert_eq!(claims(&editor), [false, true]);
    editor.paint("board", 'Y', &cells("a1"));
    assert_eq!(claims(&editor), [false, false]);
    editor.keep_line("b1 d1");
    assert_eq!(claims(&editor), [false, false]);
}

#[test]
fn a_level_has_one_limit_in_fruit() {
    let mut editor = editor("fruit", OPEN_FRUIT);
    editor.set(&field(&editor, "Seconds"), "60").unwrap();
    assert_eq!(editor.document().level().unwrap().move_limit(), None);
}

#[test]
fn a_fault_names_its_cells_and_the_board_can_still_be_painted() {
    let mut editor = editor("fruit", OPEN_FRUIT);
    editor.paint("board", 'R', &cells("b2 c2 d2"));
    assert_eq!(editor.document().level().unwrap_err().cells, cells("b2 c2 d2"));
    editor.paint("board", 'G', &cells("c2"));
    assert!(editor.document().level().is_ok());
}

#[test]
fn no_text_upsets_the_editor() {
    let whole = level(
        "fruit",
        "goals = 3\nstars = [1]\npowers = 7\ncover = \"N\"\nboard = \"é?\\n???\\n\\u0000\"\n[[tutorial]]\n",
    );
    let huge = level("stars", &format!("board = \"{}\"\n", "R\\n".repeat(300)));
    let narrow = level("bubbles", "board = \"R\\nG\"\n");
    let starts = whole.char_indices().map(|(end, _)| &whole[..end]);
    for text in starts.chain([whole.as_str(), &huge, &narrow]) {
        let mut editor = LevelEditor::new(document(text));
        editor.paint("board", 'R', &cells("a1 z9"));
        editor.resize(Size::new(0, 200));
        editor.deal(&Seed::new("1"));
        for field in &fields(&crate::editor("fruit", "")) {
            editor.set(field, &form::stepped(field, editor.document(), true)).unwrap();
        }
        assert_eq!(editor.document().keys().is_some(), document(text).keys().is_some(), "{text}");
        while editor.can_undo() {
            editor.undo();
        }
        assert_eq!(editor.document().text(), text);
    }
}

#[test]
fn numbers_are_read_as_people_type_them() {
    let read = |typed: &str| {
        let mut editor = editor("fruit", OPEN_FRUIT);
        let points = field(&editor, "Points");
        editor.set(&points, typed).map(|()| form::shown(&points, editor.document()))
    };
    for typed in
        ["4000", " 4,000 ", "4 000", "4\u{202f}000", "4'000", "4_000", "+4000", "4000.", "4,000.00", "４，０００"]
    {
        assert_eq!(read(typed).as_deref(), Ok("4000"), "{typed}");
    }
    assert_eq!(read("−1,234,567").as_deref(), Ok("-1234567"));
    for typed in ["4.000", "4,5", "12.5", "40,00,0", "0,400", "4k", "1e3", "-", "--4", ".", "9223372036854775808"] {
        assert_eq!(read(typed), Err(UnreadableNumber), "{typed}");
    }
}

#[test]
fn the_same_number_typed_otherwise_changes_nothing() {
    let mut editor = editor("stars", &format!("moves = 12\n{TWO_POPS}"));
    editor.set(&field(&editor, "Pops"), "12.").unwrap();
    assert!(!editor.can_undo());
}
