//! How a booster's move is written, in every game: `boost:NAME`, or `boost:NAME:CELL` for one that is aimed.

use std::fmt;

use crate::Cell;

const PREFIX: &str = "boost:";

/// A booster's move, apart from any game. What its name means is for a game's rules to say.
///
/// ```
/// use tilefair_core::{BoosterText, Cell};
///
/// let hammer = BoosterText { name: "hammer", cell: Some(Cell::new(2, 3)) };
/// assert_eq!(hammer.to_string(), "boost:hammer:c4");
/// assert_eq!(BoosterText::parse("boost:hammer:c4"), Some(hammer));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoosterText<'a> {
    pub name: &'a str,
    pub cell: Option<Cell>,
}

impl BoosterText<'_> {
    /// `text` is in lower case.
    pub fn parse(text: &str) -> Option<BoosterText<'_>> {
        let rest = text.strip_prefix(PREFIX)?;
        Some(match rest.split_once(':') {
            Some((name, cell)) => BoosterText { name, cell: Some(Cell::parse(cell)?) },
            None => BoosterText { name: rest, cell: None },
        })
    }
}

impl fmt::Display for BoosterText<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{PREFIX}{}", self.name)?;
        self.cell.map_or(Ok(()), |cell| write!(out, ":{cell}"))
    }
}
