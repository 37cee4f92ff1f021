//! What menus show of Bubbles.

use tilefair_core::GameId;
use tilefair_module::{GameInfo, Look};
use tilefair_session::Achievement;
use tilefair_session::Measure::{Peak, Total};

use crate::rules::{Booster, Bubbles};
use crate::{presets, text};

pub static INFO: GameInfo = GameInfo {
    id: GameId::of::<Bubbles>(),
    presets: presets::ALL,
    achievements: &[
        Achievement::new("bubbles_drop", "bubbles-bubble-b", Peak("bubbles_dropped"), 15),
        Achievement::new("bubbles_bank", "bubbles-bubble-g", Total("bubbles_banked"), 50),
        Achievement::new("bubbles_rainbow", "bubbles-rainbow", Total("bubbles_rainbows"), 5),
        Achievement::new("bubbles_bombs", "bubbles-bomb", Peak("bubbles_bombs"), 3),
        Achievement::new("bubbles_many", "bubbles-bubble-r", Total("bubbles_popped"), 5000),
        Achievement::new("bubbles_campaign", "ui-crown", Peak("bubbles_levels"), 60),
        Achievement::new("bubbles_chapters", "bubbles-firefly", Peak("bubbles_levels"), 100),
    ],
    statistics: &[
        ("statistic_shots", Total("bubbles_shots")),
        ("statistic_popped", Total("bubbles_popped")),
        ("statistic_dropped", Peak("bubbles_dropped")),
        ("statistic_banked", Total("bubbles_banked")),
        ("statistic_rainbows", Total("bubbles_rainbows")),
    ],
    missions: crate::missions::all,
    map_sprites: &[
        "bubbles-bubble-r",
        "bubbles-bubble-b",
        "bubbles-rainbow",
        "bubbles-bubble-y",
        "bubbles-bubble-g",
        "bubbles-bomb",
        "bubbles-bubble-p",
    ],
    boosters: Booster::NAMES,
    piece_sets: &[Look::new("wool", 1), Look::new("deep", 2)],
    backdrops: &[Look::new("wool", 1), Look::new("deep", 2)],
    text: text::get,
    released_order: include_str!("../released-order.txt"),
};
