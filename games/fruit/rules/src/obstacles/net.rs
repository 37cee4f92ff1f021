//! A net holds a fruit still. The fruit can be matched, which removes the net.

use super::spec::{HitBy, ObstacleSpec, Placement};

pub const SPEC: ObstacleSpec = ObstacleSpec {
    name: "net",
    placement: Placement::Cover { fruit_can_match: true },
    symbols: &['N'],
    hit_by: HitBy::Contact,
    is_goal: true,
    when_missed: None,
};
