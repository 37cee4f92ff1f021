use tilefair_scene::common::flourish;
use tilefair_scene::timeline::{Burst, Ease, Timeline};
use tilefair_scene::{Draw, Layer, Sprite};

use super::spec::{ObstacleView, Removal};
use crate::view::help::{Help, HelpPicture};
use crate::{sound, text};

pub const VIEW: ObstacleView = ObstacleView {
    sprites: &["fruit-chest-1", "fruit-chest-2", "fruit-chest-3", "fruit-chest-4", "fruit-chest-5", "fruit-chest-6"],
    brushes: || vec![text::chest_brush()],
    goal: text::chest_goal,
    describe: |_, stack| text::chest(stack.layers),
    help: Some(Help {
        heading: text::help_chest,
        body: text::help_chest_body,
        picture: HelpPicture::Sprites(&["fruit-chest-6", "fruit-chest-2", "fruit-volcano"]),
    }),
    crumb: "fruit-coin",
    hit_sound: sound::CHEST,
    removal: fly_open,
    action: None,
};

/// The lid flies up on a shower of coins, and the open chest lingers above the falling fruit.
fn fly_open(timeline: &mut Timeline, Removal { actor, start, length }: Removal) {
    let Some(shut) = timeline.clip(actor).at(start) else { return };
    timeline.clip(actor).end(start);
    let clip = timeline.effect(start, Draw::sprite(Sprite::new("fruit-chest-open"), shut.at).on(Layer::Held));
    clip.scale_to(start, length, 1.15, Ease::Back).fade_to(start + 1.2 * length, length, 0.0, Ease::In);
    flourish::bloom(timeline, start, 2.0 * length, Sprite::new("fruit-sunburst"), shut.at, [0.8, 2.2]);
    timeline.burst(start, Burst { speed: 6.0, size: 0.55, ..Burst::crumbs(Sprite::new(VIEW.crumb), shut.at, 12) });
    timeline.sound(start, sound::CHEST_OPENS);
}
