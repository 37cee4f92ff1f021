//! Numbers patterns so that those which are turns or reflections of one another are one kind, and share their weights.

use super::big_poses::BIG;
use crate::rules::Cells;

/// The bits of a symmetry's number.
const MIRROR: u8 = 1;
const FLIP: u8 = 2;
const TRANSPOSE: u8 = 4;
const SYMMETRIES: u8 = 8;

pub struct Kinds<Table> {
    pub of: Table,
    pub count: usize,
}

/// By the pattern of a line.
pub static LINE_KINDS: Kinds<[u8; 256]> = {
    let (mut of, mut count, mut pattern) = ([0; 256], 0, 0);
    while pattern < of.len() {
        let reverse = (pattern as u8).reverse_bits() as usize;
        if pattern <= reverse {
            (of[pattern], of[reverse]) = (count, count);
            count += 1;
        }
        pattern += 1;
    }
    Kinds { of, count: count as usize }
};

/// By the places of two big poses.
pub static PAIR_KINDS: Kinds<[[u8; BIG.len()]; BIG.len()]> = {
    let (mut of, mut count, mut index) = ([[u8::MAX; BIG.len()]; BIG.len()], 0, 0);
    while index < BIG.len() * BIG.len() {
        let (first, second, mut symmetry) = (index / BIG.len(), index % BIG.len(), 0);
        if of[first][second] == u8::MAX {
            while symmetry < SYMMETRIES {
                of[turned_pose(first, symmetry)][turned_pose(second, symmetry)] = count;
                symmetry += 1;
            }
            count += 1;
        }
        index += 1;
    }
    Kinds { of, count: count as usize }
};

/// By a window's zone (the four corners, the four edges and the inside) and its nine cells, both in reading order.
pub static WINDOW_KINDS: Kinds<[[u16; 512]; 9]> = {
    let (mut of, mut count, mut index) = ([[u16::MAX; 512]; 9], 0, 0);
    while index < 9 * 512 {
        let (zone, pattern, mut symmetry) = (index / 512, index % 512, 0);
        if of[zone][pattern] == u16::MAX {
            while symmetry < SYMMETRIES {
                of[turned_place(zone, symmetry)][turned_window(pattern, symmetry)] = count;
                symmetry += 1;
            }
            count += 1;
        }
        index += 1;
    }
    Kinds { of, count: count as usize }
};

const fn turned_pose(big: usize, symmetry: u8) -> usize {
    const fn from_first_cell(cells: Cells) -> u64 {
        cells.0 >> cells.0.trailing_zeros()
    }
    let cells = BIG[big].cells();
    let cells = if symmetry & MIRROR > 0 { cells.mirrored() } else { cells };
    let cells = if symmetry & FLIP > 0 { cells.flipped() } else { cells };
    let cells = if symmetry & TRANSPOSE > 0 { cells.transposed() } else { cells };
    let mut turned = 0;
    while from_first_cell(BIG[turned].cells()) != from_first_cell(cells) {
        turned += 1;
    }
    turned
}

const fn turned_window(pattern: usize, symmetry: u8) -> usize {
    let (mut turned, mut place) = (0, 0);
    while place < 9 {
        turned |= (pattern >> place & 1) << turned_place(place, symmetry);
        place += 1;
    }
    turned
}

/// For a place among three by three.
const fn turned_place(place: usize, symmetry: u8) -> usize {
    let col = if symmetry & MIRROR > 0 { 2 - place % 3 } else { place % 3 };
    let row = if symmetry & FLIP > 0 { 2 - place / 3 } else { place / 3 };
    if symmetry & TRANSPOSE > 0 { 3 * col + row } else { 3 * row + col }
}
