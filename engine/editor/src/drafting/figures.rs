//! Shapes for a board and for what is laid on it. Each is the same on the left as on the right.

use tilefair_core::{Cell, Chance, Size};

/// A cell's distances, in cells, from the edges and from the middle.
#[derive(Clone, Copy)]
struct Place {
    side: i32,
    top: i32,
    bottom: i32,
    /// From the middle column and the middle row, in half cells.
    across: i32,
    down: i32,
}

impl Place {
    fn of(size: Size, cell: Cell) -> Place {
        let [width, height, col, row] = [size.width, size.height, cell.col, cell.row].map(i32::from);
        let (across, down) = ((2 * col - width + 1).abs(), (2 * row - height + 1).abs());
        Place { side: col.min(width - 1 - col), top: row, bottom: height - 1 - row, across, down }
    }
}

/// The cells to cut from a board: something from its top, its bottom, and perhaps its waist or its middle.
pub fn outline(dice: &mut Chance, size: Size) -> Vec<Cell> {
    // Each is given a cell's distances from the side, from its own end, and from the middle column.
    const ENDS: [fn(i32, i32, i32) -> bool; 8] = [
        |_, _, _| false,
        |side, end, _| side + end < 1,
        |side, end, _| side + end < 2,
        |side, end, _| side + end < 3,
        |side, end, _| side < 2 && end < 2,
        |_, end, across| across < 2 && end < 1,
        |side, end, across| (across < 2 || side < 1) && end < 1,
        |_, end, across| across + 2 * end < 4,
    ];
    const MIDDLES: [fn(Place) -> bool; 6] = [
        |_| false,
        |_| false,
        |_| false,
        |place| place.side < 1 && place.down < 3,
        |place| place.across < 2 && place.down < 2,
        |place| place.side == 2 && place.down < 2,
    ];
    let [top, bottom] = [(); 2].map(|()| ENDS[dice.below(ENDS.len() as u32) as usize]);
    let middle = MIDDLES[dice.below(MIDDLES.len() as u32) as usize];
    let is_cut = |at: Place| top(at.side, at.top, at.across) || bottom(at.side, at.bottom, at.across) || middle(at);
    size.cells().filter(|&cell| is_cut(Place::of(size, cell))).collect()
}

/// About so many of the cells that are free, in a figure: a heap, a ring, a cross, a floor, pillars, or the like.
pub fn pattern(dice: &mut Chance, size: Size, count: u32, is_free: impl Fn(Cell) -> bool) -> Vec<Cell> {
    // Each gives the order in which cells join the figure.
    const FIGURES: [fn(Place) -> i32; 11] = [
        |place| place.across + place.down,
        |place| (place.across.max(place.down) - 4).abs() / 2,
        |place| (place.across + place.down - 6).abs(),
        |place| (place.across - place.down).abs(),
        |place| place.across.min(place.down),
        |place| place.bottom,
        |place| 2 * place.bottom + place.across,
        |place| place.side + place.bottom,
        |place| 9 * (place.side - 1).abs() + place.bottom,
        |place| 99 * ((place.side + place.top) % 2) + place.across + place.down,
        |place| (2 * place.bottom - place.across - 1).abs(),
    ];
    let figure = FIGURES[dice.below(FIGURES.len() as u32) as usize];
    let mirrored = |cell: Cell| Cell::new(size.width - 1 - cell.col, cell.row);
    let mut half: Vec<Cell> = size
        .cells()
        .filter(|&cell| cell.col <= mirrored(cell).col && is_free(cell) && is_free(mirrored(cell)))
        .collect();
    dice.shuffle(&mut half);
    half.sort_by_key(|&cell| figure(Place::of(size, cell)));
    let mut cells = Vec::new();
    for cell in half {
        if cells.len() < count as usize {
            cells.push(cell);
            cells.extend(Some(mirrored(cell)).filter(|&other| other != cell));
        }
    }
    cells
}
