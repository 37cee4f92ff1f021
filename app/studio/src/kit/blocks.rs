use tilefair_core::Colour;
use tilefair_games::blocks::SIZE;
use tilefair_text::{blocks as words, studio as text};

use super::{ERASER, Kit, Layer, SECONDS, STAR_SCORES, Swatches, brush, coloured, moves};
use crate::Section;

pub(super) static KIT: Kit = Kit {
    widths: SIZE.width..=SIZE.width,
    heights: SIZE.height..=SIZE.height,
    palette: &[Swatches {
        title: words::TITLE,
        brushes: &[
            brush('*', "blocks-gem", text::GEM),
            brush('#', "blocks-stone", text::STONE),
            coloured(Colour::Red, "blocks-block-r"),
            coloured(Colour::Green, "blocks-block-g"),
            coloured(Colour::Blue, "blocks-block-b"),
            coloured(Colour::Yellow, "blocks-block-y"),
            coloured(Colour::Purple, "blocks-block-p"),
            coloured(Colour::Orange, "blocks-block-o"),
            coloured(Colour::Cyan, "blocks-block-c"),
            coloured(Colour::White, "blocks-block-w"),
            coloured(Colour::Magenta, "blocks-block-m"),
            ERASER,
        ],
    }],
    sections: &[Section { title: text::LIMIT, fields: &[moves(text::MOVES), SECONDS] }, STAR_SCORES],
    advice: text::ADVICE_BLOCKS,
    layers: &[Layer::Board],
    blank: '.',
    starter: ("mode = \"puzzle\"\nmoves = 30\n", 0),
};
