//! How the campaign and the dailies spread their goals and their difficulty.

use tilefair_analysis::daily::{SECOND_RECIPE_FROM, daily};
use tilefair_analysis::{check, contract};
use tilefair_blocks::BlocksBots;
use tilefair_blocks::rules::{Blocks, Goal};
use tilefair_bots::Unwatched;
use tilefair_conformance::checks::levels::campaign;

use crate::conformance::BlocksSamples;

#[test]
fn every_goal_has_its_levels_and_none_has_more_than_half() {
    let levels = campaign::<BlocksSamples>();
    for goal in Goal::ALL {
        let count = levels.iter().filter(|level| level.setup::<Blocks>().unwrap().goals.has(goal)).count();
        assert!((5..=levels.len() / 2).contains(&count), "{goal:?} is a goal of {count} levels");
    }
}

#[test]
#[ignore = "thorough"]
fn the_second_recipe_passes_the_design_checks_and_gets_harder_through_the_week() {
    let mut wins = [0; 7];
    for day in 0..7 * 12 {
        let level = daily::<BlocksBots>(SECOND_RECIPE_FROM.add_days(day));
        let casual = contract::casual_wins::<BlocksBots>(&level, &Unwatched).unwrap();
        assert_eq!(check::stars_and_goals::<BlocksBots>(&level), Ok(Vec::new()));
        assert_eq!(check::blind_play::<BlocksBots>(&level, Some(casual)), Ok(None));
        wins[day as usize % 7] += casual;
    }
    assert!(wins.is_sorted_by(|earlier, later| earlier > later), "{wins:?}");
}
