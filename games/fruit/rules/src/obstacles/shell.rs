//! A shell stays where it is, and takes up to three hits.

use super::spec::{HitBy, ObstacleSpec, Placement};

pub const SPEC: ObstacleSpec = ObstacleSpec {
    name: "shell",
    placement: Placement::Fixed,
    symbols: &['1', '2', '3'],
    hit_by: HitBy::ContactOrMatchBeside,
    is_goal: true,
    when_missed: None,
};
