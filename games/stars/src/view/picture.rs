//! Stars' board at rest, in each theme and set of shapes.

use crate::rules::{Piece, Placed, Power, Stars};
use crate::text;
use tilefair_core::{Cell, Colour};

use super::obstacles;
use tilefair_scene::common::flourish;
use tilefair_scene::{Choice, DisplayOptions, Draw, Layer, Point, Rect, Rgba, Sprite};

/// The gap between the stars and the frame, and the gap with the frame.
pub(super) const PADDING: f32 = 0.05;
pub(super) const BORDER: f32 = 0.14;

pub(super) fn theme() -> Choice {
    Choice {
        id: "stars-theme",
        label: text::theme(),
        values: vec![("space", text::space(), None), ("ocean", text::ocean(), None), ("forest", text::forest(), None)],
    }
}

const SETS: [&str; 4] = ["stars-star", "stars-gem", "stars-sea", "stars-wood"];

pub(super) fn shapes() -> Choice {
    Choice {
        id: "stars-shapes",
        label: text::shapes(),
        values: vec![
            ("star", text::shape_star(), Some(Sprite::coloured(SETS[0], Colour::Yellow))),
            ("gem", text::shape_gem(), Some(Sprite::coloured(SETS[1], Colour::Red))),
            ("sea", text::shape_sea(), Some(Sprite::coloured(SETS[2], Colour::Yellow))),
            ("wood", text::shape_wood(), Some(Sprite::coloured(SETS[3], Colour::Red))),
        ],
    }
}

/// The frame's two tones and the floor's, for each theme.
const TONES: [([u32; 2], [u32; 2]); 3] = [
    ([0x9a8c_ffff, 0x4a35_b8ff], [0x120c_3cff, 0x231a_62ff]),
    ([0x7fe3_f0ff, 0x1a74_a8ff], [0x0420_3cff, 0x0838_5aff]),
    ([0xc9a2_66ff, 0x6440_20ff], [0x0a1c_22ff, 0x1432_2eff]),
];

#[derive(Clone, Copy)]
pub(super) struct Style {
    theme: usize,
    set: &'static str,
}

impl Style {
    pub(super) fn of(options: &DisplayOptions) -> Style {
        Style { theme: options.picked(&theme()), set: SETS[options.picked(&shapes())] }
    }

    pub(super) fn sprite(self, colour: Colour) -> Sprite {
        Sprite::coloured(self.set, colour)
    }

    /// Without its frost.
    pub(super) fn piece(self, Placed { cell, piece }: Placed) -> Draw {
        let sprite = match piece {
            Piece::Star(colour) | Piece::Frosted(colour) => self.sprite(colour),
            Piece::Meteor => Sprite::new(obstacles::METEOR),
            Piece::Moon => Sprite::new(obstacles::MOON),
        };
        Draw::piece(sprite, cell)
    }

    pub(super) fn backdrop(self, game: &Stars) -> Vec<Draw> {
        let (metal, floor) = TONES[self.theme];
        let (size, inside) = (game.size(), Rect::of(game.size()).grown(PADDING));
        let mut draws = flourish::frame(inside, BORDER - PADDING, metal.map(Rgba), floor.map(Rgba));
        draws.extend((1..size.width).step_by(2).map(|col| Draw::panel(column(game, col), 0.2, Rgba(0xffff_ff09))));
        draws
    }

    pub(super) fn pieces(self, game: &Stars) -> Vec<Draw> {
        let warning = |col| Draw::shaded(column(game, col), 0.2, [Rgba(0xff30_48c0), Rgba(0xff30_4800)], Rgba::CLEAR);
        let warnings = game.columns_in_danger().into_iter().map(|col| warning(col).on(Layer::Marks));
        let mut draws: Vec<Draw> = warnings.collect();
        for placed in game.pieces() {
            draws.push(self.piece(placed));
            if let Piece::Frosted(_) = placed.piece {
                draws.push(Draw::piece(Sprite::new(obstacles::FROST), placed.cell).on(Layer::Covers));
            }
        }
        draws
    }
}

fn column(game: &Stars, col: u8) -> Rect {
    Rect::new(Point::centre_of(Cell::new(col, 0)) - Point::both(0.5), Point::new(1.0, game.size().height.into()))
}

pub(super) fn power_sprite(power: Power) -> Sprite {
    Sprite::new(match power {
        Power::Bomb => "stars-bomb",
        Power::Shuffle => "stars-shuffle",
        Power::ColourBomb => "stars-colour",
    })
}

pub(super) fn power_name(power: Power) -> &'static str {
    match power {
        Power::Bomb => text::bomb(),
        Power::Shuffle => text::shuffle(),
        Power::ColourBomb => text::colour_bomb(),
    }
}
