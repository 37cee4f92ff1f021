//! SameGame positions: rows of digits, top row first.

use tilefair_core::{Cell, Colour, Fault};
use tilefair_levels::Level;
use tilefair_levels::import::row::{self, DASH, Row};
use tilefair_levels::import::{self, Confidence, Importer};

use crate::rules::Stars;

pub(super) const IMPORTER: Importer = Importer {
    description: "a SameGame position",
    is_data: row::is_row,
    resembles: row::resembles,
    confidence: |_| Confidence::Likely,
    read: |lines| import::each(&positions(&Row::read_all(lines)?)?, |rows| rows[0].line, |rows| level(rows)),
};

const TALLEST: usize = Cell::MAX_COLUMNS as usize;

/// Splits the rows into positions. Blank lines mean nothing, unless they separate blocks of one height.
fn positions(rows: &[Row]) -> Result<Vec<&[Row]>, Fault> {
    let blocks = Row::blocks(rows);
    let height = blocks[0].len();
    match blocks.get(1) {
        Some(second) if height > 1 && blocks.iter().all(|block| block.len() == height) => {
            if rows.len() > TALLEST {
                return Ok(blocks);
            }
            Err(second[0].fault(
                "this could start a second position or go on with the first; \
                 remove the blank line above it, or give each position a file",
            ))
        }
        _ => Ok(vec![rows]),
    }
}

fn level(rows: &[Row]) -> Result<Level, Fault> {
    let width = rows[0].cells.len();
    let mut digits = Vec::new();
    for row in rows {
        if row.cells.contains(&DASH) {
            return Err(row.fault("this row has a `-`, but a SameGame position has only digits"));
        }
        if row.cells.len() != width {
            let (length, first) = (row.cells.len(), rows[0].line);
            return Err(row.fault(format!("this row has {length} digits, but the row on line {first} has {width}")));
        }
        digits.extend(&row.cells);
        digits.sort_unstable();
        digits.dedup();
        if digits.len() > Colour::ALL.len() {
            return Err(row.fault("this position uses all ten digits, but the limit is 9 colours"));
        }
    }
    let letter = |digit: &u8| Colour::ALL[digits.partition_point(|lower: &u8| lower < digit)].letter();
    let board: Vec<String> = rows.iter().map(|row| row.cells.iter().map(letter).collect()).collect();
    let keys = [("game", "stars".into()), ("mode", "classic".into()), ("scoring", "samegame".into())];
    import::level::<Stars>(&keys, &board, rows[0].line, false)
}
