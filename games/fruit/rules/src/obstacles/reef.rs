//! A reef stays where it is. No match can include its cell, so only a power breaks it.

use super::spec::{Form, HitBy, ObstacleSpec, Placement, Wear};

pub const SPEC: ObstacleSpec = ObstacleSpec {
    name: "reef",
    placement: Placement::Fixed,
    form: Form::Layered,
    symbols: &['F'],
    hit_by: HitBy::Contact,
    wear: Wear::Breaks,
    when_missed: None,
};
