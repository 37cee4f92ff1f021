//! A cleared board, its fireworks, and a loss.

use crate::rules::{Move, Shot};
use crate::sound;
use crate::text;
use tilefair_core::{Colour, Status};
use tilefair_scene::text as board;

use super::Director;
use crate::view::field::{self, Track};
use crate::view::picture;
use tilefair_scene::common::flourish;
use tilefair_scene::timeline::{Burst, Ease, Ms};
use tilefair_scene::{Ink, Point, Rect, Sprite, Vibration};

/// More spare shots than this share rockets, so that the show stays short.
const MOST_ROCKETS: u32 = 8;
const ROCKET_GAP: Ms = 140.0;
const CLIMB_TIME: Ms = 280.0;
/// Where the rockets burst, as shares of the field's width and height.
const SKY: [(f32, f32); MOST_ROCKETS as usize] =
    [(0.25, 0.3), (0.75, 0.2), (0.45, 0.13), (0.8, 0.42), (0.2, 0.16), (0.6, 0.32), (0.22, 0.45), (0.55, 0.18)];

impl Director<'_> {
    pub(super) fn celebrate(&mut self, spare_shots: u32, points: u32) {
        let (start, spare) = (self.now, (spare_shots > 0).then(|| text::spare(spare_shots)));
        let area = Rect::new(self.well.min + Point::new(0.0, 2.5), self.well.size());
        let word = if self.turn.after.fireflies_left().is_some() { text::all_free() } else { text::cleared() };
        flourish::banner(&mut self.timeline, start, area, word, Ink::Gold, spare.as_deref());
        self.timeline.say(word.to_owned());
        self.timeline.vibrate(start, Vibration::Power);
        if spare_shots == 0 {
            flourish::confetti(&mut self.timeline, start, self.well);
            self.timeline.sound(start, sound::RAINBOW);
            return self.score(start + 100.0, points, area.centre() + Point::new(0.0, 0.6), Ink::Gold);
        }
        self.unload();
        let rockets = spare_shots.min(MOST_ROCKETS);
        let points_of_first = |count: u32| spare_shots * count / rockets * (points / spare_shots);
        for rocket in 0..rockets {
            self.now = start + 150.0 + ROCKET_GAP * rocket as Ms;
            self.launch_rocket(rocket, points_of_first(rocket + 1) - points_of_first(rocket));
        }
        self.timeline.clip(self.barrel).turn_to(self.now + CLIMB_TIME, 250.0, 0.0, Ease::InOut);
    }

    fn launch_rocket(&mut self, rocket: u32, points: u32) {
        let (start, bursts, (across, down)) = (self.now, self.now + CLIMB_TIME, SKY[rocket as usize]);
        let (pivot, size) = (field::pivot(self.layout), self.well.size());
        let (top, colour) = (Point::new(across * size.x, down * size.y), picture::tint(Shot::Rainbow, rocket as usize));
        let (track, lean) = (Track::through([pivot, top]), field::radians(field::angle_of(top - pivot)));
        self.timeline.clip(self.barrel).turn_to(start - 70.0, 70.0, lean - self.lean, Ease::Out);
        self.recoil(start, lean, colour);
        self.trail(&track, Shot::Coloured(colour), |flown| start + CLIMB_TIME * flown / track.length());
        let shell = picture::shot(Shot::Coloured(colour), pivot).scaled(0.8);
        self.timeline.effect(start, shell).move_to(start, CLIMB_TIME, top, Ease::Linear);
        flourish::bloom(&mut self.timeline, bursts, 380.0, Sprite::coloured("bubbles-splash", colour), top, [0.6, 2.0]);
        let stars = Burst::sparks(Sprite::coloured("fx-spark", colour), top, 18);
        self.timeline.burst(bursts, Burst { speed: 4.4, gravity: 4.0, size: 0.8, life: 750.0, ..stars });
        self.timeline.sound_up(start, sound::SHOOT, rocket);
        self.timeline.sound_up(bursts, sound::POP, rocket);
        self.score(bursts, points, top, Ink::Of(colour));
    }

    pub(super) fn end(&mut self, status: Status) {
        self.unload();
        if status == Status::Won {
            return self.timeline.hold_until(self.now + 850.0);
        }
        let word = match self.turn.made {
            Move::TimeUp => board::time_up(),
            _ if self.turn.after.board().headroom() < 0 => text::crossed(),
            _ => text::out_of_shots(),
        };
        self.mark_trespassers();
        self.timeline.sound(self.now, sound::CEILING);
        self.timeline.say(word.to_owned());
        let gone = flourish::banner(&mut self.timeline, self.now + 100.0, self.well, word, Ink::White, None);
        self.timeline.hold_until(gone - 200.0);
    }

    /// Points out the bubbles that are across the deadline, if any are.
    fn mark_trespassers(&mut self) {
        let (layout, start) = (self.layout, self.now);
        for (&cell, hanging) in self.hanging.iter().filter(|(cell, _)| layout.centre(**cell).y > layout.deadline()) {
            let glow = Sprite::coloured("fx-glow", Colour::Red);
            flourish::bloom(&mut self.timeline, start, 800.0, glow, field::centre(layout, cell), [1.0, 2.2]);
            hanging.parts().for_each(|part| flourish::wiggle(self.timeline.clip(part), start, 600.0));
        }
        if self.turn.after.board().headroom() < 0 {
            self.timeline.shake(start, 0.3);
            self.timeline.vibrate(start, Vibration::Power);
        }
    }
}
