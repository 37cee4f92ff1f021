//! Keeps words of praise and floating points from covering each other.

use std::ops::Range;

use crate::timeline::{Clip, Ms, Timeline};
use crate::{Rect, Shape};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lettering {
    Points,
    Words,
}

/// The height within `room`, nearest to `wanted`, at which something covers least of that lettering during a time.
/// `extent` is how far the thing reaches above and below its own height.
pub(super) fn clear_of(
    kind: Lettering,
    timeline: &Timeline,
    time: Range<Ms>,
    wanted: f32,
    extent: Range<f32>,
    room: Rect,
) -> f32 {
    const STEPS: u8 = 24;
    let is_on_show = |clip: &&Clip| clip.from < time.end && time.start < clip.last_change();
    let taken: Vec<Range<f32>> =
        timeline.effects().iter().filter(is_on_show).filter_map(|clip| band(clip, kind)).collect();
    let cost = |y: f32| {
        let overlap =
            |band: &Range<f32>| ((y + extent.end).min(band.end) - (y + extent.start).max(band.start)).max(0.0);
        100.0 * taken.iter().map(overlap).sum::<f32>() + (y - wanted).abs()
    };
    let heights = (0..=STEPS).map(|step| room.min.y + room.size().y * f32::from(step) / f32::from(STEPS));
    let cheaper = |best: (f32, f32), next: (f32, f32)| if next.1 < best.1 { next } else { best };
    heights.map(|y| (y, cost(y))).fold((wanted, cost(wanted)), cheaper).0
}

/// The heights that lettering of this kind passes through as it floats up.
fn band(clip: &Clip, kind: Lettering) -> Option<Range<f32>> {
    let Shape::Text { height, .. } = &clip.draw.shape else { return None };
    let found = if clip.shows_points { Lettering::Points } else { Lettering::Words };
    let top = clip.at(clip.last_change() - 1.0)?.at.y;
    (found == kind).then(|| top - height / 2.0..clip.draw.at.y + height / 2.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::flourish;
    use crate::{Ink, Point};

    #[test]
    fn praise_and_points_keep_apart_whichever_comes_first() {
        let bounds = Rect::new(Point::both(0.0), Point::both(8.0));
        for (row, praise_first) in (0..8_u8).flat_map(|row| [(row, true), (row, false)]) {
            let mut timeline = Timeline::new(Vec::new());
            for is_praise in [praise_first, !praise_first] {
                if is_praise {
                    flourish::banner(&mut timeline, 0.0, bounds, "Great!", Ink::White, Some("Combo ×2"));
                } else {
                    flourish::score(&mut timeline, 0.0, 120, Point::new(4.0, f32::from(row) + 0.5), Ink::Gold, bounds);
                }
            }
            let bands = |kind| timeline.effects().iter().filter_map(move |clip| band(clip, kind));
            let points = bands(Lettering::Points).next().unwrap();
            assert!(
                bands(Lettering::Words).all(|words| words.end <= points.start || points.end <= words.start),
                "{row}"
            );
        }
    }
}
