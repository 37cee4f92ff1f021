//! The piece in the player's hand, and what letting go of it would do.

use crate::rules::{Blocks, Cells, Placement, Pose, Preview};

use super::controls::Controls;
use super::grip::{Grip, Hold};
use super::tray::{self, Perch};
use super::{crates, picture};
use tilefair_scene::{Draw, Layer, Point, Rgba, Shape, Sprite};

/// Says whether a piece is still gliding.
pub(super) fn decorate(controls: &Controls, game: &Blocks, now: f64, frame: &mut Vec<Draw>) -> bool {
    let mut gliding = false;
    for (slot, pose) in game.hand().pieces() {
        let grip = controls.grip().filter(|grip| grip.slot == slot);
        if grip.is_none() && !controls.is_gliding(slot, now) {
            continue;
        }
        gliding |= controls.is_gliding(slot, now);
        frame.retain(|draw| draw.cell.and_then(tray::slot_of) != Some(slot));
        let perch = controls.shown(slot, now);
        frame.push(shadow(pose, perch));
        frame.extend(picture::piece(pose, perch));
        if let Some(grip) = grip {
            aim(controls, game, grip, frame);
        }
    }
    gliding
}

fn aim(controls: &Controls, game: &Blocks, grip: Grip, frame: &mut Vec<Draw>) {
    let dragged = matches!(grip.hold, Hold::Dragged(_));
    if !dragged {
        frame.push(picture::lit_slot(controls.tray, grip.slot));
    }
    let Some(placement @ Placement { corner, .. }) = grip.aim() else { return };
    match game.preview(placement) {
        Ok(preview) => {
            frame.push(Draw::patch(preview.cells.iter(), 0.02, 0.12, Rgba(0xffff_ff38)));
            frame.extend(picture::ghost(grip.pose, corner));
            light_lines(game, preview, frame);
        }
        Err(_) if dragged => {}
        Err(_) => {
            let cells = grip.pose.at(corner);
            frame.push(Draw::patch(cells.iter(), 0.0, 0.12, Rgba(0xff30_4870)));
            frame.extend(crosses(cells & game.board().taken()));
        }
    }
}

/// Marks the blocks and gaps that are in the way.
pub(super) fn crosses(cells: Cells) -> impl Iterator<Item = Draw> {
    cells.iter().map(|cell| Draw::sprite(Sprite::new("blocks-cross"), Point::centre_of(cell)))
}

/// The blocks that would go take the colour of the piece, and the crates that would stay show their cracks.
fn light_lines(game: &Blocks, Preview { pose, lines, cracked, .. }: Preview, frame: &mut Vec<Draw>) {
    let is_lit =
        |draw: &&mut Draw| draw.layer == Layer::Pieces && draw.cell.is_some_and(|at| lines.cells().contains(at));
    for block in frame.iter_mut().filter(is_lit) {
        let stays = block.cell.is_some_and(|at| cracked.contains(at));
        block.shape = Shape::Sprite(if stays { crates::CRACKED } else { picture::jewel(pose.colour()) });
    }
    let tone = Rgba::of(pose.colour());
    for (line, _) in picture::line_areas(lines, game.board().gaps()) {
        frame.push(Draw::panel(line.grown(0.16), 0.28, tone.with_alpha(0x58)).on(Layer::Marks));
        let sheen = [Rgba(0xffff_ff48), Rgba(0xffff_ff10)];
        frame.push(Draw::shaded(line.grown(0.04), 0.14, sheen, Rgba(0xffff_fff0)).on(Layer::Covers));
    }
}

/// A patch cannot be scaled, so the shadow shows only as the piece nears its full size.
fn shadow(pose: Pose, perch: Perch) -> Draw {
    let at = Perch { scale: 1.0, ..perch }.top_left(pose) + Point::new(0.1, 0.16);
    let patch = Draw::patch(pose.cells().iter(), 0.0, 0.14, Rgba(0x0000_1858));
    Draw { at, ..patch }.on(Layer::Held).faded(((perch.scale - 0.9) * 10.0).clamp(0.0, 1.0))
}
