//! What the expert notices about a board. The risk of dying soon is a weighted sum of these.

use crate::rules::Cells;

/// A weight for each pattern of a line, at each of the four distances from the edge.
const LINE_PATTERNS: usize = 0;
/// A weight for each count of places where a big piece fits, up to a count that is plenty.
const SQUARE_SPOTS: usize = LINE_PATTERNS + 4 * 256;
const RECTANGLE_SPOTS: usize = SQUARE_SPOTS + PLENTY + 1;
const LINE_SPOTS: usize = RECTANGLE_SPOTS + PLENTY + 1;
const CORNER_SPOTS: usize = LINE_SPOTS + PLENTY + 1;
/// A weight for each kind of cell that `textures` counts.
const TEXTURES: usize = CORNER_SPOTS + PLENTY + 1;
pub const COUNT: usize = TEXTURES + TEXTURE_KINDS;

const PLENTY: usize = 11;
const TEXTURE_KINDS: usize = 12;

/// Reports each feature's place among the weights, and its amount.
#[inline(always)]
pub fn each(filled: Cells, mut report: impl FnMut(usize, i32)) {
    for lines in [filled, filled.transposed()] {
        for (place, pattern) in lines.0.to_le_bytes().into_iter().enumerate() {
            report(LINE_PATTERNS + 256 * place.min(7 - place) + usize::from(pattern), 1);
        }
    }
    let room = Room::new(!filled);
    let mut spots = |table: usize, cells: Cells| report(table + PLENTY.min(cells.count() as usize), 1);
    let (across, down) = (room.across, room.down);
    let (far_across, far_down) = (up(up(across)), left(left(down)));
    spots(SQUARE_SPOTS, room.big_squares);
    spots(RECTANGLE_SPOTS, across & up(across));
    spots(RECTANGLE_SPOTS, down & left(down));
    spots(LINE_SPOTS, across & left(left(across)));
    spots(LINE_SPOTS, down & up(up(down)));
    spots(CORNER_SPOTS, across & down);
    spots(CORNER_SPOTS, across & far_down);
    spots(CORNER_SPOTS, far_across & down);
    spots(CORNER_SPOTS, far_across & far_down);
    for (kind, amount) in textures(filled, &room).into_iter().enumerate() {
        report(TEXTURES + kind, amount as i32);
    }
}

/// The top-left corners at which some plain shapes fit.
struct Room {
    /// A line of three, lying down.
    across: Cells,
    /// A line of three, standing up.
    down: Cells,
    small_squares: Cells,
    big_squares: Cells,
}

impl Room {
    #[inline(always)]
    fn new(empty: Cells) -> Room {
        let (pairs, standing_pairs) = (empty & left(empty), empty & up(empty));
        let across = pairs & left(pairs);
        Room {
            across,
            down: standing_pairs & up(standing_pairs),
            small_squares: pairs & up(pairs),
            big_squares: across & up(across) & up(up(across)),
        }
    }
}

#[inline(always)]
fn textures(filled: Cells, room: &Room) -> [u32; TEXTURE_KINDS] {
    let empty = !filled;
    let (open_sideways, open_upright) = (left(empty) | right(empty), up(empty) | down(empty));
    let (through_sideways, through_upright) = (left(empty) & right(empty), up(empty) & down(empty));
    let changes_across = Cells(filled.0 ^ left(filled).0) & left(!Cells::NONE);
    let changes_down = Cells(filled.0 ^ up(filled).0) & up(!Cells::NONE);
    let bends = Cells(changes_across.0 ^ up(changes_across).0) & up(!Cells::NONE);
    let chequers = changes_across & up(changes_across) & changes_down;
    let in_small_square = taller(wider(room.small_squares));
    let in_big_square = taller(taller(wider(wider(room.big_squares))));
    let in_line = wider(wider(room.across)) | taller(taller(room.down));
    [
        filled.count(),
        changes_across.count() + changes_down.count(),
        bends.count(),
        chequers.count(),
        (empty - open_sideways - open_upright).count(),
        (empty - through_sideways - through_upright).count(),
        (empty - (open_sideways & open_upright)).count(),
        (filled - left(filled) - right(filled) - up(filled) - down(filled)).count(),
        room.small_squares.count(),
        (empty - in_small_square).count(),
        in_big_square.count(),
        (empty - in_line).count(),
    ]
}

#[inline(always)]
pub fn left(cells: Cells) -> Cells {
    Cells((cells - Cells::LEFT_COLUMN).0 >> 1)
}

#[inline(always)]
pub fn right(cells: Cells) -> Cells {
    Cells(cells.0 << 1) - Cells::LEFT_COLUMN
}

#[inline(always)]
pub fn up(cells: Cells) -> Cells {
    Cells(cells.0 >> 8)
}

#[inline(always)]
pub fn down(cells: Cells) -> Cells {
    Cells(cells.0 << 8)
}

#[inline(always)]
fn wider(cells: Cells) -> Cells {
    cells | right(cells)
}

#[inline(always)]
fn taller(cells: Cells) -> Cells {
    cells | down(cells)
}
