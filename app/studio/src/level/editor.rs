//! Edits, and their history.

use std::collections::BTreeSet;

use tilefair_core::{Cell, Keys, Seed, Size, Value};
use tilefair_editor::{EditorSpec, FieldControl, FormField, ListEntry};
use tilefair_levels::{KeyChange, write_keys};

use super::document::{EditableGames, LevelDocument};
use super::form;
use super::grids::LevelGrids;
use super::number::UnreadableNumber;

const MOST_UNDOS: usize = 500;
/// The fields that leave the puzzle as it is.
const LABELS: [&str; 2] = ["name", "stars"];

#[derive(Clone, Debug)]
pub struct LevelEditor {
    document: LevelDocument,
    past: Vec<String>,
    future: Vec<String>,
    /// What the last edit was part of. Another part of it joins the same step of the history.
    step: Option<UndoStep>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum UndoStep {
    Stroke,
    Typing,
    Field(String),
}

impl LevelEditor {
    pub fn new(document: LevelDocument) -> LevelEditor {
        LevelEditor { document, past: Vec::new(), future: Vec::new(), step: None }
    }

    /// A new level that is already good, so that there are figures to watch from the first stroke.
    pub fn starter(spec: &dyn EditorSpec, seed: &Seed, games: EditableGames) -> LevelDocument {
        let mut keys =
            Keys::default().with("format", 1_u8).with("game", spec.game().name()).with("seed", seed.as_str());
        spec.starter().iter().for_each(|(name, item)| keys.put(name, item.value.clone()));
        let open = LevelDocument::new(write_keys(&keys), games);
        let Some(grids) = LevelGrids::of(&open) else { return open };
        let Size { width, height } = grids.size();
        open.with(grids.resized(Size::new(width, height + spec.spare_rows())).changes(&open))
    }

    pub fn document(&self) -> &LevelDocument {
        &self.document
    }

    /// Paints cells, as part of a stroke that lasts until [`LevelEditor::end_step`].
    pub fn paint(&mut self, layer: &str, symbol: char, cells: &[Cell]) {
        self.redraw(Some(UndoStep::Stroke), |old| {
            let mut grids = old.clone();
            cells.iter().for_each(|&cell| grids.paint(layer, cell, symbol));
            grids
        });
    }

    pub fn resize(&mut self, size: Size) {
        self.redraw(None, |grids| grids.resized(size));
    }

    pub fn clear(&mut self) {
        self.redraw(None, LevelGrids::cleared);
    }

    /// Takes a new seed. It deals the blank cells again or, in a game that has none, generates a board of the same size.
    pub fn deal(&mut self, seed: &Seed) {
        let Some(grids) = LevelGrids::of(&self.document) else { return };
        let (spec, mut changes) = (grids.spec(), vec![KeyChange::set("seed", seed.as_str())]);
        if !spec.seed_fills_blank_cells() {
            let Size { width, height } = grids.resized(grids.size()).size();
            let rows = spec.generated_rows(height);
            let open = [KeyChange::remove("board"), KeyChange::set("width", width), KeyChange::set("height", rows)];
            let generated = self.document.with(changes.iter().cloned().chain(open).chain(self.without_measurements()));
            let Some(dealt) = LevelGrids::dealt(&generated) else { return };
            changes.extend(dealt.resized(grids.size()).changes(&self.document));
        }
        self.change_puzzle(None, changes);
    }

    /// Sets a field to what was typed or picked. Edits of one field in a row are one step, but for switches and choices.
    pub fn set(&mut self, field: &FormField, typed: &str) -> Result<(), UnreadableNumber> {
        if form::shown(field, &self.document) == typed {
            return Ok(());
        }
        let change = KeyChange { path: field.path.clone(), value: form::value(field, &self.document, typed)? };
        if self.document.keys().is_none_or(|keys| change.is_made_in(keys)) {
            return Ok(());
        }
        let is_switch = matches!(field.control, FieldControl::Choice(_) | FieldControl::Member { .. });
        let step = (!is_switch).then(|| UndoStep::Field(field.path.clone()));
        let excluded = field.excludes.filter(|_| change.value.is_some()).map(KeyChange::remove);
        let changes: Vec<KeyChange> = [change].into_iter().chain(excluded).collect();
        if LABELS.contains(&field.path.as_str()) {
            self.record(step, self.document.with(changes));
        } else {
            self.change_puzzle(step, changes);
        }
        Ok(())
    }

