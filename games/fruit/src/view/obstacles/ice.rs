use super::spec::{ObstacleView, Removal};
use crate::{sound, text};

pub const VIEW: ObstacleView = ObstacleView {
    sprites: &["fruit-ice-1", "fruit-ice-2"],
    brushes: text::ice_brushes,
    goal: text::ice_goal,
    describe: |fruit, stack| text::iced(fruit, stack.layers),
    help: None,
    crumb: "fruit-chip-ice",
    hit_sound: sound::ICE,
    removal: Removal::burst,
    action: None,
};
