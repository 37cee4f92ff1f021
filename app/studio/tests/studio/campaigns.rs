//! Every shipped level passes through the editor unchanged.

use std::fs;
use std::path::Path;

use tilefair_levels::Level;
use tilefair_studio::{Collection, Document, Editor, Layer, Work};

use crate::{fields, sketch};

fn files() -> Vec<String> {
    let campaigns = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../campaigns")).unwrap();
    let folders = campaigns.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir());
    let paths = folders.flat_map(|folder| fs::read_dir(folder).unwrap()).map(|entry| entry.unwrap().path());
    let files: Vec<String> = paths.map(|path| fs::read_to_string(path).unwrap()).collect();
    assert!(files.len() >= 120);
    files
}

fn opened(file: &str) -> Editor {
    let work = Work::open(vec![("level.toml".to_owned(), file.into())]).unwrap();
    Editor::new(Document::new(&work.levels()[0]))
}

#[test]
fn opening_and_touching_every_cell_and_field_changes_no_byte() {
    for file in files() {
        let mut editor = opened(&file);
        let drawn = sketch(&editor);
        for (layer, cell) in Layer::ALL.into_iter().flat_map(|layer| drawn.cells().map(move |cell| (layer, cell))) {
            let symbol = drawn.get(layer, cell);
            assert!(symbol == drawn.kit().blank(layer) || drawn.kit().brush(layer, symbol).is_some(), "{file}");
        }
        for brush in drawn.kit().brushes() {
            let own: Vec<_> = drawn.cells().filter(|&cell| drawn.get(brush.layer, cell) == brush.symbol).collect();
            editor.paint(brush.layer, brush.symbol, &own);
        }
        for field in fields(&editor) {
            editor.set(field, &field.read(editor.document()));
        }
        assert_eq!(editor.document().text(), file);
    }
}

#[test]
fn a_board_that_is_cleared_and_painted_again_is_the_same_board() {
    for file in files() {
        let mut editor = opened(&file);
        let drawn = sketch(&editor);
        editor.clear();
        for layer in Layer::ALL {
            for brush in drawn.kit().brushes().filter(|brush| brush.layer == layer) {
                let own: Vec<_> = drawn.cells().filter(|&cell| drawn.get(layer, cell) == brush.symbol).collect();
                editor.paint(layer, brush.symbol, &own);
            }
        }
        assert_eq!(sketch(&editor), drawn, "{file}");
        let comments = |text: &str| text.lines().take_while(|line| line.starts_with('#')).collect::<String>();
        assert_eq!(comments(editor.document().text()), comments(&file));
        editor.undo();
        editor.undo();
        assert_eq!(editor.document().text(), file);
    }
}

#[test]
fn a_pack_gives_back_the_levels_that_were_put_in_it() {
    let (files, mut collection) = (files(), Collection::default());
    collection.add(&files).unwrap();
    let (pack_file, _) = collection.finish().unwrap();
    let reopened = Work::open(vec![("pack.toml".to_owned(), pack_file.into())]).unwrap();
    assert_eq!(reopened.levels().len(), files.len());
    for (file, member) in files.iter().zip(reopened.levels()) {
        let (before, mut after) = (Level::parse(file).unwrap(), Level::parse(member).unwrap());
        // Two games' campaigns may share an id, which one pack may not.
        after.about.id.clone_from(&before.about.id);
        assert_eq!(after.to_text(), before.to_text());
    }
}
