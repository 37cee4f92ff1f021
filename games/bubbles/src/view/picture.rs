//! The field at rest: its frame, the press, the deadline, the bubbles and the launcher.

use crate::rules::{Bubble, Bubbles, COLOURS, Cover, Layout, Shot};
use tilefair_core::{Cell, Colour, Game};

use super::field::{self, BEAM, LOFT, PITCH};
use tilefair_scene::common::flourish;
use tilefair_scene::{Draw, Layer, Point, Rect, Rgba, Shape, Sprite};

pub(super) const BORDER: f32 = 0.13;
/// The scale of the next bubble.
pub(super) const WAITING: f32 = 0.7;
pub(super) const BARREL: Sprite = Sprite::new("bubbles-barrel");
pub(super) const FIREFLY: Sprite = Sprite::new("bubbles-firefly");

pub(super) const BRASS: [Rgba; 2] = [Rgba(0xffd9_70ff), Rgba(0xb866_14ff)];
pub(super) const DUSK: [Rgba; 2] = [Rgba(0x2012_48ff), Rgba(0x5a22_5cff)];
const ALARM: Rgba = Rgba(0xff30_48ff);

pub(super) fn sprite(bubble: Bubble) -> Sprite {
    match bubble {
        Bubble::Coloured(colour) => Sprite::coloured("bubbles-bubble", colour),
        Bubble::Stone => Sprite::new("bubbles-stone"),
        Bubble::Bomb => Sprite::new("bubbles-bomb"),
    }
}

pub(super) fn bubble(layout: Layout, (cell, bubble): (Cell, Bubble)) -> Draw {
    Draw::sprite(sprite(bubble), field::centre(layout, cell)).on(Layer::Pieces).of(cell)
}

/// What a cover puts over its bubble. A firefly is part of the bubble's own sprite.
pub(super) fn overlay(cover: Cover) -> Option<Sprite> {
    match cover {
        Cover::Firefly => None,
        Cover::Cage | Cover::CagedFirefly => Some(Sprite::new("bubbles-cage")),
        Cover::Chameleon(next) => Some(Sprite::coloured("bubbles-chameleon", next)),
    }
}

/// One of a game's bubbles, and then its overlay if it has one.
pub(super) fn hanging(game: &Bubbles, (cell, kind): (Cell, Bubble)) -> impl Iterator<Item = Draw> + use<> {
    let (mut draw, cover) = (bubble(game.layout(), (cell, kind)), game.cover(cell));
    if let (Bubble::Coloured(colour), true) = (kind, cover.is_some_and(Cover::has_firefly)) {
        draw.shape = Shape::Sprite(Sprite::coloured("bubbles-firefly", colour));
    }
    let over = cover.and_then(overlay).map(|sprite| Draw::sprite(sprite, draw.at).on(Layer::Pieces));
    std::iter::once(draw).chain(over)
}

/// The highest row that is drawn: on a tall board, the one in the loft.
pub(super) fn first_row(layout: Layout) -> u8 {
    layout.hidden_rows().saturating_sub(1)
}

pub(super) fn shot(shot: Shot, at: Point) -> Draw {
    let sprite = match shot {
        Shot::Coloured(colour) => sprite(Bubble::Coloured(colour)),
        Shot::Rainbow => Sprite::new("bubbles-rainbow"),
    };
    Draw::sprite(sprite, at).on(Layer::Held)
}

/// The colour of one of a series of dots or sparks: a rainbow's take each in turn.
pub(super) fn tint(shot: Shot, place: usize) -> Colour {
    match shot {
        Shot::Coloured(colour) => colour,
        Shot::Rainbow => COLOURS[place % (COLOURS.len() - 1)],
    }
}

pub(super) fn pieces(game: &Bubbles, cradle: Point) -> Vec<Draw> {
    let layout = game.layout();
    let mut draws: Vec<Draw> = machinery(game).into_iter().filter(Draw::is_visible).collect();
    let shown = game.bubbles().into_iter().filter(|(cell, _)| cell.row >= first_row(layout));
    draws.extend(shown.flat_map(|each| hanging(game, each)));
    draws.extend(launcher(layout, cradle));
    if !game.status().has_ended() {
        draws.extend([shot(game.loaded(), field::pivot(layout)), waiting(game.next(), cradle)]);
    }
    draws
}

/// The cradle, the stand and the upright barrel.
pub(super) fn launcher(layout: Layout, cradle: Point) -> [Draw; 3] {
    let pivot = field::pivot(layout);
    [(Sprite::new("bubbles-cradle"), cradle), (Sprite::new("bubbles-base"), pivot), (BARREL, pivot)]
        .map(|(sprite, at)| Draw::sprite(sprite, at).on(Layer::Held))
}

pub(super) fn waiting(next: Shot, cradle: Point) -> Draw {
    shot(next, cradle).scaled(WAITING)
}

