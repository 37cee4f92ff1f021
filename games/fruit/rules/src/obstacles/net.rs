//! A net holds a fruit still. The fruit can be matched, which removes the net.

use super::spec::{Form, HitBy, ObstacleSpec, Placement, Wear};

pub const SPEC: ObstacleSpec = ObstacleSpec {
    name: "net",
    placement: Placement::Cover { fruit_can_match: true },
    form: Form::Layered,
    symbols: &['N'],
    hit_by: HitBy::Contact,
    wear: Wear::Breaks,
    when_missed: None,
};
