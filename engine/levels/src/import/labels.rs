//! Takes row numbers and column headings off a grid, as spreadsheets, data frames and people add them.

use tilefair_core::Fault;

use super::grids::blocks;
use super::line::Line;
use super::row::{counts_up, is_padding, words};

/// A line with more fields than this is no row of any board.
const MOST_FIELDS: usize = 64;

/// What a row or a column of a grid turns out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reading {
    Cells,
    Labels,
    Either,
}

pub(super) fn without_labels(lines: Vec<Line<'_>>) -> Result<Vec<Line<'_>>, Fault> {
    let mut kept = Vec::new();
    for block in blocks(&lines) {
        kept.extend(Table::of(block).map_or_else(|| Ok(block.to_vec()), Table::without_labels)?);
    }
    Ok(kept)
}

/// The lines at the end of a block that have as many fields as each other, and those above them.
struct Table<'a> {
    above: Vec<Line<'a>>,
    rows: Vec<Line<'a>>,
    /// Whether there were labels below the rows, for all their fields but one.
    has_short_footer: bool,
}

fn fields<'a>(line: &Line<'a>) -> Vec<&'a str> {
    words(line.text).take(MOST_FIELDS).collect()
}

impl<'a> Table<'a> {
    fn of(mut block: &[Line<'a>]) -> Option<Table<'a>> {
        let mut has_short_footer = false;
        if let [rest @ .., row, footer] = block
            && !rest.is_empty()
            && reading(&fields(footer), fields(row).get(1..).unwrap_or_default()) == Reading::Labels
        {
            has_short_footer = fields(footer).len() + 1 == fields(row).len();
            block = &block[..block.len() - 1];
        }
        let width = fields(block.last()?).len();
        let height = block.iter().rev().take_while(|line| fields(line).len() == width).count();
        let (above, rows) = block.split_at(block.len() - height);
        let is_grid = height >= 2 && (2..MOST_FIELDS).contains(&width) && !rows[height - 1].text.contains(['x', '=']);
        is_grid.then(|| Table { above: above.to_vec(), rows: rows.to_vec(), has_short_footer })
    }

    fn without_labels(mut self) -> Result<Vec<Line<'a>>, Fault> {
        let has_corner = self.drop_heading()? || self.has_short_footer;
        self.drop_column(0, has_corner)?;
        self.drop_column(fields(&self.rows[0]).len().saturating_sub(1).max(1), false)?;
        Ok([self.above, self.rows].concat())
    }

    /// Says whether the headings leave room for a column of labels under their corner.
    fn drop_heading(&mut self) -> Result<bool, Fault> {
        let first = fields(&self.rows[0]);
        let below: Vec<&str> = self.rows[1..].iter().flat_map(|row| fields(row).into_iter().skip(1)).collect();
        let over_all_but_one = |line: &mut Line<'_>| fields(line).len() + 1 == first.len() && counts_up(&fields(line));
        if self.above.pop_if(over_all_but_one).is_some() {
            return Ok(true);
        }
        // Without labels under it, an odd first field may as well be a damaged cell.
        let under_corner: Vec<&str> = self.rows[1..].iter().map(|row| fields(row)[0]).collect();
        let heading = reading(&first, &below);
        let has_corner = counts_up(&first[1..])
            && counts_either_way(&under_corner)
            && heading == Reading::Cells
            && !is_like(first[0], below[0]);
        match heading {
            Reading::Cells if !has_corner => return Ok(false),
            Reading::Either => {
                return Err(ambiguous(&self.rows[0], "this line could be the first row or the columns' labels"));
            }
            _ => self.rows.remove(0),
        };
        Ok(has_corner)
    }

    /// `column` is the first or the last.
    fn drop_column(&mut self, column: usize, is_under_corner: bool) -> Result<(), Fault> {
        let (mut labels, mut others) = (Vec::new(), Vec::new());
        for (place, field) in self.rows.iter().flat_map(|row| fields(row).into_iter().enumerate()) {
            if place == column { &mut labels } else { &mut others }.push(field);
        }
        match reading(&labels, &others) {
            Reading::Cells if !is_under_corner => return Ok(()),
            Reading::Either if !is_under_corner => {
                let side = if column == 0 { "first" } else { "last" };
                return Err(ambiguous(&self.rows[0], &format!("the {side} column could be cells or the rows' labels")));
            }
            _ => {}
        }
        for row in &mut self.rows {
            let rest = match column {
                0 => row.text.split_once(is_padding).map(|(_, rest)| rest),
                _ => row.text.rsplit_once(is_padding).map(|(rest, _)| rest),
            };
            row.text = rest.unwrap_or(row.text).trim_matches(is_padding);
        }
        Ok(())
    }
}

fn ambiguous(line: &Line<'_>, readings: &str) -> Fault {
    line.fault(format!(
        "{readings}; remove them if they are labels, or write the rows with nothing between their cells"
    ))
}

/// Whether some fields are labels, given the grid's other fields.
fn reading(fields: &[&str], cells: &[&str]) -> Reading {
    let Some(cell) = cells.first().filter(|_| counts_either_way(fields)) else { return Reading::Cells };
    let has_new_colour = fields.iter().any(|field| !cells.contains(field));
    match fields.len() {
        _ if fields.iter().any(|field| !is_like(field, cell)) => Reading::Labels,
        // So short a run often comes by chance.
        ..=2 => Reading::Cells,
        3 if !has_new_colour => Reading::Cells,
        _ => Reading::Either,
    }
}

/// Whether a field could be a cell beside this one: as long, and a digit or a letter as that is.
fn is_like(field: &str, cell: &str) -> bool {
    let kind = |text: &str| text.chars().next().map(|first| (first.is_ascii_digit(), first.is_alphabetic()));
    field.len() == cell.len() && (kind(field) == kind(cell) || !cell.starts_with(char::is_alphanumeric))
}

fn counts_either_way(fields: &[&str]) -> bool {
    counts_up(fields) || counts_up(&fields.iter().rev().copied().collect::<Vec<_>>())
}
