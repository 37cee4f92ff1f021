//! Cages that open, fireflies that fly off, and chameleons that turn.

use crate::rules::{Bubble, Cover};
use crate::sound;
use crate::text;
use tilefair_core::{Cell, Colour};

use super::Director;
use super::clearing::SWELL;
use crate::view::{field, picture};
use tilefair_scene::common::flourish;
use tilefair_scene::timeline::{Burst, Cue, Ease, Ms};
use tilefair_scene::{Draw, Ink, Layer, Point, Sprite, Vibration};

const HOVER_TIME: Ms = 260.0;
/// Fireflies that are freed together leave this far apart, or closer if they would take longer than `SWARM_TIME`.
const STAGGER: Ms = 70.0;
const SWARM_TIME: Ms = 350.0;
const TURN_TIME: Ms = 220.0;

impl Director<'_> {
    pub(super) fn open_cages(&mut self, cells: &[Cell]) {
        let (start, springs) = (self.now, self.now + SWELL + 60.0);
        for cell in cells {
            let Some(hanging) = self.hanging.get_mut(cell) else { continue };
            let (bubble, Some(cage)) = (hanging.bubble, hanging.cover.take()) else { continue };
            flourish::wiggle(self.timeline.clip(cage).end(springs), start, springs - start);
            self.timeline.clip(bubble).scale_to(springs, 240.0, 1.12, Ease::Wobble);
            if self.is_in_view(*cell) {
                self.break_cage(springs, field::centre(self.layout, *cell));
            }
        }
        self.timeline.sound(springs, sound::CAGE);
        self.timeline.say(text::opened(cells.len()));
    }

    /// Its halves swing apart and fall.
    fn break_cage(&mut self, at: Ms, centre: Point) {
        for side in [-1.0, 1.0] {
            let half = Draw::sprite(Sprite::new("bubbles-cage-half"), centre).stretched(Point::new(-side, 1.0));
            let clip = self.timeline.effect(at, half);
            clip.move_by(at, 420.0, Point::new(0.7 * side, 0.0), Ease::Out).turn_to(at, 420.0, 1.1 * side, Ease::Out);
            clip.move_by(at, 420.0, Point::new(0.0, 1.3), Ease::In).fade_to(at + 220.0, 200.0, 0.0, Ease::In);
        }
        self.timeline.burst(at, Burst::sparks(Sprite::coloured("fx-spark", Colour::White), centre, 4));
    }

    /// Each swells out of its bubble, hovers, and flies to its counter.
    pub(super) fn free_fireflies(&mut self, cells: &[Cell], points: u32) {
        let (gap, room) = (STAGGER.min(SWARM_TIME / cells.len() as Ms), self.well.grown(-0.5));
        let mut from = self.impact;
        for (place, &cell) in (0_u32..).zip(cells) {
            from = room.nearest(field::centre(self.layout, cell));
            let start = self.emptied;
            let leaves = start + HOVER_TIME + gap * place as Ms;
            for (sprite, size) in [(Sprite::coloured("fx-glow", Colour::Yellow), 1.3), (picture::FIREFLY, 1.25)] {
                let clip = self.timeline.effect(start, Draw::sprite(sprite, from).scaled(0.7).on(Layer::Top));
                clip.scale_to(start, HOVER_TIME, size, Ease::Back)
                    .turn_to(start, leaves - start, 0.4, Ease::Wobble)
                    .end(leaves);
            }
            self.timeline.fly_to_goal(leaves, text::fireflies(), from);
            flourish::sparkle(&mut self.timeline, leaves, from, Colour::Yellow, cells.len());
            if place < 6 {
                self.timeline.sound_up(start + gap * place as Ms, sound::FIREFLY, place);
            }
            // The count falls as it sets off, so that the next shot need not wait for it to arrive.
            self.timeline.cue(leaves, Cue::Goal(text::fireflies(), 1));
        }
        // Beside the firefly, which the figures would otherwise hide.
        let aside = Point::new(1.5_f32.copysign(self.well.centre().x - from.x), 0.0);
        self.score(self.emptied + HOVER_TIME, points, from + aside, Ink::Gold);
        self.timeline.vibrate(self.emptied, Vibration::Clear);
        self.timeline.say(text::freed(cells.len()));
    }

    /// Each spins like a coin, and comes round with its colours exchanged.
    pub(super) fn turn_chameleons(&mut self, chameleons: &[(Cell, [Colour; 2])]) {
        let start = self.now;
        for &(cell, [now, next]) in chameleons {
            let Some(hanging) = self.hanging.get(&cell) else { continue };
            let sprites = [Some(picture::sprite(Bubble::Coloured(now))), picture::overlay(Cover::Chameleon(next))];
            for (part, sprite) in hanging.parts().zip(sprites.into_iter().flatten()) {
                let clip = self.timeline.clip(part).stretch_to(start, TURN_TIME, Point::new(0.06, 1.08), Ease::There);
                clip.become_(start + TURN_TIME / 2.0, sprite);
            }
        }
        if chameleons.iter().any(|&(cell, _)| self.is_in_view(cell)) {
            self.timeline.sound(start + 40.0, sound::TURN);
            self.timeline.say(text::turned().to_owned());
        }
    }
}
