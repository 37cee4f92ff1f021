//! A row of digits and dashes, with or without anything between them.

use tilefair_core::Fault;

use super::Line;

pub const DASH: u8 = b'-';
/// A year or a score.
const LONGEST_NUMBER_IN_A_TITLE: usize = 4;

#[derive(Clone, Debug)]
pub struct Row {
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
        if let Some(word) = words(line.text).nth(1).and(words(line.text).find(|word| word.len() > 1)) {
            return Err(line.fault(format!("{} is not a cell: each must be a single digit", Fault::quote(word))));
        }
        Ok(Row { line: line.number, cells: marks(line.text).map(|mark| mark as u8).collect() })
    }

    pub fn read_all(lines: &[Line<'_>]) -> Result<Vec<Row>, Fault> {
        lines.iter().map(Row::read).collect()
    }

    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault::new(self.line, cause)
    }
}

/// Whether the first of these lines is a row.
pub fn starts_rows(lines: &[Line<'_>]) -> bool {
    is_row(lines[0].text)
}

fn is_row(text: &str) -> bool {
    marks(text).all(is_cell)
}

/// Whether a line is numbers as spreadsheets and scientific libraries save them, such as `1.0` and `1.00e+00`.
pub(crate) fn is_decimals(text: &str) -> bool {
    text.contains(['.', 'e', 'E']) && marks(text).all(|mark| is_cell(mark) || ".eE+".contains(mark))
}

/// Whether a line could be a row like this one, with a slip in it.
pub fn resembles(text: &str, row: &str) -> bool {
    let (length, width) = (marks(text).count(), marks(row).count());
    let lone_cells = words(text).filter(|word| word.len() == 1 && is_row(word)).count();
    let has_most_cells = words(row).nth(1).is_some() && (lone_cells * 2 > width || lone_cells + 1 == width);
    let has_word = text.split(|mark: char| !mark.is_alphabetic()).any(|word| word.chars().count() >= 3);
    let cells = marks(text).filter(|&mark| is_cell(mark) || mark.is_numeric()).count();
    let holds_a_row = width > LONGEST_NUMBER_IN_A_TITLE && words(text).any(|word| word.len() == width && is_row(word));
    has_most_cells || holds_a_row || is_lost_number(text) || (!has_word && length + 1 >= width && cells * 2 >= length)
}

/// What spreadsheets and scientific libraries leave in place of a number, which a row without gaps is to them.
fn is_lost_number(text: &str) -> bool {
    let is_error = text.starts_with('#') && text.ends_with(['!', '?']) && !text.contains(char::is_lowercase);
    is_error || ["nan", "inf", "n/a", "#n/a"].iter().any(|lost| text.eq_ignore_ascii_case(lost))
}

/// The parts of a line between its blanks, commas and quotes.
pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(is_padding).filter(|word| !word.is_empty())
}

/// Whether at least two fields count up from the start, as `0 1 2`, `1: 2: 3:`, `A B C` and `col1 col2` do.
pub(super) fn counts_up(fields: &[&str]) -> bool {
    let ordinal = |field: &str| match field.trim_end_matches([':', '.', ')']) {
        letter if letter.len() == 1 && letter.as_bytes()[0].is_ascii_alphabetic() => {
            Some(usize::from(letter.as_bytes()[0].to_ascii_lowercase() - b'a'))
        }
        word => word.trim_start_matches(|letter: char| letter.is_alphabetic() || letter == '_').parse().ok(),
    };
    let counts_from = |first: usize| fields.iter().zip(first..).all(|(field, wanted)| ordinal(field) == Some(wanted));
    fields.len() >= 2 && (counts_from(0) || counts_from(1))
}

fn is_cell(mark: char) -> bool {
    mark.is_ascii_digit() || mark == char::from(DASH)
}

/// The characters of a line other than its padding.
pub fn marks(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&mark| !is_padding(mark))
}

/// What editors and spreadsheets put between and around cells.
pub(crate) fn is_padding(mark: char) -> bool {
    mark.is_whitespace() || is_delimiter(mark) || mark == '"'
}

fn is_delimiter(mark: char) -> bool {
    matches!(mark, ',' | ';' | '|')
}
