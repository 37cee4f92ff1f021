use super::spec::{ObstacleView, Removal};
use crate::view::help::{Help, HelpPicture};
use crate::{sound, text};

pub const VIEW: ObstacleView = ObstacleView {
    sprites: &["fruit-reef"],
    brushes: || vec![text::reef()],
    goal: text::reef_goal,
    describe: |_, _| text::reef().to_owned(),
    help: Some(Help {
        heading: text::help_reef,
        body: text::help_reef_body,
        picture: HelpPicture::Move { board: "GBYP\nPYRG\n-GFF\nBGPB", made: "a3" },
    }),
    crumb: "fruit-chip-reef",
    hit_sound: sound::REEF,
    removal: Removal::burst,
    action: None,
};
