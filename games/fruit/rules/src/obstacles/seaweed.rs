//! Seaweed stays where it is, and spreads after each move that cuts none.

use super::spec::{Action, Form, HitBy, ObstacleSpec, Placement, Wear};

pub const SPEC: ObstacleSpec = ObstacleSpec {
    name: "seaweed",
    placement: Placement::Fixed,
    form: Form::Layered,
    symbols: &['%'],
    hit_by: HitBy::ContactOrMatchBeside,
    wear: Wear::Breaks,
    when_missed: Some(Action::Spread),
};
