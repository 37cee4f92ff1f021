//! Puzzles made from a seed: a symmetrical pattern of pieces, with gems set in it.

use tilefair_core::{Cell, Chance};

use super::{Block, Board, Cells, Lines, Pose};

const FEWEST_BLOCKS: u32 = 20;
const MOST_BLOCKS: u32 = 28;
const FEWEST_GEMS: u32 = 6;
const LARGEST_PIECE: u32 = 4;
const TRIES: u32 = 60;

#[derive(Clone, Copy)]
enum Symmetry {
    Mirror,
    HalfTurn,
    TwoMirrors,
    QuarterTurn,
}

impl Symmetry {
    const ALL: [Symmetry; 4] = [Symmetry::Mirror, Symmetry::HalfTurn, Symmetry::TwoMirrors, Symmetry::QuarterTurn];

    /// These cells and their images.
    fn repeat(self, cells: Cells) -> Cells {
        match self {
            Symmetry::Mirror => cells | cells.mirrored(),
            Symmetry::HalfTurn => cells | cells.mirrored().flipped(),
            Symmetry::TwoMirrors => Symmetry::Mirror.repeat(cells | cells.flipped()),
            Symmetry::QuarterTurn => Symmetry::HalfTurn.repeat(cells | cells.transposed().mirrored()),
        }
    }
}

/// A board with gems, on which every line lacks at least three cells.
pub(super) fn puzzle(chance: &mut Chance) -> Board {
    let symmetry = Symmetry::ALL[chance.below(Symmetry::ALL.len() as u32) as usize];
    let mut board = Board::EMPTY;
    while board.filled().count() < FEWEST_BLOCKS {
        board = pattern(symmetry, chance);
    }
    while board.gems().count() < FEWEST_GEMS {
        board.fill(symmetry.repeat(Cells::only(any_cell(board.filled() - board.gems(), chance))), Block::Gem);
    }
    board
}

fn pattern(symmetry: Symmetry, chance: &mut Chance) -> Board {
    let small: Vec<Pose> = Pose::ALL.into_iter().filter(|pose| pose.cells().count() <= LARGEST_PIECE).collect();
    let mut board = Board::EMPTY;
    for _ in 0..TRIES {
        let pose = chance.pick(&small).unwrap_or(Pose::SINGLE);
        let cells = symmetry.repeat(pose.at(any_cell(pose.corners(), chance)));
        let filled = board.filled() | cells;
        let has_room = (board.filled() & cells).is_empty() && filled.count() <= MOST_BLOCKS;
        if has_room && board.filled().count() < FEWEST_BLOCKS && Lines::lacking_at_most(2, filled).is_empty() {
            board.fill(cells, Block::Coloured(pose.colour()));
        }
    }
    board
}

fn any_cell(cells: Cells, chance: &mut Chance) -> Cell {
    cells.iter().nth(chance.below(cells.count()) as usize).unwrap_or(Cell::new(0, 0))
}
