//! The puzzles that everyone gets on the same day, made from the calendar alone.
//!
//! **Frozen:** recorded hashes pin every level that a recipe makes once its first day has come. To change a game's
//! dailies, add a recipe that starts on a future date. A recipe has a player of its own, so that the bots can go on
//! being improved.

mod draft;
pub mod verify;

use tilefair_bots::Strategy;
use tilefair_core::Revision;
use tilefair_levels::calendar::Date;
use tilefair_levels::{Level, LevelReader};

pub use self::draft::DailyDraft;

/// How many boards are tried before the fallback is given.
const DRAFTS: u32 = 12;

/// The Monday from which every game's second recipe is in force.
pub const SECOND_RECIPE_FROM: Date = Date::new(2027, 1, 18).unwrap();

pub trait Dailies: Strategy {
    /// At least one, the oldest first. That one also serves any day before its own first.
    const RECIPES: &[DailyRecipe];
}

#[derive(Clone, Copy, Debug)]
pub struct DailyRecipe {
    /// It is part of each level's id and seed.
    pub number: u32,
    pub first_day: Date,
    pub revision: Revision,
    /// Gives a level that has been won and carries that `solution`, or `None` to try another draft.
    pub make: fn(DailyDraft) -> Option<Level>,
    /// A level file, for a day on which no draft will do.
    pub fallback: &'static str,
}

impl DailyRecipe {
    pub const fn first(make: fn(DailyDraft) -> Option<Level>, fallback: &'static str) -> DailyRecipe {
        DailyRecipe { number: 1, first_day: Date::FIRST, revision: Revision::FIRST, make, fallback }
    }

    pub const fn second(make: fn(DailyDraft) -> Option<Level>, fallback: &'static str) -> DailyRecipe {
        DailyRecipe { number: 2, first_day: SECOND_RECIPE_FROM, ..DailyRecipe::first(make, fallback) }
    }
}

/// A game's puzzle for a date. Its id names the recipe and the date: `daily-1/2026-12-25`.
pub fn daily<S: Dailies>(date: Date) -> Level {
    make::<S>(&S::RECIPES[in_force::<S>(date)], date)
}

/// What the earlier recipes make of a date: the puzzles of devices that have not been updated.
pub fn superseded<S: Dailies>(date: Date) -> Vec<Level> {
    S::RECIPES[..in_force::<S>(date)].iter().map(|recipe| make::<S>(recipe, date)).collect()
}

/// What one recipe makes of a date, if there is such a recipe.
pub fn by_recipe<S: Dailies>(number: u32, date: Date) -> Option<Level> {
    S::RECIPES.iter().find(|recipe| recipe.number == number).map(|recipe| make::<S>(recipe, date))
}

fn in_force<S: Dailies>(date: Date) -> usize {
    S::RECIPES.iter().rposition(|recipe| recipe.first_day <= date).unwrap_or(0)
}

fn make<S: Dailies>(recipe: &DailyRecipe, date: Date) -> Level {
    let (id, reader) = (format!("daily-{}/{date}", recipe.number), LevelReader::of::<S::Game>());
    let draft = |number| DailyDraft::new(reader, recipe.revision, &format!("{id}/{number}"), date.weekday());
    let verified = (0..DRAFTS).map(draft).find_map(recipe.make);
    let mut level =
        verified.unwrap_or_else(|| Level::parse(recipe.fallback, &reader).expect("the tests check every fallback"));
    level.about.id = Some(id);
    level
}
