//! Setting a level's limit so that it lies in a band of difficulty.

use tilefair_analysis::{TuneTarget, Tuned, contract, tune};
use tilefair_bots::Unwatched;
use tilefair_conformance::support::play::Stopped;
use tilefair_core::{Fault, Keys};
use tilefair_fruit::FruitBots;
use tilefair_levels::Difficulty::{self, Easy, Hard, Medium};
use tilefair_levels::{Level, new_mechanics, with_keys};
use tilefair_registry::{GAMES, analyzer};

use crate::support::{level, sample};

const HARVEST: &str = "width = 6\nheight = 7\ngoals.collect = { R = 30, G = 30 }";

fn tuned(level: &Level, difficulty: Difficulty) -> Result<Tuned, Fault> {
    analyzer(level.game()).tune(level, difficulty, TuneTarget::Usual, &Unwatched)
}

#[test]
fn a_tuned_level_lies_in_its_band_and_its_solution_earns_three_stars() {
    for (game, keys, difficulty, limit) in [
        ("fruit", HARVEST, Hard, "moves"),
        ("fruit", "seconds = 1\ngoals.score = 4000", Medium, "seconds"),
        ("bubbles", "height = 3", Easy, "moves"),
        ("blocks", "mode = 'puzzle'", Medium, "moves"),
        ("stars", "mode = 'challenge'\nwidth = 7\nheight = 8", Hard, "target"),
    ] {
        let Tuned { level, changes, .. } = tuned(&level(game, keys), difficulty).unwrap();
        let wins = analyzer(level.game()).casual_wins(&level, &Unwatched).unwrap();
        let mut session = GAMES[level.game()].rules().session(level.clone()).unwrap();
        session.extend(&GAMES.written_solution(&level).unwrap().moves).unwrap();
        let stars = session.result().stars;
        let [second, third] = level.about.stars.unwrap();
        assert!(contract::admits(difficulty, wins, 0) && changes.get(limit).is_some(), "{game}: {wins} wins");
        assert!(stars == 3 && second < third && level.about.difficulty == Some(difficulty), "{game}");
    }
}

#[test]
fn a_harder_band_allows_fewer_moves() {
    let limit = |difficulty| tuned(&level("fruit", HARVEST), difficulty).unwrap().level.move_limit();
    assert!(limit(Easy) > limit(Medium) && limit(Medium) > limit(Hard));
}

#[test]
fn the_solution_begins_with_the_tutorial() {
    let taught = level("bubbles", "height = 3\n[[tutorial]]\nmove = 'l41.5'\ntext = 'Off the wall.'");
    assert!(tuned(&taught, Easy).unwrap().level.about.solution.unwrap().starts_with("l41.5 "));
}

#[test]
fn snow_gets_a_proved_par_that_must_suit_its_band() {
    let snow = Level::parse(&sample("snow").replace("par = 2\nproved = true\n", ""), &GAMES).unwrap();
    assert!(tuned(&snow, Easy).unwrap().level.to_text().contains("par = 2\nproved = true"));
    assert_eq!(tuned(&snow, Hard).unwrap_err().cause, "par is 2, which is easy, not hard");
}

#[test]
fn what_cannot_be_tuned_is_refused_with_the_reason() {
    let hopeless = level("fruit", &format!("moves = 1\n{HARVEST}"));
    for (result, cause) in [
        (tuned(&level("blocks", ""), Easy), "played for score"),
        (tuned(&level("fruit", "goals.collect.R = 9000"), Hard), "never wins"),
        (tune::<FruitBots>(&hopeless, Easy, TuneTarget::KeepLimit, &Unwatched), "wins 0%"),
        (tune::<FruitBots>(&hopeless, Easy, TuneTarget::Usual, &Stopped), "stopped"),
    ] {
        assert!(result.unwrap_err().cause.contains(cause), "{cause}");
    }
}

#[test]
fn stored_keys_keep_the_comments_and_layout() {
    let mut changes = Keys::default();
    changes.put("moves", 9_u32);
    changes.put("stars", tilefair_core::Value::list([1_u32, 2]));
    changes.put("solution", "a1");
    let file = |keys: &str| format!("# Ours.\nformat = 1\ngame = 'fruit'\n{keys}\n\n[goals]\nscore = 5\n").into_bytes();
    let stored = with_keys(&file("moves  = 1 # tight"), 0, &changes, &GAMES);
    assert_eq!(stored, Ok(file("moves  = 9 # tight\nstars = [1, 2]\nsolution = \"a1\"")));
}

#[test]
fn a_mechanic_is_new_only_the_first_time_that_its_game_uses_it() {
    let levels = [
        level("fruit", "powers = []\ngoals.collect.R = 5"),
        level("bubbles", "shots = '*'\nboard = 'R#@..'"),
        level("fruit", "powers = ['wind']\nseconds = 9\nboard = '''\n-|??\n????\n????\n??1?'''\ngoals.collect.G = 5"),
        level("bubbles", "seconds = 9\nboard = 'R#...'"),
    ];
    let names =
        new_mechanics(&levels).into_iter().map(|new| new.iter().map(|mechanic| mechanic.name()).collect::<Vec<_>>());
    let names: Vec<String> = names.map(|names| names.join(" ")).collect();
    assert_eq!(names, ["collect", "puzzle stone bomb rainbow", "wind water shell combo timer", "timer"]);
}
