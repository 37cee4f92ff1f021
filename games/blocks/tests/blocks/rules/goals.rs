use tilefair_blocks::rules::{Blocks, Goal};
use tilefair_core::{Mechanic, Status};
use tilefair_levels::Referee;

use super::{board, level, start};

fn puzzle(goals: &str) -> Referee<Blocks> {
    let hands = "hands = [['#', '#', '#/#'], ['#', '#', '#']]";
    start(&format!("mode = 'puzzle'\n{hands}\ngoals = {{ {goals} }}\n{}", board(&["#######."; 5])))
}

#[test]
fn lines_count_one_by_one_and_a_streak_counts_placements() {
    let mut referee = puzzle("lines = 3, streak = 2");
    referee.play_line("3:h1").unwrap();
    assert_eq!([Goal::Lines, Goal::Streak].map(|goal| referee.game().left(goal)), [1, 1]);
    referee.play_line("1:h3").unwrap();
    assert_eq!(referee.status(), Status::Won);
}

#[test]
fn a_streak_that_ends_starts_again_unless_it_was_long_enough() {
    for (streak, left) in [(2, 0), (3, 3)] {
        let mut referee = puzzle(&format!("lines = 9, streak = {streak}"));
        referee.play_line("1:h1 2:h2 3:h7 1:a8 2:c8").unwrap();
        assert_eq!((referee.game().streak().length(), referee.game().left(Goal::Streak)), (0, left));
    }
}

#[test]
fn a_score_wins_as_soon_as_it_is_reached() {
    for (score, status) in [(11, Status::Won), (12, Status::Playing)] {
        let mut referee = puzzle(&format!("score = {score}"));
        referee.play_line("1:h1").unwrap();
        assert_eq!(referee.status(), status);
    }
}

#[test]
fn each_obstacle_and_each_counted_goal_is_a_mechanic() {
    let goals = "goals = { clear = ['crate', 'fuse'], lines = 1, streak = 1, score = 1 }";
    let mechanics = level(&format!("mode = 'puzzle'\n{goals}\n{}", board(&["*-~1...."]))).unwrap().mechanics();
    assert_eq!(mechanics, ["puzzle", "crate", "gap", "fuse", "lines", "streak", "score"].map(Mechanic));
}
