//! What happens by itself after a move: currents flow, crabs walk and seaweed spreads.

use crate::rules::{Goal, Obstacle, Shift, Stack, Walk};
use crate::{sound, text};
use tilefair_core::Cell;

use super::Director;
use crate::view::obstacles::view_of;
use crate::view::{current, picture};
use tilefair_scene::common::flourish;
use tilefair_scene::timeline::{Burst, Ease, Ms};
use tilefair_scene::{Draw, Layer, Point, Sprite};

const LENGTH: Ms = 320.0;

impl Director<'_> {
    /// Each piece follows its loop, and dives under whatever is fixed on the way.
    pub(super) fn carry(&mut self, shifts: &[Shift]) {
        let (start, board) = (self.now, self.turn.before.board());
        let actors: Vec<_> = shifts.iter().map(|shift| self.timeline.take(Layer::Pieces, shift.from)).collect();
        for (&Shift { from, to }, actor) in shifts.iter().zip(actors) {
            let Some(actor) = actor else { continue };
            let onward = |&cell: &Cell| board.currents().after(cell).filter(|_| cell != to);
            let path: Vec<Cell> = std::iter::successors(board.currents().after(from), onward).collect();
            let (clip, leg) = (self.timeline.clip(actor), LENGTH / path.len() as f32);
            let ease = if path.len() == 1 { Ease::InOut } else { Ease::Linear };
            for (&cell, done) in path.iter().zip(0u8..) {
                clip.move_to(start + leg * f32::from(done), leg, Point::centre_of(cell), ease);
            }
            clip.scale_to(start, LENGTH, if path.len() == 1 { 0.88 } else { 0.1 }, Ease::There);
            self.timeline.put(Layer::Pieces, to, actor);
        }
        for (from, to) in current::links(board) {
            let ripple = Draw::sprite(current::ARROW, from).turned((to - from).angle()).scaled(1.5).faded(0.0);
            let clip = self.timeline.effect(start, ripple).move_to(start, LENGTH, to, Ease::InOut);
            clip.fade_to(start, LENGTH, 0.55, Ease::There);
        }
        self.timeline.sound(start, sound::CURRENT);
        self.timeline.say(text::carried().to_owned());
        self.now = start + LENGTH;
    }

    pub(super) fn walk(&mut self, walks: &[Walk]) {
        let start = self.now;
        for &Walk { from, to, walker } in walks {
            let Some(actor) = self.timeline.take(Layer::Pieces, from) else { continue };
            if let Some(fruit) = self.timeline.take(Layer::Pieces, to) {
                self.timeline.clip(fruit).move_to(start, LENGTH, Point::centre_of(from), Ease::InOut);
                self.timeline.put(Layer::Pieces, from, fruit);
            }
            self.timeline.put(Layer::Pieces, to, actor);
            let clip = self.timeline.clip(actor).lift(start, Layer::Held).lift(start + LENGTH, Layer::Pieces);
            let action = view_of(walker.obstacle).action.as_ref();
            if to == from {
                clip.stretch_to(start, LENGTH, Point::new(0.1, 1.1), Ease::There);
                clip.become_(start + 0.5 * LENGTH, picture::stack(walker));
                self.timeline.say(text::crab_turned(from));
            } else {
                flourish::wiggle(clip.move_to(start, LENGTH, Point::centre_of(to), Ease::InOut), start, LENGTH);
                action.inspect(|action| self.timeline.say((action.describe)(to)));
            }
            action.inspect(|action| self.sound_once(start, action.sound));
        }
        self.now = start + LENGTH;
    }

    pub(super) fn spread(&mut self, obstacle: Obstacle, from: Cell, to: Cell) {
        let (start, root, home) = (self.now, Point::centre_of(from), Point::centre_of(to));
        if let Some(parent) = self.timeline.find(Layer::Pieces, from) {
            let clip = self.timeline.clip(parent).move_by(start, LENGTH, (home - root) * 0.2, Ease::There);
            flourish::wiggle(clip, start, LENGTH);
        }
        if let Some(fruit) = self.timeline.take(Layer::Pieces, to) {
            self.timeline.clip(fruit).scale_to(start, LENGTH, 0.0, Ease::In).end(start + LENGTH);
        }
        let shoot = Draw { at: root, ..Draw::piece(picture::stack(Stack::thin(obstacle)), to) };
        let actor = self.timeline.enter(start, shoot);
        flourish::appear(self.timeline.clip(actor).move_to(start, LENGTH, home, Ease::Out), start, LENGTH);
        let view = view_of(obstacle);
        self.timeline.burst(start + 0.5 * LENGTH, Burst::sparks(Sprite::new(view.crumb), home, 4));
        if let Some(action) = &view.action {
            self.timeline.sound(start, action.sound);
            self.timeline.say((action.describe)(to));
        }
        self.now = start + LENGTH;
        self.advance(Goal::Clear(obstacle), -1, self.now);
    }
}
