use super::spec::{ActionView, ObstacleView, Removal};
use crate::view::help::{Help, HelpPicture};
use crate::view::listed;
use crate::{sound, text};

pub const VIEW: ObstacleView = ObstacleView {
    sprites: &[
        "fruit-crab-left-1",
        "fruit-crab-left-2",
        "fruit-crab-right-1",
        "fruit-crab-right-2",
        "fruit-crab-up-1",
        "fruit-crab-up-2",
        "fruit-crab-down-1",
        "fruit-crab-down-2",
    ],
    brushes: text::crab_brushes,
    goal: text::crab_goal,
    describe: |_, stack| text::crab(stack.layers, listed(text::directions(), stack.variant.into())),
    help: Some(Help {
        heading: text::help_crab,
        body: text::help_crab_body,
        picture: HelpPicture::Move { board: "G>YP\nPYBG\nBGRO\nRRPB", made: "c3-c4" },
    }),
    crumb: "fruit-chip-crab",
    hit_sound: sound::CRAB,
    removal: Removal::burst,
    action: Some(ActionView { sound: sound::SCUTTLE, describe: text::crab_walked }),
};
