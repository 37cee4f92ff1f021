//! Every shipped level passes through the editor unchanged.

use std::fs;

use tilefair_levels::Level;
use tilefair_registry::GAMES;
use tilefair_studio::{LevelEditor, PackDraft, form};

use crate::{document, fields, games, grids, open, repository};

fn files() -> Vec<String> {
    let folders = GAMES.ids().map(|game| repository().join("games").join(game.name()).join("campaign"));
    let paths = folders.flat_map(|folder| fs::read_dir(folder).unwrap()).map(|entry| entry.unwrap().path());
    let files: Vec<String> = paths
        .filter(|path| path.extension().is_some_and(|end| end == "toml"))
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    assert!(files.len() >= 120);
    files
}

fn opened(file: &str) -> LevelEditor {
    let content = open(file.as_bytes()).unwrap();
    LevelEditor::new(document(&content.levels()[0]))
}

#[test]
fn opening_and_touching_every_cell_and_field_changes_no_byte() {
    for file in files() {
        let mut editor = opened(&file);
        let (drawn, palette) = (grids(&editor), grids(&editor).spec().palette());
        for (layer, cell) in drawn.spec().layers().iter().flat_map(|layer| drawn.cells().map(move |cell| (layer, cell)))
        {
            let symbol = drawn.get(layer.key, cell).unwrap();
            assert!(symbol == layer.blank || palette.brush(layer, symbol).is_some(), "{file}");
        }
        for brush in palette.brushes() {
            let own: Vec<_> =
                drawn.cells().filter(|&cell| drawn.get(brush.layer, cell) == Some(brush.symbol)).collect();
            editor.paint(brush.layer, brush.symbol, &own);
        }
        for field in &fields(&editor) {
            editor.set(field, &form::shown(field, editor.document())).unwrap();
        }
        assert_eq!(editor.document().text(), file);
    }
}

#[test]
fn a_board_that_is_cleared_and_painted_again_is_the_same_board() {
    for file in files() {
        let mut editor = opened(&file);
        let (drawn, palette) = (grids(&editor), grids(&editor).spec().palette());
        editor.clear();
        for layer in drawn.spec().layers().iter().map(|layer| layer.key) {
            for brush in palette.brushes().filter(|brush| brush.layer == layer) {
                let own: Vec<_> = drawn.cells().filter(|&cell| drawn.get(layer, cell) == Some(brush.symbol)).collect();
                editor.paint(layer, brush.symbol, &own);
            }
        }
        assert_eq!(grids(&editor), drawn, "{file}");
        let comments = |text: &str| text.lines().take_while(|line| line.starts_with('#')).collect::<String>();
        assert_eq!(comments(editor.document().text()), comments(&file));
        editor.undo();
        editor.undo();
        assert_eq!(editor.document().text(), file);
    }
}

#[test]
fn a_pack_gives_back_the_levels_that_were_put_in_it() {
    let (files, mut pack) = (files(), PackDraft::default());
    pack.add(&files, games()).unwrap();
    let (pack_file, _) = pack.finish(games()).unwrap();
    let reopened = open(pack_file.as_bytes()).unwrap();
    assert_eq!(reopened.levels().len(), files.len());
    for (file, member) in files.iter().zip(reopened.levels()) {
        let (before, mut after) = (Level::parse(file, &GAMES).unwrap(), Level::parse(member, &GAMES).unwrap());
        // Two games' campaigns may share an id, which one pack may not.
        after.about.id.clone_from(&before.about.id);
        assert_eq!(after.to_text(), before.to_text());
    }
}
