use super::spec::{ObstacleView, Removal};
use crate::view::help::{Help, HelpPicture};
use crate::{sound, text};

pub const VIEW: ObstacleView = ObstacleView {
    sprites: &["fruit-shell-1", "fruit-shell-2", "fruit-shell-3"],
    brushes: text::shell_brushes,
    goal: text::shell_goal,
    describe: |_, stack| text::shell(stack.layers),
    help: Some(Help {
        heading: text::help_shell,
        body: text::help_shell_body,
        picture: HelpPicture::Sprites(&["fruit-shell-3", "fruit-shell-2", "fruit-shell-1"]),
    }),
    crumb: "fruit-chip-shell",
    hit_sound: sound::SHELL,
    removal: Removal::burst,
    action: None,
};
