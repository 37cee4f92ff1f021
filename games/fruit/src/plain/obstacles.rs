//! The obstacles' rules written a second time. Nothing here reads the real engine's descriptions of them.

use crate::rules::{COLOURS, Obstacle, Occupant, Stack, Tile};
use tilefair_core::Colour;

#[derive(Default)]
struct Traits {
    is_loose: bool,
    breaks_beside_match: bool,
    stops_fruit_matching: bool,
    spreads: bool,
}

fn traits(obstacle: Obstacle) -> Traits {
    let brittle = Traits { breaks_beside_match: true, ..Traits::default() };
    match obstacle {
        Obstacle::Shell | Obstacle::Clam | Obstacle::Chest | Obstacle::Crab => brittle,
        Obstacle::Syrup | Obstacle::Net | Obstacle::Reef | Obstacle::PaintedShell => Traits::default(),
        Obstacle::Coconut => Traits { is_loose: true, ..Traits::default() },
        Obstacle::Ice => Traits { stops_fruit_matching: true, ..brittle },
        Obstacle::Seaweed => Traits { spreads: true, ..brittle },
        Obstacle::Driftwood => Traits { is_loose: true, ..brittle },
    }
}

/// The obstacle that a hit would land on, the floor aside.
pub fn on_top(tile: Tile) -> Option<Stack> {
    match tile.occupant {
        Occupant::Obstacle(stack) => Some(stack),
        _ => tile.cover,
    }
}

pub fn holds(tile: Tile, obstacle: Obstacle) -> bool {
    [on_top(tile), tile.floor].into_iter().flatten().any(|stack| stack.obstacle == obstacle)
}

pub fn is_loose(tile: Tile) -> bool {
    match on_top(tile) {
        Some(stack) => traits(stack.obstacle).is_loose,
        None => matches!(tile.occupant, Occupant::Fruit(_) | Occupant::Power(_)),
    }
}

pub fn breaks_beside_match(tile: Tile, matched: Option<Colour>) -> bool {
    on_top(tile).is_some_and(|stack| match stack.obstacle {
        Obstacle::PaintedShell => matched == Some(COLOURS[usize::from(stack.variant)]),
        other => traits(other).breaks_beside_match,
    })
}

pub fn stops_fruit_matching(tile: Tile) -> bool {
    tile.cover.is_some_and(|stack| traits(stack.obstacle).stops_fruit_matching)
}

pub fn spreads(obstacle: Obstacle) -> bool {
    traits(obstacle).spreads
}

/// What one hit leaves.
pub fn peeled(stack: Stack) -> Option<Stack> {
    (stack.layers > 1).then(|| Stack { layers: stack.layers - 1, ..stack })
}
