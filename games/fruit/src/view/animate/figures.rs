//! Each figure of a reach as something that travels. Whatever draws a figure also says when it touches each cell.

use crate::sound;
use std::f32::consts::{FRAC_PI_4, SQRT_2, TAU};
use tilefair_sound::Sound;

use crate::rules::{Blast, Firing, Part, Power, Shape};
use tilefair_core::{Cell, CompactSort};

use super::{Contacts, Director};
use crate::view::picture;
use tilefair_scene::common::flourish;
use tilefair_scene::timeline::{Burst, Ease, Ms, Timeline};
use tilefair_scene::{Draw, Layer, Point, Rect, Rgba, Sprite, Vibration};

pub(super) const GUST: Sprite = Sprite::new("fruit-gust");
pub(super) const WAVE: Sprite = Sprite::new("fruit-wave");
pub(super) const CRACK: Sprite = Sprite::new("fruit-crack");
pub(super) const SUNBURST: Sprite = Sprite::new("fruit-sunburst");
pub(super) const ERUPTION: Sprite = Sprite::new("fruit-eruption");
const SUNBEAM: Sprite = Sprite::new("fruit-sunbeam");
const CORONA: Sprite = Sprite::new("fruit-corona");
const CORONA_RADIUS: f32 = 1.5;

/// The time that a gust, a wave, a crack or a blast takes to cross a cell.
const PACE: Ms = 48.0;
const BEAM_PACE: Ms = 40.0;
/// How long a fruit shows the power that Solar has lent it.
const LENT: Ms = 200.0;

/// One figure on its way out from where it starts.
struct Figure<'a> {
    timeline: &'a mut Timeline,
    contacts: &'a mut Contacts,
    bounds: Rect,
    cells: &'a [Cell],
    origin: Point,
    start: Ms,
}

pub(super) fn powers_of(firing: Firing) -> impl Iterator<Item = Power> {
    let (one, other) = match firing {
        Firing::Single(only) => (only, None),
        Firing::Combo(one, other) => (one, Some(other).filter(|&other| other != one)),
    };
    [one].into_iter().chain(other)
}

impl Director<'_> {
    pub(super) fn discharge(&mut self, blast: &Blast, launch: Ms, contacts: &mut Contacts) {
        for cell in blast.partner.into_iter().chain([blast.origin]) {
            contacts.touch(cell, launch);
        }
        let mut parts: Vec<(Ms, &Part)> =
            blast.parts.iter().map(|part| (self.lend(blast, part, launch), part)).collect();
        parts.order_by(|one, other| one.0.total_cmp(&other.0));
        for (place, &(start, part)) in parts.iter().enumerate() {
            // Several of Solar's fruit may share a line, which the first of them sweeps.
            if parts[..place].iter().any(|(_, earlier)| earlier.cells == part.cells) {
                continue;
            }
            let origin = Point::centre_of(source(part.shape).unwrap_or(blast.origin));
            let (timeline, bounds) = (&mut *self.timeline, self.bounds);
            Figure { timeline, contacts, bounds, cells: &part.cells, origin, start }.draw(part.shape, blast);
        }
        for power in powers_of(blast.firing) {
            self.timeline.sound(launch, sound(power));
        }
        self.timeline.vibrate(launch, Vibration::Power);
        self.timeline.shake(launch, (0.05 + 0.006 * blast.cells.len() as f32).min(0.36));
    }

    /// When a part starts. One that starts from a fruit of Solar's waits for the beam, and shows its power there.
    fn lend(&mut self, blast: &Blast, part: &Part, launch: Ms) -> Ms {
        let fruit = source(part.shape).filter(|&cell| blast.firing.takes_colour() && cell != blast.origin);
        let (Some(fruit), Some(power)) = (fruit, powers_of(blast.firing).find(|&power| power != Power::Solar)) else {
            return launch;
        };
        let at = Point::centre_of(fruit);
        let lit = launch + BEAM_PACE * (at - Point::centre_of(blast.origin)).length();
        let clip = self.timeline.effect(lit, Draw::sprite(picture::power(power), at).on(Layer::Top).scaled(1.15));
        flourish::appear(clip, lit, 0.6 * LENT);
        clip.scale_to(lit + LENT, 100.0, 0.0, Ease::In);
        self.timeline.sound(lit + LENT, sound(power));
        lit + LENT
    }
}

