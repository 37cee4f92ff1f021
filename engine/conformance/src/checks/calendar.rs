//! Dailies and weeklies. Players' streaks and leaderboards rest on the levels that `tests/pinned.txt` pins.

use std::collections::BTreeSet;

use tilefair_analysis::daily::{self, Dailies};
use tilefair_analysis::{LevelDesign, contract};
use tilefair_core::{Game, Status, stable_hash};
use tilefair_levels::calendar::{Date, Week};
use tilefair_levels::{Level, LevelReader, Purpose, Referee};

use crate::Samples;
use crate::support::append_only;
use crate::support::levels::parse_file;

const FILE: &str = "tests/pinned.txt";

/// One hash of these levels and their star scores.
pub fn fingerprint(levels: &[Level]) -> u64 {
    stable_hash(levels.iter().flat_map(|level| format!("{} {:?}\n", level.hash(), level.about.stars).into_bytes()))
}

fn assert_pinned(name: &str, levels: &[Level]) {
    let (start, hash) = (format!("{name}: "), format!("{:016x}", fingerprint(levels)));
    match append_only::lines(FILE).iter().find_map(|line| line.strip_prefix(&start)) {
        Some(pinned) => assert_eq!(hash, pinned, "a level has changed: {name}"),
        None => append_only::record(FILE, name, || start + &hash),
    }
}

/// The casual bot and the expert are a second opinion: the recipe has a player of its own.
fn assert_winnable_and_rated<S: Samples>(level: &Level) {
    let mut referee = Referee::<S::Game>::start(level).unwrap();
    let is_fluke = referee.game().has_hidden_chance() && contract::is_fluke::<S::Bots>(level).unwrap();
    let is_rated = match S::Bots::par_bands(referee.game()) {
        Some(_) => level.to_keys().flag("proved") == Ok(Some(true)),
        None => level.about.stars.is_some(),
    };
    referee.play_line(level.about.solution.as_deref().unwrap()).unwrap();
    assert!(referee.stars(level.about.stars) == 3 && is_rated && !is_fluke, "{}", level.to_text());
}

/// What the recipe at this place in the list makes of a date, even if a later one has taken over by then.
fn made_by<S: Samples>(recipe: usize, date: Date) -> Level {
    daily::superseded::<S::Bots>(date).into_iter().nth(recipe).unwrap_or_else(|| S::MODULE.bots().daily(date))
}

/// A recipe's first days. No two are alike, so the fallback is used once at most.
fn check_dailies<S: Samples>(recipe: usize, days: i64) -> Vec<Level> {
    let first = S::Bots::RECIPES[recipe].first_day;
    let levels: Vec<Level> = (0..days).map(|day| made_by::<S>(recipe, first.add_days(day))).collect();
    levels.iter().for_each(assert_winnable_and_rated::<S>);
    assert_eq!(levels.iter().map(Level::hash).collect::<BTreeSet<_>>().len(), levels.len());
    assert_pinned(&format!("{days} dailies from {first}"), &levels);
    levels
}

pub fn the_first_week_of_dailies_is_winnable_and_frozen<S: Samples>() {
    for (place, recipe) in S::Bots::RECIPES.iter().enumerate() {
        let levels = check_dailies::<S>(place, 7);
        assert_eq!(levels[0].about.id, Some(format!("daily-{}/{}", recipe.number, recipe.first_day)));
    }
}

pub fn a_year_of_dailies_is_winnable_and_frozen<S: Samples>() {
    for recipe in 0..S::Bots::RECIPES.len() {
        check_dailies::<S>(recipe, 366);
    }
}

pub fn the_fallback_dailies_are_winnable_and_frozen<S: Samples>() {
    for recipe in S::Bots::RECIPES {
        let level = parse_file::<S::Game>(recipe.fallback).unwrap();
        assert_winnable_and_rated::<S>(&level);
        assert_pinned(&format!("fallback of recipe {}", recipe.number), &[level]);
    }
}

pub fn a_year_of_weeklies_is_playable_and_frozen<S: Samples>() {
    let reader = LevelReader::of::<S::Game>();
    for preset in S::MODULE.info.presets.iter().filter(|preset| preset.purpose == Purpose::Score) {
        let weeks = (0..53).map(|weeks| Week::of(Date::FIRST.add_days(7 * weeks)));
        let levels: Vec<Level> = weeks.map(|week| preset.weekly(&reader, week)).collect();
        assert!(levels.iter().all(|level| Referee::<S::Game>::start(level).unwrap().status() == Status::Playing));
        assert_eq!(levels[3].about.id.as_deref(), Some("weekly-1/2026-W52"));
        assert_pinned(&format!("53 weeklies of {} from {}", preset.id, Week::of(Date::FIRST)), &levels);
    }
}
