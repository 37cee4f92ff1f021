//! The outlines of daily boards.
//!
//! **Frozen:** every recipe uses them.

/// The left half of a board of 8 by 8, a row to a hexadecimal digit, top first. The right half is its mirror image.
#[derive(Clone, Copy)]
pub(super) struct Half(pub u32);

impl Half {
    pub fn has(self, col: u32, row: u32) -> bool {
        self.0 >> (4 * (7 - row) + col.abs_diff(3).min(col.abs_diff(4))) & 1 == 1
    }
}

pub(super) const SHAPES: [Half; 10] = [
    Half(0xffff_ffff), // square
    Half(0x7fff_fff7), // pebble
    Half(0x37ff_ff73), // octagon
    Half(0x6fff_f731), // heart
    Half(0xffff_7733), // basket
    Half(0x137f_ffff), // hut
    Half(0xfff7_7fff), // spool
    Half(0xeeff_fff7), // jug
    Half(0xfffe_efff), // ring
    Half(0xefff_fffe), // butterfly
];
