//! The blocks on the board.

use tilefair_core::{Cell, Colour};

use super::fuse::FuseCounts;
use super::{Cells, Fuse, Occupancy, SIZE};

/// What fills a cell. A clear removes any of them but a whole crate, which it cracks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Block {
    Coloured(Colour),
    /// A block of no colour, which only a level can write.
    Plain,
    /// A block that holds a gem.
    Gem,
    Crate,
    CrackedCrate,
    Fuse(Fuse),
}

impl Block {
    /// The character that stands for it in a level.
    pub const fn letter(self) -> char {
        match self {
            Block::Coloured(colour) => colour.letter(),
            Block::Plain => '#',
            Block::Gem => '*',
            Block::Crate => '=',
            Block::CrackedCrate => '-',
            Block::Fuse(fuse) => fuse.letter(),
        }
    }

    pub fn from_letter(letter: char) -> Option<Block> {
        let others = [Block::Plain, Block::Gem, Block::Crate, Block::CrackedCrate];
        let mut others = others.into_iter().chain(Fuse::ALL.map(Block::Fuse));
        Colour::from_letter(letter).map(Block::Coloured).or_else(|| others.find(|block| block.letter() == letter))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    occupancy: Occupancy,
    gems: Cells,
    cracked_crates: Cells,
    fuses: Cells,
    pub(super) fuse_counts: FuseCounts,
    blocks: [Option<Block>; SIZE.area()],
}

impl Board {
    /// The character that stands for a gap in a level.
    pub const GAP: char = '~';

    pub const EMPTY: Board = Board {
        occupancy: Occupancy::plain(Cells::NONE),
        gems: Cells::NONE,
        cracked_crates: Cells::NONE,
        fuses: Cells::NONE,
        fuse_counts: FuseCounts::DEFAULT,
        blocks: [None; _],
    };

    #[inline]
    pub fn occupancy(&self) -> Occupancy {
        self.occupancy
    }

    /// The cells that hold a block.
    #[inline]
    pub fn filled(&self) -> Cells {
        self.occupancy.filled()
    }

    /// The cells that no piece can cover: blocks and gaps.
    #[inline]
    pub fn taken(&self) -> Cells {
        self.occupancy.taken
    }

    #[inline]
    pub fn gaps(&self) -> Cells {
        self.occupancy.gaps
    }

    #[inline]
    pub fn gems(&self) -> Cells {
        self.gems
    }

    /// Whole and cracked.
    #[inline]
    pub fn crates(&self) -> Cells {
        self.occupancy.crates | self.cracked_crates
    }

    #[inline]
    pub fn fuses(&self) -> Cells {
        self.fuses
    }

    /// Each fuse in reading order, with the placements that are left to clear it.
    pub fn fuse_counts(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.fuses.iter().filter_map(|cell| match self.get(cell)? {
            Block::Fuse(fuse) => Some((cell, self.fuse_counts.get(fuse))),
            _ => None,
        })
    }

    /// The fuses with at most this many placements left.
    pub fn fuses_within(&self, placements: u8) -> Cells {
        self.fuse_counts().filter(|&(_, count)| count <= placements).map(|(cell, _)| cell).collect()
    }

    pub fn get(&self, cell: Cell) -> Option<Block> {
        SIZE.contains(cell).then(|| self.blocks[SIZE.index(cell)]).flatten()
    }

    /// The blocks in these cells, in reading order.
    pub fn blocks_in(&self, cells: Cells) -> Vec<(Cell, Block)> {
        cells.iter().filter_map(|cell| Some((cell, self.get(cell)?))).collect()
    }

    /// The rows in a level's characters.
    pub fn rows(&self) -> Vec<String> {
        SIZE.draw(
            |cell| if self.gaps().contains(cell) { Board::GAP } else { self.get(cell).map_or('.', Block::letter) },
        )
    }

    #[inline]
    pub fn fill(&mut self, cells: Cells, block: Block) {
        self.set(cells, Some(block));
    }

    #[inline]
    pub fn clear(&mut self, cells: Cells) {
        self.set(cells, None);
    }

    /// Makes these cells gaps.
    pub fn cut_out(&mut self, cells: Cells) {
        self.clear(cells);
        self.occupancy.gaps = self.gaps() | cells;
        self.occupancy.taken = self.taken() | cells;
    }

    #[inline(always)]
    fn set(&mut self, cells: Cells, block: Option<Block>) {
        let mark = |set: &mut Cells, belongs: bool| *set = if belongs { *set | cells } else { *set - cells };
        mark(&mut self.occupancy.taken, block.is_some());
        mark(&mut self.occupancy.gaps, false);
        mark(&mut self.occupancy.crates, matches!(block, Some(Block::Crate)));
        mark(&mut self.cracked_crates, matches!(block, Some(Block::CrackedCrate)));
        mark(&mut self.gems, matches!(block, Some(Block::Gem)));
        mark(&mut self.fuses, matches!(block, Some(Block::Fuse(_))));
        cells.iter().for_each(|cell| self.blocks[SIZE.index(cell)] = block);
    }
}
