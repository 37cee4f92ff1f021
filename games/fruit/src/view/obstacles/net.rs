use super::spec::{ObstacleView, Removal};
use crate::view::help::{Help, HelpPicture};
use crate::{sound, text};

pub const VIEW: ObstacleView = ObstacleView {
    sprites: &["fruit-net"],
    brushes: || vec![text::net()],
    goal: text::net_goal,
    describe: |fruit, _| text::netted(fruit),
    help: Some(Help {
        heading: text::help_covers,
        body: text::help_covers_body,
        picture: HelpPicture::Sprites(&["fruit-net", "fruit-ice-2", "fruit-ice-1"]),
    }),
    crumb: "fruit-chip-net",
    hit_sound: sound::NET,
    removal: Removal::burst,
    action: None,
};
