//! Driftwood falls and can be swapped like a fruit, but never matches.

use super::spec::{HitBy, ObstacleSpec, Placement};

pub const SPEC: ObstacleSpec = ObstacleSpec {
    name: "driftwood",
    placement: Placement::Loose,
    symbols: &['D'],
    hit_by: HitBy::ContactOrMatchBeside,
    is_goal: true,
    when_missed: None,
};
