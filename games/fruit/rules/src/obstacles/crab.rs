//! A crab takes two hits, and walks or turns round after each move that misses it.

use super::spec::{Action, Form, HitBy, ObstacleSpec, Placement, Wear};
use crate::direction::Direction;

pub const SPEC: ObstacleSpec = ObstacleSpec {
    name: "crab",
    placement: Placement::Fixed,
    form: Form::Facing { hits: 2 },
    symbols: &Direction::SYMBOLS,
    hit_by: HitBy::ContactOrMatchBeside,
    wear: Wear::Breaks,
    when_missed: Some(Action::Walk),
};
