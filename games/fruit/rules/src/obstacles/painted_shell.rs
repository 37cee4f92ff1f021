//! A painted shell is hit only by a power, or by a match of its own colour beside it.

use super::spec::{Form, HitBy, ObstacleSpec, Placement, Wear};

pub const SPEC: ObstacleSpec = ObstacleSpec {
    name: "painted_shell",
    placement: Placement::Fixed,
    form: Form::Coloured,
    // Scarlet, emerald, azure, lemon, mauve and tangerine.
    symbols: &['S', 'E', 'A', 'L', 'M', 'T'],
    hit_by: HitBy::ContactOrOwnColourBeside,
    wear: Wear::Breaks,
    when_missed: None,
};
