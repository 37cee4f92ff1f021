//! Edits, and their history.

use tilefair_core::{Cell, Named, Seed, Size, Value};
use tilefair_games::GameId;

use crate::document::Change;
use crate::{Control, Document, Field, Kit, Layer, Sketch};

const MOST_UNDOS: usize = 500;
/// What a level says of its own difficulty. It was measured on the level as it was, so a change to the puzzle ends it.
const CLAIMS: [&str; 3] = ["difficulty", "par", "proved"];
/// The fields that leave the puzzle as it is.
const LABELS: [&str; 2] = ["name", "stars"];

#[derive(Clone, Debug)]
pub struct Editor {
    document: Document,
    past: Vec<String>,
    future: Vec<String>,
    /// What the last edit was part of. Another part of it joins the same step of the history.
    run: Option<Run>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Run {
    Stroke,
    Typing,
    Field(&'static str),
}

impl Editor {
    pub fn new(document: Document) -> Editor {
        Editor { document, past: Vec::new(), future: Vec::new(), run: None }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    /// Paints cells, as part of a stroke that lasts until [`Editor::end_step`].
    pub fn paint(&mut self, layer: Layer, symbol: char, cells: &[Cell]) {
        self.redraw(Some(Run::Stroke), |old| {
            let mut sketch = old.clone();
            cells.iter().for_each(|&cell| sketch.paint(layer, cell, symbol));
            sketch
        });
    }

    pub fn resize(&mut self, size: Size) {
        self.redraw(None, |sketch| sketch.resized(size));
    }

    pub fn clear(&mut self) {
        self.redraw(None, Sketch::cleared);
    }

    /// Takes a new seed. Fruit deals its random cells again, and the other games generate a board of the same size.
    pub fn deal(&mut self, seed: &Seed) {
        let Some(sketch) = Sketch::of(&self.document) else { return };
        let mut changes = vec![("seed", Some(seed.as_str().into()))];
        if sketch.game() != GameId::Fruit {
            let Size { width, height } = sketch.resized(sketch.size()).size();
            // Bubbles needs room beneath them to be played.
            let rows = if sketch.game() == GameId::Bubbles { height.saturating_sub(3).max(1) } else { height };
            let open = [("board", None), ("width", Some(width.into())), ("height", Some(rows.into()))];
            let generated =
                self.document.with(changes.iter().cloned().chain(open).chain(CLAIMS.map(|key| (key, None))));
            let Some(dealt) = Sketch::dealt(&generated) else { return };
            changes.extend(dealt.resized(sketch.size()).changes(&self.document));
        }
        self.change_puzzle(None, changes);
    }

    /// Makes a field's control show this. Edits of one field in a row are one step, but for switches and choices.
    pub fn set(&mut self, field: &Field, shown: &str) {
        if field.read(&self.document) == shown {
            return;
        }
        let is_switch = matches!(field.control, Control::Choice(_) | Control::Member { .. });
        let (run, value) = ((!is_switch).then_some(Run::Field(field.path)), field.value(&self.document, shown));
        let excluded = field.excludes.filter(|_| value.is_some()).map(|path| (path, None));
        let changes: Vec<_> = [(field.path, value)].into_iter().chain(excluded).collect();
        if LABELS.contains(&field.path) {
            self.record(run, self.document.with(changes));
        } else {
            self.change_puzzle(run, changes);
        }
    }

    /// Takes the text as typed, and changes nothing else.
    pub fn type_text(&mut self, text: &str) {
        self.record(Some(Run::Typing), Document::new(text));
    }

    /// Replaces the text, in a step of its own.
    pub fn replace(&mut self, text: &str) {
        self.record(None, Document::new(text));
    }

    /// Takes in what a study has found. It follows from the last edit, so it is no step of its own.
    pub fn amend(&mut self, text: &str) {
        self.document = Document::new(text);
    }

    /// Stores the maker's own line, if it wins.
    pub fn keep_line(&mut self, line: &str) {
        if self.document.is_won_by(line) {
            self.record(None, self.document.with([("solution", Some(line.into()))]));
        }
    }

    pub fn remove_tutorial(&mut self) {
        self.record(None, self.document.with([("tutorial", None)]));
    }

    pub fn end_step(&mut self) {
        self.run = None;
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
            (self.document, self.run) = (Document::new(text), None);
        }
    }

    pub fn redo(&mut self) {
        if let Some(text) = self.future.pop() {
            self.past.push(self.document.text().to_owned());
            (self.document, self.run) = (Document::new(text), None);
        }
    }

    fn redraw(&mut self, run: Option<Run>, draw: impl FnOnce(&Sketch) -> Sketch) {
        let Some(old) = Sketch::of(&self.document) else { return };
        let new = draw(&old);
        if new != old {
            let mut changes = new.changes(&self.document);
            changes.extend(follow_obstacles(&self.document, &old, &new));
            self.change_puzzle(run, changes);
        }
    }

    /// A solution outlives a change only if it still wins.
    fn change_puzzle(&mut self, run: Option<Run>, changes: Vec<Change<'_>>) {
        let changed = self.document.with(changes.into_iter().chain(CLAIMS.map(|key| (key, None))));
        let is_stale = changed.words("solution").is_some_and(|line| !changed.is_won_by(&line));
        self.record(run, if is_stale { changed.with([("solution", None)]) } else { changed });
    }

    fn record(&mut self, run: Option<Run>, new: Document) {
        if new.text() == self.document.text() {
            return;
        }
        if run.is_none() || run != self.run {
            self.past.drain(..self.past.len().saturating_sub(MOST_UNDOS - 1));
            self.past.push(self.document.text().to_owned());
        }
        (self.document, self.run) = (new, run);
        self.future.clear();
    }
}

/// The first obstacle of a family makes clearing it a goal, and the goal goes with the last.
fn follow_obstacles(document: &Document, old: &Sketch, new: &Sketch) -> Option<Change<'static>> {
    const PATH: &str = "goals.clear";
    let families = |sketch: &Sketch| -> Vec<&'static str> {
        let drawn = Kit::of(sketch.game()).brushes().filter(|brush| brush.obstacle.is_some() && sketch.has(brush));
        drawn.filter_map(|brush| Some(brush.obstacle?.name())).collect()
    };
    let (before, after) = (families(old), families(new));
    let written = match document.get(PATH) {
        Some(Value::List(items)) => items.iter().filter_map(|item| item.text(PATH).ok()).collect(),
        _ => Vec::new(),
    };
    let is_gone = |goal: &str| {
        let is_goal = |family: &&str| family.eq_ignore_ascii_case(goal);
        before.iter().any(is_goal) && !after.iter().any(is_goal)
    };
    let mut goals: Vec<&str> = written.iter().copied().filter(|goal| !is_gone(goal)).collect();
    for family in after.iter().filter(|family| !before.contains(family)) {
        if !goals.iter().any(|goal| goal.eq_ignore_ascii_case(family)) {
            goals.push(family);
        }
    }
    (goals != written).then(|| (PATH, (!goals.is_empty()).then(|| Value::list(goals))))
}
