use tilefair_bots::{Skill, Strategy, Unwatched};
use tilefair_core::Status;
use tilefair_games::bubbles::Bubbles;
use tilefair_games::fruit::Fruit;
use tilefair_games::stars::Stars;
use tilefair_levels::{Interval, Outcome, Rater, Tally, Trial};

use crate::level;

const RANDOM: Trial = Trial { skill: Skill::Random, max_moves: 500, vary_seed: false, lift_limit: false };

fn outcomes<G: Strategy>(keys: &str, trial: Trial, games: u32) -> Vec<Outcome> {
    let level = level(G::NAME, keys);
    let rater = Rater::<G>::new(&level, trial).unwrap();
    (0..games).map(|number| rater.play(number, &Unwatched).unwrap()).collect()
}

fn tally<G: Strategy>(keys: &str, trial: Trial, games: u32) -> Tally {
    outcomes::<G>(keys, trial, games).into_iter().collect()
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
fn a_tally_gives_means_and_the_limit_for_a_win_rate() {
    let games = [(Status::Won, 4), (Status::Won, 9), (Status::Won, 6), (Status::Lost, 10), (Status::Playing, 11)];
    let outcome = |(status, moves): (Status, u32)| Outcome { status, moves, score: Some(moves.into()), shuffles: 1 };
    let tally: Tally = games.into_iter().map(outcome).collect();
    assert_eq!((tally.win_rate(), tally.mean_moves(), tally.mean_score()), (0.6, 8.0, Some(8.0)));
    assert_eq!((tally.moves_needed(), tally.cut_off(), tally.mean_shuffles()), (Some(6), 1, 1.0));
    assert_eq!([20, 21, 60, 61].map(|percent| tally.limit_for(percent)), [Some(4), Some(6), Some(9), None]);
}

#[test]
fn the_limit_found_with_the_limit_lifted_gives_the_wanted_win_rate() {
    let keys = |moves| format!("width = 6\nheight = 7\nmoves = {moves}\ngoals.collect.r = 25");
    let limit = tally::<Fruit>(&keys(3), Trial { lift_limit: true, ..RANDOM }, 100).limit_for(60).unwrap();
    let wins = |moves| tally::<Fruit>(&keys(moves), RANDOM, 100).wins();
    assert!(limit > 3 && wins(limit - 1) < 60 && wins(limit) >= 60);
}

#[test]
fn only_a_varied_seed_changes_the_board() {
    // The board decides whether this one pop can win, so the bot's dice have no say.
    let wins =
        |vary_seed| tally::<Stars>("width = 3\nheight = 1\ncolours = 2", Trial { vary_seed, ..RANDOM }, 60).wins();
    assert!([0, 60].contains(&wins(false)) && (1..60).contains(&wins(true)));
}

#[test]
fn moves_that_a_limit_does_not_count_are_not_counted() {
    let stars = outcomes::<Stars>("mode = 'challenge'\ncolours = 3\nmoves = 12\ntarget = 999999", RANDOM, 100);
    assert_eq!(stars.iter().map(|game| game.moves).max(), Some(12));
    let bubbles = outcomes::<Bubbles>("moves = 5", RANDOM, 400);
    assert_eq!(bubbles.iter().map(|game| game.moves).max(), Some(5));
}

#[test]
fn a_cramped_board_is_reported_to_shuffle() {
    assert!(tally::<Fruit>("width = 4\nheight = 4\ncolours = 6\nmoves = 20", RANDOM, 10).mean_shuffles() > 1.0);
}
