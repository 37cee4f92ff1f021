//! A clam stays for ever, and gives a pearl for each hit.

use super::spec::{Form, HitBy, ObstacleSpec, Placement, Wear};

pub const SPEC: ObstacleSpec = ObstacleSpec {
    name: "clam",
    placement: Placement::Fixed,
    form: Form::Layered,
    symbols: &['U'],
    hit_by: HitBy::ContactOrMatchBeside,
    wear: Wear::YieldsPearl,
    when_missed: None,
};
