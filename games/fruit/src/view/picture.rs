//! Fruit's board at rest.

use crate::rules::{Board, Goal, GridKey, Obstacle, Piece, Power, Stack, Tile};
use tilefair_core::Colour;

use super::obstacles::view_of;
use tilefair_scene::{Draw, Layer, Point, Rect, Rgba, Sprite};

/// The gap between the cells and the frame, and the gap with the frame.
pub(super) const PADDING: f32 = 0.04;
pub(super) const BORDER: f32 = 0.16;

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
    draws
}

pub(super) fn pieces(board: &Board) -> Vec<Draw> {
    let mut draws = Vec::new();
    for cell in board.cells().iter() {
        let tile = board.tile(cell);
        let draw = |layer| Some(Draw::piece(sprite_on(layer, tile)?, cell).on(layer));
        draws.extend([Layer::Floor, Layer::Pieces, Layer::Covers].into_iter().filter_map(draw));
    }
    draws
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
    Sprite::new(view_of(stack.obstacle).sprites[usize::from(stack.layers) - 1])
}

/// An obstacle at its strongest.
fn whole(obstacle: Obstacle) -> Sprite {
    stack(Stack { obstacle, layers: obstacle.spec().most_hits() })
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
        Goal::Score => None,
    }
}
