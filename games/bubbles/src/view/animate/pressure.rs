//! The ceiling, new rows, new boards, and the warnings of them.

use crate::rules::{Bubble, Layout};
use crate::sound;
use crate::text;
use tilefair_core::{Cell, Colour};

use super::{Director, Hanging};
use crate::view::field::{self, BEAM, PITCH};
use crate::view::picture;
use tilefair_scene::common::flourish;
use tilefair_scene::timeline::{Burst, Clip, Ease, Ms};
use tilefair_scene::{Draw, Ink, Point, Rect, Sprite, Vibration};

/// How long the press takes to move. It and all that hangs from it share this and [`PRESS_EASE`].
const PRESS_TIME: Ms = 200.0;
const PRESS_EASE: Ease = Ease::In;
/// The breath between a shot's landing and what it brings down.
const PAUSE: Ms = 50.0;
/// With no more rows than this to spare, a screen reader is told how many.
const FEW_ROWS: i32 = 2;

/// Blows a bubble up in its place, in a wave from the middle of the ceiling. Gives the time that it is full.
pub(in crate::view) fn inflate(clip: &mut Clip, start: Ms, layout: Layout) -> Ms {
    let from_middle = clip.draw.at - Point::new(f32::from(layout.width) / 2.0, 0.0);
    let start = start + 110.0 * from_middle.length().sqrt();
    flourish::appear(clip, start, 220.0);
    start + 220.0
}

impl Director<'_> {
    /// Takes the press and the warnings to where the move leaves them, unless they have already gone.
    pub(super) fn move_rig(&mut self, start: Ms) {
        for (part, to) in std::mem::take(&mut self.machinery).into_iter().zip(picture::machinery(&self.turn.after)) {
            let clip = self.timeline.clip(part);
            if !clip.draw.looks_like(&to) {
                clip.move_to(start, PRESS_TIME, to.at, PRESS_EASE).stretch_to(start, PRESS_TIME, to.scale, PRESS_EASE);
                clip.fade_to(start, PRESS_TIME, to.alpha, Ease::Out);
            }
        }
    }

    /// Moves every hanging bubble to its cell under a new layout.
    pub(super) fn rehang(&mut self, start: Ms, length: Ms, layout: Layout, ease: Ease) {
        self.layout = layout;
        for (&cell, hanging) in &self.hanging {
            for part in hanging.parts() {
                self.timeline.clip(part).move_to(start, length, field::centre(layout, cell), ease);
            }
        }
        self.now = start + length;
    }

    pub(super) fn lower_ceiling(&mut self, layout: Layout) {
        let start = self.now + PAUSE;
        self.move_rig(start);
        self.rehang(start, PRESS_TIME, layout, PRESS_EASE);
        for (end, inward) in self.beam_ends().into_iter().zip([1.0, -1.0]) {
            let steam = Burst::sparks(Sprite::new("fx-smoke"), end, 5);
            self.timeline.burst(self.now, Burst { size: 0.9, speed: 1.6, drift: Point::new(inward, -0.8), ..steam });
        }
        self.timeline.sound(start, sound::CEILING);
        self.timeline.shake(self.now, 0.2);
        self.timeline.vibrate(self.now, Vibration::Power);
        self.timeline.say(text::lowered().to_owned());
    }

    pub(super) fn push_row(&mut self, layout: Layout, row: &[Colour]) {
        let start = self.now + PAUSE;
        let lowered = |(cell, bubble): (Cell, _)| (Cell::new(cell.col, cell.row + 1), bubble);
        self.hanging = std::mem::take(&mut self.hanging).into_iter().map(lowered).collect();
        for (cell, &colour) in layout.row(0).zip(row) {
            let mut draw = picture::bubble(layout, (cell, Bubble::Coloured(colour)));
            draw.at.y -= PITCH;
            self.hanging.insert(cell, Hanging::bare(self.timeline.enter(start, draw)));
        }
        self.rehang(start, PRESS_TIME, layout, Ease::Back);
        self.timeline.sound_up(start, sound::CEILING, 2);
        self.timeline.shake(start + PRESS_TIME / 2.0, 0.1);
        self.timeline.say(text::new_row().to_owned());
    }

    pub(super) fn refill(&mut self, swept: &[(Cell, Bubble)], layout: Layout, bubbles: &[(Cell, Bubble)]) {
        let start = self.now;
        self.let_fall(swept);
        self.move_rig(start);
        self.layout = layout;
        for &(cell, bubble) in bubbles {
            let actor = self.timeline.enter(start, picture::bubble(layout, (cell, bubble)));
            self.now = self.now.max(inflate(self.timeline.clip(actor), start + 100.0, layout));
            self.hanging.insert(cell, Hanging::bare(actor));
        }
        self.timeline.say(text::new_board().to_owned());
    }

    /// Sounds the alarm when this shot has brought the ceiling or a new row near.
    pub(super) fn warn(&mut self) {
        let (before, after) = (&self.turn.before, &self.turn.after);
        if after.board().headroom() <= FEW_ROWS {
            self.timeline.say(text::near_line(after.board().headroom()));
        }
        let (ceiling, row) = (after.shots_until_ceiling(), after.misses_until_row());
        let Some(left) = ceiling.into_iter().chain(row).min().filter(|_| after.warns()) else { return };
        let words = match ceiling {
            Some(shots) if shots == left => text::ceiling_in(left),
            _ if row != before.misses_until_row() => text::row_in(left),
            _ => return,
        };
        let start = self.now;
        for bubble in self.hanging.values().flat_map(|hanging| hanging.parts()) {
            self.timeline.clip(bubble).move_by(start, PRESS_TIME, Point::new(0.07 / left as f32, 0.0), Ease::Wobble);
        }
        for (end, delay) in self.beam_ends().into_iter().flat_map(|end| [(end, 0.0), (end, 420.0)]) {
            let lamp = Sprite::coloured("fx-glow", Colour::Red);
            flourish::bloom(&mut self.timeline, start + delay, 400.0, lamp, end, [0.8, 1.7]);
        }
        let above_launcher = field::pivot(self.layout) - Point::new(0.0, field::MUZZLE + 0.6);
        self.caption(start, &words, above_launcher, Ink::Gold);
        self.timeline.sound_up(start, sound::WARN, u32::from(left == 1));
    }

    fn beam_ends(&self) -> [Point; 2] {
        let y = field::length(self.layout.ceiling()) - BEAM / 2.0;
        [Point::new(0.3, y), Point::new(self.well.max.x - 0.3, y)]
    }

    /// A few words that stay for a second, inside the walls. A screen reader hears them too.
    pub(super) fn caption(&mut self, start: Ms, words: &str, at: Point, ink: Ink) {
        let letters = words.chars().count() as f32;
        let height = (0.55 * flourish::lettering(self.well)).min(1.8 * self.well.size().x / letters);
        let margin = Point::new(0.27 * height * letters, height);
        let at = Rect { min: self.well.min + margin, max: self.well.max - margin }.nearest(at);
        let clip = self.timeline.effect(start, Draw::text(words, at, height, ink));
        flourish::appear(clip, start, 180.0);
        clip.fade_to(start + 900.0, 200.0, 0.0, Ease::In);
        self.timeline.say(words.to_owned());
    }
}
