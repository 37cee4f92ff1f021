use tilefair_bots::{Bot, Effort, Skill, Strategy, Unwatched, Watch};
use tilefair_core::{Game, Named, Status};
use tilefair_games::fruit::Fruit;
use tilefair_games::stars::Stars;
use tilefair_games::with_game;
use tilefair_levels::{Level, Referee, Solution, solve};

use crate::{EVERY_MODE, every_mode, level};

fn start<G: Game>(keys: &str) -> Referee<G> {
    Referee::start(&level(G::NAME, keys)).unwrap()
}

fn assert_replays<G: Game>(start: &Referee<G>, solution: &Solution<G::Move>) {
    let mut referee = start.clone();
    referee.play_line(&solution.line()).unwrap();
    assert_eq!((referee.status(), referee.game().score()), (solution.status, solution.score));
}

#[test]
fn a_level_knows_whether_it_can_be_won() {
    for (level, &(_, _, has_goal)) in every_mode().zip(EVERY_MODE) {
        assert_eq!(with_game!(level.game(), G => Referee::<G>::start(&level).unwrap().game().has_goal()), has_goal);
    }
}

#[test]
fn every_bot_plays_on_until_the_end_or_the_cap() {
    for level in every_mode() {
        for &(_, skill) in Skill::NAMES {
            with_game!(level.game(), G => {
                let mut referee = Referee::<G>::start(&level).unwrap();
                let line = referee.play_bot(&mut Bot::new(skill, 3), 12);
                assert!(referee.status().has_ended() || line.len() == 12, "{skill:?} gave up after {line:?}");
            });
        }
    }
}

#[test]
fn on_a_clock_a_bot_spends_two_seconds_a_move() {
    let mut referee = start::<Stars>("mode = 'timed'");
    let line = referee.play_bot(&mut Bot::new(Skill::Random, 0), 1000);
    assert_eq!((referee.moves_made(), line.last().copied(), referee.status()), (45, Stars::TIME_UP, Status::Over));
}

#[test]
fn the_same_nodes_give_the_same_line_on_any_number_of_threads() {
    fn check<G: Strategy>(level: &Level) {
        let mut start = Referee::<G>::start(level).unwrap();
        start.play_bot(&mut Bot::new(Skill::Random, 0), 1);
        let [one, three] = [1, 3].map(|threads| solve(&start, &Effort { nodes: Some(30), threads, watch: &Unwatched }));
        assert_eq!(one, three);
        assert_replays(&start, &one);
    }
    every_mode().for_each(|level| with_game!(level.game(), G => check::<G>(&level)));
}

#[test]
fn a_solver_that_is_stopped_at_once_still_gives_a_line() {
    struct Stopped;
    impl Watch for Stopped {
        fn must_stop(&self) -> bool {
            true
        }
    }
    fn check<G: Strategy>(level: &Level) {
        let start = Referee::<G>::start(level).unwrap();
        let solution = solve(&start, &Effort { nodes: None, threads: 2, watch: &Stopped });
        assert!(!solution.moves.is_empty() && (solution.status.has_ended() || !start.game().has_goal()));
        assert_replays(&start, &solution);
    }
    every_mode().for_each(|level| with_game!(level.game(), G => check::<G>(&level)));
}

#[test]
fn more_tries_never_give_a_worse_line() {
    let start = start::<Fruit>("width = 5\nheight = 6\nmoves = 3\ngoals.score = 400");
    let solutions = [1, 12, 60].map(|nodes| solve(&start, &Effort::nodes(nodes)));
    assert!(solutions.is_sorted_by_key(|solution| (solution.status == Status::Won, solution.score)));
    assert!(solutions[0].tries == Some(1) && solutions[2].tries >= Some(20) && !solutions[2].optimal);
}

#[test]
fn a_game_that_never_ends_is_cut_off_at_the_budget() {
    let solution = solve(&start::<Fruit>("width = 6\nheight = 5"), &Effort::nodes(9));
    assert_eq!((solution.moves.len(), solution.status), (9, Status::Playing));
}

#[test]
fn a_searched_line_keeps_to_the_clock() {
    let start = start::<Stars>("seconds = 4");
    let solution = solve(&start, &Effort::nodes(200));
    assert_eq!((solution.moves.len(), solution.status, solution.optimal), (3, Status::Over, false));
    assert_replays(&start, &solution);
}
