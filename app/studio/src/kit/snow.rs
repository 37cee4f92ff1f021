use tilefair_games::snow::Setup;
use tilefair_text::{snow as words, studio as text};

use super::{Kit, Layer, Swatches, brush};
use crate::{Control, Field, Section};

pub(super) static KIT: Kit = Kit {
    widths: Setup::SIDES,
    heights: Setup::SIDES,
    palette: &[Swatches {
        title: words::TITLE,
        brushes: &[
            brush('*', "snow-lantern-lit", words::LANTERN),
            brush('A', "snow-a", words::FIR),
            brush('B', "snow-b", words::ROCK),
            brush('C', "snow-c", words::ICE),
        ],
    }],
    sections: &[Section {
        title: text::GOAL,
        fields: &[Field::new("mode", text::MODE, Control::Choice(&[("slide", words::SLIDE), ("leap", words::LEAP)]))],
    }],
    advice: text::ADVICE_SNOW,
    layers: &[Layer::Board],
    blank: 'A',
    starter: ("mode = \"slide\"\n", 0),
};
