//! A quick seeded form of the evidence that `examples/review_evidence` measures.

#[path = "../../examples/review_evidence/exactness.rs"]
mod exactness;

use tilefair_blocks::BlocksBots;
use tilefair_bots::Skill;
use tilefair_bubbles::BubblesBots;
use tilefair_conformance::support::evidence::{Forecast, Mistakes, accuracies, forecasts, mistakes};
use tilefair_conformance::support::levels::level;
use tilefair_conformance::support::reviews::{played_on, review};
use tilefair_core::Game;
use tilefair_fruit::FruitBots;
use tilefair_levels::Level;
use tilefair_registry::GAMES;
use tilefair_review::{Judge, ONE, Review, Verdict, words};
use tilefair_session::MoveLog;
use tilefair_snow::SnowBots;
use tilefair_stars::StarsBots;

const STARS: &str = "mode = 'clear'\nwidth = 6\nheight = 6\ncolours = 3";
const FRUIT: &str = "width = 6\nheight = 6\nmoves = 6\ngoals.collect.r = 16";
const BLOCKS: &str = "mode = 'puzzle'\nmoves = 15";
const BUBBLES: &str = "height = 3\ncolours = 3\nmoves = 9";
const SNOW: &str = "width = 6\nheight = 6\npar = 5";

fn seeded<S: Judge>(keys: &str, seed: u64) -> Level {
    level::<S::Game>(&format!("seed = {seed}\n{keys}"))
}

fn reviewed(game: &str, keys: &str, line: &str) -> Review {
    let level = crate::support::level(game, keys);
    GAMES[level.game()].bots().reviewer(level, &MoveLog::default(), line).unwrap().finish()
}

/// Holds a game to the first three claims, on the first so many levels in which a clearly bad move can be planted.
fn assert_judges_skill<S: Judge>(keys: &str, levels: usize) {
    let trial = |seed| {
        let level = [seeded::<S>(keys, seed)];
        let tally = Some(mistakes::<S>(&level, seed)).filter(|tally| tally.planted > 0)?;
        Some((tally, accuracies::<S>(&level, seed)[0]))
    };
    let trials: Vec<_> = (0..20 * levels as u64).filter_map(trial).take(levels).collect();
    let total = |part: fn(&Mistakes) -> usize| trials.iter().map(|(tally, _)| part(tally)).sum::<usize>();
    let [expert, casual, random] =
        [0, 1, 2].map(|bot| trials.iter().map(|(_, each)| u32::from(each[bot])).sum::<u32>());
    let figures = format!("{}: {trials:?}", S::Game::NAME);
    assert!(trials.len() == levels && total(|tally| tally.found) >= levels - levels / 5, "{figures}");
    assert!(20 * total(|tally| tally.invented) <= total(|tally| tally.judged), "{figures}");
    assert!(expert >= casual && casual > random, "{figures}");
}

#[test]
fn a_planted_mistake_is_found_and_accuracy_follows_skill_in_stars() {
    assert_judges_skill::<StarsBots>(STARS, 1);
}

#[test]
fn a_planted_mistake_is_found_and_accuracy_follows_skill_in_fruit() {
    assert_judges_skill::<FruitBots>(FRUIT, 1);
}

#[test]
fn a_planted_mistake_is_found_and_accuracy_follows_skill_in_blocks() {
    assert_judges_skill::<BlocksBots>(BLOCKS, 1);
}

#[test]
fn a_planted_mistake_is_found_and_accuracy_follows_skill_in_bubbles() {
    assert_judges_skill::<BubblesBots>(BUBBLES, 1);
}

#[test]
fn a_planted_mistake_is_found_and_accuracy_follows_skill_in_snow() {
    assert_judges_skill::<SnowBots>(SNOW, 1);
}

#[test]
#[ignore = "thorough"]
fn and_so_over_more_games() {
    assert_judges_skill::<StarsBots>(STARS, 10);
    assert_judges_skill::<FruitBots>(FRUIT, 10);
    assert_judges_skill::<BlocksBots>(BLOCKS, 10);
    assert_judges_skill::<BubblesBots>(BUBBLES, 10);
    assert_judges_skill::<SnowBots>(SNOW, 10);
}

/// So few positions are grouped by halves instead of tenths.
fn assert_calibrated<S: Judge>(keys: &str, levels: u64) {
    let all = forecasts::<S>(&Vec::from_iter((0..levels).map(|seed| seeded::<S>(keys, seed))), 0);
    let (likely, unlikely): (Vec<_>, Vec<_>) = all.iter().partition(|forecast| forecast.chance > ONE / 2);
    for half in [likely, unlikely] {
        let mean = |part: fn(&Forecast) -> i64| half.iter().map(|each| part(each)).sum::<i64>() / half.len() as i64;
        let (given, won) = (mean(|each| each.chance), mean(|each| ONE * each.wins as i64 / each.games as i64));
        assert!((given - won).abs() <= 150, "{}: given {given} in 1,000, and won {won}", S::Game::NAME);
    }
}

