//! The pin, and the loaded bubble becoming another.

use tilefair_scene::common::boosters::{present, strike};
use tilefair_scene::common::flourish;
use tilefair_scene::timeline::Ease;
use tilefair_scene::{Point, Shape, Sprite};

use super::Director;
use crate::rules::{Booster, Shot};
use crate::view::{field, picture, speech};
use crate::{sound, text};

impl Director<'_> {
    pub(super) fn boost(&mut self, booster: Booster) {
        if let Booster::Pin(cell) = booster {
            self.impact = field::centre(self.layout, cell);
            self.now = strike(&mut self.timeline, Sprite::new("bubbles_boosters-pin"), self.impact, self.well);
            self.timeline.sound(self.now, sound::PIN);
            self.timeline.say(text::pricked(cell));
        } else {
            let above = self.impact - Point::new(0.0, field::MUZZLE);
            self.now = present(&mut self.timeline, Sprite::new("bubbles_boosters-rainbow"), above, self.well);
            self.timeline.sound(self.now, sound::RAINBOW);
        }
    }

    pub(super) fn transform(&mut self, loaded: Shot) {
        let pivot = field::pivot(self.layout);
        let (Some(bubble), Shape::Sprite(sprite)) = (self.loaded, picture::shot(loaded, pivot).shape) else { return };
        let turned = self.now + 80.0;
        self.timeline
            .clip(bubble)
            .stretch_to(self.now, 160.0, Point::new(0.05, 1.15), Ease::There)
            .become_(turned, sprite);
        flourish::sparkle(&mut self.timeline, turned, pivot, picture::tint(loaded, 0), 1);
        self.timeline.say(speech::launcher(loaded, self.turn.after.next()));
    }
}
