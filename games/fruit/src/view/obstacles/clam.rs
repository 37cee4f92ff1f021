use super::spec::{ObstacleView, Removal};
use crate::view::help::{Help, HelpPicture};
use crate::{sound, text};

pub const VIEW: ObstacleView = ObstacleView {
    sprites: &["fruit-clam"],
    brushes: || vec![text::clam()],
    goal: text::clam_goal,
    describe: |_, _| text::clam().to_owned(),
    help: Some(Help {
        heading: text::help_clam,
        body: text::help_clam_body,
        picture: HelpPicture::Sprites(&["fruit-clam", "fruit-pearl-large"]),
    }),
    crumb: "fx-spark-w",
    hit_sound: sound::CLAM,
    removal: Removal::burst,
    action: None,
};
