//! A row of digits and dashes, with or without anything between them.

use tilefair_core::Fault;

use super::Line;

pub(super) const DASH: u8 = b'-';

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub line: u32,
    /// ASCII digits and dashes.
    pub cells: Vec<u8>,
}

impl Row {
    pub fn read(line: &Line<'_>) -> Result<Row, Fault> {
        let found = || Fault::quote(line.text);
        if let Some(mark) = marks(line.text).find(|&mark| !is_cell(mark)) {
            let mark = Fault::quote(&mark.to_string());
            return Err(line.fault(format!("{} should be a row of digits, but has {mark}", found())));
        }
        if line.text.split(is_delimiter).any(|field| marks(field).next().is_none()) {
            return Err(line.fault(format!("the row {} has a cell with nothing in it", found())));
        }
        let words = || line.text.split(is_padding).filter(|word| !word.is_empty());
        if let Some(word) = words().nth(1).and(words().find(|word| word.len() > 1)) {
            return Err(line.fault(format!("{} is not a cell: each must be a single digit", Fault::quote(word))));
        }
        Ok(Row { line: line.number, cells: marks(line.text).map(|mark| mark as u8).collect() })
    }

    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault::new(self.line, cause)
    }
}

pub(super) fn is_row(text: &str) -> bool {
    marks(text).all(is_cell)
}

pub(super) fn is_cell(mark: char) -> bool {
    mark.is_ascii_digit() || mark == char::from(DASH)
}

/// The characters of a line other than its padding.
pub(super) fn marks(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&mark| !is_padding(mark))
}

/// What editors and spreadsheets put between and around cells.
pub(super) fn is_padding(mark: char) -> bool {
    mark.is_whitespace() || is_delimiter(mark) || mark == '"'
}

fn is_delimiter(mark: char) -> bool {
    matches!(mark, ',' | ';' | '|')
}
