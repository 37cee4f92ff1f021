//! The missions that Lights offers.

use tilefair_lazy::lazy;
use tilefair_module::MissionKind;

tilefair_text::messages!("lights_missions");

const ALL: &[MissionKind] =
    &[MissionKind { event: "lights_switched", emblem: "lights-on", daily: 60, words: switched }];

#[lazy(actions)]
pub(crate) fn all() -> &'static [MissionKind] {
    ALL
}
