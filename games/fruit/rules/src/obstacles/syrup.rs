//! Syrup lies under a cell, and is wiped up a layer at a time.

use super::spec::{HitBy, ObstacleSpec, Placement};

pub const SPEC: ObstacleSpec = ObstacleSpec {
    name: "syrup",
    placement: Placement::Floor,
    symbols: &['1', '2'],
    hit_by: HitBy::Contact,
    is_goal: true,
    when_missed: None,
};