/// The press and the warnings. Every state of one game gives the same parts in the same order, some of them
/// invisible, so that each can move from one state to the next.
pub(super) fn machinery(game: &Bubbles) -> Vec<Draw> {
    let mut draws = press(game.layout(), field::well(game).min.y, game.warns() && !game.status().has_ended());
    if game.is_tall() {
        let is_up_there = f32::from(u8::from(game.layout().hidden_rows() > 0));
        draws.iter_mut().for_each(|draw| draw.alpha *= 1.0 - is_up_there);
        draws.extend(top_wall(game.layout()).map(|draw| draw.on(Layer::Covers).faded(is_up_there)));
    }
    draws.extend(danger(game.layout(), game.board().headroom()));
    draws
}

/// The cord that shots bounce off at the top of a tall board's view, and the haze behind it.
fn top_wall(layout: Layout) -> impl Iterator<Item = Draw> {
    let loft = Rect::new(Point::new(0.0, -LOFT), Point::new(layout.width.into(), LOFT));
    let haze = Draw::shaded(loft, 0.0, [DUSK[0].with_alpha(0xe0), DUSK[0].with_alpha(0x60)], Rgba::CLEAR);
    std::iter::once(haze).chain(strip("bubbles-wall", layout, -0.08))
}

/// It fills the well from `top` down to the ceiling.
fn press(layout: Layout, top: f32, warns: bool) -> Vec<Draw> {
    let (width, ceiling) = (f32::from(layout.width), field::length(layout.ceiling().max(0)));
    let drop = ceiling - BEAM - top;
    let plate = drop.min(PITCH);
    let upright = |x: f32, across: f32, tones: [u32; 2]| {
        let bar = Draw::shaded(Rect::new(Point::ZERO, Point::new(across, 1.0)), 0.0, tones.map(Rgba), Rgba::CLEAR);
        Draw { at: Point::new(x, top + drop / 2.0), ..bar.stretched(Point::new(1.0, drop)) }
    };
    let mut draws = vec![upright(width / 2.0, width, [0x0e08_1cff, 0x261a_38ff])];
    for x in [0.22 * width, 0.78 * width] {
        draws.extend([upright(x, 0.5, [0x3526_4aff, 0x9783_aeff]), upright(x - 0.1, 0.1, [0x9783_aeff, 0xf0e6_ffff])]);
    }
    let plates = strip("bubbles-ceiling", layout, ceiling - BEAM - plate / 2.0);
    draws.extend(plates.map(|draw| draw.stretched(Point::new(1.0, plate))));
    draws.extend(strip("bubbles-beam", layout, ceiling - BEAM / 2.0));
    draws.extend(strip("bubbles-hazard", layout, ceiling - BEAM / 2.0).map(|draw| draw.faded(u8::from(warns).into())));
    draws.into_iter().map(|draw| draw.on(Layer::Covers)).collect()
}

/// One sprite repeated from wall to wall.
pub(super) fn strip(id: &'static str, layout: Layout, y: f32) -> impl Iterator<Item = Draw> {
    (0..layout.width).map(move |col| Draw::sprite(Sprite::new(id), Point::new(f32::from(col) + 0.5, y)))
}

/// The deadline turns red, and glows more as the bubbles near it.
fn danger(layout: Layout, headroom: i32) -> [Draw; 2] {
    let (width, line) = (f32::from(layout.width), field::length(layout.deadline()));
    let heat = (1.0 - headroom as f32 / 3.0).clamp(0.0, 1.0);
    let haze = Rect::new(Point::new(0.0, line - 2.0), Point::new(width, 2.0));
    let wire = Rect::around(Point::new(width / 2.0, line), Point::new(width, 0.12));
    [
        Draw::shaded(haze, 0.0, [ALARM.with_alpha(0), ALARM.with_alpha(0xa0)], Rgba::CLEAR).faded(heat),
        Draw::shaded(wire, 0.0, [Rgba(0xffb0_a0ff), ALARM], Rgba::CLEAR).faded(heat.ceil()),
    ]
    .map(|draw| draw.on(Layer::Marks))
}

pub(super) fn backdrop(game: &Bubbles) -> Vec<Draw> {
    let layout = game.layout();
    let (well, line) = (field::well(game), field::length(layout.deadline()));
    let mut draws = flourish::frame(well, BORDER, BRASS, DUSK);
    let stripe = |col: u8| Rect::new(Point::new(col.into(), 0.0), Point::new(1.0, line));
    let canvas = [Rgba(0xffff_ff02), Rgba(0xffc0_d012)];
    draws.extend((1..layout.width).step_by(2).map(|col| Draw::shaded(stripe(col), 0.0, canvas, Rgba::CLEAR)));
    let deck = Rect { min: Point::new(0.0, line), max: well.max };
    draws.push(Draw::shaded(deck, 0.2, [Rgba(0x1c0a_2ca0), Rgba(0x1c0a_2c30)], Rgba::CLEAR));
    let dash = |half: u8| Rect::around(Point::new(0.25 + f32::from(half) / 2.0, line), Point::new(0.3, 0.07));
    draws.extend((0..2 * layout.width).map(|half| Draw::panel(dash(half), 0.035, Rgba(0xffd9_a0b0))));
    draws
}
