//! Boards written as text.

use std::ops::RangeInclusive;

use crate::{Cell, Fault, Size};

/// A grid as a level wrote it, in upper case and without its blanks. Each row remembers its line, for faults.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    name: &'static str,
    line: Option<u32>,
    rows: Vec<GridRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridRow {
    pub line: Option<u32>,
    pub characters: Vec<char>,
}

impl Grid {
    /// Reads the value of the key `name` on `line`. `first_line` is where the text starts, if it spans lines.
    pub(crate) fn new(name: &'static str, text: &str, line: Option<u32>, first_line: Option<u32>) -> Grid {
        let rows = text.lines().zip(0..).map(|(row, offset)| GridRow {
            line: first_line.map(|first| first + offset).or(line),
            characters: row.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_uppercase()).collect(),
        });
        Grid { name, line, rows: rows.filter(|row| !row.characters.is_empty()).collect() }
    }

    pub fn rows(&self) -> &[GridRow] {
        &self.rows
    }

    /// The size of a grid that must be a rectangle within these limits.
    pub fn rectangle(&self, widths: RangeInclusive<u8>, heights: RangeInclusive<u8>) -> Result<Size, Fault> {
        let first = self.rows.first().ok_or_else(|| self.fault("has no rows"))?;
        let width = first.characters.len();
        if let Some((row, number)) = self.rows.iter().zip(1..).find(|(row, _)| row.characters.len() != width) {
            let (name, length) = (self.name, row.characters.len());
            let cause = format!("row {number} of `{name}` has {length} cells, but its first row has {width}");
            return Err(Fault::new(row.line, cause));
        }
        Ok(Size::new(self.within(width, widths, "columns")?, self.within(self.rows.len(), heights, "rows")?))
    }

    /// Refuses a count of `unit`, such as rows, that lies outside the limits.
    pub fn within(&self, count: usize, limits: RangeInclusive<u8>, unit: &str) -> Result<u8, Fault> {
        u8::try_from(count).ok().filter(|count| limits.contains(count)).ok_or_else(|| match limits.into_inner() {
            (least, most) if least == most => self.fault(&format!("has {count} {unit}, but must have {most}")),
            (least, most) => self.fault(&format!("has {count} {unit}, but the limit is {least} to {most}")),
        })
    }

    /// Every cell in reading order, once its size has been checked. `allowed` lists the characters that `meaning` knows.
    pub fn read<T>(&self, allowed: &str, meaning: impl Fn(char) -> Option<T>) -> Result<Vec<(Cell, T)>, Fault> {
        let mut cells = Vec::new();
        for (row, row_index) in self.rows.iter().zip(0..=u8::MAX) {
            for (&character, col) in row.characters.iter().zip(0..=u8::MAX) {
                let cell = Cell::new(col, row_index);
                let value = meaning(character).ok_or_else(|| {
                    let found = Fault::quote(&character.to_string());
                    self.fault_at(cell, &format!("is {found}, which is not one of {allowed}"))
                })?;
                cells.push((cell, value));
            }
        }
        Ok(cells)
    }

    /// A fault in the whole grid. The complaint follows its name: "`board` has no move".
    pub fn fault(&self, complaint: &str) -> Fault {
        Fault::new(self.line, format!("`{}` {complaint}", self.name))
    }

    /// A fault in one cell. The complaint follows its name: "c4 of `board` hangs from nothing".
    pub fn fault_at(&self, cell: Cell, complaint: &str) -> Fault {
        let line = self.rows.get(usize::from(cell.row)).map_or(self.line, |row| row.line);
        Fault::new(line, format!("{cell} of `{}` {complaint}", self.name)).on_cells([cell])
    }
}
