//! Fits a designed level to the campaign contract: its limit, its star scores and its solution.

mod limit;
mod rewards;

use tilefair_bots::{Effort, Strategy, Watch};
use tilefair_core::{Fault, Game, Keys, Named};
use tilefair_levels::{Difficulty, Level, Referee};

use crate::contract::{self, BAND_RUNS, BAND_SLACK};
use crate::{LevelDesign, ParBands, solve};

/// Where in its band a level should lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TuneTarget {
    /// Well inside it.
    #[default]
    Usual,
    /// As near as can be to this win rate of the casual bot, in per cent.
    Percent(u8),
    /// Wherever the level's own limit puts it.
    KeepLimit,
}

#[derive(Clone, Debug)]
pub struct Tuned {
    pub level: Level,
    /// The keys that tuning set, to be stored in the level's own file.
    pub changes: Keys,
    /// Of [`BAND_RUNS`]. `None` in a game that cannot be lost.
    pub casual_wins: Option<u32>,
    /// The same for runs that begin with the tutorial's moves.
    pub wins_after_tutorial: Option<u32>,
}

/// Sets `difficulty`, `stars`, a three-star `solution` that begins with the tutorial, and the level's limit.
///
/// The limit is the game's [`LevelDesign::limit_key`], and a game that goes by par gets its proved par. It uses one
/// thread, and the same level always tunes alike.
pub fn tune<S: LevelDesign>(
    level: &Level,
    difficulty: Difficulty,
    target: TuneTarget,
    watch: &dyn Watch,
) -> Result<Tuned, Fault> {
    let tuned = match S::par_bands(Referee::<S::Game>::start(level)?.game()) {
        Some(bands) => tune_par::<S>(level, bands, difficulty, watch),
        None => tune_limit::<S>(level, difficulty, target, watch),
    };
    if watch.must_stop() { Err(refusal("tuning was stopped".into())) } else { tuned }
}

fn tune_limit<S: LevelDesign>(
    level: &Level,
    difficulty: Difficulty,
    target: TuneTarget,
    watch: &dyn Watch,
) -> Result<Tuned, Fault> {
    if !S::has_goal(Referee::<S::Game>::start(level)?.game()) {
        return Err(refusal("this level is played for score, so it has no difficulty; give it a goal".into()));
    }
    let mut changes = Keys::default();
    if let Some((limit, percent)) = S::limit_key(level).zip(target.percent(difficulty)) {
        changes.put(limit.key(), limit.setting::<S>(level, difficulty, percent, watch)?);
    }
    let limited = level.with_keys(&changes)?;
    let wins = contract::casual_wins::<S>(&limited, watch)?;
    if !contract::admits(difficulty, wins, BAND_SLACK) {
        let (name, (least, most)) = (difficulty.name(), difficulty.band().into_inner());
        let rate = 100 * wins / BAND_RUNS;
        return Err(refusal(format!("the casual bot wins {rate}% at best fit, but {name} is {least}% to {most}%")));
    }
    if contract::is_fluke::<S>(&limited)? && Referee::<S::Game>::start(&limited)?.game().has_hidden_chance() {
        return Err(refusal("bots win this so seldom that a win is a fluke".into()));
    }
    changes.put("difficulty", difficulty.name());
    let taught_wins = rewards::set::<S>(after_tutorial::<S::Game>(&limited)?, &mut changes, watch)?;
    let wins_after_tutorial = (!level.about.tutorial.is_empty()).then_some(taught_wins);
    Ok(Tuned { level: level.with_keys(&changes)?, changes, casual_wins: Some(wins), wins_after_tutorial })
}

fn tune_par<S: Strategy>(
    level: &Level,
    bands: ParBands,
    difficulty: Difficulty,
    watch: &dyn Watch,
) -> Result<Tuned, Fault> {
    let effort = Effort { nodes: Some(contract::PAR_NODES), threads: 1, watch };
    let (start, (taught, opening)) = (Referee::<S::Game>::start(level)?, after_tutorial::<S::Game>(level)?);
    let best = solve::<S>(&start, &effort);
    let rest = if opening.is_empty() { best.clone() } else { solve::<S>(&taught, &effort) };
    let (par, band) = (best.moves.len(), bands.difficulty(best.moves.len() as u32));
    if !best.optimal {
        return Err(refusal(format!("par could not be proved; the best line found takes {par}")));
    } else if band != difficulty {
        return Err(refusal(format!("par is {par}, which is {}, not {}", band.name(), difficulty.name())));
    } else if opening.len() + rest.moves.len() > par {
        return Err(refusal(format!("the tutorial wastes a move; a line of par {par} is {}", best.line())));
    }
    let mut changes = Keys::default();
    if level.written().get("board").is_none() {
        changes.put_some("board", level.to_keys().get("board").map(|board| board.value.clone()));
    }
    changes.put("par", par as u32);
    changes.put("proved", true);
    changes.put("difficulty", difficulty.name());
    changes.put("solution", rewards::line(&opening, &rest.moves));
    Ok(Tuned { level: level.with_keys(&changes)?, changes, casual_wins: None, wins_after_tutorial: None })
}

/// The game once the tutorial has been followed, and the tutorial's moves.
fn after_tutorial<G: Game>(level: &Level) -> Result<(Referee<G>, Vec<&str>), Fault> {
    let opening: Vec<&str> = level.about.tutorial.iter().map(|step| step.point_at.as_str()).collect();
    let mut referee = Referee::start(level)?;
    let fault = |bad_move| level.written().fault("tutorial", &format!("fails at {bad_move}"));
    referee.play_line(&opening.join(" ")).map_err(fault)?;
    Ok((referee, opening))
}

impl TuneTarget {
    fn percent(self, difficulty: Difficulty) -> Option<u8> {
        match (self, difficulty) {
            (TuneTarget::KeepLimit, _) => None,
            (TuneTarget::Percent(percent), _) => Some(percent),
            (TuneTarget::Usual, Difficulty::Easy) => Some(88),
            (TuneTarget::Usual, Difficulty::Medium) => Some(55),
            (TuneTarget::Usual, Difficulty::Hard) => Some(24),
        }
    }
}

fn refusal(cause: String) -> Fault {
    Fault::new(None, cause)
}
