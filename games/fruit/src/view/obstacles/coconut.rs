use tilefair_scene::timeline::{Ease, Timeline};
use tilefair_scene::{Layer, Point};

use super::spec::{ObstacleView, Removal};
use crate::view::help::{Help, HelpPicture};
use crate::{sound, text};

pub const VIEW: ObstacleView = ObstacleView {
    sprites: &["fruit-coconut"],
    brushes: || vec![text::coconut()],
    goal: text::coconut_goal,
    describe: |_, _| text::coconut().to_owned(),
    help: Some(Help {
        heading: text::help_coconut,
        body: text::help_coconut_body,
        picture: HelpPicture::Move { board: ".N..\nGRYB\nRBGP\nPRYG", made: "a3-b3" },
    }),
    crumb: "fruit-leaf",
    hit_sound: sound::COCONUT,
    removal: drop_out,
    action: None,
};

/// It hops up, and then tumbles out through the bottom of the tray.
fn drop_out(timeline: &mut Timeline, Removal { actor, start, length }: Removal) {
    let flight = 2.0 * length;
    let clip = timeline.clip(actor).lift(start, Layer::Top).scale_to(start, flight, 1.3, Ease::There);
    clip.move_by(start, flight, Point::new(0.0, -0.45), Ease::There).move_by(
        start,
        flight,
        Point::new(0.0, 1.3),
        Ease::In,
    );
    clip.turn_to(start, flight, 2.2, Ease::Linear);
    clip.fade_to(start + 0.7 * flight, 0.3 * flight, 0.0, Ease::Linear).end(start + flight);
}
