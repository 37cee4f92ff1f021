//! The dual of the assignment: a price on every cell, with neighbours at most one apart.

use super::patch::{Axis, Patch};
use super::word::Word;

#[derive(Clone, Copy)]
pub struct Prices<W: Word> {
    /// Two's complement, a bit of every cell's price in each patch, so that a whole region changes at once.
    digits: W::PerDigit<Patch<W>>,
    links: [Patch<W>; 2],
    rising: [Patch<W>; 2],
    falling: [Patch<W>; 2],
}

impl<W: Word> Prices<W> {
    pub fn zero(area: Patch<W>) -> Prices<W> {
        let links = Axis::BOTH.map(|axis| area.links(axis));
        Prices { digits: Default::default(), links, rising: [Patch::NONE; 2], falling: [Patch::NONE; 2] }
    }

    /// How far a cell's price is from zero.
    pub fn magnitude(&self, cell: Patch<W>) -> u32 {
        let digits = self.digits.as_ref();
        let bits = digits.iter().rev().fold(0, |bits, digit| bits << 1 | u32::from(digit.meets(cell)));
        bits.min((1 << digits.len()) - bits)
    }

    pub fn at_zero(&self) -> Patch<W> {
        !self.digits.as_ref().iter().fold(Patch::NONE, |any, &digit| any | digit)
    }

    /// The links whose second cell is the dearer.
    pub fn rising(&self, axis: Axis) -> Patch<W> {
        self.rising[axis as usize]
    }

    /// The links whose second cell is the cheaper.
    pub fn falling(&self, axis: Axis) -> Patch<W> {
        self.falling[axis as usize]
    }

    /// No cell of the region may be dearer than a neighbour outside it.
    pub fn raise(&mut self, region: Patch<W>) {
        self.count(region, |digit| digit);
        self.tilt_towards(region);
    }

    /// No cell of the region may be cheaper than a neighbour outside it.
    pub fn lower(&mut self, region: Patch<W>) {
        self.count(region, |digit| !digit);
        self.tilt_towards(!region);
    }

    fn count(&mut self, mut carry: Patch<W>, carries: impl Fn(Patch<W>) -> Patch<W>) {
        for digit in self.digits.as_mut() {
            (*digit, carry) = (*digit ^ carry, carry & carries(*digit));
        }
    }

    fn tilt_towards(&mut self, raised: Patch<W>) {
        for axis in Axis::BOTH {
            let (links, rising, falling) = (self.links[axis as usize], self.rising(axis), self.falling(axis));
            let (up, down) = (links & (raised.behind(axis) - raised), links & (raised - raised.behind(axis)));
            self.rising[axis as usize] = (rising - down) | (up - falling);
            self.falling[axis as usize] = (falling - up) | (down - rising);
        }
    }
}
