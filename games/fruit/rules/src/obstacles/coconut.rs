//! A coconut is loose, and no hit harms it. It leaves from the lowest cell of a column.

use super::spec::{Form, HitBy, ObstacleSpec, Placement, Wear};

pub const SPEC: ObstacleSpec = ObstacleSpec {
    name: "coconut",
    placement: Placement::Loose,
    form: Form::Layered,
    symbols: &['N'],
    hit_by: HitBy::Nothing,
    wear: Wear::LeavesAtBottom,
    when_missed: None,
};
