//! Solving and rating stop when told to, even where one move takes long.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use tilefair_analysis::Trial;
use tilefair_bots::{Effort, Skill, Watch};
use tilefair_core::Status;
use tilefair_levels::Level;
use tilefair_registry::{GAMES, analyzer};

/// Its clock advances by one each time that it is asked. It says stop at 10, and is overdue at 20.
#[derive(Default)]
struct CountingWatch(AtomicU32);

impl Watch for CountingWatch {
    fn must_stop(&self) -> bool {
        self.0.fetch_add(1, Relaxed) >= 10
    }

    fn is_overdue(&self) -> bool {
        self.0.load(Relaxed) >= 20
    }
}

fn long_cascades() -> Level {
    let keys = "width = 12\nheight = 12\ncolours = 3\nmoves = 200000\ngoals.score = 1000000000";
    Level::parse(&format!("format = 1\ngame = 'fruit'\n{keys}"), &GAMES).unwrap()
}

#[test]
fn an_overdue_line_is_cut_off() {
    let (level, watch) = (long_cascades(), CountingWatch::default());
    let best = analyzer(level.game()).solve(&level, &Effort { nodes: None, threads: 1, watch: &watch }).unwrap();
    assert!(best.status == Status::Playing && (1..10).contains(&best.moves.len()), "{best:?}");
}

#[test]
fn the_expert_stops_within_its_first_move() {
    let (level, trial) =
        (long_cascades(), Trial { skill: Skill::Expert, max_moves: 5, vary_seed: false, lift_limit: false });
    let run = analyzer(level.game()).rater(&level, trial).unwrap().play(0, &CountingWatch::default()).unwrap();
    assert_eq!(run.moves, 0);
}
