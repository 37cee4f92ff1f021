//! What menus show of Blocks.

use tilefair_core::GameId;
use tilefair_module::{GameInfo, Look};
use tilefair_session::Achievement;
use tilefair_session::Measure::{Peak, Total};

use crate::rules::{Blocks, Booster};
use crate::{presets, text};

pub static INFO: GameInfo = GameInfo {
    id: GameId::of::<Blocks>(),
    presets: presets::ALL,
    achievements: &[
        Achievement::new("blocks_four", "blocks-block-r", Peak("blocks_lines"), 4),
        Achievement::new("blocks_streak", "blocks-block-y", Peak("blocks_streak"), 12),
        Achievement::new("blocks_empty", "blocks-silver", Total("blocks_emptied"), 1),
        Achievement::new("blocks_gems", "blocks-gem", Total("blocks_gems"), 100),
        Achievement::new("blocks_many", "blocks-block-p", Total("blocks_lines"), 1000),
        Achievement::new("blocks_campaign", "ui-crown", Peak("blocks_levels"), 40),
        Achievement::new("blocks_chapters", "ui-trophy", Peak("blocks_levels"), 80),
    ],
    statistics: &[
        ("statistic_placed", Total("blocks_placed")),
        ("statistic_lines", Total("blocks_lines")),
        ("statistic_at_once", Peak("blocks_lines")),
        ("statistic_streak", Peak("blocks_streak")),
        ("statistic_emptied", Total("blocks_emptied")),
    ],
    missions: crate::missions::all,
    map_sprites: &[
        "blocks-gem",
        "blocks-block-r",
        "blocks-block-y",
        "blocks-block-g",
        "blocks-block-c",
        "blocks-block-p",
        "blocks-block-o",
    ],
    boosters: Booster::NAMES,
    piece_sets: &[Look::new("sweets", 1), Look::new("arcade", 2)],
    backdrops: &[Look::new("sweets", 1), Look::new("arcade", 2)],
    text: text::get,
    released_order: include_str!("../released-order.txt"),
};
