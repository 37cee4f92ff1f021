//! What one hit does to a cell. Nothing here knows what the hit came from.

use tilefair_core::Cell;

use crate::board::Board;
use crate::cells::Cells;
use crate::event::Taken;
use crate::obstacles::{HitBy, Obstacle, obstacles_where};
use crate::tile::{Occupant, Tile};

const SQUARES: &[Obstacle] = obstacles_where!(|spec| spec.is_square());

/// What a wave's hits took.
pub(super) struct Damage {
    pub fruit: u32,
    /// Hits on obstacles, those of the floor included.
    pub layers: u32,
}

/// The obstacles that the fruit on these cells hit, as they match, by being next to them.
#[inline(always)]
pub(super) fn beside_match(board: &Board, matched: Cells) -> Cells {
    let tough = obstacles_where!(|spec| !spec.is_floor() && !matches!(spec.hit_by, HitBy::ContactOrMatchBeside));
    let near = matched.beside() & board.obstructed();
    if near.is_empty() {
        return near;
    }
    let painted = obstacles_where!(|spec| matches!(spec.hit_by, HitBy::ContactOrOwnColourBeside));
    let (brittle, painted) = (near - board.holding_any(tough), near & board.holding_any(painted));
    if painted.is_empty() { brittle } else { brittle | (painted & like_neighbour(board, matched)) }
}

/// The cells that share a side and a colour with one of these.
fn like_neighbour(board: &Board, cells: Cells) -> Cells {
    let (across, down) = (board.unlike(1, 0), board.unlike(0, 1));
    (cells.seen_at(1, 0) - across)
        | (cells - across).shifted(1, 0)
        | (cells.seen_at(0, 1) - down)
        | (cells - down).shifted(0, 1)
}

/// The cells that a power passes without effect.
#[inline]
pub(super) fn immune(board: &Board) -> Cells {
    board.holding_any(obstacles_where!(|spec| matches!(spec.hit_by, HitBy::Nothing)))
}

/// The top left cell of each obstacle that covers a square.
#[inline(always)]
fn square_corners(board: &Board) -> Cells {
    SQUARES.iter().fold(Cells::NONE, |corners, &obstacle| corners | board.first_cells(obstacle))
}

/// The cells on which a hit would reach the fruit or power, and the floor.
#[inline]
pub(super) fn unshielded(board: &Board, hit: Cells) -> Cells {
    hit - board.obstructed()
}

/// Gives each of these cells one hit. An obstacle loses a layer and shields what is under it; any other cell
/// loses its piece and a layer of its floor. `opened` is told the top left cell of each square that goes.
#[inline(always)]
pub(super) fn take_hits(board: &mut Board, hit: Cells, opened: &mut impl FnMut(Cell)) -> Damage {
    let (shielded, bare) = (hit & board.obstructed(), unshielded(board, hit));
    let floor = bare & board.holding_any(obstacles_where!(|spec| spec.is_floor()));
    let mut damage = Damage { fruit: (bare & board.fruit()).len(), layers: 0 };
    let mut emptied = hit - board.fixed();
    if (shielded | floor).any() {
        let (fixed, squares) = (board.fixed(), board.holding_any(SQUARES));
        board.layers.peel_floor(floor);
        board.layers.peel_fixed((shielded & fixed) - squares - board.permanent());
        if (hit & squares).any() {
            wear_squares(board, hit, opened);
        }
        emptied |= fixed - board.fixed() - board.fruit();
        damage.layers = (shielded | floor).len();
    }
    board.remove_pieces(emptied);
    damage
}

/// Each hit on a cell of a square takes a layer from all four.
fn wear_squares(board: &mut Board, hit: Cells, opened: &mut impl FnMut(Cell)) {
    for corner in square_corners(board).iter() {
        let square = Cells::square(corner);
        for _ in (hit & square).iter() {
            board.layers.peel_fixed(square & board.fixed());
        }
        if !board.fixed().contains(corner) {
            opened(corner);
        }
    }
}

/// What a hit finds on top of a tile, its floor aside.
pub(super) fn top_layer(tile: Tile) -> Option<Taken> {
    match (tile.cover, tile.occupant) {
        (Some(stack), _) | (None, Occupant::Obstacle(stack)) => Some(Taken::Layer(stack.obstacle)),
        (None, occupant) => occupant.piece().map(Taken::Piece),
    }
}
