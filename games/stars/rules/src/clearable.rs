//! Boards that can be emptied.
//!
//! The generator plays a board whose stars have no colours yet. Each pop picks some joined stars and gives them a
//! colour, and bars that colour to the stars round them, so that the same pop takes exactly those stars in real play.

use std::cmp::Reverse;

use tilefair_core::{Chance, Colour, Size};

use super::Piece;
use super::board::{Large, Sky, Spot};

/// A full board of two cells or more, and the taps that empty it.
pub(super) fn generate(size: Size, colours: u8, chance: &mut Chance) -> (Sky<Large>, Vec<Spot>) {
    // Groups may grow as attempts fail. One that takes the whole board cannot fail, so this ends.
    let mut failures = 0;
    loop {
        if let Some(found) = Draft::new(size, colours).play(3 + failures / 16, chance) {
            return found;
        }
        failures += 1;
    }
}

/// A star whose colour is still open.
#[derive(Clone, Copy)]
struct Blank {
    home: Spot,
    /// A bit for each colour that it may still take. Never 0.
    allowed: u16,
}

struct Draft {
    size: Size,
    columns: Vec<Vec<Blank>>,
}

impl Draft {
    fn new(size: Size, colours: u8) -> Draft {
        let blank = |col, level| Blank { home: Spot { col, level }, allowed: (1 << colours) - 1 };
        let column = |col| (0..size.height).map(|level| blank(col, level)).collect();
        Draft { size, columns: (0..size.width).map(column).collect() }
    }

    /// Pops groups of 2 to `1 + sizes` stars until none is left, or gives up when stuck.
    fn play(mut self, sizes: u32, chance: &mut Chance) -> Option<(Sky<Large>, Vec<Spot>)> {
        let size = self.size;
        let (mut painted, mut taps) = (vec![None; size.area()], Vec::new());
        while !self.columns.is_empty() {
            let (tap, colour) = self.choose_start(chance)?;
            let wanted = 2 + chance.below(sizes).min(chance.below(sizes));
            let group = self.grow(tap, colour, wanted, chance);
            for &spot in &group {
                painted[size.index(self.at(spot).home.cell(size))] = Some(colour);
            }
            self.pop(group, colour);
            taps.push(tap);
        }
        Some((Sky::settled(size, &mut |spot| painted[size.index(spot.cell(size))].map(Piece::Star)), taps))
    }

    fn at(&self, spot: Spot) -> Blank {
        self.columns[usize::from(spot.col)][usize::from(spot.level)]
    }

    fn spots(&self) -> impl Iterator<Item = Spot> {
        let column = |(blanks, col): (&Vec<Blank>, u8)| (0..blanks.len() as u8).map(move |level| Spot { col, level });
        self.columns.iter().zip(0..).flat_map(column)
    }

    fn neighbours(&self, Spot { col, level }: Spot) -> impl Iterator<Item = Spot> {
        let around = [(col.wrapping_sub(1), level), (col, level.wrapping_sub(1)), (col, level + 1), (col + 1, level)];
        around.into_iter().map(|(col, level)| Spot { col, level }).filter(|spot| {
            self.columns.get(usize::from(spot.col)).is_some_and(|column| usize::from(spot.level) < column.len())
        })
    }

    /// The colours in which a star could pair with a neighbour.
    fn pairings(&self, spot: Spot) -> u16 {
        self.at(spot).allowed & self.neighbours(spot).fold(0, |colours, next| colours | self.at(next).allowed)
    }

    /// Stars with the fewest colours left go first, as they are the likeliest to be stranded.
    fn choose_start(&self, chance: &mut Chance) -> Option<(Spot, Colour)> {
        let freedom = |spot: &Spot| self.at(*spot).allowed.count_ones();
        let mut starts: Vec<Spot> = self.spots().filter(|&spot| self.pairings(spot) != 0).collect();
        let least = starts.iter().map(freedom).min()?;
        starts.retain(|spot| freedom(spot) == least);
        let start = chance.pick(&starts)?;
        let colours: Vec<Colour> =
            Colour::ALL.into_iter().filter(|&colour| self.pairings(start) & bit(colour) != 0).collect();
        Some((start, chance.pick(&colours)?))
    }

    fn border(&self, group: &[Spot]) -> Vec<Spot> {
        group.iter().flat_map(|&spot| self.neighbours(spot)).filter(|spot| !group.contains(spot)).collect()
    }

    /// A neighbour that has no other colour left must join, whatever the size wanted.
    fn grow(&self, start: Spot, colour: Colour, wanted: u32, chance: &mut Chance) -> Vec<Spot> {
        let mut group = vec![start];
        loop {
            let mut open = self.border(&group);
            open.retain(|&spot| self.at(spot).allowed & bit(colour) != 0);
            let bound = open.iter().copied().find(|&spot| self.at(spot).allowed == bit(colour));
            match bound.or_else(|| if (group.len() as u32) < wanted { chance.pick(&open) } else { None }) {
                Some(next) => group.push(next),
                None => return group,
            }
        }
    }

    fn pop(&mut self, mut group: Vec<Spot>, colour: Colour) {
        for spot in self.border(&group) {
            self.columns[usize::from(spot.col)][usize::from(spot.level)].allowed &= !bit(colour);
        }
        group.sort_unstable_by_key(|&spot| Reverse(spot));
        for spot in group {
            self.columns[usize::from(spot.col)].remove(usize::from(spot.level));
        }
        self.columns.retain(|column| !column.is_empty());
    }
}

fn bit(colour: Colour) -> u16 {
    1 << colour.index()
}
