//! What menus show of Stars.

use tilefair_core::GameId;
use tilefair_module::{GameInfo, Look};
use tilefair_session::Achievement;
use tilefair_session::Measure::{Peak, Total};

use crate::rules::{Booster, Stars};
use crate::{presets, text};

pub static INFO: GameInfo = GameInfo {
    id: GameId::of::<Stars>(),
    presets: presets::ALL,
    achievements: &[
        Achievement::new("stars_big", "stars-star-y", Peak("stars_popped"), 25),
        Achievement::new("stars_chain", "stars-star-b", Peak("stars_chain"), 25),
        Achievement::new("stars_empty", "stars-star-w", Total("stars_emptied"), 1),
        Achievement::new("stars_powers", "stars-bomb", Total("stars_powers"), 25),
        Achievement::new("stars_many", "stars-colour", Total("stars_popped"), 10_000),
        Achievement::new("stars_galaxy", "stars-moon", Peak("stars_galaxy"), 10),
        Achievement::new("stars_campaign", "ui-crown", Peak("stars_levels"), 40),
        Achievement::new("stars_chapters", "ui-trophy", Peak("stars_levels"), 80),
    ],
    statistics: &[
        ("statistic_popped", Total("stars_popped")),
        ("statistic_biggest", Peak("stars_popped")),
        ("statistic_chain", Peak("stars_chain")),
        ("statistic_powers", Total("stars_powers")),
        ("statistic_emptied", Total("stars_emptied")),
        ("statistic_galaxy", Peak("stars_galaxy")),
    ],
    missions: crate::missions::all,
    map_sprites: &[
        "stars-star-y",
        "stars-star-b",
        "stars-star-r",
        "stars-colour",
        "stars-star-g",
        "stars-star-p",
        "stars-bomb",
        "stars-moon",
    ],
    boosters: Booster::NAMES,
    piece_sets: &[
        Look::new("gem", 0),
        Look::new("sea", 0),
        Look::new("wood", 0),
        Look::new("paper", 1),
        Look::new("glass", 2),
    ],
    backdrops: &[
        Look::new("space", 0),
        Look::new("ocean", 0),
        Look::new("forest", 0),
        Look::new("paper", 1),
        Look::new("glass", 2),
    ],
    text: text::get,
    released_order: include_str!("../released-order.txt"),
};
