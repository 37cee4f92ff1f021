mod campaigns;
mod drafts;
mod editing;
mod packs;
mod pictures;
mod studying;

use tilefair_core::Cell;
use tilefair_studio::{Document, Editor, Field, Kit, Layer, Sketch};

fn level(game: &str, keys: &str) -> String {
    format!("format = 1\ngame = \"{game}\"\n{keys}")
}

fn editor(game: &str, keys: &str) -> Editor {
    Editor::new(Document::new(level(game, keys)))
}

fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').map(|name| Cell::parse(name).unwrap()).collect()
}

fn sketch(editor: &Editor) -> Sketch {
    Sketch::of(editor.document()).unwrap()
}

/// One layer's rows, parted by spaces.
fn rows(editor: &Editor, layer: Layer) -> String {
    let sketch = sketch(editor);
    let symbol = |cell: Cell| format!("{}{}", if cell.col == 0 { " " } else { "" }, sketch.get(layer, cell));
    sketch.cells().map(symbol).collect::<String>().trim().to_owned()
}

fn fields(editor: &Editor) -> impl Iterator<Item = &'static Field> + use<> {
    Kit::of(editor.document().game().unwrap()).sections.iter().flat_map(|section| section.fields)
}

fn field(editor: &Editor, label: &str) -> &'static Field {
    fields(editor).find(|field| field.label == label).unwrap()
}
