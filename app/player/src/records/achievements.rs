//! Achievements. They follow from the statistics, which only rise, so a target may be lowered but never raised.

use tilefair_module::{GameInfo, Games};
use tilefair_session::Achievement;
use tilefair_session::Measure::{Peak, Total};

use super::statistics::Statistics;
use crate::text::achievements as text;

/// Those that belong to no one game.
const GENERAL: &[Achievement] = &[
    Achievement::new("all_first", "ui-flag", Total("all_wins"), 1),
    Achievement::new("all_hundred", "ui-trophy", Total("all_wins"), 100),
    Achievement::new("all_tour", "ui-map", Peak("all_games_tried"), 5),
    Achievement::new("all_daily", "ui-calendar", Peak("all_dailies"), 1),
    Achievement::new("all_week", "ui-flame", Peak("all_days_running"), 7),
    Achievement::new("all_month", "ui-crown", Peak("all_days_running"), 30),
];

/// An achievement, and the game that it belongs to, if any.
#[derive(Clone, Copy)]
pub struct Badge {
    pub game: Option<&'static GameInfo>,
    pub achievement: &'static Achievement,
}

impl PartialEq for Badge {
    fn eq(&self, other: &Badge) -> bool {
        self.achievement.id == other.achievement.id
    }
}

impl Badge {
    pub fn all(games: Games) -> Vec<Badge> {
        let general = GENERAL.iter().map(|achievement| Badge { game: None, achievement });
        let of_game = |info: &'static GameInfo| {
            info.achievements.iter().map(move |achievement| Badge { game: Some(info), achievement })
        };
        general.chain(games.iter().flat_map(|module| of_game(module.info))).collect()
    }

    pub fn name(self) -> &'static str {
        self.text(self.achievement.id)
    }

    /// How it is earned.
    pub fn description(self) -> &'static str {
        self.text(&format!("{}_how", self.achievement.id))
    }

    fn text(self, key: &str) -> &'static str {
        self.game.map_or_else(|| text::get(key), |game| game.text(key)).unwrap_or_default()
    }

    /// How far the player has got, up to the target.
    pub fn reached(self, statistics: &Statistics) -> u64 {
        statistics.measure(self.achievement.measure).min(self.achievement.target)
    }

    pub fn is_earned(self, statistics: &Statistics) -> bool {
        self.reached(statistics) == self.achievement.target
    }
}
