use tilefair_core::{Seed, Size};
use tilefair_games::GameId;
use tilefair_studio::{Control, Document, Editor, Kit, Layer};

use crate::{cells, editor, field, fields, level, rows, sketch};

const OPEN_FRUIT: &str = "moves = 9\nwidth = 5\nheight = 4\n";
const TWO_POPS: &str = "mode = \"clear\"\ndifficulty = \"easy\"\nsolution = \"b1 a1\"\nboard = \"RGGR\\nRGGR\"\n";

#[test]
fn every_new_level_is_good_and_so_is_every_new_deal() {
    for (&game, seed) in GameId::ALL.iter().flat_map(|game| (0..8).map(move |seed| (game, seed))) {
        let mut editor = Editor::new(Kit::starter(game, &Seed::new(seed.to_string())));
        let (size, first) = (sketch(&editor).size(), editor.document().level().unwrap().hash());
        editor.deal(&Seed::new("another"));
        assert_ne!(editor.document().level().unwrap().hash(), first);
        assert_eq!(sketch(&editor).size(), size);
    }
}

#[test]
fn the_rules_know_every_brush_and_every_field() {
    for &game in GameId::ALL {
        let start = Editor::new(Kit::starter(game, &Seed::new("1")));
        for brush in Kit::of(game).brushes() {
            let mut editor = start.clone();
            editor.paint(brush.layer, brush.symbol, &cells("b1"));
            assert_eq!(sketch(&editor).get(brush.layer, cells("b1")[0]), brush.symbol);
            let cause = editor.document().level().err().map_or("", |fault| &fault.cause);
            assert!(!cause.contains("not one of"), "{cause}");
        }
        for field in fields(&start) {
            let values = match field.control {
                Control::Number { .. } => [true, false].map(|up| field.stepped(start.document(), up)).into(),
                Control::StarScore(_) => vec!["900".to_owned()],
                Control::Text => vec!["RG".to_owned()],
                Control::Choice(values) => values.iter().map(|(value, _)| value.to_string()).collect(),
                Control::Member { word, .. } => vec![word.to_owned(), String::new()],
            };
            for value in values {
                let mut editor = start.clone();
                editor.set(field, &value);
                assert_eq!(field.read(editor.document()), value);
                assert_eq!(editor.document().level().err(), None, "{}", editor.document().text());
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
    let mut editor = Editor::new(Document::new(written(3, "RR")));
    editor.paint(Layer::Board, 'B', &cells("a1"));
    editor.set(field(&editor, "Pops"), "12");
    assert_eq!(editor.document().text(), written(12, "BR"));
}

#[test]
fn painting_writes_out_a_board_that_was_left_to_chance() {
    let mut editor = editor("fruit", OPEN_FRUIT);
    editor.paint(Layer::Board, '#', &cells("a4"));
    editor.set(&Kit::NAME, "A \"name\"");
    let board = "? ? ? ? ?\n? ? ? ? ?\n? ? ? ? ?\n# ? ? ? ?\n";
    let keys = format!("moves = 9\nname = 'A \"name\"'\nboard = \"\"\"\n{board}\"\"\"\n");
    assert_eq!(editor.document().text(), level("fruit", &keys));
}

#[test]
fn goals_follow_the_obstacles_until_the_maker_says_otherwise() {
    let mut editor = editor("fruit", OPEN_FRUIT);
    editor.paint(Layer::Board, '2', &cells("c4"));
    editor.paint(Layer::Floor, '1', &cells("a1"));
    assert!(editor.document().text().ends_with("[goals]\nclear = [\"shell\", \"syrup\"]\n"));
    editor.set(field(&editor, "Shells"), "");
    editor.paint(Layer::Board, '1', &cells("d4"));
    assert!(editor.document().text().ends_with("clear = [\"syrup\"]\n"));
    editor.paint(Layer::Floor, '.', &cells("a1"));
    assert!(!editor.document().text().contains("goals") && !editor.document().text().contains("floor"));
}

#[test]
fn a_cover_lies_only_on_fruit_and_a_floor_only_on_a_cell() {
    let mut editor = editor("fruit", OPEN_FRUIT);
    editor.paint(Layer::Board, '1', &cells("a4"));
    editor.paint(Layer::Cover, 'N', &cells("a4 b4 c4"));
    editor.paint(Layer::Floor, '2', &cells("a4 c4"));
    editor.paint(Layer::Board, '#', &cells("c4"));
    assert_eq!(rows(&editor, Layer::Cover), "..... ..... ..... .N...");
    assert_eq!(rows(&editor, Layer::Floor), "..... ..... ..... 2....");
}

#[test]
fn fill_and_mirror_follow_the_staggered_rows_of_bubbles() {
    let drawn = sketch(&editor("bubbles", "board = \"GRGGR\\nRGGG\\nRGRGG\"\n"));
    assert_eq!(drawn.region(Layer::Board, cells("b1")[0]), cells("b1 a2 a3"));
    assert_eq!(cells("a1 a2").into_iter().map(|cell| drawn.mirrored(cell)).collect::<Vec<_>>(), cells("e1 d2"));
    let square = sketch(&editor("stars", "board = \"GR\\nRG\"\n"));
    assert_eq!(square.region(Layer::Board, cells("b1")[0]), cells("b1"));
}

#[test]
fn resizing_keeps_the_drawing_and_the_limits() {
    let mut stars = editor("stars", "board = \"RG\\nBY\"\n");
    stars.resize(Size::new(3, 3));
    assert_eq!(rows(&stars, Layer::Board), "... RG. BY.");
    let mut bubbles = editor("bubbles", "board = \"RGBYRG\\nRGBYP\"\n");
    bubbles.resize(Size::new(1, 3));
    assert!(bubbles.document().text().contains("R G B Y R\n R G B Y\n. . . . .\n"));
}

#[test]
fn a_stroke_is_one_step_of_the_history() {
    let mut editor = editor("stars", "board = \"RR\\nRR\"\n");
    editor.paint(Layer::Board, 'G', &cells("a1"));
    editor.paint(Layer::Board, 'G', &cells("b1"));
    editor.end_step();
    editor.paint(Layer::Board, 'B', &cells("a2"));
    editor.undo();
    assert_eq!(rows(&editor, Layer::Board), "GG RR");
    editor.undo();
    assert_eq!((rows(&editor, Layer::Board).as_str(), editor.can_undo()), ("RR RR", false));
    editor.redo();
    editor.paint(Layer::Board, 'Y', &cells("b2"));
    assert_eq!((rows(&editor, Layer::Board).as_str(), editor.can_redo()), ("GG RY", false));
}

#[test]
fn a_change_to_the_puzzle_ends_the_claims_that_it_makes_untrue() {
    let mut editor = editor("stars", TWO_POPS);
    let claims = |editor: &Editor| ["difficulty", "solution"].map(|key| editor.document().get(key).is_some());
    editor.set(&Kit::NAME, "Named");
    assert_eq!(claims(&editor), [true, true]);
    editor.paint(Layer::Board, 'B', &cells("b1 c1 b2 c2"));
    assert_eq!(claims(&editor), [false, true]);
    editor.paint(Layer::Board, 'Y', &cells("a1"));
    assert_eq!(claims(&editor), [false, false]);
    editor.keep_line("b1 d1");
    assert_eq!(claims(&editor), [false, false]);
}

#[test]
fn a_level_has_one_limit_in_fruit() {
    let mut editor = editor("fruit", OPEN_FRUIT);
    editor.set(field(&editor, "Seconds"), "60");
    assert_eq!(editor.document().level().unwrap().move_limit(), None);
}

#[test]
fn a_fault_names_its_cells_and_the_board_can_still_be_painted() {
    let mut editor = editor("fruit", OPEN_FRUIT);
    editor.paint(Layer::Board, 'R', &cells("b2 c2 d2"));
    assert_eq!(editor.document().level().unwrap_err().cells, cells("b2 c2 d2"));
    editor.paint(Layer::Board, 'G', &cells("c2"));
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
        let mut editor = Editor::new(Document::new(text));
        editor.paint(Layer::Board, 'R', &cells("a1 z9"));
        editor.resize(Size::new(0, 200));
        editor.deal(&Seed::new("1"));
        for field in Kit::of(GameId::Fruit).sections.iter().flat_map(|section| section.fields) {
            editor.set(field, &field.stepped(editor.document(), true));
        }
        assert_eq!(editor.document().keys().is_some(), Document::new(text).keys().is_some(), "{text}");
        while editor.can_undo() {
            editor.undo();
        }
        assert_eq!(editor.document().text(), text);
    }
}
