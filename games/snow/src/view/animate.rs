//! Snow's events as motion.

use crate::rules::{Cells, Event, Snow};
use crate::sound;
use crate::text;
use tilefair_core::{Cell, Colour};
use tilefair_session::Turn;

use super::picture::{self, BRIGHT, CABIN, GLOW};
use tilefair_scene::common::flourish;
use tilefair_scene::timeline::{Burst, Cue, Ease, Ms, Timeline};
use tilefair_scene::{Draw, Ink, Layer, Point, Rect, Sprite, Vibration};

const RELIGHT: Ms = 170.0;
/// From the centre of a cabin's cell.
const CHIMNEY: Point = Point::new(0.22, -0.5);

/// What follows once the two tiles have changed places.
pub(super) fn after_swap(turn: &Turn<Snow>, arrived: Ms, timeline: &mut Timeline) {
    timeline.sound(0.0, sound::SWAP);
    for event in &turn.events {
        match event {
            Event::Swapped { to, moves_made, .. } => {
                timeline.say(text::swapped(moves_made));
                let flakes = Burst::crumbs(Sprite::new("snow-flake"), Point::centre_of(*to) + Point::new(0.0, 0.3), 5);
                timeline.burst(
                    arrived,
                    Burst { speed: 1.6, drift: Point::new(0.0, -1.2), gravity: 4.0, size: 0.24, ..flakes },
                );
            }
            Event::Lit(cell) => flourish::bloom(timeline, arrived, 420.0, GLOW, Point::centre_of(*cell), [0.4, 1.3]),
            Event::Dimmed(cell) => {
                flourish::bloom(timeline, arrived, 500.0, Sprite::new("fx-smoke"), Point::centre_of(*cell), [0.3, 0.9]);
            }
            Event::Creaked(cell) => creak(timeline, arrived, *cell),
            Event::CabinLit(cabin) => light_cabin(timeline, arrived, *cabin),
            Event::CabinDarkened(cabin) => {
                timeline.say(text::cabin_darkened(cabin));
                timeline.cue(arrived, Cue::Goal(text::cabins(), -1));
            }
            Event::Regrouped { lantern, gained, lost, groups, unlit } => {
                timeline.say(text::regrouped(groups.len(), unlit.len()));
                if !gained.is_empty() {
                    timeline.sound_up(arrived, sound::JOIN, gained.len());
                    timeline.vibrate(arrived, Vibration::Clear);
                    let ripples = gained.with(*lantern).ripples_from(Cells::only(*lantern));
                    ripples
                        .zip(0u8..)
                        .for_each(|(cells, step)| twinkle(timeline, arrived + 45.0 * f32::from(step), cells));
                } else if !lost.is_empty() {
                    timeline.sound(arrived, sound::PART);
                }
            }
            Event::Won { trail, stars } => light_trail(timeline, arrived + RELIGHT, trail, *stars, &turn.after),
        }
    }
    // After the trail has been laid out, so that its lanterns are already as the finished board has them.
    timeline.dissolve_to(arrived - 0.5 * RELIGHT, RELIGHT, picture::pieces(turn.after.board()));
}

fn creak(timeline: &mut Timeline, at: Ms, cell: Cell) {
    timeline.say(text::creaked().to_owned());
    timeline.sound(at, sound::CREAK);
    flourish::bloom(timeline, at, 520.0, Sprite::new("snow-cracks"), Point::centre_of(cell), [0.7, 1.6]);
}

fn light_cabin(timeline: &mut Timeline, at: Ms, cabin: Cell) {
    timeline.say(text::cabin_lit(cabin));
    timeline.cue(at, Cue::Goal(text::cabins(), 1));
    timeline.sound(at, sound::HEARTH);
    flourish::bloom(timeline, at, 520.0, GLOW, Point::centre_of(cabin), [0.3, 1.0]);
    flourish::bloom(
        timeline,
        at + 120.0,
        700.0,
        Sprite::new("fx-smoke"),
        Point::centre_of(cabin) + CHIMNEY,
        [0.15, 0.55],
    );
    if let Some(actor) = timeline.find(Layer::Pieces, cabin) {
        timeline.clip(actor).become_(at, CABIN).scale_to(at, 260.0, 1.18, Ease::There);
    }
}

/// A tile knocks against a fixed one, which only shudders.
pub(super) fn knock(timeline: &mut Timeline, from: Cell, fixed: Cell) {
    timeline.sound(0.0, sound::THUD);
    timeline.burst(60.0, Burst { size: 0.22, ..Burst::crumbs(Sprite::new("snow-flake"), Point::centre_of(fixed), 6) });
    if let Some(actor) = timeline.find(Layer::Pieces, fixed) {
        timeline.clip(actor).turn_to(60.0, 240.0, 0.07, Ease::Wobble);
    }
    if let Some(actor) = timeline.find(Layer::Pieces, from).filter(|_| from.shares_side_with(fixed)) {
        timeline.clip(actor).move_by(0.0, 200.0, (Point::centre_of(fixed) - Point::centre_of(from)) * 0.3, Ease::There);
    }
}

fn twinkle(timeline: &mut Timeline, at: Ms, cells: Cells) {
    for cell in cells.iter() {
        let sparks = Burst::sparks(Sprite::coloured("fx-spark", Colour::Yellow), Point::centre_of(cell), 3);
        timeline.burst(at, Burst { speed: 1.8, size: 0.36, ..sparks });
        if let Some(lantern) = timeline.find(Layer::Pieces, cell) {
            timeline.clip(lantern).scale_to(at, 220.0, 1.16, Ease::There);
        }
    }
}

fn light_trail(timeline: &mut Timeline, start: Ms, trail: &[Cells], stars: u8, game: &Snow) {
    let step = (1100.0 / trail.len().max(1) as f32).min(130.0);
    let mut at = start;
    for (cells, place) in trail.iter().zip(0..) {
        timeline.sound_up(at, sound::TRAIL, place);
        twinkle(timeline, at, *cells);
        for cell in cells.iter() {
            let flare = timeline.effect(at, Draw::sprite(GLOW, Point::centre_of(cell)).glowing().scaled(0.4));
            flare.scale_to(at, 300.0, 1.1, Ease::Out).fade_to(at + 200.0, 600.0, 0.0, Ease::In);
            if let Some(lantern) = timeline.find(Layer::Pieces, cell) {
                timeline.clip(lantern).become_(at, BRIGHT);
            }
        }
        at += step;
    }
    let word = if stars == 3 { text::on_par() } else { text::joined() };
    timeline.vibrate(at, Vibration::Power);
    let gone = flourish::banner(timeline, at, Rect::of(game.size()), word, Ink::Gold, None);
    timeline.hold_until(gone - 300.0);
}

/// The scenery springs up from the middle outward, and then the lanterns' light comes on.
pub(super) fn opening(game: &Snow, timeline: &mut Timeline) {
    let centre = Rect::of(game.size()).centre();
    for clip in timeline.clips() {
        if clip.draw.layer == Layer::Pieces {
            flourish::appear(clip, 45.0 * (clip.draw.at - centre).length(), 260.0);
        } else {
            let alpha = std::mem::take(&mut clip.draw.alpha);
            clip.fade_to(300.0, 260.0, alpha, Ease::Out);
        }
    }
}
