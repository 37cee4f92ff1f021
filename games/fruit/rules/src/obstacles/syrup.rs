//! Syrup lies under a cell, and is wiped up a layer at a time.

use super::spec::{Form, HitBy, ObstacleSpec, Placement, Wear};

pub const SPEC: ObstacleSpec = ObstacleSpec {
    name: "syrup",
    placement: Placement::Floor,
    form: Form::Layered,
    symbols: &['1', '2'],
    hit_by: HitBy::Contact,
    wear: Wear::Breaks,
    when_missed: None,
};
