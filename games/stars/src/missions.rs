//! The missions that Stars offers.

use tilefair_lazy::lazy;
use tilefair_module::MissionKind;

tilefair_text::messages!("stars_missions");

const ALL: &[MissionKind] = &[
    MissionKind { event: "stars_popped", emblem: "stars-star-y", daily: 250, words: popped },
    MissionKind { event: "stars_big_pops", emblem: "stars-star-b", daily: 8, words: big_pops },
    MissionKind { event: "stars_powers", emblem: "stars-bomb", daily: 3, words: powers },
    MissionKind { event: "stars_huge_pops", emblem: "stars-star-w", daily: 2, words: huge_pops },
];

#[lazy(actions)]
pub(crate) fn all() -> &'static [MissionKind] {
    ALL
}
