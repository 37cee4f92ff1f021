use tilefair_core::Colour;
use tilefair_games::stars::Setup;
use tilefair_text::{stars as words, studio as text};

use super::{ERASER, Kit, Layer, SECONDS, STAR_SCORES, Swatches, coloured, moves, number};
use crate::{Control, Field, Section};

pub(super) static KIT: Kit = Kit {
    widths: Setup::SIDES,
    heights: Setup::SIDES,
    palette: &[Swatches {
        title: words::TITLE,
        brushes: &[
            coloured(Colour::Red, "stars-star-r"),
            coloured(Colour::Green, "stars-star-g"),
            coloured(Colour::Blue, "stars-star-b"),
            coloured(Colour::Yellow, "stars-star-y"),
            coloured(Colour::Purple, "stars-star-p"),
            coloured(Colour::Orange, "stars-star-o"),
            coloured(Colour::Cyan, "stars-star-c"),
            coloured(Colour::White, "stars-star-w"),
            coloured(Colour::Magenta, "stars-star-m"),
            ERASER,
        ],
    }],
    sections: &[
        Section {
            title: text::GOAL,
            fields: &[
                Field::new("mode", text::MODE, MODES).excluding("target"),
                Field::new("target", text::TARGET, number(50, *Setup::TARGETS.end(), 50, 1000)),
            ],
        },
        Section { title: text::LIMIT, fields: &[moves(words::POPS), SECONDS] },
        STAR_SCORES,
    ],
    advice: text::ADVICE_STARS,
    layers: &[Layer::Board],
    blank: '.',
    starter: ("mode = \"challenge\"\nwidth = 8\nheight = 8\nmoves = 12\ntarget = 1500\n", 0),
};

const MODES: Control = Control::Choice(&[
    ("classic", words::CLASSIC),
    ("challenge", words::CHALLENGE),
    ("clear", words::CLEAR),
    ("timed", words::TIMED),
    ("endless", words::ENDLESS),
]);
