//! What one hit does to a cell. Nothing here knows what the hit came from.

use crate::board::Board;
use crate::cells::Cells;
use crate::event::Taken;
use crate::obstacles::{HitBy, obstacles_where};
use crate::tile::{Occupant, Tile};

/// What a wave's hits took.
pub(super) struct Damage {
    pub fruit: u32,
    /// Obstacle layers, those of the floor included.
    pub layers: u32,
}

/// The obstacles that a match hits by being next to them.
#[inline]
pub(super) fn brittle(board: &Board) -> Cells {
    let tough = obstacles_where!(|spec| !spec.is_floor() && !matches!(spec.hit_by, HitBy::ContactOrMatchBeside));
    board.obstructed() - board.holding_any(tough)
}

/// The cells on which a hit would reach the fruit or power, and the floor.
#[inline]
pub(super) fn unshielded(board: &Board, hit: Cells) -> Cells {
    hit - board.obstructed()
}

/// Gives each of these cells one hit. An obstacle loses a layer and shields what is under it; any other cell
/// loses its piece and a layer of its floor.
#[inline]
pub(super) fn take_hits(board: &mut Board, hit: Cells) -> Damage {
    let (shielded, bare) = (hit & board.obstructed(), unshielded(board, hit));
    let floor = bare & board.holding_any(obstacles_where!(|spec| spec.is_floor()));
    let mut damage = Damage { fruit: (bare & board.fruit()).len(), layers: 0 };
    board.remove_pieces(hit - board.fixed());
    if (shielded | floor).any() {
        board.layers.peel_floor(floor);
        board.layers.peel_fixed(shielded);
        damage.layers = (shielded | floor).len();
    }
    damage
}

/// What a hit finds on top of a tile, its floor aside.
pub(super) fn top_layer(tile: Tile) -> Option<Taken> {
    match (tile.cover, tile.occupant) {
        (Some(stack), _) | (None, Occupant::Obstacle(stack)) => Some(Taken::Layer(stack.obstacle)),
        (None, occupant) => occupant.piece().map(Taken::Piece),
    }
}
