//! The picture of Bubbles on the home screen.

use tilefair_core::Colour;
use tilefair_scene::common::flourish;
use tilefair_scene::{Draw, Point, Rect, StaticPicture};

use super::field::{self, BEAM, Track};
use super::guide;
use super::picture::{BORDER, BRASS, DUSK, bubble, launcher, shot, strip};
use crate::rules::{Bubble, Layout, Shot};

/// A shot about to be taken, on a field cut down to a square.
pub(super) fn showcase() -> StaticPicture {
    const ROWS: [&str; 3] = ["RRYBB", "RYYB", "GG..P"];
    const SIZE: f32 = 0.8;
    let (layout, pivot, lean) = (Layout::new(5), Point::new(2.5, 3.9), 0.42);
    let inside = Rect::new(Point::new(0.0, -BEAM), Point::both(5.0));
    let loaded = Shot::Coloured(Colour::Yellow);
    let mut draws = flourish::frame(inside, BORDER, BRASS, DUSK);
    draws.extend(strip("bubbles-beam", layout, -BEAM / 2.0));
    for (row, letters) in (0..).zip(ROWS) {
        let cells = layout.row(row).zip(letters.chars());
        draws.extend(cells.filter_map(|(cell, letter)| Some(bubble(layout, (cell, Bubble::from_letter(letter)?)))));
    }
    let along = |flown: f32| pivot + field::heading(lean) * flown;
    draws.extend(guide::dots(&Track::through([along(-0.3), along(2.7)]), loaded));
    let [_, base, barrel] = launcher(layout, field::cradle(layout, false));
    draws.extend([base, barrel.turned(lean), shot(loaded, pivot)].map(|draw| Draw { at: pivot, ..draw.scaled(SIZE) }));
    StaticPicture { bounds: inside.grown(BORDER + 0.04), draws }
}
