//! The dual of the assignment: a price on every inner cell, with neighbours at most one apart.

use super::patch::{Axis, Patch};

/// Some cell's price is always near zero and no two are 15 apart, so five bits and a sign are plenty.
const BITS: usize = 6;

#[derive(Clone, Copy)]
pub struct Prices {
    /// Two's complement, a bit of every cell's price in each patch, so that a whole region changes at once.
    digits: [Patch; BITS],
    links: [Patch; 2],
    rising: [Patch; 2],
    falling: [Patch; 2],
}

impl Prices {
    pub fn zero(inner: Patch) -> Prices {
        let links = Axis::BOTH.map(|axis| inner.links(axis));
        Prices { digits: [Patch::NONE; BITS], links, rising: [Patch::NONE; 2], falling: [Patch::NONE; 2] }
    }

    /// How far a cell's price is from zero.
    pub fn magnitude(&self, cell: Patch) -> u32 {
        let bits = self.digits.iter().rev().fold(0, |bits, digit| bits << 1 | u32::from(digit.meets(cell)));
        bits.min((1 << BITS) - bits)
    }

    pub fn at_zero(&self) -> Patch {
        !self.digits.iter().fold(Patch::NONE, |any, &digit| any | digit)
    }

    /// The links whose second cell is the dearer.
    pub fn rising(&self, axis: Axis) -> Patch {
        self.rising[axis as usize]
    }

    /// The links whose second cell is the cheaper.
    pub fn falling(&self, axis: Axis) -> Patch {
        self.falling[axis as usize]
    }

    /// No cell of the region may be dearer than a neighbour outside it.
    pub fn raise(&mut self, region: Patch) {
        self.count(region, |digit| digit);
        self.tilt_towards(region);
    }

    /// No cell of the region may be cheaper than a neighbour outside it.
    pub fn lower(&mut self, region: Patch) {
        self.count(region, |digit| !digit);
        self.tilt_towards(!region);
    }

    fn count(&mut self, mut carry: Patch, carries: impl Fn(Patch) -> Patch) {
        for digit in &mut self.digits {
            (*digit, carry) = (*digit ^ carry, carry & carries(*digit));
        }
    }

    fn tilt_towards(&mut self, raised: Patch) {
        for axis in Axis::BOTH {
            let (links, rising, falling) = (self.links[axis as usize], self.rising(axis), self.falling(axis));
            let (up, down) = (links & (raised.behind(axis) - raised), links & (raised - raised.behind(axis)));
            self.rising[axis as usize] = (rising - down) | (up - falling);
            self.falling[axis as usize] = (falling - up) | (down - rising);
        }
    }
}