#[test]
fn the_chance_of_winning_is_how_often_the_expert_wins() {
    assert_calibrated::<BlocksBots>(BLOCKS, 4);
}

#[test]
#[ignore = "thorough"]
fn and_so_in_the_slower_games() {
    assert_calibrated::<FruitBots>(FRUIT, 20);
    assert_calibrated::<BubblesBots>(BUBBLES, 20);
}

#[test]
fn snow_and_small_boards_of_stars_agree_with_exhaustive_search() {
    for tally in exactness::measure(0..6) {
        assert!(tally.exact == tally.moves && tally.mistakes > 0, "{}: {tally:?}", tally.boards);
    }
}

#[test]
fn a_verdict_on_a_board_too_large_to_search_is_no_proof() {
    let level = seeded::<StarsBots>("scoring = 'samegame'\nwidth = 15\nheight = 15\ncolours = 5", 1);
    let line = played_on::<StarsBots>(&level, &[], Skill::Random, 1).0;
    assert!(!review::<StarsBots>(&level, &line[..1]).verdicts[0].is_proved);
}

#[test]
fn the_clocks_moves_are_played_but_not_judged() {
    let review = reviewed("stars", "scoring = 'samegame'\nboard = 'RGGRRBYY'", "b1 wait a1");
    assert_eq!(Vec::from_iter(review.verdicts.iter().map(|verdict| verdict.place)), [1, 3]);
    assert_eq!(review.moves, 3);
}

#[test]
fn a_move_that_a_tutorial_asks_for_is_not_judged() {
    let keys = "mode = 'clear'\nboard = 'RGGRRBB'\n[[tutorial]]\nmove = 'd1'\ntext = 'Tap these.'";
    let places = |line| Vec::from_iter(reviewed("stars", keys, line).verdicts.iter().map(|verdict| verdict.place));
    assert_eq!((places("e1 b1"), places("b1 a1")), (vec![2], vec![1, 2]));
}

#[test]
fn a_booster_that_rescues_a_game_does_not_excuse_the_move_that_lost_it() {
    let review = reviewed("stars", "mode = 'clear'\nboard = 'RGGRR'", "d1 boost:wand:a1 a1");
    let places = |verdicts: Vec<&Verdict>| Vec::from_iter(verdicts.iter().map(|verdict| verdict.place));
    assert_eq!((places(review.turning_points()), places(Vec::from_iter(review.best_move()))), (vec![1], vec![2]));
    let review = reviewed("stars", "mode = 'clear'\nboard = 'RGGRR'", "boost:wand:b1");
    assert!(review.verdicts[0].loses_the_win && review.verdicts[0].is_proved);
}

#[test]
fn a_booster_is_compared_with_the_same_one_aimed_elsewhere() {
    let gem = format!("mode = 'puzzle'\nboard = '''\n*.....#.\n{}'''", "........\n".repeat(7));
    let shell = "moves = 5\ngoals.clear = ['shell']\nboard = '''\n?????\n?????\n?????\n???##\n???#1\n'''";
    let stalk = "board = '''\nR.......\nG......\nB.......\nY......\n'''";
    for (game, keys, played, better) in [
        ("blocks", gem.as_str(), "boost:chisel:g1", "boost:chisel:a1"),
        ("fruit", shell, "boost:hammer:a1", "boost:hammer:e5"),
        ("bubbles", stalk, "boost:pin:a4", "boost:pin:a1"),
    ] {
        assert_eq!(reviewed(game, keys, played).verdicts[0].better, [better]);
        assert!(!reviewed(game, keys, better).verdicts[0].is_mistake());
    }
    let shuffled = reviewed("fruit", shell, "boost:shuffle");
    assert_eq!(
        (words::title(&shuffled, &shuffled.verdicts[0]).as_str(), shuffled.graded()),
        ("Move 1 was a booster", 0)
    );
}

#[test]
fn a_reason_tells_what_the_better_move_does_or_what_the_worse_one_spoils() {
    let said = |game: &str, keys, line| {
        let review = reviewed(game, keys, line);
        let worst = review.turning_points()[0];
        (worst.better.join(" "), GAMES[GAMES.find(game).unwrap()].bots().explain(worst.reason.as_ref().unwrap()))
    };
    let (better, why) = said("stars", "mode = 'clear'\nboard = 'RGGRR'", "d1");
    assert_eq!((&*better, &*why), ("b1", "It leaves one star of a colour, which can never pop."));
    let row =
        format!("mode = 'puzzle'\nhands = [['#', '##', '###']]\nboard = '''\n*######.\n{}'''", "........\n".repeat(7));
    let (better, why) = said("blocks", &row, "1:a8");
    assert_eq!((&*better, &*why), ("1:h1", "It wins at once."));
}
