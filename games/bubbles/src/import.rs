//! Frozen Bubble's level packs: levels parted by a blank line, in rows of 8 and 7 cells.

use tilefair_core::{Colour, Fault};

use super::row::{DASH, Row};
use crate::Level;

const WIDTHS: [usize; 2] = [8, 7];

pub(super) fn is_pack(rows: &[Row]) -> bool {
    let starts_staggered = rows.iter().map(|row| row.cells.len()).take(2).eq(WIDTHS);
    let fitting = rows.iter().filter(|row| WIDTHS.contains(&row.cells.len())).count();
    starts_staggered || (fitting * 2 > rows.len() && rows.iter().any(|row| row.cells.contains(&DASH)))
}

pub(super) fn level(rows: &[Row]) -> Result<Level, Fault> {
    let board: Vec<String> = rows.iter().enumerate().map(letters).collect::<Result<_, _>>()?;
    let keys = [("game", "bubbles".into()), ("max_angle", 85_u8.into()), ("ceiling_every", 9_u8.into())];
    super::level(&keys, &board, rows[0].line, true)
}

fn letters((index, row): (usize, &Row)) -> Result<String, Fault> {
    let (number, length, width) = (index + 1, row.cells.len(), WIDTHS[index % 2]);
    if length != width {
        return Err(
            row.fault(format!("row {number} of a Frozen Bubble level has {width} cells, but this has {length}"))
        );
    }
    let letter = |&cell: &u8| match cell {
        DASH => Ok('.'),
        b'0'..=b'7' => Ok(Colour::ALL[usize::from(cell - b'0')].letter()),
        _ => Err(row.fault(format!("`{}` is not a Frozen Bubble cell, which is 0 to 7 or `-`", char::from(cell)))),
    };
    row.cells.iter().map(letter).collect()
}
