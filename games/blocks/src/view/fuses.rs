//! Fuses: how they look, count down, go out and go off.

use crate::rules::{Blocks, Cells};
use crate::{sound, text};
use tilefair_core::{Cell, Colour, Game};
use tilefair_scene::Illustration::Sprites;
use tilefair_scene::common::flourish;
use tilefair_scene::timeline::{Burst, Ease, Ms, Timeline};
use tilefair_scene::{Draw, HelpPanel, Ink, Layer, Point, Sprite, Vibration};

use super::speech;

pub(super) const LIT: Sprite = Sprite::new("blocks-fuse");
pub(super) const BURNT: Sprite = Sprite::new("blocks-fuse-burnt");
const URGENT: Sprite = Sprite::new("blocks-fuse-urgent");
const SMOKE: Sprite = Sprite::new("fx-smoke");

/// With a hand's worth of placements left, a fuse glows and ticks.
const URGENT_COUNT: u8 = 3;
/// From the middle of the block to the middle of its dial, and to its spark.
const DIAL: Point = Point::new(-0.03, 0.06);
const SPARK: Point = Point::new(0.33, -0.34);

pub(super) fn sprite(game: &Blocks, cell: Cell) -> Sprite {
    if game.board().fuses_within(URGENT_COUNT).contains(cell) { URGENT } else { LIT }
}

/// The number on each fuse, while the game lasts.
pub(super) fn numbers(game: &Blocks) -> impl Iterator<Item = Draw> {
    game.board().fuse_counts().filter(|_| !game.status().has_ended()).map(|(cell, count)| {
        let height = if count < 10 { 0.56 } else { 0.46 };
        Draw::text(&count.to_string(), Point::centre_of(cell) + DIAL, height, Ink::White).on(Layer::Covers).of(cell)
    })
}

/// Shows the new counts, and warns of the shortest.
pub(super) fn count_down(timeline: &mut Timeline, at: Ms, game: &Blocks) {
    for number in numbers(game) {
        let Some(cell) = number.cell else { continue };
        if let Some(old) = timeline.take(Layer::Covers, cell) {
            timeline.clip(old).end(at);
        }
        let (new, block) = (timeline.enter(at, number), sprite(game, cell));
        timeline.clip(new).scale_to(at, 100.0, 1.3, Ease::There);
        if let Some(actor) = timeline.find(Layer::Pieces, cell) {
            timeline.clip(actor).become_(at, block);
        }
        if block == URGENT {
            let centre = Point::centre_of(cell);
            flourish::bloom(timeline, at, 460.0, Sprite::new("fx-ring"), centre, [0.5, 1.0]);
            let sparks = Burst::sparks(Sprite::coloured("fx-spark", Colour::Orange), centre + SPARK, 3);
            timeline.burst(at, Burst { size: 0.4, speed: 2.2, ..sparks });
        }
    }
    let shortest = game.board().fuse_counts().map(|(_, count)| count).min();
    let Some(count) = shortest.filter(|_| !game.status().has_ended()) else { return };
    if count <= URGENT_COUNT {
        timeline.sound_up(at + 120.0, sound::TICK, (URGENT_COUNT - count).into());
    }
    timeline.say(text::fuse_at(speech::cells(game.board().fuses_within(count)), count));
}

/// A cleared fuse loses its number in a puff of steam. Its block goes as any other does.
pub(super) fn put_out(timeline: &mut Timeline, cell: Cell, landing: Ms, reached: Ms) {
    if let Some(number) = timeline.take(Layer::Covers, cell) {
        timeline.clip(number).end(landing);
    }
    let steam =
        Burst { gravity: -2.5, speed: 1.2, size: 0.8, life: 700.0, ..Burst::sparks(SMOKE, Point::centre_of(cell), 4) };
    timeline.burst(reached, steam);
}

pub(super) fn announce_put_out(timeline: &mut Timeline, at: Ms, cells: Cells) {
    if !cells.is_empty() {
        timeline.sound(at, sound::PUT_OUT);
        timeline.say(text::put_out(cells.count()));
    }
}

/// The fuses swell and go off. Gives the time at which the blast has been seen.
pub(super) fn blow_up(timeline: &mut Timeline, start: Ms, cells: Cells) -> Ms {
    const SWELL: Ms = 260.0;
    let blast = start + SWELL;
    for cell in cells.iter() {
        let centre = Point::centre_of(cell);
        if let Some(actor) = timeline.find(Layer::Pieces, cell) {
            timeline.clip(actor).scale_to(start, 2.0 * SWELL, 1.35, Ease::There).become_(blast, BURNT);
        }
        flourish::bloom(timeline, blast, 320.0, Sprite::coloured("fx-glow", Colour::Orange), centre, [1.2, 3.2]);
        flourish::bloom(timeline, blast, 420.0, Sprite::new("fx-ring"), centre, [0.4, 2.4]);
        let sparks = Burst::sparks(Sprite::coloured("fx-spark", Colour::Orange), centre, 9);
        timeline.burst(blast, Burst { speed: 7.0, ..sparks });
        timeline.burst(blast, Burst { gravity: -2.0, size: 1.2, life: 900.0, ..Burst::sparks(SMOKE, centre, 5) });
    }
    timeline.sound(blast, sound::BLAST);
    timeline.shake(blast, 0.3);
    timeline.vibrate(blast, Vibration::Power);
    blast + 380.0
}

/// Where they are, for a screen reader.
pub(super) fn describe(game: &Blocks) -> impl Iterator<Item = String> {
    game.board().fuse_counts().map(|(cell, count)| text::fuse_at(cell, count))
}

pub(super) fn help() -> HelpPanel {
    let sprites = Sprites(&["blocks-fuse", "blocks-fuse-urgent", "blocks-fuse-burnt"]);
    HelpPanel::new(text::fuses(), text::help_fuses_body(), sprites)
}
