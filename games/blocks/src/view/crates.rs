//! Crates: how they look, crack and break.

use crate::rules::{Blocks, Cells};
use crate::{sound, text};
use tilefair_core::Cell;
use tilefair_scene::Illustration::Sprites;
use tilefair_scene::common::flourish;
use tilefair_scene::timeline::{Burst, Ease, Ms, Timeline};
use tilefair_scene::{Draw, HelpPanel, Layer, Point, Sprite};

use super::speech;

pub(super) const WHOLE: Sprite = Sprite::new("blocks-crate");
pub(super) const CRACKED: Sprite = Sprite::new("blocks-crate-cracked");
const SPLINTER: Sprite = Sprite::new("blocks-splinter");

/// A whole crate takes the blow, and stays.
pub(super) fn crack(timeline: &mut Timeline, cell: Cell, reached: Ms) {
    if let Some(actor) = timeline.find(Layer::Pieces, cell) {
        let clip = timeline.clip(actor).become_(reached + 50.0, CRACKED).scale_to(reached, 180.0, 1.16, Ease::There);
        flourish::wiggle(clip, reached, 240.0);
    }
    timeline.burst(reached + 50.0, Burst::crumbs(SPLINTER, Point::centre_of(cell), 3));
}

/// A cracked crate falls to pieces.
pub(super) fn smash(timeline: &mut Timeline, cell: Cell, landing: Ms, reached: Ms) {
    let centre = Point::centre_of(cell);
    if let Some(actor) = timeline.take(Layer::Pieces, cell) {
        timeline.clip(actor).end(landing);
    }
    flourish::pop(timeline.effect(landing, Draw::piece(CRACKED, cell)), reached);
    flourish::bloom(timeline, reached + 60.0, 380.0, Sprite::new("fx-smoke"), centre, [0.6, 1.3]);
    timeline.burst(reached + 70.0, Burst { size: 0.66, life: 760.0, ..Burst::crumbs(SPLINTER, centre, 5) });
}

/// One sound and one sentence for all that a clear did to crates.
pub(super) fn announce(timeline: &mut Timeline, at: Ms, cracked: Cells, smashed: Cells) {
    if !(cracked | smashed).is_empty() {
        timeline.sound(at, if smashed.is_empty() { sound::CRACK } else { sound::SMASH });
    }
    if !cracked.is_empty() {
        timeline.say(text::cracked(speech::cells(cracked), cracked.count()));
    }
    if !smashed.is_empty() {
        timeline.say(text::smashed(smashed.count()));
    }
}

/// Where they are, for a screen reader.
pub(super) fn describe(game: &Blocks) -> impl Iterator<Item = String> {
    let whole = game.board().occupancy().crates;
    let cracked = game.board().crates() - whole;
    let whole = (!whole.is_empty()).then(|| text::crates_at(speech::cells(whole)));
    whole.into_iter().chain((!cracked.is_empty()).then(|| text::cracked_at(speech::cells(cracked))))
}

pub(super) fn help() -> HelpPanel {
    HelpPanel::new(
        text::crates(),
        text::help_crates_body(),
        Sprites(&["blocks-crate", "ui-next", "blocks-crate-cracked"]),
    )
}
