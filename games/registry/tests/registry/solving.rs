//! How the solver spends its budget and keeps to the clock.

use tilefair_analysis::solve;
use tilefair_bots::{Bot, Effort, Skill};
use tilefair_conformance::support::levels::start;
use tilefair_conformance::support::play::{assert_replays, play_bot};
use tilefair_core::{Game, Status};
use tilefair_fruit::FruitBots;
use tilefair_fruit::rules::Fruit;
use tilefair_stars::StarsBots;
use tilefair_stars::rules::Stars;

#[test]
fn on_a_clock_a_bot_spends_two_seconds_a_move() {
    let mut referee = start::<Stars>("mode = 'timed'");
    let line = play_bot::<StarsBots>(&mut referee, &mut Bot::new(Skill::Random, 0), 1000);
    assert_eq!((referee.moves_made(), line.last().copied(), referee.status()), (45, Stars::TIME_UP, Status::Over));
}

#[test]
fn more_tries_never_give_a_worse_line() {
    let start = start::<Fruit>("width = 5\nheight = 6\nmoves = 3\ngoals.score = 400");
    let solutions = [1, 12, 60].map(|nodes| solve::<FruitBots>(&start, &Effort::nodes(nodes)));
    assert!(solutions.is_sorted_by_key(|solution| (solution.status == Status::Won, solution.score)));
    assert!(solutions[0].tries == Some(1) && solutions[2].tries >= Some(20) && !solutions[2].optimal);
}

#[test]
fn a_game_that_never_ends_is_cut_off_at_the_budget() {
    let solution = solve::<FruitBots>(&start::<Fruit>("width = 6\nheight = 5"), &Effort::nodes(9));
    assert_eq!((solution.moves.len(), solution.status), (9, Status::Playing));
}

#[test]
fn a_searched_line_keeps_to_the_clock() {
    let start = start::<Stars>("seconds = 4");
    let solution = solve::<StarsBots>(&start, &Effort::nodes(200));
    assert_eq!((solution.moves.len(), solution.status, solution.optimal), (3, Status::Over, false));
    assert_replays(&start, &solution);
}
