//! What a coloured bubble can carry: the `cover` grid of a level.

use tilefair_core::{Cell, Colour, Fault, Grid};

use super::bubble::colour_of;
use super::{Board, Bubble, COLOURS, Cells, WholeBoard};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cover {
    Firefly,
    Cage,
    CagedFirefly,
    /// With the colour that it takes next.
    Chameleon(Colour),
}

impl Cover {
    /// The character that stands for it in `cover`.
    pub fn letter(self) -> char {
        match self {
            Cover::Firefly => 'F',
            Cover::Cage => 'X',
            Cover::CagedFirefly => '&',
            Cover::Chameleon(next) => next.letter(),
        }
    }

    pub fn from_letter(letter: char) -> Option<Cover> {
        let plain =
            [Cover::Firefly, Cover::Cage, Cover::CagedFirefly].into_iter().find(|cover| cover.letter() == letter);
        plain.or(colour_of(letter).map(Cover::Chameleon))
    }

    pub fn has_firefly(self) -> bool {
        matches!(self, Cover::Firefly | Cover::CagedFirefly)
    }

    pub fn has_cage(self) -> bool {
        matches!(self, Cover::Cage | Cover::CagedFirefly)
    }
}

impl<const PAGES: usize> Board<PAGES> {
    pub fn cover(&self, cell: Cell) -> Option<Cover> {
        let covers = self.covers.as_deref()?;
        match (covers.fireflies.contains(cell), covers.cages.contains(cell)) {
            (true, true) => Some(Cover::CagedFirefly),
            (true, false) => Some(Cover::Firefly),
            (false, true) => Some(Cover::Cage),
            (false, false) => {
                COLOURS.into_iter().find(|next| covers.turning_to[next.index()].contains(cell)).map(Cover::Chameleon)
            }
        }
    }

    /// Covers a coloured bubble that has no cover yet.
    pub fn put_cover(&mut self, cell: Cell, cover: Cover) {
        let covers = self.covers.get_or_insert_default();
        let add = |set: &mut Cells<PAGES>| *set = *set | Cells::only(cell);
        if cover.has_firefly() {
            add(&mut covers.fireflies);
        }
        if cover.has_cage() {
            add(&mut covers.cages);
        }
        if let Cover::Chameleon(next) = cover {
            add(&mut covers.turning_to[next.index()]);
        }
    }

    /// The cells that have a cover of any kind.
    pub fn covered(&self) -> Cells<PAGES> {
        self.fireflies() | self.cages() | self.chameleons()
    }

    /// The rows of `cover`, down to the lowest that has one.
    pub fn cover_rows(&self) -> Vec<String> {
        self.layout().draw(self.covered().height(), &|cell| self.cover(cell).map_or('.', Cover::letter))
    }
}

/// Covers a board's bubbles from a grid whose rows have been checked for length.
pub(super) fn read(grid: &Grid, board: &mut WholeBoard) -> Result<(), Fault> {
    let meaning = |letter| if letter == '.' { Some(None) } else { Cover::from_letter(letter).map(Some) };
    for (cell, cover) in grid.read("F X & R G B Y P O C W .", meaning)? {
        match (cover, board.get(cell)) {
            (None, _) => {}
            (Some(Cover::Chameleon(next)), Some(Bubble::Coloured(own))) if next == own => {
                return Err(grid.fault_at(cell, "is its bubble's own colour: a chameleon needs a second one"));
            }
            (Some(cover), Some(Bubble::Coloured(_))) => board.put_cover(cell, cover),
            (Some(_), _) => return Err(grid.fault_at(cell, "needs a coloured bubble in the same cell of `board`")),
        }
    }
    Ok(())
}
