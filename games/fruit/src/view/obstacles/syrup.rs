use super::spec::ObstacleView;
use crate::view::help::{Help, HelpPicture};
use crate::{sound, text};

pub const VIEW: ObstacleView = ObstacleView {
    sprites: &["fruit-syrup-1", "fruit-syrup-2"],
    brushes: text::syrup_brushes,
    goal: text::syrup_goal,
    describe: |contents, stack| text::on_syrup(contents, stack.layers),
    help: Some(Help {
        heading: text::help_syrup,
        body: text::help_syrup_body,
        picture: HelpPicture::Sprites(&["fruit-syrup-2", "fruit-syrup-1"]),
    }),
    crumb: "fruit-chip-syrup",
    hit_sound: sound::SYRUP,
    removal: |timeline, removal| removal.fade_at_scale(timeline, 0.4),
    action: None,
};
