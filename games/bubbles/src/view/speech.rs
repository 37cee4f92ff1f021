//! What a screen reader hears of the launcher.

use crate::rules::{Angle, Bubbles, Shot};
use crate::text;

use tilefair_scene::common::words;

pub(super) fn direction(angle: Angle) -> String {
    let size = angle.half_degrees().unsigned_abs();
    let degrees = if size % 2 == 1 { text::half(size / 2) } else { (size / 2).to_string() };
    match angle {
        Angle::UP => text::up().to_owned(),
        _ if angle.is_left() => text::left(degrees),
        _ => text::right(degrees),
    }
}

/// Where a shot would land, and how many bubbles it would take off the board.
pub(super) fn aim(game: &Bubbles, angle: Angle) -> String {
    let (cell, outcome) = (game.board().landing(angle), game.preview(angle));
    match (outcome.popped | outcome.dropped).count() {
        0 => text::aimed(cell, direction(angle)),
        count => text::aimed_to_clear(cell, count, direction(angle)),
    }
}

pub(super) fn launcher(loaded: Shot, next: Shot) -> String {
    let name = |shot| match shot {
        Shot::Coloured(colour) => words::colour(colour),
        Shot::Rainbow => text::rainbow(),
    };
    text::loaded(name(loaded), name(next))
}
