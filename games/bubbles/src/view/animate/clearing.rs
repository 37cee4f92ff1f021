//! Matches, rainbows, bombs and falls.

use crate::rules::{Bubble, Cause, Shot};
use crate::sound;
use crate::text;
use tilefair_core::{Cell, Colour};

use super::{Director, Hanging};
use crate::view::{field, picture};
use tilefair_scene::common::flourish;
use tilefair_scene::timeline::{Burst, Ease, Ms};
use tilefair_scene::{Draw, Ink, Layer, Point, Shape, Sprite, Vibration};

/// How long a bubble swells before it bursts.
pub(super) const SWELL: Ms = 70.0;
/// A pop spreads by one bubble in this time, or faster if it would not cross its group within `RIPPLE`.
const RING_TIME: Ms = 55.0;
const RIPPLE: Ms = 220.0;
/// The most notes in one pop's rising run.
const NOTES: f32 = 6.0;
/// However many bubbles go at once, only about this many splash.
const SPLASHES: usize = 24;
const FUSE: Ms = 120.0;

impl Director<'_> {
    pub(super) fn pop(&mut self, cause: Cause, origin: Cell, bubbles: &[(Cell, Bubble)], points: u32) {
        let centre = field::centre(self.layout, origin);
        let ink = match (cause, bubbles.first()) {
            (Cause::Match, Some(&(_, Bubble::Coloured(colour)))) => Ink::Of(colour),
            _ => Ink::Gold,
        };
        match cause {
            Cause::Match | Cause::Pin => self.timeline.vibrate(self.now + SWELL, Vibration::Clear),
            Cause::Rainbow => self.scatter_rainbow(origin, centre),
            Cause::Bomb if self.is_in_view(origin) => self.detonate(origin, centre),
            Cause::Bomb => self.timeline.sound(self.now, sound::BOMB),
        }
        self.emptied = self.now + SWELL;
        let last = self.ripple(centre, bubbles, cause != Cause::Bomb);
        if cause != Cause::Bomb && bubbles.len() >= super::BIG_SHOT {
            self.timeline.shake(self.now + SWELL, (0.01 * bubbles.len() as f32).min(0.25));
        }
        self.score(last, points, centre, ink);
        self.timeline.say(if cause == Cause::Bomb {
            text::blasted(bubbles.len())
        } else {
            text::popped(bubbles.len())
        });
        self.now = last + if cause == Cause::Bomb { 0.0 } else { 40.0 };
    }

    /// Bursts bubbles ring by ring from a centre, and gives the time that the last one bursts.
    fn ripple(&mut self, centre: Point, bubbles: &[(Cell, Bubble)], sings: bool) -> Ms {
        let (layout, start) = (self.layout, self.now);
        let ring = |cell| (field::centre(layout, cell) - centre).length().round();
        let rings = bubbles.iter().map(|&(cell, _)| ring(cell)).fold(0.0, f32::max);
        let spread = if sings { RIPPLE.min(RING_TIME * rings) } else { 0.0 };
        for (place, &(cell, bubble)) in bubbles.iter().enumerate() {
            let at = start + spread * ring(cell) / rings.max(1.0);
            self.burst(cell, at);
            if self.is_in_view(cell) {
                self.splash(at + SWELL, field::centre(layout, cell), bubble, place, bubbles.len());
            }
        }
        if sings && !bubbles.is_empty() {
            let gaps = rings.clamp(1.0, NOTES - 1.0);
            for note in 0..=gaps as u32 {
                self.timeline.sound_up(start + SWELL + spread * note as f32 / gaps, sound::POP, note);
            }
        }
        start + spread + SWELL
    }

    fn burst(&mut self, cell: Cell, at: Ms) {
        let layer = if self.is_in_view(cell) { Layer::Held } else { Layer::Pieces };
        for part in self.hanging.remove(&cell).into_iter().flat_map(Hanging::parts) {
            let clip = self.timeline.clip(part).lift(at, layer).scale_to(at, SWELL, 1.22, Ease::Out);
            clip.fade_to(at + SWELL, 40.0, 0.0, Ease::Linear).end(at + SWELL + 40.0);
        }
    }

    /// What is left of one bubble in a crowd. Crowds are thinned, so that a frame stays cheap.
    fn splash(&mut self, at: Ms, centre: Point, bubble: Bubble, place: usize, crowd: usize) {
        if !place.is_multiple_of(crowd.div_ceil(SPLASHES)) {
            return;
        }
        let count = (40 / crowd).clamp(1, 5) as u8;
        if let Bubble::Coloured(colour) = bubble {
            let film = Sprite::coloured("bubbles-splash", colour);
            flourish::bloom(&mut self.timeline, at, 240.0, film, centre, [0.7, 1.2]);
            self.timeline.burst(at, Burst::crumbs(Sprite::coloured("fx-dot", colour), centre, count));
        } else {
            self.timeline.burst(at, Burst::crumbs(picture::sprite(Bubble::Stone), centre, count));
        }
    }

    fn scatter_rainbow(&mut self, cell: Cell, centre: Point) {
        let at = self.now + SWELL;
        self.burst(cell, self.now);
        flourish::bloom(&mut self.timeline, at, 300.0, Sprite::new("fx-flash"), centre, [0.7, 1.7]);
        flourish::bloom(&mut self.timeline, at, 380.0, Sprite::new("fx-ring"), centre, [0.4, 2.6]);
        for place in 0..7 {
            let spark = Sprite::coloured("fx-spark", picture::tint(Shot::Rainbow, place));
            self.timeline.burst(at, Burst { speed: 7.0, size: 0.8, ..Burst::sparks(spark, centre, 3) });
        }
        self.timeline.sound(self.now, sound::RAINBOW);
        self.timeline.vibrate(at, Vibration::Power);
    }

    /// The bomb shudders and glows, and then all that it reaches goes at once.
    fn detonate(&mut self, cell: Cell, centre: Point) {
        let (lit, blast) = (self.now, self.now + FUSE + SWELL);
        if let Some(bomb) = self.hanging.get(&cell) {
            let clip = self.timeline.clip(bomb.bubble).lift(lit, Layer::Held);
            flourish::wiggle(clip.scale_to(lit, FUSE, 1.4, Ease::In), lit, FUSE);
        }
        let glow = Draw::sprite(Sprite::coloured("fx-glow", Colour::Orange), centre).scaled(0.4).faded(0.7);
        self.timeline.effect(lit, glow).scale_to(lit, blast - lit, 1.8, Ease::In);
        flourish::bloom(&mut self.timeline, blast, 280.0, Sprite::new("fx-flash"), centre, [1.2, 2.3]);
        flourish::bloom(&mut self.timeline, blast, 340.0, Sprite::new("fx-ring"), centre, [0.6, 2.4]);
        self.timeline.burst(blast, Burst { size: 1.3, ..Burst::sparks(Sprite::new("fx-smoke"), centre, 6) });
        let embers = Burst::sparks(Sprite::coloured("fx-spark", Colour::Orange), centre, 8);
        self.timeline.burst(blast, Burst { speed: 8.0, ..embers });
        self.timeline.sound(blast, sound::BOMB);
        self.timeline.vibrate(blast, Vibration::Power);
        self.timeline.shake(blast, 0.26);
        self.now += FUSE;
    }

    pub(super) fn drop(&mut self, bubbles: &[(Cell, Bubble)], points: u32) {
        let centres = bubbles.iter().map(|&(cell, _)| field::centre(self.layout, cell));
        let middle = centres.fold(Point::ZERO, |sum, centre| sum + centre) * (1.0 / bubbles.len().max(1) as f32);
        self.emptied = self.now;
        self.let_fall(bubbles);
        self.timeline.sound(self.now, sound::DROP);
        if bubbles.len() >= super::BIG_SHOT {
            self.timeline.shake(self.now, (0.012 * bubbles.len() as f32).min(0.3));
        }
        self.score(self.now + 220.0, points, middle + Point::new(0.0, 1.2), Ink::Gold);
        self.timeline.say(text::dropped(bubbles.len()));
        self.now += 280.0;
    }

    /// Loose bubbles leave the board and fall as effects, so that the next shot need not wait for them.
    pub(super) fn let_fall(&mut self, bubbles: &[(Cell, Bubble)]) {
        let (start, room) = (self.now, self.well.grown(-0.5));
        for (place, &(cell, bubble)) in bubbles.iter().enumerate() {
            let hanging = self.hanging.remove(&cell);
            for part in hanging.into_iter().flat_map(Hanging::parts) {
                self.timeline.clip(part).end(start);
            }
            if !self.is_in_view(cell) {
                continue;
            }
            let from = field::centre(self.layout, cell);
            let scatter = f32::from((cell.col * 5 + cell.row % 7 * 3) % 7) / 3.0 - 1.0;
            let to = room.nearest(Point::new(from.x + 0.2 * (from.x - self.impact.x) + 0.5 * scatter, room.max.y));
            let length = 1.45 * flourish::fall_time(to.y - from.y) * (1.0 + 0.1 * scatter);
            let cover =
                hanging.and_then(|hanging| hanging.cover).map(|cover| self.timeline.clip(cover).draw.shape.clone());
            for shape in std::iter::once(Shape::Sprite(picture::sprite(bubble))).chain(cover) {
                let clip = self.timeline.effect(start, Draw::new(shape, from, Layer::Effects));
                clip.move_by(start, length, Point::new(0.0, to.y - from.y), Ease::In);
                clip.move_by(start, length, Point::new(to.x - from.x, 0.0), Ease::Linear);
                clip.move_by(start, length, Point::new(0.0, -0.6), Ease::There);
                if bubbles.len() <= SPLASHES {
                    clip.turn_to(start, length, 1.6 * scatter, Ease::In);
                }
            }
            self.splash(start + length, to, bubble, place, bubbles.len());
        }
    }
}
