//! How a current looks: a channel in the floor, and an arrow wherever one cell flows into the next.

use tilefair_core::Cell;
use tilefair_scene::{Draw, Layer, Point, Rect, Rgba, Sprite};

use super::help::{Help, HelpPicture};
use crate::rules::Board;
use crate::text;

pub(super) const ARROW: Sprite = Sprite::new("fruit-flow");
/// The editor's picture of each direction.
pub(crate) const BRUSH_SPRITES: [&str; 4] =
    ["fruit-current-left", "fruit-current-right", "fruit-current-up", "fruit-current-down"];

pub(super) const HELP: Help = Help {
    heading: text::help_current,
    body: text::help_current_body,
    picture: HelpPicture::Sprites(&[
        "fruit-current-right",
        "fruit-current-down",
        "fruit-current-left",
        "fruit-current-up",
    ]),
};

/// The centre of each cell of a current, and of the cell that it flows into.
pub(super) fn links(board: &Board) -> impl Iterator<Item = (Point, Point)> {
    let link = |cell: Cell| Some((Point::centre_of(cell), Point::centre_of(board.currents().after(cell)?)));
    board.currents().cells().iter().filter_map(link)
}

/// Loops that run side by side keep a bank between them.
pub(super) fn channel(board: &Board) -> Vec<Draw> {
    let mut draws = Vec::new();
    for (width, fill) in [(0.96, 0x7fe6_f2ff), (0.88, 0x1a8f_b4ff), (0.56, 0x23a2_c6ff)] {
        let stretch = |(from, to)| Rect::around(from, Point::both(width)).union(Rect::around(to, Point::both(width)));
        draws.extend(links(board).map(|link| Draw::panel(stretch(link), 0.36 * width, Rgba(fill))));
    }
    draws
}

/// They lie over the pieces, between two cells, where no fruit can hide them.
pub(super) fn arrows(board: &Board) -> impl Iterator<Item = Draw> {
    links(board).map(|(from, to)| Draw::sprite(ARROW, from.lerp(to, 0.5)).turned((to - from).angle()).on(Layer::Covers))
}
