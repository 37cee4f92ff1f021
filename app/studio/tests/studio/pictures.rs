use std::fs;
use std::path::Path;

use tilefair_core::Seed;
use tilefair_games::GameId;
use tilefair_studio::{Kit, Sketch, picture};

use crate::{cells, editor, sketch};

#[test]
fn every_brush_and_field_has_its_sprite() {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets");
    let sheets = ["art", "studio"].into_iter().flat_map(|folder| fs::read_dir(assets.join(folder)).unwrap());
    let art: String = sheets.map(|sheet| fs::read_to_string(sheet.unwrap().path()).unwrap()).collect();
    for kit in GameId::ALL.iter().map(|&game| Kit::of(game)) {
        let of_fields = kit.sections.iter().flat_map(|section| section.fields).filter_map(|field| field.sprite);
        for sprite in kit.brushes().map(|brush| brush.sprite).chain(of_fields) {
            assert!(art.contains(&format!("<symbol id=\"{sprite}\"")), "{sprite}");
        }
    }
}

#[test]
fn a_pointer_finds_the_cell_that_is_drawn_under_it() {
    for &game in GameId::ALL {
        let drawn = Sketch::of(&Kit::starter(game, &Seed::new("1"))).unwrap();
        for cell in drawn.cells() {
            let (x, y) = picture::centre(&drawn, cell);
            assert_eq!(picture::cell_at(&drawn, (x + 30, y - 30)), Some(cell));
        }
        assert_eq!(picture::cell_at(&drawn, (-5, 50)), None);
    }
}

#[test]
fn a_quick_stroke_leaves_no_gap() {
    let drawn = sketch(&editor("fruit", ""));
    assert_eq!(picture::cells_along(&drawn, (-300, 150), (350, 150)), cells("a2 b2 c2 d2"));
}

#[test]
fn what_a_maker_types_never_reaches_the_markup() {
    let markup = picture::still(&sketch(&editor("stars", "board = \"<&§\"\n")));
    assert_eq!(markup.matches("unknown").count(), 3);
    assert!(!markup.contains(['&', '§']));
}
