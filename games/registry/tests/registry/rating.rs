//! How often bots win a level.

use tilefair_analysis::{BotRun, Interval, Rater, RunSummary, Trial};
use tilefair_bots::{Skill, Strategy, Unwatched};
use tilefair_bubbles::BubblesBots;
use tilefair_conformance::support::levels::level;
use tilefair_core::Status;
use tilefair_fruit::FruitBots;
use tilefair_stars::StarsBots;

const RANDOM: Trial = Trial { skill: Skill::Random, max_moves: 500, vary_seed: false, lift_limit: false };

fn runs<S: Strategy>(keys: &str, trial: Trial, games: u32) -> Vec<BotRun> {
    let level = level::<S::Game>(keys);
    let rater = Rater::<S>::new(&level, trial).unwrap();
    (0..games).map(|number| rater.play(number, &Unwatched).unwrap()).collect()
}

fn summary<S: Strategy>(keys: &str, trial: Trial, games: u32) -> RunSummary {
    runs::<S>(keys, trial, games).into_iter().collect()
}

#[test]
fn wilson_intervals_match_known_values() {
    for (wins, games, low, high) in [(50, 100, 0.4038, 0.5962), (0, 20, 0.0, 0.1611), (81, 263, 0.2553, 0.3662)] {
        let interval = Interval::wilson(wins, games);
        assert!((interval.low - low).abs() < 1e-4 && (interval.high - high).abs() < 1e-4, "{interval:?}");
    }
    assert_eq!(Interval::wilson(0, 0), Interval { low: 0.0, high: 1.0 });
}

#[test]
fn a_summary_gives_means_and_the_limit_for_a_win_rate() {
    let games = [(Status::Won, 4), (Status::Won, 9), (Status::Won, 6), (Status::Lost, 10), (Status::Playing, 11)];
    let run = |(status, moves): (Status, u32)| BotRun { status, moves, score: Some(moves.into()), shuffles: 1 };
    let summary: RunSummary = games.into_iter().map(run).collect();
    assert_eq!((summary.win_rate(), summary.mean_moves(), summary.mean_score()), (0.6, 8.0, Some(8.0)));
    assert_eq!((summary.moves_needed(), summary.cut_off(), summary.mean_shuffles()), (Some(6), 1, 1.0));
    assert_eq!([20, 21, 60, 61].map(|percent| summary.limit_for(percent)), [Some(4), Some(6), Some(9), None]);
}

#[test]
fn the_limit_found_with_the_limit_lifted_gives_the_wanted_win_rate() {
    let keys = |moves| format!("width = 6\nheight = 7\nmoves = {moves}\ngoals.collect.r = 25");
    let limit = summary::<FruitBots>(&keys(3), Trial { lift_limit: true, ..RANDOM }, 100).limit_for(60).unwrap();
    let wins = |moves| summary::<FruitBots>(&keys(moves), RANDOM, 100).wins();
    assert!(limit > 3 && wins(limit - 1) < 60 && wins(limit) >= 60);
}

#[test]
fn only_a_varied_seed_changes_the_board() {
    // The board decides whether this one pop can win, so the bot's dice have no say.
    let wins = |vary_seed| {
        summary::<StarsBots>("width = 3\nheight = 1\ncolours = 2", Trial { vary_seed, ..RANDOM }, 60).wins()
    };
    assert!([0, 60].contains(&wins(false)) && (1..60).contains(&wins(true)));
}

#[test]
fn moves_that_a_limit_does_not_count_are_not_counted() {
    let stars = runs::<StarsBots>("mode = 'challenge'\ncolours = 3\nmoves = 12\ntarget = 999999", RANDOM, 100);
    assert_eq!(stars.iter().map(|game| game.moves).max(), Some(12));
    let bubbles = runs::<BubblesBots>("moves = 5", RANDOM, 400);
    assert_eq!(bubbles.iter().map(|game| game.moves).max(), Some(5));
}

#[test]
fn a_cramped_board_is_reported_to_shuffle() {
    assert!(summary::<FruitBots>("width = 4\nheight = 4\ncolours = 6\nmoves = 20", RANDOM, 10).mean_shuffles() > 1.0);
}
