//! Other programs' files, told apart by the shape of their lines.

mod frozen_bubble;
mod row;
mod samegame;
mod tatham;

use tilefair_core::{Fault, Item, Keys, Value};

use self::row::Row;
use crate::{Kind, Level, Pack, numbered_id};

/// How many lines of words may stand above the data.
const LONGEST_HEADING: usize = 5;
/// More lines than this make too many levels, or too tall a board, in any of the formats.
const MOST_LINES: usize = Pack::MAX_LEVELS * 26 + LONGEST_HEADING;

/// A line that is not blank, trimmed.
#[derive(Clone, Copy, Debug)]
struct Line<'a> {
    number: u32,
    text: &'a str,
}

impl Line<'_> {
    fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault::new(self.number, cause)
    }
}

/// Reads a foreign file, or gives `None` for text that does not start like one.
pub(crate) fn read(text: &str) -> Result<Option<Pack>, Fault> {
    let lines = text.lines().zip(1..).map(|(text, number)| Line { number, text: text.trim_matches(row::is_padding) });
    let lines: Vec<Line<'_>> = lines.filter(|line| !line.text.is_empty()).take(MOST_LINES + 1).collect();
    let is_data = |line: &Line<'_>| tatham::is_id(line.text) || row::is_row(line.text);
    let Some(start) = lines.iter().take(LONGEST_HEADING + 1).position(is_data) else {
        let decimals = lines.first().filter(|line| row::is_decimals(line.text));
        return decimals
            .map_or(Ok(None), |line| Err(line.fault("each cell must be one digit, with no point or exponent")));
    };
    if let Some(line) = lines.get(MOST_LINES) {
        return Err(line.fault("there are too many rows: the limit is 10,000 levels of 26 rows"));
    }
    let (heading, data) = lines.split_at(start);
    // To skip a mistyped row as a title would lose it without a word.
    let resembles = if tatham::is_id(data[0].text) { tatham::resembles } else { row::resembles };
    if let Some(line) = heading.iter().find(|line| resembles(line.text, data[0].text)) {
        let found = Fault::quote(line.text);
        return Err(line.fault(format!("{found} could be a title or a damaged row; mend it or remove it")));
    }
    let (kind, mut levels) = levels(data)?;
    for (level, place) in levels.iter_mut().zip(1..) {
        level.about.id = Some(numbered_id(place));
    }
    let title = heading.first().map(|line| line.text.trim_start_matches(['#', ' ']).to_owned());
    Ok(Some(Pack { title, ..Pack::untitled(kind, levels) }))
}

fn levels(data: &[Line<'_>]) -> Result<(Kind, Vec<Level>), Fault> {
    if tatham::is_id(data[0].text) {
        return Ok((Kind::Tatham, each(data, |line| line.number, tatham::level)?));
    }
    let rows: Vec<Row> = data.iter().map(Row::read).collect::<Result<_, _>>()?;
    let blocks: Vec<&[Row]> = rows.chunk_by(|above, below| above.line + 1 == below.line).collect();
    let first_line = |block: &&[Row]| block[0].line;
    Ok(if frozen_bubble::is_pack(&rows) {
        (Kind::FrozenBubble, each(&blocks, first_line, |block| frozen_bubble::level(block))?)
    } else {
        (Kind::SameGame, each(&samegame::positions(&rows, blocks)?, first_line, |block| samegame::level(block))?)
    })
}

fn each<T>(parts: &[T], line: fn(&T) -> u32, level: fn(&T) -> Result<Level, Fault>) -> Result<Vec<Level>, Fault> {
    Pack::check_count(parts.len(), parts.get(Pack::MAX_LEVELS).map(line))?;
    parts.iter().map(level).collect()
}

/// Makes a level of these keys and rows, so that a fault in it points at the foreign file's lines.
fn level(keys: &[(&str, Value)], rows: &[String], line: u32, rows_are_lines: bool) -> Result<Level, Fault> {
    let board = ("board", Value::Lines(rows.join("\n"), rows_are_lines.then_some(line)));
    let item = |(name, value): (&str, Value)| (name.to_owned(), Item { value, line: Some(line) });
    Level::from_keys(keys.iter().cloned().chain([board]).map(item).collect::<Keys>())
}