/// The cell that a shape spreads from, if it names one.
fn source(shape: Shape) -> Option<Cell> {
    match shape {
        Shape::Row { origin } | Shape::Column { origin } | Shape::Rays { origin } | Shape::WideRays { origin } => {
            Some(origin)
        }
        Shape::Block { centre, .. } => Some(centre),
        Shape::Targets | Shape::Everything => None,
    }
}

fn sound(power: Power) -> Sound {
    match power {
        Power::Wind => sound::WIND,
        Power::Water => sound::WATER,
        Power::Solar => sound::SOLAR,
        Power::Volcano => sound::VOLCANO,
        Power::Earth => sound::EARTH,
    }
}

/// A line's trail and what it throws up, which the strongest power in a combo decides.
fn wake(blast: &Blast, own: Power) -> (Sprite, Sprite) {
    let power = powers_of(blast.firing).filter(|&power| power > Power::Water).last().unwrap_or(own);
    let (trail, debris) = match power {
        Power::Wind => ("fruit-trail-wind", "fruit-leaf"),
        Power::Water => ("fruit-trail-water", "fruit-juice-b"),
        Power::Solar => ("fruit-trail-solar", "fx-spark-y"),
        Power::Volcano => ("fruit-trail-volcano", "fruit-ember"),
        Power::Earth => ("fruit-trail-earth", "fruit-rock"),
    };
    (Sprite::new(trail), Sprite::new(debris))
}

