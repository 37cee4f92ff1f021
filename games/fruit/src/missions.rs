//! The missions that Fruit offers.

use tilefair_lazy::lazy;
use tilefair_module::MissionKind;

tilefair_text::messages!("fruit_missions");

const ALL: &[MissionKind] = &[
    MissionKind { event: "fruit_cleared", emblem: "fruit-r", daily: 400, words: cleared },
    MissionKind { event: "fruit_volcanoes", emblem: "fruit-volcano", daily: 6, words: volcanoes },
    MissionKind { event: "fruit_powers", emblem: "fruit-wind", daily: 15, words: powers },
    MissionKind { event: "fruit_solars", emblem: "fruit-solar", daily: 2, words: solars },
    MissionKind { event: "fruit_combos", emblem: "fruit-water", daily: 2, words: combos },
    MissionKind { event: "fruit_layers", emblem: "fruit-shell-3", daily: 30, words: layers },
];

#[lazy(actions)]
pub(crate) fn all() -> &'static [MissionKind] {
    ALL
}
