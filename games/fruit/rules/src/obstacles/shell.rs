//! A shell stays where it is, and takes up to three hits.

use super::spec::{Form, HitBy, ObstacleSpec, Placement, Wear};

pub const SPEC: ObstacleSpec = ObstacleSpec {
    name: "shell",
    placement: Placement::Fixed,
    form: Form::Layered,
    symbols: &['1', '2', '3'],
    hit_by: HitBy::ContactOrMatchBeside,
    wear: Wear::Breaks,
    when_missed: None,
};
