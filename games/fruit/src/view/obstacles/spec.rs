//! What an obstacle's file says of how it looks, sounds and is spoken of.

use tilefair_core::Cell;
use tilefair_scene::timeline::{Actor, Ease, Ms, Timeline};
use tilefair_sound::Sound;

use crate::rules::Stack;
use crate::view::help::Help;

pub(crate) struct ObstacleView {
    /// With one hit left, with two, and so on; and the same again for each further colour or direction.
    pub sprites: &'static [&'static str],
    /// The editor's name for each of its characters.
    pub brushes: fn() -> Vec<&'static str>,
    /// The label of its goal's counter.
    pub goal: fn() -> &'static str,
    /// What a screen reader says, given the words for the rest of the cell.
    pub describe: fn(String, Stack) -> String,
    /// `None` where another obstacle's panel explains it too.
    pub help: Option<Help>,
    /// The sprite of the particles that a hit throws.
    pub crumb: &'static str,
    pub hit_sound: Sound,
    /// How its last layer goes.
    pub removal: fn(&mut Timeline, Removal),
    /// For an obstacle that acts by itself.
    pub action: Option<ActionView>,
}

pub(crate) struct ActionView {
    pub sound: Sound,
    /// What a screen reader says, given the cell that it acted on.
    pub describe: fn(Cell) -> String,
}

/// The last hit on an obstacle.
#[derive(Clone, Copy)]
pub(crate) struct Removal {
    pub actor: Actor,
    pub start: Ms,
    /// How long a fruit takes to clear in this wave.
    pub length: Ms,
}

impl Removal {
    /// Swells and fades.
    pub fn burst(timeline: &mut Timeline, removal: Removal) {
        removal.fade_at_scale(timeline, 1.35);
    }

    pub fn fade_at_scale(self, timeline: &mut Timeline, scale: f32) {
        let Removal { actor, start, length } = self;
        let clip = timeline.clip(actor).scale_to(start, length, scale, Ease::Out);
        clip.fade_to(start, 0.8 * length, 0.0, Ease::Linear).end(start + length);
    }
}
