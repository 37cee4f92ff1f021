//! SameGame positions: rows of digits, top row first.

use tilefair_core::{Colour, Fault};
use tilefair_levels::Level;
use tilefair_levels::import::row::{self, DASH, Row};
use tilefair_levels::import::{self, Confidence, Import, Importer, grids};

use crate::rules::Stars;

pub(super) const IMPORTER: Importer = Importer {
    description: "a SameGame position",
    starts_data: row::starts_rows,
    resembles: row::resembles,
    confidence: |_| Confidence::Likely,
    read: |lines, import| {
        import::each(&grids::of_one_height(&Row::read_all(lines)?)?, |rows| rows[0].line, |rows| level(rows, import))
    },
};

fn level(rows: &[Row], import: &mut Import) -> Result<Level, Fault> {
    let width = rows[0].cells.len();
    let is_colour = |digit: &&u8| **digit != b'0' || !import.options.zero_is_empty;
    let mut digits = Vec::new();
    for row in rows {
        if row.cells.contains(&DASH) {
            return Err(row.fault("this row has a `-`, but a SameGame position has only digits"));
        }
        if row.cells.len() != width {
            let (length, first) = (row.cells.len(), rows[0].line);
            return Err(row.fault(format!("this row has {length} digits, but the row on line {first} has {width}")));
        }
        digits.extend(row.cells.iter().filter(is_colour));
        digits.sort_unstable();
        digits.dedup();
        if digits.len() > Colour::ALL.len() {
            return Err(row.fault("this position uses all ten digits, but the limit is 9 colours"));
        }
    }
    let letter = |digit: &u8| digits.binary_search(digit).map_or('.', |place| Colour::ALL[place].letter());
    let board: Vec<String> = rows.iter().map(|row| row.cells.iter().map(letter).collect()).collect();
    if !import.options.zero_is_empty && has_zeros_as_gaps(rows) {
        import.note(
            rows[0].line,
            "0 was read as a colour; if it means an empty cell, use `tilefair import --zero-is-empty`",
        );
    }
    classic_level(&board, rows[0].line)
}

/// Whether the zeros are where a game leaves its gaps: at the tops of columns, and in whole columns only on the right.
fn has_zeros_as_gaps(rows: &[Row]) -> bool {
    let has_settled = rows
        .windows(2)
        .all(|pair| pair[0].cells.iter().zip(&pair[1].cells).all(|(&above, &below)| below != b'0' || above == b'0'));
    let bottom = &rows[rows.len() - 1].cells;
    has_settled && rows[0].cells.contains(&b'0') && bottom[0] != b'0' && bottom.is_sorted_by_key(|&cell| cell == b'0')
}

pub(super) fn classic_level(board: &[String], line: u32) -> Result<Level, Fault> {
    let keys = [("game", "stars".into()), ("mode", "classic".into()), ("scoring", "samegame".into())];
    import::level::<Stars>(&keys, board, line, false)
}
