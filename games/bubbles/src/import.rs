//! Frozen Bubble's level packs: levels separated by a blank line, in rows of 8 and 7 cells.

use tilefair_core::{Cell, Colour, Fault};
use tilefair_levels::Level;
use tilefair_levels::import::row::{self, DASH, Row};
use tilefair_levels::import::{self, Confidence, Import, Importer, grids};

use crate::rules::{Board, Bubble, Bubbles, Layout};

pub const IMPORTERS: &[Importer] = &[Importer {
    description: "a Frozen Bubble level pack",
    starts_data: row::starts_rows,
    resembles: row::resembles,
    confidence: |lines| match Row::read_all(lines) {
        Ok(rows) if is_pack(&rows) => Confidence::Certain,
        _ => Confidence::Unlikely,
    },
    read: |lines, import| {
        import::each(
            &grids::between_blank_lines(&Row::read_all(lines)?),
            |rows| rows[0].line,
            |rows| level(rows, import),
        )
    },
}];

const WIDTHS: [usize; 2] = [8, 7];

fn is_pack(rows: &[Row]) -> bool {
    let starts_staggered = rows.iter().map(|row| row.cells.len()).take(2).eq(WIDTHS);
    let fitting = rows.iter().filter(|row| WIDTHS.contains(&row.cells.len())).count();
    starts_staggered || (fitting * 2 > rows.len() && rows.iter().any(|row| row.cells.contains(&DASH)))
}

fn level(rows: &[Row], import: &mut Import) -> Result<Level, Fault> {
    let mut board: Vec<String> = rows.iter().enumerate().map(letters).collect::<Result<_, _>>()?;
    let keys = [("game", "bubbles".into()), ("max_angle", 85_u8.into()), ("ceiling_every", 9_u8.into())];
    let loose = loose_cells(&board);
    if let Some(first) = loose.first() {
        let (count, line) = (loose.len(), rows[usize::from(first.row)].line);
        import.note(line, &format!("bubbles that hang from nothing were left out: {count}, from {first}"));
    }
    for cell in loose {
        board[usize::from(cell.row)].replace_range(usize::from(cell.col)..=usize::from(cell.col), ".");
    }
    import::level::<Bubbles>(&keys, &board, rows[0].line, true)
}

/// Frozen Bubble plays a level in which bubbles float until the first pop drops them, which our rules do not allow.
fn loose_cells(rows: &[String]) -> Vec<Cell> {
    let mut board: Board = Board::empty(WIDTHS[0] as u8);
    for (letters, row) in rows.iter().zip(0..Layout::SAFE_ROWS) {
        for (letter, col) in letters.chars().zip(0..) {
            if let Some(colour) = Colour::from_letter(letter) {
                board.put(Cell::new(col, row), Bubble::Coloured(colour));
            }
        }
    }
    board.loose().iter().collect()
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
