//! Driftwood falls and can be swapped like a fruit, but never matches.

use super::spec::{Form, HitBy, ObstacleSpec, Placement, Wear};

pub const SPEC: ObstacleSpec = ObstacleSpec {
    name: "driftwood",
    placement: Placement::Loose,
    form: Form::Layered,
    symbols: &['D'],
    hit_by: HitBy::ContactOrMatchBeside,
    wear: Wear::Breaks,
    when_missed: None,
};
