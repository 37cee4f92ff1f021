//! A power shows who it is before anything clears.

use crate::sound;
use std::f32::consts::{FRAC_PI_4, TAU};

use crate::rules::{Blast, Cells, Firing, Power, Shape};
use crate::text;
use tilefair_core::{Cell, Colour};

use super::Director;
use super::figures::{CRACK, GUST, SUNBURST, WAVE, powers_of};
use crate::view::{picture, words};
use tilefair_scene::common::flourish;
use tilefair_scene::timeline::{Ease, Ms};
use tilefair_scene::{Draw, Ink, Layer, Point, Rgba, Sprite, Vibration};

/// How long two powers take to become one.
const MERGE: Ms = 330.0;
/// How long a spent power takes to go.
const SPEND: Ms = 150.0;

/// A struck power is quicker than the player's own, and Solar has a colour to show.
fn charge_time(blast: &Blast) -> Ms {
    let usual = if blast.struck_by.is_some() { 130.0 } else { 230.0 };
    if blast.colour.is_some() { usual + 130.0 } else { usual }
}

impl Director<'_> {
    /// Shows whose blast this is, from `start`, and gives the time that it is let go.
    pub(super) fn introduce(&mut self, blast: &Blast, start: Ms) -> Ms {
        let charging = if blast.partner.is_some() { start + MERGE } else { start };
        let launch = charging + charge_time(blast);
        match blast.partner {
            Some(partner) => self.merge(blast, partner, start, launch),
            None => self.swell(blast.origin, start, launch),
        }
        if blast.struck_by.is_none() {
            self.timeline.vibrate(0.0, Vibration::PickUp);
            if blast.partner.is_some() || blast.colour.is_some() {
                self.spotlight(blast, start, launch);
            }
        }
        let at = Point::centre_of(blast.origin);
        for power in powers_of(blast.firing) {
            self.tell(power, at, charging, launch - charging);
        }
        if let Some(colour) = blast.colour {
            self.show_colour(colour, at, charging, launch);
        }
        launch
    }

    fn swell(&mut self, cell: Cell, start: Ms, launch: Ms) {
        let Some(actor) = self.timeline.take(Layer::Pieces, cell) else { return };
        let clip = self.timeline.clip(actor).lift(start, Layer::Top);
        clip.scale_to(start, launch - start, 1.55, Ease::Out).turn_to(start, launch - start, 0.14, Ease::Wobble);
        clip.scale_to(launch, SPEND, 0.0, Ease::In).end(launch + SPEND);
    }

    /// Both powers rise apart, then strike together on the anchor, under the combo's name.
    fn merge(&mut self, blast: &Blast, partner: Cell, start: Ms, launch: Ms) {
        let (anchor, rise) = (Point::centre_of(blast.origin), 0.62 * MERGE);
        let middle = self.bounds.grown(-0.9).nearest(anchor.lerp(Point::centre_of(partner), 0.5));
        let axis = Point::centre_of(partner) - anchor;
        for (cell, side) in [(blast.origin, -1.0), (partner, 1.0)] {
            let Some(actor) = self.timeline.take(Layer::Pieces, cell) else { continue };
            let clip = self.timeline.clip(actor).lift(start, Layer::Top);
            clip.move_to(start, rise, middle + axis * (0.9 * side), Ease::Out).scale_to(start, rise, 1.7, Ease::Back);
            clip.move_to(start + rise, MERGE - rise, anchor + axis * (0.3 * side), Ease::In);
            clip.turn_to(start + MERGE, launch - start - MERGE, 0.25 * side, Ease::Wobble);
            clip.move_to(start + MERGE, launch - start - MERGE, anchor, Ease::In);
            clip.scale_to(launch, SPEND, 0.0, Ease::In).end(launch + SPEND);
        }
        flourish::bloom(self.timeline, start + MERGE, 300.0, Sprite::new("fx-flash"), anchor, [0.8, 2.0]);
        self.timeline.sound(start, sound::COMBO);
        self.name(blast.firing, anchor, start);
    }

    /// Writes a combo's name in the half of the board that it is not in.
    fn name(&mut self, firing: Firing, anchor: Point, start: Ms) {
        let Firing::Combo(one, other) = firing else { return };
        let (mut half, middle) = (self.bounds, self.bounds.centre().y);
        if anchor.y > middle {
            half.max.y = middle - 0.5;
        } else {
            half.min.y = middle + 0.5;
        }
        let pair = text::pair(words::power(one), words::power(other));
        flourish::banner(self.timeline, start, half, words::firing(firing), Ink::White, Some(&pair));
    }

    /// Dims all but the power and the fruit that it has chosen.
    fn spotlight(&mut self, blast: &Blast, start: Ms, launch: Ms) {
        let targets = blast.parts.iter().filter(|part| part.shape == Shape::Targets);
        let lit: Cells = targets.flat_map(|part| part.cells.iter().copied()).collect();
        let shade = Draw::patch((self.turn.before.board().cells() - lit).iter(), 0.0, 0.2, Rgba(0x0316_2499));
        let clip = self.timeline.effect(start, shade.on(Layer::Covers).faded(0.0));
        clip.fade_to(start, 140.0, 1.0, Ease::Out).fade_to(launch, 180.0, 0.0, Ease::Linear);
    }

    fn show_colour(&mut self, colour: Colour, at: Point, start: Ms, launch: Ms) {
        let glow = Sprite::coloured("fx-glow", colour);
        flourish::bloom(self.timeline, start, launch - start + 200.0, glow, at, [1.2, 2.6]);
        let chosen = self.timeline.effect(start, Draw::sprite(picture::fruit(colour), at).on(Layer::Top).scaled(0.95));
        flourish::appear(chosen, start, 160.0);
        chosen.scale_to(launch, SPEND, 0.0, Ease::In);
    }

    /// The gesture by which each power is known.
    fn tell(&mut self, power: Power, at: Point, start: Ms, length: Ms) {
        let timeline = &mut *self.timeline;
        match power {
            Power::Wind => {
                for side in [-1.0, 1.0] {
                    let gust = Draw::sprite(GUST, at).stretched(Point::new(0.3 * side, 0.5));
                    let clip = timeline.effect(start, gust);
                    clip.stretch_to(start, length, Point::new(0.75 * side, 0.9), Ease::Out);
                    clip.move_by(start, length, Point::new(0.8 * side, 0.0), Ease::Out);
                }
            }
            Power::Water => {
                let wave = Draw::sprite(WAVE, at - Point::new(0.0, 1.9)).stretched(Point::new(1.3, 1.0)).faded(0.3);
                let clip = timeline.effect(start, wave).fade_to(start, 0.4 * length, 1.0, Ease::Out);
                clip.move_to(start, length, at - Point::new(0.0, 0.4), Ease::In);
            }
            Power::Solar => {
                let clip = timeline.effect(start, Draw::sprite(SUNBURST, at).scaled(0.5));
                clip.scale_to(start, length, 1.7, Ease::Out).turn_to(start, length + 300.0, TAU / 6.0, Ease::Linear);
                clip.fade_to(start + length, 300.0, 0.0, Ease::In);
            }
            Power::Volcano => {
                let heat = Draw::sprite(Sprite::coloured("fx-glow", Colour::Orange), at);
                timeline.effect(start, heat).scale_to(start, length, 2.6, Ease::Out);
                let lava = Draw::sprite(super::figures::ERUPTION, at).scaled(0.2);
                timeline.effect(start, lava).scale_to(start, length, 0.72, Ease::Out);
            }
            Power::Earth => {
                for angle in (0..8u8).map(|eighth| FRAC_PI_4 * f32::from(eighth)) {
                    let crack = Draw::sprite(CRACK, at).turned(angle).stretched(Point::new(0.1, 0.7));
                    let clip = timeline.effect(start, crack).stretch_to(start, length, Point::new(1.1, 0.8), Ease::Out);
                    clip.move_by(start, length, Point::towards(angle) * 0.6, Ease::Out);
                    clip.fade_to(start + length + 150.0, 200.0, 0.0, Ease::In);
                }
            }
        }
    }
}
