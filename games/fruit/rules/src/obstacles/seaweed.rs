//! Seaweed stays where it is, and spreads after each move that cuts none.

use super::spec::{Action, HitBy, ObstacleSpec, Placement};

pub const SPEC: ObstacleSpec = ObstacleSpec {
    name: "seaweed",
    placement: Placement::Fixed,
    symbols: &['%'],
    hit_by: HitBy::ContactOrMatchBeside,
    is_goal: true,
    when_missed: Some(Action::Spread),
};
