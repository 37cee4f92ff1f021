//! Falling, sliding and new fruit.

use crate::rules::{COLOURS, Occupant, Refill};
use tilefair_core::{Cell, Chance, Colour};

use super::PlainFruit;
use super::obstacles::is_loose;

/// No fruit has this colour, so it marks one that has just entered.
pub const NO_COLOUR_YET: Colour = Colour::White;

impl PlainFruit {
    /// Gives the cells where new fruit came to rest.
    pub(super) fn settle(&mut self) -> Vec<Cell> {
        loop {
            for cell in self.size.cells().rev() {
                self.fill_from_above(cell);
            }
            let mut bottom_up =
                (0..self.size.height).rev().flat_map(|row| (0..self.size.width).map(move |col| Cell::new(col, row)));
            match bottom_up.find_map(|to| Some((self.slider_for(to)?, to))) {
                Some((from, to)) => self.exchange(from, to),
                None => return self.cells_where(|tile| tile.occupant == Occupant::Fruit(NO_COLOUR_YET)),
            }
        }
    }

    fn fill_from_above(&mut self, cell: Cell) {
        if self.tile(cell).occupant != Occupant::Empty {
            return;
        }
        match self.nearest_above(cell) {
            Some(above) if is_loose(self.tile(above)) => self.exchange(above, cell),
            None if self.rules.refill == Refill::Random => {
                self.tile_mut(cell).occupant = Occupant::Fruit(NO_COLOUR_YET)
            }
            _ => {}
        }
    }

    fn slider_for(&self, cell: Cell) -> Option<Cell> {
        if self.tile(cell).occupant != Occupant::Empty || is_loose(self.tile(self.nearest_above(cell)?)) {
            return None;
        }
        let mut diagonals = [-1, 1].into_iter().filter_map(|right| self.size.step(cell, right, -1));
        diagonals.find(|&from| is_loose(self.tile(from)))
    }

    fn nearest_above(&self, cell: Cell) -> Option<Cell> {
        let mut above = (0..cell.row).rev().map(|row| Cell::new(cell.col, row));
        above.find(|&above| !matches!(self.tile(above).occupant, Occupant::Empty | Occupant::Missing))
    }

    pub(super) fn colour(&mut self, new_fruit: &[Cell], avoid_matches: bool, chance: &mut Chance) {
        for _ in 0..20 {
            let mut hemmed_in = false;
            for &cell in new_fruit {
                self.tile_mut(cell).occupant = Occupant::Fruit(NO_COLOUR_YET);
            }
            for &cell in new_fruit {
                let all = &COLOURS[..self.rules.colours.into()];
                let safe = all.iter().copied().filter(|&colour| !avoid_matches || !self.would_match(cell, colour));
                let safe: Vec<Colour> = safe.collect();
                hemmed_in |= safe.is_empty();
                let choices = if safe.is_empty() { all } else { &safe };
                self.tile_mut(cell).occupant = Occupant::Fruit(choices[chance.below(choices.len() as u32) as usize]);
            }
            if !hemmed_in {
                return;
            }
        }
    }

    fn would_match(&mut self, cell: Cell, colour: Colour) -> bool {
        self.tile_mut(cell).occupant = Occupant::Fruit(colour);
        self.is_in_run(cell)
    }
}
