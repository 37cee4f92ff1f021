//! Where one grid ends and the next begins.

use tilefair_core::{Cell, Fault};

use super::line::Line;
use super::row::{Row, counts_up, words};

/// A title and a line of headings.
const MOST_LINES_ABOVE_ROWS: usize = 2;
const TALLEST_GRID: usize = Cell::MAX_COLUMNS as usize;

/// The levels of a format in which every blank line ends one.
pub fn between_blank_lines(rows: &[Row]) -> Vec<&[Row]> {
    runs(rows, |row| row.line)
}

/// The levels of a format with no such rule. Blank lines mean nothing, unless they separate runs of one height.
pub fn of_one_height(rows: &[Row]) -> Result<Vec<&[Row]>, Fault> {
    let runs = between_blank_lines(rows);
    match runs[..] {
        [first, second, ..] if first.len() > 1 && runs.iter().all(|run| run.len() == first.len()) => {
            if rows.len() > TALLEST_GRID {
                return Ok(runs);
            }
            Err(second[0].fault(
                "this could start a second position or go on with the first; \
                 remove the blank line above it, or give each position a file",
            ))
        }
        _ => Ok(vec![rows]),
    }
}

/// The parts of a file that may each have their own labels and sizes, before its format is known. It is one part if a
/// blank line follows every line, or if its row numbers run on past the blank lines.
pub(super) fn blocks<'a, 'b>(lines: &'a [Line<'b>]) -> Vec<&'a [Line<'b>]> {
    let runs = runs(lines, |line| line.number);
    let firsts: Vec<&str> = lines.iter().filter_map(|line| words(line.text).next()).collect();
    let is_numbered_through = (0..=MOST_LINES_ABOVE_ROWS).filter_map(|above| firsts.get(above..)).any(counts_up);
    if runs.len() > 1 && (runs.len() == lines.len() || is_numbered_through) { vec![lines] } else { runs }
}

fn runs<T>(items: &[T], line: fn(&T) -> u32) -> Vec<&[T]> {
    items.chunk_by(|above, below| line(above) + 1 == line(below)).collect()
}
