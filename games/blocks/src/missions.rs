//! The missions that Blocks offers.

use tilefair_lazy::lazy;
use tilefair_module::MissionKind;

tilefair_text::messages!("blocks_missions");

const ALL: &[MissionKind] = &[
    MissionKind { event: "blocks_placed", emblem: "blocks-block-p", daily: 50, words: placed },
    MissionKind { event: "blocks_lines", emblem: "blocks-block-y", daily: 20, words: lines },
    MissionKind { event: "blocks_gems", emblem: "blocks-gem", daily: 15, words: gems },
    MissionKind { event: "blocks_doubles", emblem: "blocks-block-r", daily: 3, words: doubles },
];

#[lazy(actions)]
pub(crate) fn all() -> &'static [MissionKind] {
    ALL
}
