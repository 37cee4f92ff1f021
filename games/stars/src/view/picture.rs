//! Stars' board at rest, in each theme.

use crate::rules::{Piece, Placed, Power, Stars};
use crate::text;
use tilefair_core::{Cell, Colour};

use super::obstacles;
use tilefair_scene::common::flourish;
use tilefair_scene::{DisplayOptions, Draw, Layer, Point, Rect, Rgba, Sprite};

/// The gap between the stars and the frame, and the gap with the frame.
pub(super) const PADDING: f32 = 0.05;
pub(super) const BORDER: f32 = 0.14;

/// The backdrops that have a frame and ambient motion of their own. The first stands in for any other.
const THEMES: [&str; 3] = ["space", "ocean", "forest"];

/// The frame's two tones and the floor's, for each theme.
const TONES: [([u32; 2], [u32; 2]); 3] = [
    ([0x9a8c_ffff, 0x4a35_b8ff], [0x120c_3cff, 0x231a_62ff]),
    ([0x7fe3_f0ff, 0x1a74_a8ff], [0x0420_3cff, 0x0838_5aff]),
    ([0xc9a2_66ff, 0x6440_20ff], [0x0a1c_22ff, 0x1432_2eff]),
];

#[derive(Clone, Copy)]
pub(super) struct Style {
    theme: usize,
}

impl Style {
    pub(super) fn of(options: &DisplayOptions) -> Style {
        let chosen = options.choices.get("stars-theme");
        Style { theme: THEMES.iter().position(|theme| chosen.is_some_and(|chosen| chosen == theme)).unwrap_or(0) }
    }

    pub(super) fn world(self) -> &'static str {
        THEMES[self.theme]
    }

    pub(super) fn sprite(self, colour: Colour) -> Sprite {
        Sprite::coloured("stars-star", colour)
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
