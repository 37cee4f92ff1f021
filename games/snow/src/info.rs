//! What menus show of Snow.

use tilefair_core::GameId;
use tilefair_module::{GameInfo, Look};
use tilefair_session::Achievement;
use tilefair_session::Measure::{Peak, Total};

use crate::rules::Snow;
use crate::{presets, text};

pub static INFO: GameInfo = GameInfo {
    id: GameId::of::<Snow>(),
    presets: presets::ALL,
    achievements: &[
        Achievement::new("snow_par", "snow-lantern-lit", Total("snow_pars"), 1),
        Achievement::new("snow_pars", "ui-star-full", Total("snow_pars"), 25),
        Achievement::new("snow_long", "snow-a", Peak("snow_par_moves"), 12),
        Achievement::new("snow_rescue", "snow-lantern-unlit", Total("snow_rescued"), 50),
        Achievement::new("snow_many", "snow-lantern-bright", Total("snow_lanterns"), 500),
        Achievement::new("snow_campaign", "ui-crown", Peak("snow_levels"), 60),
        Achievement::new("snow_chapters", "snow-cabin-lit", Peak("snow_levels"), 100),
    ],
    statistics: &[
        ("statistic_lanterns", Total("snow_lanterns")),
        ("statistic_rescued", Total("snow_rescued")),
        ("statistic_pars", Total("snow_pars")),
        ("statistic_par_moves", Peak("snow_par_moves")),
    ],
    missions: crate::missions::all,
    map_sprites: &["snow-a", "snow-lantern-bright", "snow-b", "snow-a", "snow-lantern-lit", "snow-c", "snow-a"],
    boosters: &[],
    piece_sets: &[Look::new("ginger", 1), Look::new("pumpkin", 2)],
    backdrops: &[Look::new("ginger", 1), Look::new("pumpkin", 2)],
    text: text::get,
    released_order: include_str!("../released-order.txt"),
};
