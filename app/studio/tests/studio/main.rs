mod campaigns;
mod drafting;
mod drafts;
mod editing;
mod editor_flows;
mod maker;
mod own_game;
mod pack_flows;
mod packs;
mod pictures;
mod studying;
mod worker_queue;

use std::path::{Path, PathBuf};

use tilefair_app::{ChosenFile, MemoryStore, Storage};
use tilefair_core::{Cell, Seed};
use tilefair_editor::{EditorSpec, FormField};
use tilefair_registry::{EDITORS, GAMES};
use tilefair_studio::{DraftContent, EditableGames, LevelDocument, LevelEditor, LevelGrids, LevelSource};

/// A Fruit level without its limit, which the casual bot wins only sometimes.
const SHELL: &str = "board = \"?????\\n?????\\n?????\\n?????\\n3????\"\n[goals]\nclear = [\"shell\"]\n";
/// A Stars level.
const TWO_POPS: &str = "name = \"Two pops\"\nmode = \"clear\"\nboard = \"RGGR\\nRGGR\"\n";

fn games() -> EditableGames {
    EditableGames { games: GAMES, editors: EDITORS }
}

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn empty_storage() -> Storage {
    Storage::new(MemoryStore::default())
}

fn level(game: &str, keys: &str) -> String {
    format!("format = 1\ngame = \"{game}\"\n{keys}")
}

fn document(text: impl Into<String>) -> LevelDocument {
    LevelDocument::new(text, games())
}

fn starter(spec: &dyn EditorSpec, seed: &str) -> LevelDocument {
    LevelEditor::starter(spec, &Seed::new(seed), games())
}

fn open(bytes: &[u8]) -> Result<DraftContent, String> {
    let file = ChosenFile { name: "file".to_owned(), size: bytes.len() as u64, bytes: Some(bytes.to_vec()) };
    LevelSource::Files(vec![file])
        .open(games())
        .map(|opened| opened.unwrap().content)
        .map_err(|fault| fault.to_string())
}

fn editor(game: &str, keys: &str) -> LevelEditor {
    LevelEditor::new(document(level(game, keys)))
}

fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').map(|name| Cell::parse(name).unwrap()).collect()
}

fn grids(editor: &LevelEditor) -> LevelGrids {
    LevelGrids::of(editor.document()).unwrap()
}

/// One layer's rows, separated by spaces.
fn rows(editor: &LevelEditor, layer: &str) -> String {
    let grids = grids(editor);
    let symbol = |cell: Cell| format!("{}{}", if cell.col == 0 { " " } else { "" }, grids.get(layer, cell).unwrap());
    grids.cells().map(symbol).collect::<String>().trim().to_owned()
}

fn fields(editor: &LevelEditor) -> Vec<FormField> {
    editor.document().spec().unwrap().form().into_iter().flat_map(|section| section.fields).collect()
}

fn field(editor: &LevelEditor, label: &str) -> FormField {
    fields(editor).into_iter().find(|field| field.label == label).unwrap()
}
