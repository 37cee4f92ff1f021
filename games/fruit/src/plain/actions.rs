//! Currents, crabs and coconuts, a cell at a time.

use std::collections::BTreeSet;

use crate::rules::{Obstacle, Occupant, Stack};
use tilefair_core::{Cell, Chance};

use super::obstacles::{holds, is_loose, on_top};
use super::{PlainFruit, is_loose_fruit};

/// Left, right, up and down, as a crab's variant numbers them.
const WAYS: [(i8, i8); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

impl PlainFruit {
    fn downstream(&self, cell: Cell) -> Option<Cell> {
        let (right, down) = WAYS["<>^V".find(self.arrows[self.size.index(cell)])?];
        self.size.step(cell, right, down)
    }

    pub(super) fn carry(&mut self) {
        let is_afloat = |cell: &Cell| is_loose(self.tile(*cell)) || self.tile(*cell).occupant == Occupant::Empty;
        let journey = |from: Cell| {
            let to = std::iter::successors(self.downstream(from), |&cell| self.downstream(cell)).find(is_afloat)?;
            Some((to, self.tile(from).occupant))
        };
        let arrivals: Vec<_> = self.size.cells().filter(is_afloat).filter_map(journey).collect();
        for (to, occupant) in arrivals {
            self.tile_mut(to).occupant = occupant;
        }
    }

    pub(super) fn walk(&mut self) {
        for cell in self.cells_where(|tile| holds(tile, Obstacle::Crab)) {
            let Some(crab) = on_top(self.tile(cell)).filter(|_| !self.cells_hit.contains(&cell)) else { continue };
            let (right, down) = WAYS[usize::from(crab.variant)];
            match self.size.step(cell, right, down).filter(|&ahead| is_loose_fruit(self.tile(ahead))) {
                Some(ahead) => self.exchange(cell, ahead),
                None => {
                    let variant = [1, 0, 3, 2][usize::from(crab.variant)];
                    self.tile_mut(cell).occupant = Occupant::Obstacle(Stack { variant, ..crab });
                }
            }
        }
    }

    /// The nearest real cell straight down (1) or up (-1).
    fn next_in_column(&self, cell: Cell, down: i8) -> Option<Cell> {
        let mut column = std::iter::successors(self.size.step(cell, 0, down), |&next| self.size.step(next, 0, down));
        column.find(|&next| self.tile(next).occupant != Occupant::Missing)
    }

    pub(super) fn coconuts(&self) -> Vec<Cell> {
        self.cells_where(|tile| holds(tile, Obstacle::Coconut))
    }

    pub(super) fn is_lowest(&self, cell: Cell) -> bool {
        self.next_in_column(cell, 1).is_none()
    }

    fn has_way_down(&self, start: Cell) -> bool {
        let is_open =
            |&cell: &Cell| self.tile(cell).occupant != Occupant::Missing && !holds(self.tile(cell), Obstacle::Clam);
        let (mut seen, mut waiting) = (BTreeSet::new(), vec![start]);
        while let Some(cell) = waiting.pop() {
            if self.is_lowest(cell) {
                return true;
            }
            if seen.insert(cell) {
                let diagonals = [-1, 1].into_iter().filter_map(|right| self.size.step(cell, right, 1));
                let slides = diagonals.filter(|&to| self.next_in_column(to, -1).is_some());
                let carried = std::iter::successors(self.downstream(cell), |&next| self.downstream(next)).find(is_open);
                let onward =
                    self.size.neighbours(cell).chain(self.next_in_column(cell, 1)).chain(slides).chain(carried);
                waiting.extend(onward.filter(is_open));
            }
        }
        false
    }

    /// Turns one of the new fruit into a coconut, if any will do.
    pub(super) fn bring_coconut(&mut self, new_fruit: &mut Vec<Cell>, chance: &mut Chance) -> bool {
        let mut places = new_fruit.clone();
        places.retain(|&cell| {
            self.next_in_column(cell, -1).is_none() && !self.is_lowest(cell) && self.has_way_down(cell)
        });
        if places.is_empty() {
            return false;
        }
        let place = places[chance.below(places.len() as u32) as usize];
        self.tile_mut(place).occupant = Occupant::Obstacle(Stack::thin(Obstacle::Coconut));
        new_fruit.retain(|&cell| cell != place);
        self.coconuts_waiting -= 1;
        true
    }
}
