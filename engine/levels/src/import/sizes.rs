//! Takes off the line that gives a grid's size above it, such as `15 15 5` or `15x10`.

use std::collections::BTreeSet;

use tilefair_core::Fault;

use super::grids::blocks;
use super::line::Line;
use super::row::{marks, words};

pub(super) fn without_size_lines(lines: Vec<Line<'_>>) -> Result<Vec<Line<'_>>, Fault> {
    let (blocks, mut size_lines) = (blocks(&lines), BTreeSet::new());
    for (place, block) in blocks.iter().enumerate() {
        let Some(at) = block.iter().position(|line| line.text.starts_with(|first: char| first.is_ascii_digit())) else {
            continue;
        };
        // A blank line may come between the sizes and their grid.
        let rows =
            if at + 1 < block.len() { &block[at + 1..] } else { blocks.get(place + 1).copied().unwrap_or_default() };
        if gives_size_of(&block[at], rows)? {
            size_lines.insert(block[at].number);
        }
    }
    Ok(lines.iter().filter(|line| !size_lines.contains(&line.number)).copied().collect())
}

/// The sides come in either order, or once for a square, and the number of colours may follow.
fn gives_size_of(line: &Line<'_>, rows: &[Line<'_>]) -> Result<bool, Fault> {
    let numbers = words(line.text).flat_map(|word| word.split(['x', 'X', '×'])).filter(|word| !word.is_empty());
    let Ok(numbers) = numbers.take(4).map(str::parse).collect::<Result<Vec<usize>, _>>() else { return Ok(false) };
    let (height, width) = (rows.len(), rows.first().map_or(0, |row| marks(row.text).count()));
    if numbers.len() > 3 || height == 0 || rows.iter().any(|row| marks(row.text).count() != width) {
        return Ok(false);
    }
    let colours =
        rows.iter().flat_map(|row| marks(row.text)).filter(|&mark| mark != '0').collect::<BTreeSet<_>>().len();
    let fits = match numbers[..] {
        [side] => [side, side] == [width, height],
        [one, other, ref more @ ..] => {
            [[one, other], [other, one]].contains(&[width, height]) && more.iter().all(|&stated| stated >= colours)
        }
        [] => false,
    };
    let is_laid_out_alike =
        marks(line.text).count() == width && words(line.text).count() == words(rows[0].text).count();
    let grid = format!("{height} rows of {width}");
    match (fits, is_laid_out_alike) {
        (true, true) => Err(line.fault(format!(
            "this line could be the first row, or the size of the {grid} below it; \
             remove it if it is a size, or write the rows with nothing between their cells"
        ))),
        (false, false) if numbers.len() > 1 && height > 1 && marks(line.text).count() != width => {
            Err(line.fault(format!("this line is neither a row of the {grid} below it, nor their size")))
        }
        _ => Ok(fits),
    }
}
