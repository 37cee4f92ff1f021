//! Finds the parts of the picture that changed, so that only they are redrawn.

use std::hash::{Hash, Hasher};

use crate::{Draw, Rect, Shape};

/// Each area costs a clip and a pass over the draws.
const MOST_AREAS: usize = 6;

/// Remembers the last frame as a fingerprint and a rectangle for each draw.
#[derive(Default)]
pub struct Damage {
    last: Vec<(u64, Rect)>,
    next: Vec<(u64, Rect)>,
    areas: Vec<Rect>,
}

impl Damage {
    /// A few rectangles, none overlapping, that hold every difference from the last frame.
    /// `bounds` has an entry for each draw.
    pub fn since_last(&mut self, frame: &[Draw], bounds: &[Rect]) -> &[Rect] {
        self.areas.clear();
        self.next.clear();
        self.next.extend(frame.iter().map(fingerprint).zip(bounds.iter().copied()));
        self.next.sort_unstable_by_key(|(print, _)| *print);
        let (mut old, mut new) = (self.last.iter().peekable(), self.next.iter().peekable());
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
            add_area(&mut self.areas, *area);
        }
        std::mem::swap(&mut self.last, &mut self.next);
        &self.areas
    }
}

/// Joins an area with those that it overlaps, and with the nearest if there would be too many.
fn add_area(areas: &mut Vec<Rect>, mut new: Rect) {
    loop {
        let distance = |place: &usize| (areas[*place].centre() - new.centre()).length() as u32;
        let overlapped = areas.iter().position(|area| area.overlaps(new));
        let nearest = || (areas.len() == MOST_AREAS).then(|| (0..MOST_AREAS).min_by_key(distance))?;
        match overlapped.or_else(nearest) {
            Some(place) => new = new.union(areas.swap_remove(place)),
            None => return areas.push(new),
        }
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

    fn changed(damage: &mut Damage, frame: &[Draw]) -> Vec<Rect> {
        let bounds: Vec<Rect> = frame.iter().map(|draw| draw.bounds(|_| Point::both(1.0))).collect();
        damage.since_last(frame, &bounds).to_vec()
    }

    fn pieces(size: Size) -> Vec<Draw> {
        size.cells().map(|cell| Draw::piece(Sprite::new("snow-a"), cell)).collect()
    }

    fn square(col: u8, row: u8) -> Rect {
        Rect::around(Point::centre_of(Cell::new(col, row)), Point::both(1.0))
    }

    #[test]
    fn only_what_moved_appeared_or_left_is_damaged() {
        let (mut frame, mut damage) = (pieces(Size::new(5, 4)), Damage::default());
        assert_eq!(changed(&mut damage, &frame).into_iter().reduce(Rect::union), Some(Rect::of(Size::new(5, 4))));
        assert_eq!(changed(&mut damage, &frame), []);
        frame[6].at.x += 0.5;
        assert_eq!(changed(&mut damage, &frame), [Rect::new(Point::both(1.0), Point::new(1.5, 1.0))]);
        frame.remove(2);
        assert_eq!(changed(&mut damage, &frame), [square(2, 0)]);
    }

    #[test]
    fn changes_in_opposite_corners_leave_the_middle_alone() {
        let (frame, mut damage) = (pieces(Size::new(5, 4)), Damage::default());
        changed(&mut damage, &frame);
        let areas = changed(&mut damage, &frame[1..19]);
        assert!(areas.len() == 2 && areas.contains(&square(0, 0)) && areas.contains(&square(4, 3)), "{areas:?}");
    }

    #[test]
    fn many_changes_are_held_by_a_few_areas_that_do_not_overlap() {
        let scattered: Vec<Draw> = pieces(Size::new(13, 13)).into_iter().step_by(4).collect();
        let areas = changed(&mut Damage::default(), &scattered);
        assert!(areas.len() <= MOST_AREAS);
        for draw in scattered {
            let bounds = draw.bounds(|_| Point::both(1.0));
            assert_eq!(areas.iter().filter(|area| area.union(bounds) == **area).count(), 1, "{bounds:?}");
        }
        assert!(areas.iter().all(|area| areas.iter().filter(|other| other.overlaps(*area)).count() == 1));
    }
}
