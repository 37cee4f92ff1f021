//! Other programs' files, told apart by the shape of their lines.

pub mod grids;
mod labels;
mod line;
mod notation;
pub mod row;
mod sizes;

use tilefair_core::{Fault, Game, Item, Keys, Value};

pub use self::line::Line;
use crate::{Catalog, Level, Pack, PackKind, numbered_id};

/// The games that a file may be a level of, and the other programs' formats that they read.
pub trait ImportCatalog: Catalog {
    fn importers(&self) -> Vec<&'static Importer>;
}

/// Reads one format of another program's.
pub struct Importer {
    /// A phrase to follow "this is".
    pub description: &'static str,
    /// Whether its data starts at the first of these lines, rather than a title. There is at least one.
    pub starts_data: fn(&[Line<'_>]) -> bool,
    /// Whether the first line could be data like the second, with a slip in it.
    pub resembles: fn(&str, &str) -> bool,
    /// Of the formats whose lines look alike, the one that is surest of a file's data reads it.
    pub confidence: fn(&[Line<'_>]) -> Confidence,
    /// It is given the lines from the start of its data.
    pub read: fn(&[Line<'_>], &mut Import) -> Result<Vec<Level>, Fault>,
}

/// The user's answers to what a file leaves open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportOptions {
    /// In a grid of digits, whether 0 is an empty cell rather than a colour.
    pub zero_is_empty: bool,
}

/// One file being imported.
#[derive(Debug)]
pub struct Import {
    pub options: ImportOptions,
    notes: Vec<String>,
}

impl Import {
    /// A pack may hold thousands of levels with the same thing to note.
    const MOST_NOTES: usize = 10;

    /// Tells the user of something that was done or assumed.
    pub fn note(&mut self, line: u32, words: &str) {
        match self.notes.len() {
            ..Import::MOST_NOTES => self.notes.push(format!("line {line}: {words}")),
            Import::MOST_NOTES => self.notes.push("there are more notes like these".to_owned()),
            _ => {}
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    Unlikely,
    Likely,
    Certain,
}

/// How many lines of words may stand above the data.
const LONGEST_HEADING: usize = 5;
/// More lines than this make too many levels, or too tall a board, in any of the formats.
const MOST_LINES: usize = Pack::MAX_LEVELS * 26 + LONGEST_HEADING;

/// Reads another program's file, or gives `None` for text that does not start like one.
pub(crate) fn read(text: &str, importers: &[&Importer], options: ImportOptions) -> Result<Option<Pack>, Fault> {
    let text = notation::plain_text(text);
    let lines = text.lines().zip(1..).map(|(text, number)| Line { number, text: text.trim_matches(row::is_padding) });
    let lines: Vec<Line<'_>> = lines.filter(|line| !line.text.is_empty()).take(MOST_LINES + 1).collect();
    if let Some(line) = lines.get(MOST_LINES) {
        return Err(line.fault("there are too many rows: the limit is 10,000 levels of 26 rows"));
    }
    let lines = sizes::without_size_lines(labels::without_labels(lines)?)?;
    let is_start = |&start: &usize| importers.iter().any(|importer| (importer.starts_data)(&lines[start..]));
    let Some(start) = (0..lines.len()).take(LONGEST_HEADING + 1).find(is_start) else {
        let decimals = lines.first().filter(|line| row::is_decimals(line.text));
        return decimals.map_or(Ok(None), |line| Err(line.fault("each cell must be a whole number from 0 to 9")));
    };
    let (heading, data) = lines.split_at(start);
    let candidates = importers.iter().filter(|importer| (importer.starts_data)(data));
    let Some(importer) = candidates.max_by_key(|importer| (importer.confidence)(data)) else { return Ok(None) };
    // To skip a mistyped row as a title would lose it without a word.
    if let Some(line) = heading.iter().find(|line| (importer.resembles)(line.text, data[0].text)) {
        let found = Fault::quote(line.text);
        return Err(line.fault(format!("{found} could be a title or a damaged row; mend it or remove it")));
    }
    let mut import = Import { options, notes: Vec::new() };
    let mut levels = (importer.read)(data, &mut import)?;
    for (level, place) in levels.iter_mut().zip(1..) {
        level.about.id = Some(numbered_id(place));
    }
    let title = heading.first().map(|line| line.text.trim_start_matches(['#', ' ']).to_owned());
    Ok(Some(Pack { title, notes: import.notes, ..Pack::untitled(PackKind::Imported(importer.description), levels) }))
}

/// Names all that can be opened, in a phrase to follow "this is".
pub(crate) fn none_of(importers: &[&Importer]) -> String {
    let mut others: Vec<String> = importers.iter().map(|importer| format!(", nor {}", importer.description)).collect();
    others.dedup();
    format!("not a level or a pack (which start with `format = 1`){}", others.concat())
}

/// A level of each part of a file. `line` gives the line on which a part starts.
pub fn each<T>(
    parts: &[T],
    line: fn(&T) -> u32,
    level: impl FnMut(&T) -> Result<Level, Fault>,
) -> Result<Vec<Level>, Fault> {
    Pack::check_count(parts.len(), parts.get(Pack::MAX_LEVELS).map(line))?;
    parts.iter().map(level).collect()
}

/// Makes a level of these keys and rows, so that a fault in it points at the imported file's lines.
pub fn level<G: Game>(
    keys: &[(&str, Value)],
    rows: &[String],
    line: u32,
    rows_are_lines: bool,
) -> Result<Level, Fault> {
    let board = ("board", Value::Lines(rows.join("\n"), rows_are_lines.then_some(line)));
    let item = |(name, value): (&str, Value)| (name.to_owned(), Item { value, line: Some(line) });
    Level::of::<G>(keys.iter().cloned().chain([board]).map(item).collect::<Keys>())
}
