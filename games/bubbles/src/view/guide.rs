//! The dotted line of a shot, as the rules fly it.

use crate::rules::{Bubbles, Flight, Shot};
use tilefair_core::Colour;

use super::field::{self, MUZZLE, Track};
use super::picture;
use tilefair_scene::{Draw, Layer, Point, Sprite};

const GAP: f32 = 0.46;
/// A long, flat shot spreads its dots out rather than draw more than this.
const MOST_DOTS: f32 = 70.0;

/// The dots, a bigger one at each bounce, and a ghost of the bubble in its landing cell.
pub(super) fn whole(game: &Bubbles, flight: &Flight) -> Vec<Draw> {
    let Some(cell) = flight.cell else { return faint(game, flight) };
    let landing = field::centre(game.layout(), cell);
    let mut draws = dots(&Track::of(flight), game.loaded());
    draws.extend([picture::shot(game.loaded(), landing).faded(0.5).on(Layer::Marks), target(landing)]);
    draws
}

/// The dots alone, for aiming while the last shot is still being shown, and for a shot that would be lost.
pub(super) fn faint(game: &Bubbles, flight: &Flight) -> Vec<Draw> {
    dots(&Track::of(flight), game.loaded()).into_iter().map(|dot| dot.faded(0.4)).collect()
}

/// A suggested shot, in white so that it is told from the player's own aim.
pub(super) fn hint(game: &Bubbles, flight: &Flight) -> Vec<Draw> {
    let mut draws = dots(&Track::of(flight), Shot::Coloured(Colour::White));
    if let Some(landing) = flight.cell.map(|cell| field::centre(game.layout(), cell)) {
        draws.push(Draw::sprite(Sprite::coloured("fx-glow", Colour::Yellow), landing).on(Layer::Marks));
        draws.push(target(landing));
    }
    draws
}

/// A drag along a shot's first leg.
pub(super) fn stroke(flight: &Flight) -> (Point, Point) {
    let [(_, pivot), (length, corner)] = Track::of(flight).legs().next().unwrap_or_default();
    let along = |flown: f32| pivot.lerp(corner, flown / length.max(f32::EPSILON));
    let end = length.clamp(MUZZLE + 0.6, 5.0);
    (along(0.5 * end), along(end))
}

pub(super) fn dots(track: &Track, shot: Shot) -> Vec<Draw> {
    let dot = |(place, at), scale| {
        Draw::sprite(Sprite::coloured("fx-dot", picture::tint(shot, place)), at).scaled(scale).on(Layer::Marks)
    };
    let (gap, end) = (GAP.max(track.length() / MOST_DOTS), track.length() - 0.4);
    let is_clear = |flown: f32| track.bounces().all(|(corner, _)| (corner - flown).abs() > 0.6 * GAP);
    let line = track.every(MUZZLE + 0.25, gap).filter(|&(flown, _)| flown < end && is_clear(flown));
    let line = line.map(|(_, at)| at).enumerate().map(|each| dot(each, 0.42));
    line.chain(track.bounces().map(|(_, at)| at).enumerate().map(|each| dot(each, 0.66))).collect()
}

fn target(at: Point) -> Draw {
    Draw::sprite(Sprite::new("bubbles-target"), at).on(Layer::Marks)
}
