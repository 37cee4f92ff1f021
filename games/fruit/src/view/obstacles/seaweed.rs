use super::spec::{ActionView, ObstacleView, Removal};
use crate::view::help::{Help, HelpPicture};
use crate::{sound, text};

pub const VIEW: ObstacleView = ObstacleView {
    sprites: &["fruit-seaweed"],
    brushes: || vec![text::seaweed()],
    goal: text::seaweed_goal,
    describe: |_, _| text::seaweed().to_owned(),
    help: Some(Help {
        heading: text::help_seaweed,
        body: text::help_seaweed_body,
        picture: HelpPicture::Sprites(&["fruit-seaweed"]),
    }),
    crumb: "fruit-chip-seaweed",
    hit_sound: sound::SEAWEED,
    removal: Removal::burst,
    action: Some(ActionView { sound: sound::SPREAD, describe: text::spread }),
};
