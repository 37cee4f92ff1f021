//! What the tools for level makers need to know of Blocks.

use tilefair_analysis::{Layout, LevelDesign, Remarks, Severity};
use tilefair_core::{Fault, Game, Keys, Named};
use tilefair_levels::{Level, Referee};

use crate::bots::{BlocksBots, Shortfall};
use crate::rules::{Blocks, Goal, Setup};

/// The most cells that one piece puts in one line, and the most lines that it clears.
const LONGEST_PIECE: i32 = 5;
const MOST_LINES_AT_ONCE: u32 = 6;

impl LevelDesign for BlocksBots {
    /// Fuses and goals that no hands could satisfy.
    fn remarks(level: &Level) -> Result<Remarks, Fault> {
        let (keys, setup) = (level.written(), level.setup::<Blocks>()?);
        let faults = hopeless_fuse(keys, &setup)?.into_iter().chain(hopeless_goals(keys, &setup));
        Ok(faults.map(|fault| (Severity::Fault, fault)).collect())
    }

    fn goal_count(game: &Blocks) -> usize {
        game.goals().iter().count()
    }

    fn layout(level: &Level) -> Option<Layout> {
        Layout::of_outline(level.game(), &Referee::<Blocks>::start(level).ok()?.game().rows())
    }
}

fn hopeless_fuse(keys: &Keys, setup: &Setup) -> Result<Option<Fault>, Fault> {
    let shortfall = Shortfall::of(setup.board.taken());
    let hopeless =
        setup.board.fuse_counts().find(|&(cell, count)| shortfall.at(cell) > LONGEST_PIECE * i32::from(count));
    Ok(hopeless.zip(keys.grid("board")?).map(|((cell, count), grid)| {
        let lacking = shortfall.at(cell);
        grid.fault_at(
            cell,
            &format!("is a fuse of {count} that cannot be cleared in time: its fuller line lacks {lacking} cells"),
        )
    }))
}

fn hopeless_goals(keys: &Keys, setup: &Setup) -> Vec<Fault> {
    let Some(moves) = setup.moves else { return Vec::new() };
    let mut faults = Vec::new();
    for (goal, most) in [(Goal::Lines, MOST_LINES_AT_ONCE * moves), (Goal::Streak, moves)] {
        let (name, wanted) = (goal.name(), setup.goals.wanted(goal));
        if let Some(goals) = keys.table("goals").ok().flatten().filter(|_| wanted > most) {
            faults.push(goals.fault(name, &format!("is {wanted}, but `moves` allows at most {most}")));
        }
    }
    faults
}
