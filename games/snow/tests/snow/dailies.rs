//! What the second recipe promises, beyond the conformance suite's demands of every daily.

use tilefair_analysis::daily::{SECOND_RECIPE_FROM, daily};
use tilefair_analysis::{Rater, Trial, check};
use tilefair_bots::{Skill, Unwatched};
use tilefair_snow::SnowBots;

#[test]
fn five_weeks_use_the_obstacles_reward_skill_and_grow_harder_day_by_day() {
    assert_weeks(5);
}

#[test]
#[ignore = "thorough"]
fn a_year_uses_the_obstacles_rewards_skill_and_grows_harder_day_by_day() {
    assert_weeks(52);
}

/// Snow cannot be lost, so a day is as hard as the casual bot's games are long.
fn assert_weeks(weeks: i64) {
    let mut moves_by_weekday = [0; 7];
    for date in (0..7 * weeks).map(|days| SECOND_RECIPE_FROM.add_days(days)) {
        let level = daily::<SnowBots>(date);
        assert!(level.mechanics().len() > 1 && level.seed().as_str().starts_with("daily-2/"), "{date}");
        assert_eq!(check::blind_play::<SnowBots>(&level, None), Ok(None), "{date}");
        let trial = Trial { skill: Skill::Casual, max_moves: 200, vary_seed: false, lift_limit: false };
        let rater = Rater::<SnowBots>::new(&level, trial).unwrap();
        moves_by_weekday[date.weekday() as usize] +=
            (0..4).map(|run| rater.play(run, &Unwatched).unwrap().moves).sum::<u32>();
    }
    assert!(moves_by_weekday.is_sorted_by(|earlier, later| earlier < later), "{moves_by_weekday:?}");
}
