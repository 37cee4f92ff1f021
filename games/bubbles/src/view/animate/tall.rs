//! A tall board's view: its tour from the ceiling down as a level opens, and its climb back up.

use crate::rules::{Bubbles, Layout};
use crate::sound;
use crate::text;

use super::Director;
use crate::view::field::{self, BEAM, PITCH};
use crate::view::picture;
use tilefair_scene::timeline::{Clip, Ease, Ms, Timeline};
use tilefair_scene::{Layer, Point, Rect};

/// How long the top of the board is shown before the tour sets off.
const FIRST_LOOK: Ms = 550.0;

fn travel_time(rows: u8) -> Ms {
    260.0 * f32::from(rows).sqrt()
}

/// Shows the whole board once, so that the player knows what waits above.
pub(in crate::view) fn tour(game: &Bubbles, timeline: &mut Timeline) {
    let (layout, well) = (game.layout(), field::well(game));
    let (length, rise) = (1.8 * travel_time(layout.hidden_rows()), PITCH * f32::from(layout.hidden_rows()));
    let travel = |clip: &mut Clip| {
        clip.draw.at.y += rise;
        clip.move_by(FIRST_LOOK, length, Point::new(0.0, -rise), Ease::InOut);
    };
    for clip in timeline.clips() {
        match clip.draw.layer {
            Layer::Pieces => travel(clip),
            Layer::Covers => {
                let alpha = std::mem::take(&mut clip.draw.alpha);
                clip.fade_to(FIRST_LOOK + length - 300.0, 300.0, alpha, Ease::Out);
            }
            _ => {}
        }
    }
    let unseen = game.bubbles().into_iter().filter(|(cell, _)| cell.row < picture::first_row(layout));
    let beam = picture::strip("bubbles-beam", layout, -rise - BEAM / 2.0).map(|draw| draw.on(Layer::Pieces));
    for draw in unseen.flat_map(|each| picture::hanging(game, each)).chain(beam) {
        let actor = timeline.enter(0.0, draw);
        travel(timeline.clip(actor));
        show_only_in(well, timeline.clip(actor), FIRST_LOOK + length);
    }
    timeline.sound(FIRST_LOOK, sound::CLIMB);
    timeline.say(text::rows_above_now(layout.hidden_rows()));
}

/// Keeps a passing piece out of the frames in which it could not be seen, and of all after `end`.
fn show_only_in(well: Rect, clip: &mut Clip, end: Ms) {
    const STEPS: u8 = 32;
    let (step, room) = (end / f32::from(STEPS), well.grown(0.5));
    let is_inside = |time: &Ms| clip.at(*time).is_some_and(|draw| (room.min.y..room.max.y).contains(&draw.at.y));
    let mut times = (0..=STEPS).map(|count| step * f32::from(count)).filter(is_inside);
    let first = times.next().unwrap_or(0.0);
    let last = times.next_back().unwrap_or(first);
    clip.from = (first - step).max(0.0);
    clip.end((last + step).min(end));
}

impl Director<'_> {
    pub(super) fn raise_view(&mut self, layout: Layout) {
        let (start, length) = (self.now, travel_time(self.layout.hidden_rows() - layout.hidden_rows()));
        self.move_rig(start + length - 200.0);
        self.rehang(start, length, layout, Ease::InOut);
        self.timeline.sound(start, sound::CLIMB);
        self.timeline.say(match layout.hidden_rows() {
            0 => text::reached_ceiling().to_owned(),
            rows => text::rows_above_now(rows),
        });
    }
}
