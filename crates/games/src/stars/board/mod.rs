//! The mechanics of the board: groups, falling and closing. Play and search share this code.

mod cells;
mod links;

use tilefair_core::{Colour, Size};

pub use cells::{Cells, Large, Spot};
pub use links::Links;

/// Settled stars. Each spot has a four-bit code, 0 for empty and then the colours, with a set of cells for each bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board<C> {
    planes: [C; 4],
}

fn code(colour: Colour) -> u32 {
    colour as u32 + 1
}

impl<C: Cells> Board<C> {
    /// Places stars, asking up each column from the left, and lets them settle.
    pub fn settled(size: Size, mut star: impl FnMut(Spot) -> Option<Colour>) -> Board<C> {
        let mut planes = [[0; 32]; 4];
        let mut col_to_fill = 0;
        for col in 0..size.width {
            let mut height = 0;
            for colour in (0..size.height).filter_map(|level| star(Spot { col, level })) {
                for (bit, plane) in planes.iter_mut().enumerate() {
                    plane[col_to_fill] |= (code(colour) >> bit & 1) << height;
                }
                height += 1;
            }
            col_to_fill += usize::from(height > 0);
        }
        Board { planes: planes.map(|plane| C::from_columns(|col| plane[usize::from(col)])) }
    }

    /// The same stars in another kind of set, which must be able to hold them.
    pub fn convert<D: Cells>(&self) -> Board<D> {
        let convert = |plane: C| D::from_columns(|col| if col < C::SIDE { plane.column(col) } else { 0 });
        Board { planes: self.planes.map(convert) }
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
        let mut stars = self.stars();
        for (bit, &plane) in self.planes.iter().enumerate() {
            stars = if code(colour) >> bit & 1 == 1 { stars & plane } else { stars - plane };
        }
        stars
    }

    /// How many stars there are of each colour.
    pub fn counts(&self) -> [u32; Colour::ALL.len()] {
        Colour::ALL.map(|colour| self.stars_of(colour).count())
    }

    #[inline(always)]
    pub fn colour_at(&self, spot: Spot) -> Option<Colour> {
        let code = self.planes.iter().rev().fold(0, |code, plane| code << 1 | usize::from(plane.contains(spot)));
        Colour::ALL.get(code.wrapping_sub(1)).copied()
    }

    #[inline(always)]
    pub fn links(&self) -> Links<C> {
        let (mut upward, mut rightward) = (self.stars(), self.stars());
        for plane in self.planes {
            upward = upward - (plane ^ plane.down());
            rightward = rightward - (plane ^ plane.left());
        }
        Links { upward, rightward }
    }

    /// Takes stars away. The rest fall, and then the empty columns close.
    #[inline(always)]
    pub fn remove(&mut self, gone: C) {
        self.fall_into(gone);
        self.close_columns();
    }

    /// Each round fills the lowest hole of every column.
    #[inline(always)]
    fn fall_into(&mut self, mut holes: C) {
        while !holes.is_empty() {
            let still = holes.underneath();
            *self = self.map(
                #[inline(always)]
                |plane| (plane & still) | (plane.down() - still),
            );
            holes = holes.down() - still;
        }
    }

    #[inline(always)]
    fn close_columns(&mut self) {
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
        }
    }

    pub(super) fn draw(&self, size: Size) -> Vec<String> {
        size.draw(|cell| Spot::of(cell, size).and_then(|spot| self.colour_at(spot)).map_or('.', Colour::letter))
    }
}
