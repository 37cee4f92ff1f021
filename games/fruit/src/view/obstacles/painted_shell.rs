use super::spec::{ObstacleView, Removal};
use crate::view::help::{Help, HelpPicture};
use crate::view::listed;
use crate::{sound, text};

pub const VIEW: ObstacleView = ObstacleView {
    sprites: &[
        "fruit-painted-r",
        "fruit-painted-g",
        "fruit-painted-b",
        "fruit-painted-y",
        "fruit-painted-p",
        "fruit-painted-o",
    ],
    brushes: text::painted_shells,
    goal: text::painted_shell_goal,
    describe: |_, stack| listed(text::painted_shells(), stack.variant.into()).to_owned(),
    help: Some(Help {
        heading: text::help_painted_shell,
        body: text::help_painted_shell_body,
        picture: HelpPicture::Move { board: "GBYP\nPYRG\nRRBO\nSAPB", made: "c2-c3" },
    }),
    crumb: "fruit-chip-shell",
    hit_sound: sound::PAINTED_SHELL,
    removal: Removal::burst,
    action: None,
};
