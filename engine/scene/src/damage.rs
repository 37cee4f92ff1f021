//! Finds the part of the picture that changed, so that only it is redrawn.

use std::hash::{Hash, Hasher};

use crate::{Draw, Rect, Shape};

/// Remembers the last frame as a fingerprint and a rectangle for each draw.
#[derive(Default)]
pub struct Damage {
    last: Vec<(u64, Rect)>,
    next: Vec<(u64, Rect)>,
}

impl Damage {
    /// The rectangle that holds every difference from the last frame. `bounds` has an entry for each draw.
    pub fn since_last(&mut self, frame: &[Draw], bounds: &[Rect]) -> Option<Rect> {
        self.next.clear();
        self.next.extend(frame.iter().map(fingerprint).zip(bounds.iter().copied()));
        self.next.sort_unstable_by_key(|(print, _)| *print);
        let (mut old, mut new) = (self.last.iter().peekable(), self.next.iter().peekable());
        let mut changed: Option<Rect> = None;
        loop {
            let only_in_one = match (old.peek(), new.peek()) {
                (Some(a), Some(b)) if a.0 == b.0 => {
                    old.next();
                    new.next();
                    continue;
                }
                (Some(a), Some(b)) if a.0 < b.0 => old.next(),
                (Some(_), None) => old.next(),
                _ => new.next(),
            };
            let Some((_, area)) = only_in_one else { break };
            changed = Some(changed.map_or(*area, |so_far| so_far.union(*area)));
        }
        std::mem::swap(&mut self.last, &mut self.next);
        changed
    }
}

/// A multiply-and-rotate hash: the standard one is several times slower, and this runs for every draw of every frame.
struct Fingerprint(u64);

impl Hasher for Fingerprint {
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let word = chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
            self.0 = (self.0.rotate_left(26) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

fn fingerprint(draw: &Draw) -> u64 {
    let mut print = Fingerprint(1);
    let placing = [draw.at.x, draw.at.y, draw.scale.x, draw.scale.y, draw.turn, draw.alpha].map(f32::to_bits);
    (placing, draw.layer, draw.glows).hash(&mut print);
    match &draw.shape {
        Shape::Sprite(sprite) => sprite.hash(&mut print),
        Shape::Panel { size, radius, top, bottom, rim } => {
            ([size.x, size.y, *radius].map(f32::to_bits), top, bottom, rim).hash(&mut print);
        }
        Shape::Patch { cells, grow, radius, fill } => (cells, grow.to_bits(), radius.to_bits(), fill).hash(&mut print),
        Shape::Text { text, height, ink } => (text, height.to_bits(), ink).hash(&mut print),
    }
    print.finish()
}

#[cfg(test)]
mod tests {
    use tilefair_core::{Cell, Size};

    use super::*;
    use crate::{Point, Sprite};

    fn changed(damage: &mut Damage, frame: &[Draw]) -> Option<Rect> {
        let bounds: Vec<Rect> = frame.iter().map(|draw| draw.bounds(|_| Point::both(1.0))).collect();
        damage.since_last(frame, &bounds)
    }

    #[test]
    fn only_what_moved_appeared_or_left_is_damaged() {
        let mut frame: Vec<Draw> =
            Size::new(5, 4).cells().map(|cell| Draw::piece(Sprite::new("snow-a"), cell)).collect();
        let mut damage = Damage::default();
        assert_eq!(changed(&mut damage, &frame), Some(Rect::of(Size::new(5, 4))));
        assert_eq!(changed(&mut damage, &frame), None);
        frame[6].at.x += 0.5;
        assert_eq!(changed(&mut damage, &frame), Some(Rect::new(Point::both(1.0), Point::new(1.5, 1.0))));
        frame.remove(2);
        assert_eq!(
            changed(&mut damage, &frame),
            Some(Rect::around(Point::centre_of(Cell::new(2, 0)), Point::both(1.0)))
        );
    }
}