    /// Takes the text as typed, and changes nothing else.
    pub fn type_text(&mut self, text: &str) {
        self.record(Some(UndoStep::Typing), self.document.with_text(text));
    }

    /// Changes these keys and no others, in a step of its own.
    pub fn change_keys(&mut self, changes: impl IntoIterator<Item = KeyChange>) {
        self.record(None, self.document.with(changes));
    }

    /// Changes keys that follow from the last edit, such as what a study has found. It is no step of its own.
    pub fn amend(&mut self, changes: impl IntoIterator<Item = KeyChange>) {
        self.document = self.document.with(changes);
    }

    /// Stores the maker's own line, if it wins.
    pub fn keep_line(&mut self, line: &str) {
        if self.document.is_won_by(line) {
            self.change_keys([KeyChange::set("solution", line)]);
        }
    }

    pub fn end_step(&mut self) {
        self.step = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(text) = self.past.pop() {
            self.future.push(self.document.text().to_owned());
            (self.document, self.step) = (self.document.with_text(text), None);
        }
    }

    pub fn redo(&mut self) {
        if let Some(text) = self.future.pop() {
            self.past.push(self.document.text().to_owned());
            (self.document, self.step) = (self.document.with_text(text), None);
        }
    }

    fn redraw(&mut self, step: Option<UndoStep>, draw: impl FnOnce(&LevelGrids) -> LevelGrids) {
        let Some(old) = LevelGrids::of(&self.document) else { return };
        let new = draw(&old);
        if new != old {
            let mut changes = new.changes(&self.document);
            changes.extend(follow_goals(&self.document, &old, &new));
            self.change_puzzle(step, changes);
        }
    }

    /// What a level says of its own difficulty was measured on the puzzle as it was.
    fn without_measurements(&self) -> impl Iterator<Item = KeyChange> + use<> {
        let own = self.document.spec().map_or(&[][..], |spec| spec.measured_keys());
        ["difficulty"].iter().chain(own).map(|&key| KeyChange::remove(key))
    }

    /// A solution outlives a change only if it still wins.
    fn change_puzzle(&mut self, step: Option<UndoStep>, changes: Vec<KeyChange>) {
        let changed = self.document.with(changes.into_iter().chain(self.without_measurements()));
        let is_stale = changed.words("solution").is_some_and(|line| !changed.is_won_by(&line));
        self.record(step, if is_stale { changed.with([KeyChange::remove("solution")]) } else { changed });
    }

    fn record(&mut self, step: Option<UndoStep>, new: LevelDocument) {
        if new == self.document {
            return;
        }
        if step.is_none() || step != self.step {
            self.past.drain(..self.past.len().saturating_sub(MOST_UNDOS - 1));
            self.past.push(self.document.text().to_owned());
        }
        (self.document, self.step) = (new, step);
        self.future.clear();
    }
}

/// The first cell of a kind that has a goal adds that goal, and the goal goes with the last.
fn follow_goals(document: &LevelDocument, old: &LevelGrids, new: &LevelGrids) -> Vec<KeyChange> {
    let palette = new.spec().palette();
    let goals = |grids: &LevelGrids| -> Vec<ListEntry> {
        palette.brushes().filter_map(|brush| brush.goal.filter(|_| grids.has(brush))).collect()
    };
    let (before, after) = (goals(old), goals(new));
    let follow = |path: &'static str| {
        let written: Vec<&str> = match document.get(path) {
            Some(Value::List(items)) => items.iter().filter_map(|item| item.text(path).ok()).collect(),
            _ => Vec::new(),
        };
        let has = |goals: &[ListEntry], word: &str| {
            goals.iter().any(|goal| goal.path == path && goal.word.eq_ignore_ascii_case(word))
        };
        let mut words: Vec<&str> =
            written.iter().copied().filter(|word| !has(&before, word) || has(&after, word)).collect();
        for goal in after.iter().filter(|goal| goal.path == path && !before.contains(goal)) {
            if !words.iter().any(|word| word.eq_ignore_ascii_case(goal.word)) {
                words.push(goal.word);
            }
        }
        (words != written).then(|| KeyChange::new(path, (!words.is_empty()).then(|| Value::list(words))))
    };
    let paths: BTreeSet<&str> = before.iter().chain(&after).map(|goal| goal.path).collect();
    paths.into_iter().filter_map(follow).collect()
}
