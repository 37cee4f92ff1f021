//! The recipes of the daily puzzle.

mod recipe_1;
mod recipe_2;

use tilefair_analysis::daily::{Dailies, DailyRecipe, SECOND_RECIPE_FROM};
use tilefair_core::Revision;
use tilefair_levels::calendar::Date;

use crate::bots::StarsBots;

impl Dailies for StarsBots {
    const RECIPES: &[DailyRecipe] = &[
        DailyRecipe {
            number: 1,
            first_day: Date::FIRST,
            revision: Revision::FIRST,
            make: recipe_1::make,
            fallback: include_str!("fallback_1.toml"),
        },
        DailyRecipe {
            number: 2,
            first_day: SECOND_RECIPE_FROM,
            revision: Revision::FIRST,
            make: recipe_2::make,
            fallback: include_str!("fallback_2.toml"),
        },
    ];
}
