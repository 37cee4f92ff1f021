//! How meteors, moons and frost look, move, sound and are spoken of.

use tilefair_core::{Cell, Colour, Keys};
use tilefair_scene::common::{flourish, words};
use tilefair_scene::timeline::{Burst, Cue, Ease, Ms, Timeline};
use tilefair_scene::{Draw, Layer, Point, Rect, Sprite, Vibration};

use crate::rules::{Piece, frost};
use crate::{sound, text};

pub const METEOR: &str = "stars-meteor";
pub const MOON: &str = "stars-moon";
pub const FROST: &str = "stars-frost";

/// What a screen reader hears of a piece that is in no group.
pub(super) fn describe(piece: Piece) -> String {
    match piece {
        Piece::Star(colour) => text::lone(words::colour(colour)),
        Piece::Frosted(colour) => text::frosted(words::colour(colour)),
        Piece::Meteor => text::meteor().to_owned(),
        Piece::Moon => text::moon().to_owned(),
    }
}

/// A heading, its text, and a level and a move that show it, for the how-to-play page.
pub(super) fn lessons() -> [(&'static str, &'static str, Keys, &'static str); 3] {
    let board = |rows| Keys::new().with("board", rows);
    [
        (text::meteor(), text::help_meteor(), board("BGYB\nG#BG\n#RR#\nYBGB"), "b3"),
        (text::moon(), text::help_moon(), board("G@.@\nBRYG\nYRBY\nYRGB").with("mode", "moons"), "b3"),
        (
            text::frost(),
            text::help_frost(),
            board("BGYB\nGBBG\nYRRY\nYBGB").with(frost::KEY, "*..*\n.**.\n...*\n*..."),
            "b3",
        ),
    ]
}

/// A meteor shudders, flares and flies apart.
pub(super) fn break_meteor(timeline: &mut Timeline, cell: Cell, start: Ms) {
    const SHUDDER: Ms = 110.0;
    let (centre, burst_at) = (Point::centre_of(cell), start + SHUDDER);
    if let Some(actor) = timeline.take(Layer::Pieces, cell) {
        let clip = timeline.clip(actor);
        flourish::wiggle(clip, start, SHUDDER);
        clip.scale_to(start, SHUDDER, 1.15, Ease::Out).end(burst_at);
    }
    flourish::bloom(timeline, burst_at, 280.0, Sprite::coloured("fx-glow", Colour::Orange), centre, [0.7, 1.5]);
    timeline.burst(burst_at, Burst::crumbs(Sprite::new(METEOR), centre, 5));
    timeline.burst(burst_at, Burst::sparks(Sprite::new("fx-smoke"), centre, 2));
    timeline.fly_to_goal(burst_at, text::meteors(), centre);
    timeline.cue(burst_at, Cue::Goal(text::meteors(), 1));
}

/// Frost swells and shatters, and its star gives a little jump.
pub(super) fn thaw(timeline: &mut Timeline, cell: Cell, start: Ms) {
    let Some(cover) = timeline.take(Layer::Covers, cell) else { return };
    timeline
        .clip(cover)
        .scale_to(start, 130.0, 1.25, Ease::Out)
        .fade_to(start, 130.0, 0.0, Ease::In)
        .end(start + 130.0);
    timeline.burst(start, Burst::crumbs(Sprite::new("stars-shard"), Point::centre_of(cell), 5));
    if let Some(star) = timeline.find(Layer::Pieces, cell) {
        timeline.clip(star).scale_to(start, 240.0, 1.2, Ease::There);
    }
}

/// A moon drops to the bottom row, and there rises in a halo and sails off. Gives the time that it lands, and a
/// place for its score that leaves its face clear.
pub(super) fn land(timeline: &mut Timeline, cell: Cell, start: Ms, bounds: Rect) -> (Ms, Point) {
    let from = Point::centre_of(cell);
    let floor = Point::new(from.x, bounds.max.y - 0.5);
    let lands = start + flourish::fall_time(floor.y - from.y);
    if let Some(actor) = timeline.take(Layer::Pieces, cell) {
        timeline.clip(actor).move_to(start, lands - start, floor, Ease::In).end(lands);
    }
    flourish::bloom(timeline, lands, 450.0, Sprite::new("fx-ring"), floor, [0.4, 1.8]);
    timeline.burst(lands, Burst::sparks(Sprite::coloured("fx-spark", Colour::Yellow), floor, 8));
    timeline
        .effect(lands, Draw::sprite(Sprite::new(MOON), floor))
        .scale_to(lands, 260.0, 1.4, Ease::Back)
        .end(lands + 260.0);
    timeline.fly_to_goal(lands + 260.0, text::moons(), floor);
    timeline.sound(lands, sound::MOON);
    timeline.vibrate(lands, Vibration::Power);
    timeline.cue(lands, Cue::Goal(text::moons(), 1));
    (lands, floor - Point::new(0.0, 1.4))
}
