//! What earlier releases computed. None of these values is ever changed.

use serde_json::{Value, json};
use tilefair_conformance::checks::calendar::fingerprint;
use tilefair_contest::{Contest, Period};
use tilefair_core::GameId;
use tilefair_levels::calendar::{Date, Week};
use tilefair_levels::{Level, Purpose};
use tilefair_registry::GAMES;
use tilefair_session::{Link, hash_text};

use crate::support::{first_games, open};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn fixtures(release: &str, name: &str) -> Vec<Value> {
    let lines = std::fs::read_to_string(format!("{ROOT}/fixtures/{release}/{name}.jsonl")).unwrap();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_level_keeps_its_hash_and_keeps_it_once_written_out() {
    let releases = ["f160399", "release-2"].map(|release| fixtures(release, "hashes"));
    assert_eq!(releases.each_ref().map(Vec::len), [1348, 34]);
    for fixture in releases.concat() {
        let text = fixture["level"].as_str().unwrap();
        let level = Level::parse(text, &GAMES).unwrap_or_else(|fault| panic!("{fault}\n{text}"));
        assert_eq!(hash_text(&level), fixture["hash"], "{text}");
        assert_eq!(Level::parse(&level.to_text(), &GAMES).unwrap().hash(), level.hash(), "{text}");
    }
}

fn check_contests(step: usize) {
    let mut fixtures = fixtures("f160399", "hashes");
    fixtures.retain(|fixture| fixture["contest"].is_string());
    assert_eq!(fixtures.len(), 67);
    for fixture in fixtures.iter().step_by(step) {
        let contest = Contest::parse(fixture["contest"].as_str().unwrap(), GAMES).unwrap();
        // The release knew only the first recipe, which still makes the same level for a date that a later one has taken.
        let superseded = match contest.period() {
            Period::Day(date) => GAMES[contest.game()].bots().superseded_dailies(date),
            Period::Week(_) => Vec::new(),
        };
        let level = superseded.into_iter().next().unwrap_or_else(|| contest.level(GAMES));
        let released = Level::parse(fixture["level"].as_str().unwrap(), &GAMES).unwrap();
        assert_eq!(level.to_text(), released.to_text(), "{}", fixture["contest"]);
    }
}

#[test]
fn a_sample_of_contests_keeps_its_levels() {
    check_contests(6);
}

#[test]
#[ignore = "thorough"]
fn every_contest_keeps_its_level() {
    check_contests(1);
}

#[test]
fn every_link_replays_to_its_result() {
    let releases = ["f160399", "release-2"].map(|release| fixtures(release, "links"));
    assert_eq!(releases.each_ref().map(Vec::len), [17, 10]);
    for fixture in releases.concat() {
        let session = GAMES.open_link(&Link::read(fixture["fragment"].as_str().unwrap()).unwrap()).unwrap();
        let (level, result) = (session.level(), session.result());
        let replayed = json!({
            "game": level.game().name(),
            "hash": hash_text(level),
            "status": result.status.name(),
            "score": result.score,
            "moves": session.log().moves.len(),
            "assisted": result.assisted,
            "board": session.position(None).unwrap().rows,
        });
        for (field, value) in replayed.as_object().unwrap() {
            assert_eq!(value, &fixture[field], "`{field}` of {} in {}", fixture["about"], fixture["game"]);
        }
    }
}

#[test]
fn the_first_fallback_dailies_keep_their_hash() {
    let fallback = |game: GameId| {
        let file = std::fs::read(format!("{ROOT}/games/{}/src/daily/fallback_1.toml", game.name())).unwrap();
        open(&file).unwrap().levels.remove(0)
    };
    assert_eq!(fingerprint(&first_games().map(fallback)), 0x3d45_4937_a5fc_f599);
}

#[test]
fn the_first_year_of_weeklies_keeps_its_hash() {
    let presets = first_games().into_iter().flat_map(|game| GAMES.get(game).info.presets);
    // The release had no galaxy mode.
    let presets = presets.filter(|preset| preset.id != "galaxy");
    let year = |preset: &'static tilefair_levels::Preset| {
        (0..53).map(move |weeks| preset.weekly(&GAMES, Week::of(Date::FIRST.add_days(7 * weeks))))
    };
    let levels: Vec<Level> = presets.filter(|preset| preset.purpose == Purpose::Score).flat_map(year).collect();
    assert_eq!(fingerprint(&levels), 0x2f41_007d_9054_1daf);
}

#[test]
fn each_of_the_first_games_keeps_its_campaign_achievement() {
    for game in first_games() {
        let id = format!("{}_campaign", game.name());
        assert!(GAMES[game].info.achievements.iter().any(|achievement| achievement.id == id), "{id}");
    }
}
