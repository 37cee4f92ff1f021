//! What a screen reader hears of the launcher.

use crate::rules::{Angle, Bubble, Bubbles, Cells, Cover, Shot};
use crate::text;

use tilefair_core::Cell;
use tilefair_scene::common::words;

pub(super) fn direction(angle: Angle) -> String {
    let size = angle.half_degrees().unsigned_abs();
    match (angle.is_left(), size % 2 == 1) {
        _ if angle == Angle::UP => text::up().to_owned(),
        (true, false) => text::left(size / 2),
        (true, true) => text::left_and_a_half(size / 2),
        (false, false) => text::right(size / 2),
        (false, true) => text::right_and_a_half(size / 2),
    }
}

/// Where a shot would land, what it would take off the board, and the covers that it would rest beside.
pub(super) fn aim(game: &Bubbles, angle: Angle) -> String {
    let (Some(cell), outcome) = (game.flight(angle).cell, game.preview(angle)) else {
        return text::aimed_away(direction(angle));
    };
    let mut words = match outcome.popped + outcome.dropped {
        0 => text::aimed(cell, direction(angle)),
        count => text::aimed_to_clear(cell, count, direction(angle)),
    };
    if outcome.freed > 0 {
        words = text::and_frees(words, outcome.freed);
    }
    let (view, landing) = (game.board(), game.board().landing(angle).into_iter().collect::<Cells>());
    view.layout().around(landing).iter().filter_map(|cell| covered(game, cell)).fold(words, text::and_beside)
}

/// The bubble in a cell of the view, if it has a cover.
pub(super) fn covered(game: &Bubbles, cell: Cell) -> Option<String> {
    let Bubble::Coloured(colour) = game.board().get(cell)? else { return None };
    let colour = words::colour(colour);
    Some(match game.board().cover(cell)? {
        Cover::Firefly => text::with_firefly(colour),
        Cover::Cage => text::with_cage(colour),
        Cover::CagedFirefly => text::with_caged_firefly(colour),
        Cover::Chameleon(next) => text::with_chameleon(colour, words::colour(next)),
    })
}

pub(super) fn launcher(loaded: Shot, next: Shot) -> String {
    let name = |shot| match shot {
        Shot::Coloured(colour) => words::colour(colour),
        Shot::Rainbow => text::rainbow(),
    };
    text::loaded(name(loaded), name(next))
}
