//! Ice holds a fruit still, and keeps it out of matches.

use super::spec::{Form, HitBy, ObstacleSpec, Placement, Wear};

pub const SPEC: ObstacleSpec = ObstacleSpec {
    name: "ice",
    placement: Placement::Cover { fruit_can_match: false },
    form: Form::Layered,
    symbols: &['1', '2'],
    hit_by: HitBy::ContactOrMatchBeside,
    wear: Wear::Breaks,
    when_missed: None,
};