impl Figure<'_> {
    fn draw(mut self, shape: Shape, blast: &Blast) {
        match shape {
            Shape::Row { .. } => self.sweep(GUST, Point::new(1.0, 0.0), wake(blast, Power::Wind)),
            Shape::Column { .. } => self.sweep(WAVE, Point::new(0.0, 1.0), wake(blast, Power::Water)),
            Shape::Block { before, after, .. } => self.erupt(before.into(), after.into()),
            Shape::Rays { .. } | Shape::WideRays { .. } => self.split(),
            Shape::Targets => self.shine(),
            Shape::Everything => self.flare(),
        }
    }

    /// Touches each cell as a front that spreads evenly from the origin comes to it.
    fn spread(&mut self, pace: Ms) {
        for &cell in self.cells {
            self.contacts.touch(cell, self.start + pace * (Point::centre_of(cell) - self.origin).length());
        }
    }

    /// Sends a head each way along a line, with a trail behind it. The sprite points along `axis`.
    fn sweep(&mut self, head: Sprite, axis: Point, (trail, debris): (Sprite, Sprite)) {
        /// How far the middle of a head's sprite is behind its front.
        const LAG: f32 = 0.7;
        /// Hides the seam between the two halves of a trail.
        const OVERLAP: f32 = 0.06;
        let (origin, start, across) = (self.origin, self.start, Point::new(axis.y, axis.x));
        for side in [-1.0, 1.0] {
            let heading = axis * side;
            let edge = self.bounds.nearest(origin + heading * 99.0);
            let (far, size) = ((edge - origin).length(), heading * 1.15 + across * 1.25);
            let length = PACE * (far + LAG);
            let clip = self.timeline.effect(start, Draw::sprite(head, origin - heading * LAG).stretched(size));
            clip.move_to(start, length, edge, Ease::Linear).fade_to(start + PACE * far, 110.0, 0.0, Ease::Linear);

            let streak = Draw::sprite(trail, origin).turned(axis.angle()).stretched(Point::new(0.0, 1.2));
            let clip = self.timeline.effect(start, streak.on(Layer::Marks));
            clip.move_to(start, PACE * far, origin.lerp(edge, 0.5), Ease::Linear);
            clip.stretch_to(start, PACE * far, Point::new(far + OVERLAP, 1.2), Ease::Linear);
            clip.stretch_to(start + length, 240.0, Point::new(far + OVERLAP, 0.0), Ease::In);

            let spray = Burst { drift: heading * 4.0, ..Burst::sparks(debris, origin.lerp(edge, 0.5), 3) };
            self.timeline.burst(start + 0.5 * PACE * far, spray);
        }
        self.spread(PACE);
    }

    /// Lava bursts from the origin and fills a square that is not centred on it.
    fn erupt(&mut self, before: f32, after: f32) {
        let (origin, start, length) = (self.origin, self.start, PACE * after * SQRT_2);
        let block = Rect { min: origin - Point::both(before + 0.5), max: origin + Point::both(after + 0.5) };
        let on_board = Rect { min: self.bounds.nearest(block.min), max: self.bounds.nearest(block.max) };
        let scorch = Draw::shaded(on_board, 0.25, [Rgba(0xffa0_28d0), Rgba(0xe83a_14d0)], Rgba(0xffe9_8aff));
        let clip = self.timeline.effect(start, Draw { at: origin, ..scorch.on(Layer::Marks).scaled(0.2) });
        clip.move_to(start, length, on_board.centre(), Ease::Linear).scale_to(start, length, 1.0, Ease::Linear);
        clip.fade_to(start + length + 80.0, 260.0, 0.0, Ease::In);

        let full = 0.42 * block.size().x;
        let clip = self.timeline.effect(start, Draw::sprite(ERUPTION, origin).scaled(0.7));
        clip.move_to(start, length, block.centre(), Ease::Linear).scale_to(start, length, full, Ease::Linear);
        clip.scale_to(start + length, 240.0, 1.1 * full, Ease::Out).fade_to(start + length, 240.0, 0.0, Ease::In);

        let thrown = |id, count| Burst { speed: 7.0, size: 0.6, ..Burst::crumbs(Sprite::new(id), origin, count) };
        self.timeline.burst(start, thrown("fruit-ember", 6));
        self.timeline.burst(start, thrown("fruit-rock", 4));
        self.spread(PACE);
    }

    /// A crack runs through each cell, along the nearest of the eight directions.
    fn split(&mut self) {
        for &cell in self.cells {
            let centre = Point::centre_of(cell);
            let away = centre - self.origin;
            let touched = self.start + PACE * away.x.abs().max(away.y.abs());
            self.contacts.touch(cell, touched);
            if away == Point::ZERO {
                continue;
            }
            let eighths = (away.angle() / FRAC_PI_4).round();
            let (angle, span) = (eighths * FRAC_PI_4, if eighths as i32 % 2 == 0 { 1.0 } else { SQRT_2 });
            let (opens, mouth) = (touched - 0.5 * PACE, centre - Point::towards(angle) * (0.5 * span));
            let crack = Draw::sprite(CRACK, mouth).turned(angle).stretched(Point::new(0.0, 1.1));
            let clip = self.timeline.effect(opens, crack).move_to(opens, PACE, centre, Ease::Linear);
            clip.stretch_to(opens, PACE, Point::new(span, 1.1), Ease::Linear);
            clip.fade_to(touched + 200.0, 160.0, 0.0, Ease::In);
        }
        let rocks = Burst { speed: 6.0, size: 0.5, ..Burst::crumbs(Sprite::new("fruit-rock"), self.origin, 8) };
        self.timeline.burst(self.start, rocks);
    }

    /// A beam reaches out to each of Solar's fruit.
    fn shine(&mut self) {
        for &cell in self.cells {
            self.beam(Point::centre_of(cell), BEAM_PACE, 0.34);
        }
        self.spread(BEAM_PACE);
    }

    fn beam(&mut self, to: Point, pace: Ms, width: f32) {
        let (start, away) = (self.start, to - self.origin);
        let length = pace * away.length();
        let beam = Draw::sprite(SUNBEAM, self.origin).turned(away.angle()).stretched(Point::new(0.0, width));
        let clip = self.timeline.effect(start, beam).move_to(start, length, self.origin.lerp(to, 0.5), Ease::Linear);
        clip.stretch_to(start, length, Point::new(away.length(), width), Ease::Linear);
        clip.stretch_to(start + length + 60.0, 140.0, Point::new(away.length(), 0.0), Ease::In);
    }

    /// A ring of fire crosses the whole board, with beams for spokes.
    fn flare(&mut self) {
        const RING_PACE: Ms = 62.0;
        let (origin, start) = (self.origin, self.start);
        let far = self.cells.iter().map(|&cell| (Point::centre_of(cell) - origin).length()).fold(1.0, f32::max);
        for spoke in 0..12u8 {
            let tip = self.bounds.nearest(origin + Point::towards(TAU * f32::from(spoke) / 12.0) * far);
            self.beam(tip, RING_PACE, 0.55);
        }
        let ring = self.timeline.effect(start, Draw::sprite(CORONA, origin).scaled(0.2));
        ring.scale_to(start, RING_PACE * far, (far + 0.3) / CORONA_RADIUS, Ease::Linear);
        ring.fade_to(start + RING_PACE * far - 60.0, 120.0, 0.0, Ease::Linear);
        flourish::bloom(self.timeline, start, 420.0, SUNBURST, origin, [1.5, 3.0]);
        self.spread(RING_PACE);
    }
}
