//! The bots and the solver, in every mode.

use tilefair_analysis::solve;
use tilefair_bots::{Bot, Effort, Skill, Strategy, Unwatched};
use tilefair_core::Named;

use crate::Samples;
use crate::support::levels::start;
use crate::support::play::{Stopped, assert_replays, play_bot};

pub fn every_bot_plays_on_until_the_end_or_the_cap<S: Samples>() {
    for keys in S::BOT_LEVELS {
        for &(_, skill) in Skill::NAMES {
            let mut referee = start(keys);
            let line = play_bot::<S::Bots>(&mut referee, &mut Bot::new(skill, 3), 12);
            assert!(referee.status().has_ended() || line.len() == 12, "{skill:?} gave up after {line:?}\n{keys}");
        }
    }
}

pub fn the_same_nodes_give_the_same_line_on_any_number_of_threads<S: Samples>() {
    for keys in S::BOT_LEVELS {
        let mut start = start(keys);
        play_bot::<S::Bots>(&mut start, &mut Bot::new(Skill::Random, 0), 1);
        let effort = |threads| Effort { nodes: Some(30), threads, watch: &Unwatched };
        let [one, three] = [1, 3].map(|threads| solve::<S::Bots>(&start, &effort(threads)));
        assert_eq!(one, three, "{keys}");
        assert_replays(&start, &one);
    }
}

pub fn a_solver_that_is_stopped_at_once_still_gives_a_line<S: Samples>() {
    for keys in S::BOT_LEVELS {
        let start = start(keys);
        let solution = solve::<S::Bots>(&start, &Effort { nodes: None, threads: 2, watch: &Stopped });
        let is_whole = solution.status.has_ended() || !S::Bots::has_goal(start.game());
        assert!(!solution.moves.is_empty() && is_whole, "{keys}");
        assert_replays(&start, &solution);
    }
}
