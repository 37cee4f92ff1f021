//! Achievements. They follow from the statistics, which only rise, so a target here may be lowered but never raised.

use crate::Measure::{self, Peak, Total};
use crate::Statistics;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Achievement {
    /// Starts with its game's name, or with `all`. Its words are under it in the text catalogue.
    pub id: &'static str,
    /// The sprite on its badge.
    pub emblem: &'static str,
    pub measure: Measure,
    pub target: u64,
}

const fn earn(id: &'static str, emblem: &'static str, measure: Measure, target: u64) -> Achievement {
    Achievement { id, emblem, measure, target }
}

pub const ACHIEVEMENTS: &[Achievement] = &[
    earn("all_first", "ui-flag", Total("all_wins"), 1),
    earn("all_hundred", "ui-trophy", Total("all_wins"), 100),
    earn("all_tour", "ui-map", Peak("all_games_tried"), 5),
    earn("all_daily", "ui-calendar", Peak("all_dailies"), 1),
    earn("all_week", "ui-flame", Peak("all_days_running"), 7),
    earn("all_month", "ui-crown", Peak("all_days_running"), 30),
    earn("stars_big", "stars-star-y", Peak("stars_popped"), 25),
    earn("stars_chain", "stars-star-b", Peak("stars_chain"), 25),
    earn("stars_empty", "stars-star-w", Total("stars_emptied"), 1),
    earn("stars_powers", "stars-bomb", Total("stars_powers"), 25),
    earn("stars_many", "stars-colour", Total("stars_popped"), 10_000),
    earn("stars_campaign", "ui-crown", Peak("stars_levels"), 40),
    earn("fruit_combo", "fruit-wind", Total("fruit_combos"), 1),
    earn("fruit_cascade", "fruit-water", Peak("fruit_waves"), 7),
    earn("fruit_earth", "fruit-earth", Total("fruit_earths"), 1),
    earn("fruit_supernova", "fruit-solar", Total("fruit_supernovas"), 1),
    earn("fruit_layers", "fruit-shell-3", Total("fruit_layers"), 1000),
    earn("fruit_campaign", "ui-crown", Peak("fruit_levels"), 120),
    earn("blocks_four", "blocks-block-r", Peak("blocks_lines"), 4),
    earn("blocks_streak", "blocks-block-y", Peak("blocks_streak"), 12),
    earn("blocks_empty", "blocks-silver", Total("blocks_emptied"), 1),
    earn("blocks_gems", "blocks-gem", Total("blocks_gems"), 100),
    earn("blocks_many", "blocks-block-p", Total("blocks_lines"), 1000),
    earn("blocks_campaign", "ui-crown", Peak("blocks_levels"), 40),
    earn("bubbles_drop", "bubbles-bubble-b", Peak("bubbles_dropped"), 15),
    earn("bubbles_bank", "bubbles-bubble-g", Total("bubbles_banked"), 50),
    earn("bubbles_rainbow", "bubbles-rainbow", Total("bubbles_rainbows"), 5),
    earn("bubbles_bombs", "bubbles-bomb", Peak("bubbles_bombs"), 3),
    earn("bubbles_many", "bubbles-bubble-r", Total("bubbles_popped"), 5000),
    earn("bubbles_campaign", "ui-crown", Peak("bubbles_levels"), 60),
    earn("snow_par", "snow-lantern-lit", Total("snow_pars"), 1),
    earn("snow_pars", "ui-star-full", Total("snow_pars"), 25),
    earn("snow_long", "snow-a", Peak("snow_par_moves"), 12),
    earn("snow_rescue", "snow-lantern-unlit", Total("snow_rescued"), 50),
    earn("snow_many", "snow-lantern-bright", Total("snow_lanterns"), 500),
    earn("snow_campaign", "ui-crown", Peak("snow_levels"), 60),
];

impl Achievement {
    /// How far the player has got, up to the target.
    pub fn reached(&self, statistics: &Statistics) -> u64 {
        statistics.measure(self.measure).min(self.target)
    }

    pub fn is_earned(&self, statistics: &Statistics) -> bool {
        self.reached(statistics) == self.target
    }
}
