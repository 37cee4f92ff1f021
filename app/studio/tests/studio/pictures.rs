use std::fs;

use tilefair_registry::EDITORS;
use tilefair_studio::{LevelGrids, picture};

use crate::{cells, editor, grids, repository, starter};

#[test]
fn every_brush_and_field_has_its_sprite() {
    for spec in EDITORS.iter() {
        let own = format!("games/{}/art", spec.game().name());
        let folders = ["web/art", "web/art/studio", &own].map(|folder| repository().join(folder));
        let sheets = folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap());
        let art: String = sheets.filter_map(|sheet| fs::read_to_string(sheet.unwrap().path()).ok()).collect();
        let of_fields = spec.form().into_iter().flat_map(|section| section.fields).filter_map(|field| field.sprite);
        for sprite in spec.palette().brushes().map(|brush| brush.sprite.clone()).chain(of_fields) {
            assert!(art.contains(&format!("<symbol id=\"{sprite}\"")), "{sprite}");
        }
    }
}

#[test]
fn a_pointer_finds_the_cell_that_is_drawn_under_it() {
    for spec in EDITORS.iter() {
        let drawn = LevelGrids::of(&starter(spec, "1")).unwrap();
        for cell in drawn.cells() {
            let (x, y) = picture::centre(&drawn, cell);
            assert_eq!(picture::cell_at(&drawn, (x + 30, y - 30)), Some(cell));
        }
        assert_eq!(picture::cell_at(&drawn, (-5, 50)), None);
    }
}

#[test]
fn a_quick_stroke_leaves_no_gap() {
    let drawn = grids(&editor("fruit", ""));
    assert_eq!(picture::cells_along(&drawn, (-300, 150), (350, 150)), cells("a2 b2 c2 d2"));
}

#[test]
fn what_a_maker_types_never_reaches_the_markup() {
    let markup = picture::thumbnail(editor("stars", "board = \"<&§\"\n").document());
    assert_eq!(markup.matches("unknown").count(), 3);
    assert!(!markup.contains(['&', '§']));
}
