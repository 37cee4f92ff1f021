//! Boards made from a seed: a symmetrical outline, cut into patches, with a colour for each patch.

use arrayvec::ArrayVec;
use tilefair_core::{Cell, Chance, Colour};

use super::{Board, Bubble, COLOURS, Cells, Layout, WholeBoard};

pub(super) const DEFAULT_HEIGHT: u8 = 6;

/// A board of any height. A tall one is a stack of ordinary ones, each hanging by its full top row from the last.
pub(super) fn generate_whole(width: u8, height: u8, colours: u8, chance: &mut Chance) -> WholeBoard {
    let (mut whole, band) =
        (WholeBoard::empty(width), if height > Layout::SAFE_ROWS { DEFAULT_HEIGHT } else { height });
    for top in (0..height).step_by(band.into()) {
        for (cell, bubble) in generate(width, band.min(height - top), colours, chance).bubbles() {
            whole.put(Cell::new(cell.col, top + cell.row), bubble);
        }
    }
    whole
}

/// A board of `height` rows that hangs together, in all of the first `colours` colours if it has room for them.
pub(super) fn generate(width: u8, height: u8, colours: u8, chance: &mut Chance) -> Board {
    let canvas = Canvas { layout: Layout::new(width), height };
    let outline = Outline::ALL[chance.below(Outline::ALL.len() as u32) as usize];
    let motif = Motif::ALL[chance.below(Motif::ALL.len() as u32) as usize];
    let cells = canvas.cut(outline);
    let board = canvas.paint(cells, motif, colours, chance);
    if board.colours().len() == usize::from(colours) {
        board
    } else {
        canvas.paint(cells, Motif::Beads, colours, chance)
    }
}

#[derive(Clone, Copy)]
enum Outline {
    Wall,
    Point,
    Arch,
    Window,
    Lantern,
    Curtains,
}

impl Outline {
    const ALL: [Outline; 6] =
        [Outline::Wall, Outline::Point, Outline::Arch, Outline::Window, Outline::Lantern, Outline::Curtains];
}

#[derive(Clone, Copy)]
enum Motif {
    Clusters,
    Chevrons,
    Gables,
    Bricks,
    Rings,
    /// Each bubble and its mirror image alone, for a board too small to show every colour in larger patches.
    Beads,
}

impl Motif {
    const ALL: [Motif; 7] = {
        use Motif::*;
        [Clusters, Clusters, Clusters, Chevrons, Gables, Bricks, Rings]
    };
}

#[derive(Clone, Copy)]
struct Canvas {
    layout: Layout,
    height: u8,
}

impl Canvas {
    /// How many half bubbles a cell is from the middle, which it shares with its mirror image.
    fn offset(self, cell: Cell) -> u8 {
        (2 * cell.col).abs_diff(self.layout.row_length(cell.row) - 1)
    }

    fn mirrored(self, cell: Cell) -> Cells {
        Cells::only(cell) | Cells::only(Cell::new(self.layout.row_length(cell.row) - 1 - cell.col, cell.row))
    }

    fn cut(self, outline: Outline) -> Cells {
        let cells = (0..self.height).flat_map(|row| self.layout.row(row));
        let kept = cells.filter(|&cell| cell.row == 0 || self.is_inside(outline, cell)).collect();
        self.layout.joined(self.layout.top_row(), kept)
    }

    fn is_inside(self, outline: Outline, cell: Cell) -> bool {
        let (offset, from_bottom) = (self.offset(cell), self.height - 1 - cell.row);
        let from_wall = self.layout.width - 1 - offset;
        match outline {
            Outline::Wall => true,
            Outline::Point => offset <= from_bottom + self.layout.width / 3,
            Outline::Arch => offset + from_bottom > self.layout.width / 2 - 1,
            Outline::Window => from_bottom == 0 || offset + 2 * cell.row.abs_diff(self.height / 2) > 2,
            Outline::Lantern => from_wall >= cell.row.abs_diff(self.height / 2).min(3),
            Outline::Curtains => cell.row < self.height / 2 || (1..=3).contains(&(from_wall % 7)),
        }
    }

    fn paint(self, cells: Cells, motif: Motif, colours: u8, chance: &mut Chance) -> Board {
        let mut board = Board::empty(self.layout.width);
        while let Some(first) = (cells - board.occupied()).first() {
            let patch = self.patch(motif, first, cells - board.occupied(), chance);
            let colour = contrasting_colour(&board, patch, colours, chance);
            patch.iter().for_each(|cell| board.put(cell, Bubble::Coloured(colour)));
        }
        board
    }

    /// The unpainted cells that take the same colour as `first`.
    fn patch(self, motif: Motif, first: Cell, unpainted: Cells, chance: &mut Chance) -> Cells {
        let sharing = |key: &dyn Fn(u8, u8) -> (u8, u8)| {
            let key_of = |cell: Cell| key(self.offset(cell), cell.row);
            unpainted.iter().filter(|&cell| key_of(cell) == key_of(first)).collect()
        };
        match motif {
            Motif::Clusters => self.cluster(first, unpainted, chance),
            Motif::Chevrons => sharing(&|offset, row| ((offset + row) / 4, row / 2)),
            Motif::Gables => sharing(&|offset, row| ((offset + Layout::SAFE_ROWS - row) / 2, row / 3)),
            Motif::Bricks => sharing(&|offset, row| ((offset + row % 2 * 2) / 4, row)),
            Motif::Rings => sharing(&|offset, row| {
                let rows_away = row.abs_diff(self.height / 2);
                (rows_away.max((offset + rows_away) / 2), u8::from(row > self.height / 2))
            }),
            Motif::Beads => self.mirrored(first),
        }
    }

    /// Two to four joined cells, where there is room, and their mirror image.
    fn cluster(self, first: Cell, unpainted: Cells, chance: &mut Chance) -> Cells {
        let mut cluster = self.mirrored(first);
        for _ in 0..=chance.below(3) {
            let edge: ArrayVec<Cell, { 2 * Layout::MAX_WIDTH as usize }> =
                ((self.layout.around(cluster) & unpainted) - cluster).iter().collect();
            cluster = chance.pick(&edge).map_or(cluster, |cell| cluster | self.mirrored(cell));
        }
        cluster
    }
}

/// The rarest colour so far among those that least touch the patch; ties fall to chance.
fn contrasting_colour(board: &Board, patch: Cells, colours: u8, chance: &mut Chance) -> Colour {
    let beside = board.layout().around(patch);
    let mut palette: ArrayVec<Colour, { COLOURS.len() }> = COLOURS.into_iter().take(colours.into()).collect();
    chance.shuffle(&mut palette);
    let commonness = |&colour: &Colour| {
        let cells = board.holding(Bubble::Coloured(colour));
        ((cells & beside).count(), cells.count())
    };
    palette.into_iter().min_by_key(commonness).unwrap_or(Colour::Red)
}
