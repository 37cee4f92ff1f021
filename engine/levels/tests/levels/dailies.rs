//! The recorded hashes here are never changed: players' streaks and leaderboards rest on the levels that they pin.

use std::collections::BTreeSet;

use tilefair_bots::Strategy;
use tilefair_core::{Named, Status, stable_hash};
use tilefair_games::snow::Snow;
use tilefair_games::{GameId, with_game};
use tilefair_levels::daily::{Date, Week, daily, weekly};
use tilefair_levels::{Level, Preset, Purpose, Referee, contract};

/// No two days are alike, so the fallback is used once at most.
fn verify_a_year(game: GameId, recorded: u64) {
    let levels: Vec<Level> = (0..366).map(|days| daily(game, Date::FIRST.add_days(days))).collect();
    levels.iter().for_each(|level| with_game!(game, G => verify::<G>(level)));
    assert_eq!(levels.iter().map(Level::hash).collect::<BTreeSet<_>>().len(), 366);
    assert_eq!(levels[24].about.id.as_deref(), Some("daily-1/2026-12-25"));
    assert_eq!(fingerprint(&levels), recorded);
}

/// The casual bot and the expert are a second opinion: the recipe has a player of its own.
fn verify<G: Strategy>(level: &Level) {
    let mut referee = Referee::<G>::start(level).unwrap();
    let is_fluke = referee.game().has_hidden_chance() && contract::is_fluke::<G>(level).unwrap();
    referee.play_line(level.about.solution.as_deref().unwrap()).unwrap();
    let is_rated = level.setup::<Snow>().map_or(level.about.stars.is_some(), |snow| snow.par.unwrap().proved);
    assert!(referee.stars(level.about.stars) == 3 && is_rated && !is_fluke, "{}", level.to_text());
}

fn fingerprint(levels: &[Level]) -> u64 {
    stable_hash(levels.iter().flat_map(|level| format!("{} {:?}\n", level.hash(), level.about.stars).into_bytes()))
}

#[test]
fn a_year_of_stars_is_winnable_and_frozen() {
    verify_a_year(GameId::Stars, 0xf99d_0dea_3f46_4a3f);
}

#[test]
fn a_year_of_fruit_is_winnable_and_frozen() {
    verify_a_year(GameId::Fruit, 0x4f9d_8948_5cc7_5d44);
}

#[test]
fn a_year_of_blocks_is_winnable_and_frozen() {
    verify_a_year(GameId::Blocks, 0x8824_9ac3_1484_a2b3);
}

#[test]
fn a_year_of_bubbles_is_winnable_and_frozen() {
    verify_a_year(GameId::Bubbles, 0x666d_1c85_2c94_b6fe);
}

#[test]
fn a_year_of_snow_is_winnable_and_frozen() {
    verify_a_year(GameId::Snow, 0x7119_949a_0265_04e5);
}

#[test]
fn the_fallbacks_are_winnable_and_frozen() {
    let fallback = |game: &GameId| {
        let file = format!("{}/src/daily/recipe_1/fallback/{}.toml", env!("CARGO_MANIFEST_DIR"), game.name());
        Level::parse(&std::fs::read_to_string(file).unwrap()).unwrap()
    };
    let levels: Vec<Level> = GameId::ALL.iter().map(fallback).collect();
    GameId::ALL.iter().zip(&levels).for_each(|(game, level)| with_game!(game, G => verify::<G>(level)));
    assert_eq!(fingerprint(&levels), 0x3d45_4937_a5fc_f599);
}

#[test]
fn a_year_of_weeklies_is_playable_and_frozen() {
    let presets = GameId::ALL.iter().flat_map(|&game| Preset::all(game)).filter(|one| one.purpose == Purpose::Score);
    let year = |preset| (0..53).map(move |weeks| weekly(preset, Week::of(Date::FIRST.add_days(7 * weeks))));
    let levels: Vec<Level> = presets.flat_map(year).collect();
    for level in &levels {
        assert_eq!(with_game!(level.game(), G => Referee::<G>::start(level).unwrap().status()), Status::Playing);
    }
    assert_eq!(levels[3].about.id.as_deref(), Some("weekly-1/2026-W52"));
    assert_eq!(fingerprint(&levels), 0x2f41_007d_9054_1daf);
}
