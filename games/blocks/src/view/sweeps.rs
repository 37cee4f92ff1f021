//! Motion that crosses the whole board or the whole tray.

use crate::rules::{Cells, SIZE, Slot};
use crate::sound;
use tilefair_core::Colour;

use super::picture::{self, FLASH, SILVER};
use super::tray::{self, Tray};
use tilefair_scene::common::flourish;
use tilefair_scene::timeline::{Clip, Ease, Ms, Timeline};
use tilefair_scene::{Draw, Layer, Point};

const RAINBOW: [Colour; 8] = {
    use Colour::*;
    [Red, Orange, Yellow, Green, Cyan, Blue, Purple, Magenta]
};

/// Fills the rows with colour from the bottom, and empties them from the top to leave the level's own board.
pub(super) fn opening(timeline: &mut Timeline, tray: Tray, gaps: Cells) {
    const FULL: Ms = 500.0;
    let empties = |at: Point| FULL + 36.0 * at.y + 8.0 * at.x;
    for clip in timeline.clips() {
        match clip.draw.cell.and_then(tray::slot_of) {
            Some(slot) => slide_in(clip, FULL, tray, slot),
            None => clip.from = empties(clip.draw.at),
        }
    }
    for cell in (!gaps).iter() {
        let at = Point::centre_of(cell);
        let fills = 36.0 * (f32::from(SIZE.height) - at.y) + 8.0 * at.x;
        let block = Draw::sprite(picture::jewel(RAINBOW[usize::from(cell.row)]), at).on(Layer::Covers);
        let actor = timeline.enter(fills, block);
        flourish::appear(timeline.clip(actor), fills, 150.0);
        timeline.clip(actor).scale_to(empties(at), 130.0, 0.0, Ease::In).end(empties(at) + 130.0);
    }
    timeline.sound(0.0, sound::NEW_GAME);
}

/// Brings one block of a new hand in from the far end of the tray.
pub(super) fn slide_in(clip: &mut Clip, start: Ms, tray: Tray, slot: Slot) {
    let (home, start) = (clip.draw.at, start + 35.0 * slot.index() as f32);
    let distance = tray.area().max - tray.slot(slot).min;
    (clip.from, clip.draw.at) = (start, home + tray.along() * distance.x.max(distance.y));
    clip.move_to(start, 230.0, home, Ease::Out);
}

/// Turns blocks silver in reading order.
pub(super) fn silver(timeline: &mut Timeline, start: Ms, cells: Cells) {
    for cell in cells.iter() {
        let Some(actor) = timeline.find(Layer::Pieces, cell) else { continue };
        let at = start + 12.0 * SIZE.index(cell) as f32;
        timeline.clip(actor).become_(at, SILVER).scale_to(at, 160.0, 0.84, Ease::There);
        let glint = Draw::sprite(FLASH, Point::centre_of(cell)).faded(0.55);
        timeline.effect(at, glint).fade_to(at, 160.0, 0.0, Ease::Out);
    }
}

/// A rainbow that runs corner to corner over an emptied board.
pub(super) fn gleam(timeline: &mut Timeline, start: Ms, gaps: Cells) {
    for cell in (!gaps).iter() {
        let diagonal = cell.col + cell.row;
        let (at, colour) = (start + 38.0 * f32::from(diagonal), RAINBOW[usize::from(diagonal) % RAINBOW.len()]);
        let block = Draw::sprite(picture::jewel(colour), Point::centre_of(cell)).on(Layer::Marks).scaled(0.0);
        timeline.effect(at, block).scale_to(at, 280.0, 0.9, Ease::There);
    }
}
