//! The mechanics of the board: groups, falling and closing. Play and search share this code.

mod cells;
mod large;
mod links;
mod sky;
mod small;
mod task;

use tilefair_core::Colour;

use cells::mix;
pub use cells::{Cells, Spot};
pub use large::Large;
pub use links::Links;
pub use sky::Sky;
pub use task::{Task, fits_small};

/// Settled stars. Each spot has a four-bit code, 0 for empty and then the colours, with a set of cells for each bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board<C> {
    planes: [C; 4],
}

#[inline(always)]
fn code(colour: Colour) -> u32 {
    colour as u32 + 1
}

impl<C: Cells> Board<C> {
    /// The same stars in another kind of set, which must be able to hold them.
    #[inline(always)]
    pub fn convert<D: Cells>(&self) -> Board<D> {
        let [a, b, c, d] = &self.planes;
        Board { planes: [a.convert(), b.convert(), c.convert(), d.convert()] }
    }

    /// A hash that is the same on every platform.
    #[inline(always)]
    pub fn fingerprint(&self) -> u64 {
        let mut hash = 0;
        for plane in self.planes {
            hash = mix(hash, plane.fingerprint());
        }
        hash
    }

    #[inline(always)]
    fn map(&self, change: impl Fn(C) -> C) -> Board<C> {
        let [a, b, c, d] = self.planes;
        Board { planes: [change(a), change(b), change(c), change(d)] }
    }

    #[inline(always)]
    pub fn stars(&self) -> C {
        let [a, b, c, d] = self.planes;
        a | b | c | d
    }

    #[inline(always)]
    pub fn stars_of(&self, colour: Colour) -> C {
        self.coded(code(colour))
    }

    #[inline(always)]
    fn coded(&self, code: u32) -> C {
        let mut stars = self.stars();
        for (bit, &plane) in self.planes.iter().enumerate() {
            stars = stars - (plane ^ C::from_columns(|_| (code >> bit & 1).wrapping_neg()));
        }
        stars
    }

    /// How many stars there are of each colour.
    pub fn counts(&self) -> [u32; Colour::ALL.len()] {
        Colour::ALL.map(|colour| self.stars_of(colour).count())
    }

    #[inline(always)]
    pub fn colour_at(&self, spot: Spot) -> Option<Colour> {
        Colour::ALL.get((self.code_at(spot) as usize).wrapping_sub(1)).copied()
    }

    #[inline(always)]
    fn code_at(&self, spot: Spot) -> u32 {
        self.planes.iter().rev().fold(0, |code, plane| code << 1 | u32::from(plane.contains(spot)))
    }

    #[inline(always)]
    pub fn links(&self) -> Links<C> {
        Links {
            upward: self.matching(
                #[inline(always)]
                |plane| plane.down(),
            ),
            rightward: self.matching(
                #[inline(always)]
                |plane| plane.left(),
            ),
        }
    }

    /// The stars on which one of their own colour would land if the whole board were shifted.
    #[inline(always)]
    pub fn matching(&self, shift: impl Fn(C) -> C) -> C {
        let mut stars = self.stars();
        for plane in self.planes {
            stars = stars - (plane ^ shift(plane));
        }
        stars
    }

    /// Takes stars away. The rest fall, and then the empty columns close.
    #[inline(always)]
    pub fn remove(&mut self, gone: C) {
        self.remove_carrying(gone, &mut C::none());
    }

    /// The `marked` spots move with what stands on them.
    #[inline(always)]
    fn remove_carrying(&mut self, gone: C, marked: &mut C) {
        self.fall_into(gone, marked);
        self.close_columns(marked);
    }

    /// Each round fills the lowest hole of every column.
    #[inline(always)]
    fn fall_into(&mut self, mut holes: C, marked: &mut C) {
        while !holes.is_empty() {
            let still = holes.underneath();
            *self = self.map(
                #[inline(always)]
                |plane| (plane & still) | (plane.down() - still),
            );
            *marked = (*marked & still) | (marked.down() - still);
            holes = holes.down() - still;
        }
    }

    #[inline(always)]
    fn close_columns(&mut self, marked: &mut C) {
        loop {
            let used = self.stars().used_columns();
            let first_gap = used.trailing_ones();
            if used >> first_gap == 0 {
                return;
            }
            let still = C::left_of(first_gap as u8);
            *self = self.map(
                #[inline(always)]
                |plane| (plane & still) | (plane.left() - still),
            );
            *marked = (*marked & still) | (marked.left() - still);
        }
    }
}
