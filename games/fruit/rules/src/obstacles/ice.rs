//! Ice holds a fruit still, and keeps it out of matches.

use super::spec::{HitBy, ObstacleSpec, Placement};

pub const SPEC: ObstacleSpec = ObstacleSpec {
    name: "ice",
    placement: Placement::Cover { fruit_can_match: false },
    symbols: &['1', '2'],
    hit_by: HitBy::ContactOrMatchBeside,
    is_goal: true,
    when_missed: None,
};
