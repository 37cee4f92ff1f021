//! The blocks on the board.

use tilefair_core::{Cell, Colour};

use super::{Cells, SIZE};

/// What fills a cell. All three clear alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Block {
    Coloured(Colour),
    /// A block of no colour, which only a level can write.
    Plain,
    /// A block that holds a gem.
    Gem,
}

impl Block {
    /// The character that stands for it in a level.
    pub fn letter(self) -> char {
        match self {
            Block::Coloured(colour) => colour.letter(),
            Block::Plain => '#',
            Block::Gem => '*',
        }
    }

    pub fn from_letter(letter: char) -> Option<Block> {
        match letter {
            '#' => Some(Block::Plain),
            '*' => Some(Block::Gem),
            _ => Colour::from_letter(letter).map(Block::Coloured),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    filled: Cells,
    gems: Cells,
    blocks: [Option<Block>; SIZE.area()],
}

impl Board {
    pub const EMPTY: Board = Board { filled: Cells::NONE, gems: Cells::NONE, blocks: [None; _] };

    #[inline]
    pub fn filled(&self) -> Cells {
        self.filled
    }

    #[inline]
    pub fn gems(&self) -> Cells {
        self.gems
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
        SIZE.draw(|cell| self.get(cell).map_or('.', Block::letter))
    }

    #[inline]
    pub fn fill(&mut self, cells: Cells, block: Block) {
        self.filled = self.filled | cells;
        self.gems = if block == Block::Gem { self.gems | cells } else { self.gems - cells };
        cells.iter().for_each(|cell| self.blocks[SIZE.index(cell)] = Some(block));
    }

    #[inline]
    pub fn clear(&mut self, cells: Cells) {
        (self.filled, self.gems) = (self.filled - cells, self.gems - cells);
        cells.iter().for_each(|cell| self.blocks[SIZE.index(cell)] = None);
    }
}
