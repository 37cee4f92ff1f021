//! Firing, flying, landing, reloading and swapping.

use crate::rules::{Bubble, Flight, Shot};
use crate::sound;
use crate::text;
use tilefair_core::{Cell, Colour};

use super::{Director, Hanging};
use crate::view::field::{self, MUZZLE, Track};
use crate::view::{picture, speech};
use tilefair_scene::common::flourish;
use tilefair_scene::timeline::{Actor, Burst, Ease, Ms};
use tilefair_scene::{Draw, Ink, Layer, Point, Sprite, Vibration};

const HOP_TIME: Ms = 150.0;
const RECOIL_TIME: Ms = 150.0;
/// The time from touching a bubble to resting in a cell.
const SNAP_TIME: Ms = 45.0;
const WOBBLE_TIME: Ms = 260.0;
/// Bubbles this near to an impact wobble.
const WOBBLE_REACH: f32 = 2.7;

impl Director<'_> {
    pub(super) fn swing(&mut self, from: f32) {
        if from != 0.0 {
            let barrel = self.timeline.clip(self.barrel);
            barrel.draw.turn = from;
            barrel.turn_to(0.0, 50.0, 0.0, Ease::Out);
        }
    }

    pub(super) fn swap(&mut self, loaded: Shot, next: Shot) {
        (self.loaded, self.next) = (self.next, self.loaded);
        self.hop(self.loaded, 0.0, field::pivot(self.layout), 1.0, -0.7);
        self.hop(self.next, 0.0, self.cradle, picture::WAITING, 0.35);
        self.timeline.sound(0.0, sound::SWAP);
        self.timeline.say(speech::launcher(loaded, next));
    }

    fn hop(&mut self, bubble: Option<Actor>, start: Ms, to: Point, scale: f32, arc: f32) {
        let Some(bubble) = bubble else { return };
        let clip = self.timeline.clip(bubble);
        clip.move_to(start, HOP_TIME, to, Ease::InOut).scale_to(start, HOP_TIME, scale, Ease::InOut);
        clip.move_by(start, HOP_TIME, Point::new(0.0, arc), Ease::There);
    }

    pub(super) fn fire(&mut self, shot: Shot, flight: &Flight) {
        let Some(bubble) = std::mem::replace(&mut self.loaded, self.next.take()) else { return };
        let (track, arrives) = (Track::of(flight), flight.millis() as Ms);
        let time = |flown: f32| arrives * flown / track.length().max(f32::EPSILON);
        self.recoil(0.0, self.lean, picture::tint(shot, 0));
        self.timeline.sound(0.0, sound::SHOOT);
        self.hop(self.loaded, 70.0, field::pivot(self.layout), 1.0, -0.7);
        for [(start, _), (end, corner)] in track.legs() {
            self.timeline.clip(bubble).move_to(time(start), time(end) - time(start), corner, Ease::Linear);
        }
        self.trail(&track, shot, time);
        for (count, (flown, at)) in (0..).zip(track.bounces()) {
            let (inward, squash) = match self.well.centre().x - at.x {
                across if across.abs() < self.well.size().x / 2.0 - 0.501 => {
                    (Point::new(0.0, 1.0), Point::new(1.12, 0.78))
                }
                across => (Point::new(across.signum(), 0.0), Point::new(0.78, 1.12)),
            };
            self.timeline.clip(bubble).stretch_to(time(flown) - 25.0, 70.0, squash, Ease::There);
            self.spark_off_wall(time(flown), at, inward, count);
        }
        match flight.cell {
            Some(cell) => self.land(bubble, cell, arrives),
            None => self.lose_shot(bubble, shot, flight, arrives),
        }
    }

    /// Kicks the barrel back from a shot that leans so many radians.
    pub(super) fn recoil(&mut self, start: Ms, lean: f32, colour: Colour) {
        let heading = field::heading(lean);
        let barrel = self.timeline.clip(self.barrel);
        barrel.move_by(start, RECOIL_TIME, heading * -0.2, Ease::There);
        barrel.stretch_to(start, RECOIL_TIME, Point::new(1.1, 0.86), Ease::There);
        let muzzle = field::pivot(self.layout) + heading * MUZZLE;
        flourish::bloom(&mut self.timeline, start, 170.0, Sprite::new("fx-flash"), muzzle, [0.35, 0.8]);
        let sparks = Burst::sparks(Sprite::coloured("fx-spark", colour), muzzle, 4);
        self.timeline.burst(start, Burst { drift: heading * 3.0, life: 300.0, ..sparks });
    }

    /// Leaves fading light behind a shot, which has flown each distance at its `time`.
    pub(super) fn trail(&mut self, track: &Track, shot: Shot, time: impl Fn(f32) -> Ms) {
        for (place, (flown, at)) in track.every(MUZZLE, 0.3).enumerate() {
            let puff = Draw::sprite(Sprite::coloured("fx-glow", picture::tint(shot, place / 2)), at).scaled(0.75);
            let start = time(flown);
            self.timeline.effect(start, puff.on(Layer::Marks)).scale_to(start, 170.0, 0.1, Ease::Linear);
        }
    }

    fn spark_off_wall(&mut self, at: Ms, centre: Point, inward: Point, earlier_bounces: u32) {
        let wall = centre - inward * 0.5;
        flourish::bloom(&mut self.timeline, at, 200.0, Sprite::new("fx-flash"), wall, [0.3, 0.75]);
        let sparks = Burst::sparks(Sprite::coloured("fx-spark", Colour::Yellow), wall, 6);
        self.timeline.burst(at, Burst { drift: inward * 2.2, life: 360.0, ..sparks });
        self.timeline.sound_up(at, sound::BOUNCE, earlier_bounces.min(5));
    }

    /// A shot that has come back down bursts on the deck.
    fn lose_shot(&mut self, bubble: Actor, shot: Shot, flight: &Flight, at: Ms) {
        let end = flight.path.last().copied().map_or(self.impact, field::point);
        self.timeline.clip(bubble).end(at + SNAP_TIME);
        let film = Sprite::coloured("bubbles-splash", picture::tint(shot, 0));
        flourish::bloom(&mut self.timeline, at + SNAP_TIME, 240.0, film, end, [0.7, 1.2]);
        self.timeline.sound(at, sound::STICK);
        self.caption(at, text::shot_lost(), end - Point::new(0.0, MUZZLE), Ink::White);
        self.now = at + SNAP_TIME;
    }

    fn land(&mut self, bubble: Actor, cell: Cell, at: Ms) {
        self.impact = field::centre(self.layout, cell);
        let clip = self.timeline.clip(bubble);
        clip.move_to(at, SNAP_TIME, self.impact, Ease::Out).lift(at, Layer::Pieces);
        clip.stretch_to(at, WOBBLE_TIME, Point::new(1.14, 0.86), Ease::Wobble);
        for (&cell, neighbour) in &self.hanging {
            let away = field::centre(self.layout, cell) - self.impact;
            let distance = away.length();
            if distance < WOBBLE_REACH {
                let (start, push) = (at + 25.0 * (distance - 1.0).max(0.0), away * (0.16 / (distance * distance)));
                for part in neighbour.parts() {
                    self.timeline.clip(part).move_by(start, at + WOBBLE_TIME - start, push, Ease::Wobble);
                }
            }
        }
        self.hanging.insert(cell, Hanging::bare(bubble));
        self.timeline.sound(at, sound::STICK);
        self.timeline.say(text::landed(cell));
        self.now = at + SNAP_TIME;
    }

    pub(super) fn recolour(&mut self, to: Colour) {
        let Some(bubble) = self.loaded else { return };
        let start = (self.now - 100.0).max(70.0 + HOP_TIME);
        let clip = self.timeline.clip(bubble);
        clip.stretch_to(start, 160.0, Point::new(0.05, 1.15), Ease::There);
        clip.become_(start + 80.0, picture::sprite(Bubble::Coloured(to)));
        flourish::sparkle(&mut self.timeline, start + 80.0, field::pivot(self.layout), to, 1);
    }

    /// The prize swells where it was earned, and flies to the cradle.
    pub(super) fn earn_rainbow(&mut self) {
        let (start, cradle) = ((self.now - 280.0).max(0.0), self.cradle);
        let (leaves, arrives) = (start + 180.0, start + 460.0);
        let prize = self.timeline.enter(start, picture::shot(Shot::Rainbow, self.impact).scaled(1.5));
        let clip = self.timeline.clip(prize);
        flourish::appear(clip, start, leaves - start);
        clip.move_to(leaves, arrives - leaves, cradle, Ease::InOut);
        clip.scale_to(leaves, arrives - leaves, picture::WAITING, Ease::In);
        self.next = Some(prize);
        flourish::bloom(&mut self.timeline, start, 320.0, Sprite::new("fx-flash"), self.impact, [0.6, 1.5]);
        flourish::bloom(&mut self.timeline, arrives, 320.0, Sprite::new("fx-ring"), cradle, [0.3, 1.1]);
        let inward = 0.6_f32.copysign(self.well.centre().x - cradle.x);
        self.caption(arrives, text::rainbow_earned(), cradle + Point::new(inward, -1.1), Ink::Gold);
        self.timeline.sound(start, sound::RAINBOW);
        self.timeline.vibrate(arrives, Vibration::Power);
    }

    pub(super) fn reload(&mut self, loaded: Shot, next: Shot) {
        const ARRIVES: Ms = 150.0;
        if self.next.is_none() {
            let bubble = self.timeline.enter(ARRIVES, picture::waiting(next, self.cradle));
            flourish::appear(self.timeline.clip(bubble), ARRIVES, 160.0);
            self.next = Some(bubble);
        }
        self.timeline.say(speech::launcher(loaded, next));
    }

    /// A game that has ended shows an empty launcher.
    pub(super) fn unload(&mut self) {
        for bubble in [self.loaded.take(), self.next.take()].into_iter().flatten() {
            self.timeline.clip(bubble).scale_to(self.now, 180.0, 0.0, Ease::In).end(self.now + 180.0);
        }
    }
}
