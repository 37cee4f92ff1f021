//! One attempt at a day's level.

use tilefair_core::{Chance, Keys, Revision, Seed};
use tilefair_levels::calendar::Weekday;
use tilefair_levels::{Level, LevelReader};

/// What a recipe is given to make one board.
pub struct DailyDraft {
    pub day: Weekday,
    /// At first the game, the revision and the seed.
    pub keys: Keys,
    pub dice: Chance,
    /// How many games the recipe's player rehearses: 100, unless a slow player must make do with fewer.
    pub runs: usize,
    /// How many of those runs the limit should let win. The week grows harder.
    pub wins_wanted: usize,
    reader: LevelReader,
}

impl DailyDraft {
    pub(super) fn new(reader: LevelReader, revision: Revision, seed: &str, day: Weekday) -> DailyDraft {
        let keys = Keys::new().with("game", reader.game.name()).with("rules", revision.0).with("seed", seed);
        let dice = Chance::for_setup(&Seed::new(format!("{seed}/draft")));
        DailyDraft { day, keys, dice, runs: 100, wins_wanted: [85, 78, 70, 62, 54, 46, 38][day as usize], reader }
    }

    /// The level that the keys make as they stand.
    pub fn level(&self) -> Option<Level> {
        Level::from_keys(self.keys.clone(), &self.reader).ok()
    }
}
