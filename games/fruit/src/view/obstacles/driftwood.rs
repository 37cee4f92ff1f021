use tilefair_scene::timeline::{Ease, Timeline};
use tilefair_scene::{Draw, Layer, Point, Sprite};

use super::spec::{ObstacleView, Removal};
use crate::view::help::{Help, HelpPicture};
use crate::{sound, text};

pub const VIEW: ObstacleView = ObstacleView {
    sprites: &["fruit-driftwood"],
    brushes: || vec![text::driftwood()],
    goal: text::driftwood_goal,
    describe: |_, _| text::driftwood().to_owned(),
    help: Some(Help {
        heading: text::help_driftwood,
        body: text::help_driftwood_body,
        picture: HelpPicture::Move { board: "DBYP\nPYRG\nRRDO\nBGPB", made: "c2-c3" },
    }),
    crumb: "fruit-chip-driftwood",
    hit_sound: sound::DRIFTWOOD,
    removal: snap,
    action: None,
};

/// The log snaps in two, and its halves hop apart and tumble.
fn snap(timeline: &mut Timeline, Removal { actor, start, length }: Removal) {
    let Some(whole) = timeline.clip(actor).at(start) else { return };
    timeline.clip(actor).end(start);
    let flight = 1.5 * length;
    for (half, side) in [("fruit-driftwood-left", -1.0), ("fruit-driftwood-right", 1.0)] {
        let clip = timeline.effect(start, Draw::sprite(Sprite::new(half), whole.at).on(Layer::Held));
        clip.move_by(start, flight, Point::new(0.45 * side, 0.0), Ease::Out);
        clip.move_by(start, flight, Point::new(0.0, -0.25), Ease::There);
        clip.move_by(start, flight, Point::new(0.0, 0.4), Ease::In);
        clip.turn_to(start, flight, 0.8 * side, Ease::Out);
        clip.fade_to(start + 0.6 * flight, 0.4 * flight, 0.0, Ease::Linear);
    }
}
