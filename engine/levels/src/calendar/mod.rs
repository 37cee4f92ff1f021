//! The puzzles that everyone gets on the same day or week, made from the calendar alone.
//!
//! A recipe is frozen once its first day has come. To change the dailies, add a recipe that starts on a future date.

/// The conversions through which serde keeps a value as its ISO text.
macro_rules! stored_as_text {
    ($kind:ident) => {
        impl From<$kind> for String {
            fn from(value: $kind) -> String {
                value.to_string()
            }
        }

        impl TryFrom<String> for $kind {
            type Error = <$kind as FromStr>::Err;

            fn try_from(text: String) -> Result<$kind, Self::Error> {
                text.parse()
            }
        }
    };
}

mod date;
mod recipe_1;
mod week;

use tilefair_core::Seed;
use tilefair_games::GameId;

pub use self::date::{BadDate, Date, Weekday};
pub use self::week::{BadWeek, Week};
use crate::{Level, Preset};

/// A game's puzzle for a date. It has been won, and carries that `solution` and its star scores or its proved par.
///
/// Its id names the recipe and the date, and is the same in every game: `daily-1/2026-12-25`.
pub fn daily(game: GameId, date: Date) -> Level {
    let id = format!("daily-1/{date}");
    let mut level = recipe_1::level(game, &id, date.weekday());
    level.about.id = Some(id);
    level
}

/// The week's game of a preset that is played for score, and so cannot be lost. Its id is like `weekly-1/2026-W52`.
pub fn weekly(preset: &Preset, week: Week) -> Level {
    let id = format!("weekly-1/{week}");
    let seed = Seed::new(format!("{id}/{}", preset.key()));
    let mut level = preset.level(1, &seed).expect("a preset's keys are valid with any seed");
    level.about.id = Some(id);
    level
}
