//! Fruit's board at rest.

use crate::rules::{Board, Fruit, Goal, GridKey, Obstacle, Piece, Power, Stack, Tile, Wear};
use tilefair_core::{Cell, Colour};

use super::current;
use super::obstacles::sprite_of;
use tilefair_scene::{Draw, Layer, Point, Rect, Rgba, Sprite};

/// The gap between the cells and the frame, and the gap with the frame.
pub(super) const PADDING: f32 = 0.04;
pub(super) const BORDER: f32 = 0.16;

pub(crate) const PEARL: &str = "fruit-pearl-large";

/// A tray cut to the shape of the board, with a chequered floor.
pub(super) fn backdrop(board: &Board) -> Vec<Draw> {
    let outline = |grow: f32, drop: f32, fill: u32| Draw {
        at: Point::new(0.0, drop),
        ..Draw::patch(board.cells().iter(), grow, 0.2 + grow, Rgba(fill)).on(Layer::Floor)
    };
    let mut draws = vec![
        outline(BORDER + 0.09, 0.12, 0x0230_401c),
        outline(BORDER + 0.03, 0.1, 0x0230_4030),
        outline(BORDER, 0.03, 0x8f55_1eff),
        outline(BORDER - 0.01, -0.015, 0xfff1_c9ff),
        outline(BORDER - 0.035, 0.0, 0xe9b8_66ff),
        outline(PADDING + 0.015, 0.0, 0x0527_38ff),
        outline(PADDING - 0.02, 0.015, 0x0a41_57ff),
    ];
    let light = board.cells().iter().filter(|cell| (cell.col + cell.row) % 2 == 0);
    let square = |cell| Draw::panel(Rect::around(Point::centre_of(cell), Point::both(0.98)), 0.16, Rgba(0x1053_6bff));
    draws.extend(light.map(square));
    draws.extend(current::channel(board));
    draws
}

pub(super) fn pieces(board: &Board) -> Vec<Draw> {
    let mut draws = Vec::new();
    for cell in board.cells().iter() {
        let tile = board.tile(cell);
        let draw = |layer| {
            let draw = Draw::piece(sprite_on(layer, tile)?, cell).on(layer);
            match tile.stack(GridKey::Board) {
                Some(stack) if layer == Layer::Pieces && stack.obstacle.spec().is_square() => {
                    (home(tile, cell) == cell).then(|| Draw { at: draw.at + Point::both(0.5), ..draw })
                }
                _ => Some(draw),
            }
        };
        draws.extend([Layer::Floor, Layer::Pieces, Layer::Covers].into_iter().filter_map(draw));
    }
    draws.extend(current::arrows(board));
    draws
}

/// An arrow under each column, in a level that has something to bring down.
pub(super) fn exits(game: &Fruit) -> Vec<Draw> {
    let is_cargo = |obstacle: Obstacle| obstacle.spec().wear == Wear::LeavesAtBottom && game.began_with(obstacle);
    let board = game.board();
    let cells = (board.lowest() - board.permanent()).iter().filter(|_| Obstacle::ALL.into_iter().any(is_cargo));
    let arrow = |cell| Draw::sprite(Sprite::new("fruit-exit"), Point::centre_of(cell) + Point::new(0.0, 0.56));
    cells.map(|cell| arrow(cell).on(Layer::Floor)).collect()
}

/// The cell by which a timeline finds what stands on this tile: of a chest, its top left.
pub(super) fn home(tile: Tile, cell: Cell) -> Cell {
    tile.stack(GridKey::Board).map_or(cell, |stack| stack.first_cell(cell))
}

/// What a tile shows on one layer.
pub(super) fn sprite_on(layer: Layer, tile: Tile) -> Option<Sprite> {
    match layer {
        Layer::Floor => tile.floor.map(stack),
        Layer::Pieces => tile.stack(GridKey::Board).map(stack).or(tile.occupant.piece().map(piece)),
        Layer::Covers => tile.cover.map(stack),
        _ => None,
    }
}

pub(super) fn layer_of(obstacle: Obstacle) -> Layer {
    match obstacle.spec().grid() {
        GridKey::Floor => Layer::Floor,
        GridKey::Board => Layer::Pieces,
        GridKey::Cover => Layer::Covers,
    }
}

pub(super) fn stack(stack: Stack) -> Sprite {
    Sprite::new(sprite_of(stack))
}

/// An obstacle at its strongest.
fn whole(obstacle: Obstacle) -> Sprite {
    stack(Stack { obstacle, layers: obstacle.spec().most_hits(), variant: 0 })
}

pub(super) fn piece(piece: Piece) -> Sprite {
    match piece {
        Piece::Fruit(colour) => fruit(colour),
        Piece::Power(kind) => power(kind),
        Piece::Obstacle(obstacle) => whole(obstacle),
    }
}

pub(super) fn fruit(colour: Colour) -> Sprite {
    Sprite::coloured("fruit", colour)
}

pub(super) fn power(power: Power) -> Sprite {
    Sprite::new(match power {
        Power::Wind => "fruit-wind",
        Power::Water => "fruit-water",
        Power::Solar => "fruit-solar",
        Power::Volcano => "fruit-volcano",
        Power::Earth => "fruit-earth",
    })
}

pub(super) fn goal_icon(goal: Goal) -> Option<Sprite> {
    match goal {
        Goal::Collect(colour) => Some(fruit(colour)),
        Goal::Clear(obstacle) => Some(whole(obstacle)),
        Goal::Pearls => Some(Sprite::new(PEARL)),
        Goal::Score => None,
    }
}
