//! What menus show of Fruit.

use tilefair_core::GameId;
use tilefair_module::{GameInfo, Look};
use tilefair_session::Achievement;
use tilefair_session::Measure::{Peak, Total};

use crate::rules::{Booster, Fruit};
use crate::{presets, text};

pub static INFO: GameInfo = GameInfo {
    id: GameId::of::<Fruit>(),
    presets: presets::ALL,
    achievements: &[
        Achievement::new("fruit_combo", "fruit-wind", Total("fruit_combos"), 1),
        Achievement::new("fruit_cascade", "fruit-water", Peak("fruit_waves"), 7),
        Achievement::new("fruit_earth", "fruit-earth", Total("fruit_earths"), 1),
        Achievement::new("fruit_supernova", "fruit-solar", Total("fruit_supernovas"), 1),
        Achievement::new("fruit_layers", "fruit-shell-3", Total("fruit_layers"), 1000),
        Achievement::new("fruit_campaign", "ui-crown", Peak("fruit_levels"), 120),
        Achievement::new("fruit_chapters", "ui-trophy", Peak("fruit_levels"), 240),
    ],
    statistics: &[
        ("statistic_cleared", Total("fruit_cleared")),
        ("statistic_waves", Peak("fruit_waves")),
        ("statistic_powers", Total("fruit_powers")),
        ("statistic_combos", Total("fruit_combos")),
        ("statistic_layers", Total("fruit_layers")),
    ],
    missions: crate::missions::all,
    map_sprites: &[
        "fruit-r",
        "fruit-y",
        "fruit-shell-3",
        "fruit-g",
        "fruit-p",
        "fruit-solar",
        "fruit-o",
        "fruit-b",
        "fruit-seaweed",
        "fruit-coconut",
        "fruit-clam",
    ],
    boosters: Booster::NAMES,
    piece_sets: &[Look::new("felt", 1), Look::new("neon", 3)],
    backdrops: &[Look::new("felt", 1), Look::new("neon", 3)],
    text: text::get,
    released_order: include_str!("../released-order.txt"),
};
