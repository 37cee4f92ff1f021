//! New levels of a preset that are fit to offer a player.

use tilefair_bots::{Effort, Strategy};
use tilefair_core::{Fault, Game, Seed, Status};
use tilefair_levels::{Level, LevelReader, Preset, Purpose, Referee};

use crate::solve;

/// How many seeds are tried, and how many moves the expert may spend on each.
const SEEDS: u32 = 12;
const MOVES_A_SEED: u64 = 100;

/// Its par is as low as the solver can prove, and where chance could make it unwinnable, the expert has won it.
pub fn deal<S: Strategy>(preset: &Preset, round: u32, seed: &Seed) -> Result<Level, Fault> {
    for attempt in 0..SEEDS {
        let mut level = preset.level(&LevelReader::of::<S::Game>(), round, &Seed::new(format!("{seed}-{attempt}")))?;
        level.edit_setup::<S::Game>(S::refine)?;
        let start = Referee::<S::Game>::start(&level)?;
        let needs_proof = matches!(preset.purpose, Purpose::Win | Purpose::Run) && start.game().has_hidden_chance();
        let is_won = || solve::<S>(&start, &Effort::nodes(MOVES_A_SEED)).status == Status::Won;
        if !start.status().has_ended() && (!needs_proof || is_won()) {
            return Ok(level);
        }
    }
    Err(Fault::new(None, "no board that can be won was found; try again"))
}
