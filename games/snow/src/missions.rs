//! The missions that Snow offers.

use tilefair_lazy::lazy;
use tilefair_module::MissionKind;

tilefair_text::messages!("snow_missions");

const ALL: &[MissionKind] = &[
    MissionKind { event: "snow_lanterns", emblem: "snow-lantern-lit", daily: 24, words: lanterns },
    MissionKind { event: "snow_pars", emblem: "snow-lantern-bright", daily: 3, words: pars },
    MissionKind { event: "snow_rescued", emblem: "snow-lantern-unlit", daily: 4, words: rescued },
];

#[lazy(actions)]
pub(crate) fn all() -> &'static [MissionKind] {
    ALL
}
