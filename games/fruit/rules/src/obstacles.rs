//! What one hit does to a cell. Nothing here knows what the hit came from.

use std::ops::Range;

use tilefair_core::{Cell, Chance};

use super::{Board, Cells, Cover, Event, Obstacle, Occupant, Taken, Tile};

const LAYERS: usize = 9;

/// Each obstacle as a stack of sets: the cells with at least one layer of it, then with at least two, and so on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Obstacles {
    stacks: [Cells; LAYERS],
    /// The cells of every obstacle but syrup, which settling asks for too often to work out each time.
    fixed: Cells,
}

const fn stack(obstacle: Obstacle) -> Range<usize> {
    match obstacle {
        Obstacle::Shell => 0..3,
        Obstacle::Syrup => 3..5,
        Obstacle::Net => 5..6,
        Obstacle::Ice => 6..8,
        Obstacle::Seaweed => 8..LAYERS,
    }
}

impl Obstacles {
    #[inline]
    pub fn layers(&self, obstacle: Obstacle) -> &[Cells] {
        &self.stacks[stack(obstacle)]
    }

    #[inline]
    pub fn fixed(&self) -> Cells {
        self.fixed
    }

    pub fn depth(&self, obstacle: Obstacle, cell: Cell) -> u8 {
        self.layers(obstacle).iter().map(|layer| u8::from(layer.contains(cell))).sum()
    }

    pub fn add(&mut self, obstacle: Obstacle, cell: Cell, depth: u8) {
        for layer in self.stacks[stack(obstacle)].iter_mut().take(depth.into()) {
            *layer |= Cells::of(cell);
            if obstacle != Obstacle::Syrup {
                self.fixed |= Cells::of(cell);
            }
        }
    }

    /// Takes one layer of an obstacle from each of these cells, and gives those that still have some.
    #[inline]
    fn peel(&mut self, obstacle: Obstacle, cells: Cells) -> Cells {
        let mut deeper = Cells::NONE;
        for layer in self.stacks[stack(obstacle)].iter_mut().rev() {
            (*layer, deeper) = ((*layer - cells) | (deeper & cells), *layer);
        }
        self.layers(obstacle)[0]
    }
}

/// What a wave's hits took.
pub(super) struct Damage {
    pub fruit: u32,
    /// Obstacle layers, syrup included.
    pub layers: u32,
}

/// The obstacles that a match hits by being next to them.
#[inline]
pub(super) fn brittle(board: &Board) -> Cells {
    board.fixed() - board.holding(Obstacle::Net)
}

/// The cells on which a hit would reach the piece and the syrup.
#[inline]
pub(super) fn unshielded(board: &Board, hit: Cells) -> Cells {
    hit - board.fixed()
}

/// Gives each of these cells one hit. A fixed thing loses a layer and shields what is under it; any other cell
/// loses its piece and a layer of syrup.
#[inline]
pub(super) fn take_hits(board: &mut Board, hit: Cells) -> Damage {
    let (shielded, bare) = (hit & board.fixed(), unshielded(board, hit));
    let sticky = bare & board.holding(Obstacle::Syrup);
    let mut damage = Damage { fruit: (bare & board.fruit()).len(), layers: 0 };
    board.remove_pieces(bare);
    if (shielded | sticky).any() {
        let mut peel = |obstacle, cells| board.obstacles.peel(obstacle, cells);
        peel(Obstacle::Syrup, sticky);
        board.obstacles.fixed = peel(Obstacle::Shell, shielded)
            | peel(Obstacle::Net, shielded)
            | peel(Obstacle::Ice, shielded)
            | peel(Obstacle::Seaweed, shielded);
        damage.layers = (shielded | sticky).len();
    }
    damage
}

/// What a hit finds on top of a tile, syrup aside.
pub(super) fn top_layer(tile: Tile) -> Option<Taken> {
    match (tile.cover, tile.occupant) {
        (Cover::Net, _) => Some(Taken::Layer(Obstacle::Net)),
        (Cover::Ice(_), _) => Some(Taken::Layer(Obstacle::Ice)),
        (_, Occupant::Shell(_)) => Some(Taken::Layer(Obstacle::Shell)),
        (_, Occupant::Seaweed) => Some(Taken::Layer(Obstacle::Seaweed)),
        (_, occupant) => occupant.piece().map(Taken::Piece),
    }
}

/// Grows seaweed over one of the loose fruit beside it, each as likely as another.
pub(super) fn spread_seaweed(board: &mut Board, chance: &mut Chance) -> Option<Event> {
    let seaweed = board.holding(Obstacle::Seaweed);
    let prey = seaweed.beside() & board.fruit() & board.loose();
    let to = prey.any().then(|| prey.iter().nth(chance.below(prey.len()) as usize))??;
    let (from, colour) = (seaweed.nearest(to)?, board.colour(to)?);
    board.remove_pieces(Cells::of(to));
    board.obstacles.add(Obstacle::Seaweed, to, 1);
    Some(Event::Spread { from, to, colour })
}
