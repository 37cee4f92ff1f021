//! SameGame positions with a letter for each colour, top row first. `.` and `-` are empty cells.

use std::collections::BTreeSet;

use tilefair_core::{Colour, Fault};
use tilefair_levels::Level;
use tilefair_levels::import::row::{Row, marks, words};
use tilefair_levels::import::{self, Confidence, Importer, Line, grids};

use super::samegame::{self, classic_level};

pub(super) const IMPORTER: Importer = Importer {
    starts_data,
    resembles: |line, first| is_row(line) && width(line).abs_diff(width(first)) <= 1,
    confidence: |_| Confidence::Unlikely,
    read: |lines, _| {
        let rows: Vec<Row> = lines.iter().map(read_row).collect::<Result<_, _>>()?;
        import::each(&grids::of_one_height(&rows)?, |rows| rows[0].line, |rows| level(rows))
    },
    ..samegame::IMPORTER
};

fn is_cell(mark: char) -> bool {
    mark.is_ascii_alphabetic() || matches!(mark, '.' | '-')
}

/// Words in both cases, or several words, are a title.
fn is_row(text: &str) -> bool {
    let is_one_case = !text.contains(char::is_lowercase) || !text.contains(char::is_uppercase);
    marks(text).all(is_cell) && is_one_case && (words(text).count() == 1 || words(text).all(|word| word.len() == 1))
}

fn width(text: &str) -> usize {
    marks(text).count()
}

fn letters(rows: impl Iterator<Item = char>) -> BTreeSet<char> {
    rows.filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_uppercase()).collect()
}

/// A board uses its letters again and again, which tells it from a few words, and from a title as wide as itself.
fn starts_data(lines: &[Line<'_>]) -> bool {
    let rows: Vec<&str> = lines.iter().map(|line| line.text).take_while(|text| is_row(text)).take(26).collect();
    let [first, second, ..] = rows[..] else { return false };
    let below = letters(rows[1..].iter().flat_map(|row| row.chars()));
    let only_in_first = (&letters(first.chars()) - &below).len();
    let (colours, cells) = (below.len() + only_in_first, rows.iter().map(|row| width(row)).sum::<usize>());
    width(first) == width(second) && colours > 0 && 2 * colours <= cells && (only_in_first < 2 || rows.len() == 2)
}

fn read_row(line: &Line<'_>) -> Result<Row, Fault> {
    match marks(line.text).find(|&mark| !is_cell(mark)) {
        Some(mark) => {
            let (found, mark) = (Fault::quote(line.text), Fault::quote(&mark.to_string()));
            Err(line.fault(format!("{found} should be a row of letters, but has {mark}")))
        }
        None => {
            Ok(Row { line: line.number, cells: marks(line.text).map(|mark| mark.to_ascii_uppercase() as u8).collect() })
        }
    }
}

/// A letter that names one of our colours keeps it, and the others take the colours that are left, in order.
fn level(rows: &[Row]) -> Result<Level, Fault> {
    let (first, width) = (rows[0].line, rows[0].cells.len());
    if let Some(row) = rows.iter().find(|row| row.cells.len() != width) {
        return Err(
            row.fault(format!("this row has {} letters, but the row on line {first} has {width}", row.cells.len()))
        );
    }
    let used = letters(rows.iter().flat_map(|row| row.cells.iter().copied().map(char::from)));
    if used.len() > Colour::ALL.len() {
        return Err(rows[0].fault(format!("this position uses {} letters, but the limit is 9 colours", used.len())));
    }
    let spare = Colour::ALL.map(Colour::letter).into_iter().filter(|letter| !used.contains(letter));
    let stand_ins: Vec<_> = used.iter().filter(|&&letter| Colour::from_letter(letter).is_none()).zip(spare).collect();
    let colour = |&cell: &u8| match char::from(cell) {
        '-' => '.',
        letter => stand_ins.iter().find(|(written, _)| **written == letter).map_or(letter, |(_, colour)| *colour),
    };
    classic_level(&rows.iter().map(|row| row.cells.iter().map(colour).collect()).collect::<Vec<String>>(), first)
}
