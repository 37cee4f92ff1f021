use tilefair_core::{Colour, Keys};
use tilefair_games::bubbles::Setup;
use tilefair_text::{bubbles as words, studio as text};

use super::{ERASER, Kit, Layer, SECONDS, STAR_SCORES, Swatches, brush, coloured, moves, number};
use crate::{Control, Field, Section};

pub(super) static KIT: Kit = Kit {
    widths: Setup::WIDTHS,
    heights: Setup::HEIGHTS,
    palette: &[Swatches {
        title: words::TITLE,
        brushes: &[
            coloured(Colour::Red, "bubbles-bubble-r"),
            coloured(Colour::Green, "bubbles-bubble-g"),
            coloured(Colour::Blue, "bubbles-bubble-b"),
            coloured(Colour::Yellow, "bubbles-bubble-y"),
            coloured(Colour::Purple, "bubbles-bubble-p"),
            coloured(Colour::Orange, "bubbles-bubble-o"),
            coloured(Colour::Cyan, "bubbles-bubble-c"),
            coloured(Colour::White, "bubbles-bubble-w"),
            brush('#', "bubbles-stone", text::STONE),
            brush('@', "bubbles-bomb", text::BOMB),
            ERASER,
        ],
    }],
    sections: &[
        Section {
            title: text::GOAL,
            fields: &[Field::new(
                "mode",
                text::MODE,
                Control::Choice(&[("puzzle", words::PUZZLE), ("endless", words::ENDLESS)]),
            )],
        },
        Section {
            title: text::LIMIT,
            fields: &[
                moves(words::SHOTS),
                SECONDS,
                Field::new("ceiling_every", text::CEILING_EVERY, number(1, *Keys::MOVES.end() as i64, 1, 8)),
            ],
        },
        Section {
            title: text::LAUNCHER,
            fields: &[
                Field::new("max_angle", text::MAX_ANGLE, ANGLES),
                Field::new("shots", text::FIRST_SHOTS, Control::Text),
            ],
        },
        STAR_SCORES,
    ],
    advice: text::ADVICE_BUBBLES,
    layers: &[Layer::Board],
    blank: '.',
    starter: ("width = 8\nheight = 4\nmoves = 25\n", 5),
};

const ANGLES: Control =
    Control::Number { least: 5, most: *Setup::MAX_ANGLES.end() as i64, step: 5, first: 60, default: Some(60) };
