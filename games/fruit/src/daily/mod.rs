//! The recipes of the daily puzzle.

mod recipe_1;
mod recipe_2;
mod shapes;

use tilefair_analysis::daily::{Dailies, DailyRecipe};

use crate::bots::FruitBots;

impl Dailies for FruitBots {
    const RECIPES: &[DailyRecipe] = &[
        DailyRecipe::first(recipe_1::make, include_str!("fallback_1.toml")),
        DailyRecipe::second(recipe_2::make, include_str!("fallback_2.toml")),
    ];
}
