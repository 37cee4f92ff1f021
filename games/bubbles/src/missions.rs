//! The missions that Bubbles offers.

use tilefair_lazy::lazy;
use tilefair_module::MissionKind;

tilefair_text::messages!("bubbles_missions");

const ALL: &[MissionKind] = &[
    MissionKind { event: "bubbles_popped", emblem: "bubbles-bubble-r", daily: 120, words: popped },
    MissionKind { event: "bubbles_dropped", emblem: "bubbles-bubble-b", daily: 40, words: dropped },
    MissionKind { event: "bubbles_banked", emblem: "bubbles-bubble-g", daily: 5, words: banked },
];

#[lazy(actions)]
pub(crate) fn all() -> &'static [MissionKind] {
    ALL
}
