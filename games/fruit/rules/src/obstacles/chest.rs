//! A chest covers 2 by 2 cells, which share one count of hits. The last hit leaves a power.

use super::spec::{Form, HitBy, ObstacleSpec, Placement, Wear};

pub const SPEC: ObstacleSpec = ObstacleSpec {
    name: "chest",
    placement: Placement::Fixed,
    form: Form::Square { most_hits: 6 },
    symbols: &['H'],
    hit_by: HitBy::ContactOrMatchBeside,
    wear: Wear::Breaks,
    when_missed: None,
};
