//! Fits a designed level to the campaign contract: its limit, its star scores and its solution.

mod dial;
mod rewards;

use tilefair_bots::{Effort, Strategy, Watch};
use tilefair_core::{Fault, Keys, Named};
use tilefair_games::snow::Snow;
use tilefair_games::{GameId, with_game};

use self::dial::Dial;
use crate::contract::{self, BAND_RUNS, BAND_SLACK};
use crate::{Difficulty, Level, Referee, solve};

/// Where in its band a level should lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Aim {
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
    /// Of [`BAND_RUNS`]. `None` in Snow, which cannot be lost.
    pub casual_wins: Option<u32>,
    /// The same for runs that begin with the tutorial's moves.
    pub wins_after_tutorial: Option<u32>,
}

/// Sets `difficulty`, `stars`, a three-star `solution` that begins with the tutorial, and the level's limit.
///
/// The limit is `seconds` where the level has them, `target` in a Stars challenge, and otherwise `moves`. Other Stars
/// levels have none to set, and Snow gets its proved par. It uses one thread, and the same level always tunes alike.
pub fn tune(level: &Level, difficulty: Difficulty, aim: Aim, watch: &dyn Watch) -> Result<Tuned, Fault> {
    let tuned = match level.game() {
        GameId::Snow => tune_par(level, difficulty, watch),
        game => with_game!(game, G => tune_limit::<G>(level, difficulty, aim, watch)),
    };
    if watch.must_stop() { Err(refusal("tuning was stopped".into())) } else { tuned }
}

fn tune_limit<G: Strategy>(level: &Level, difficulty: Difficulty, aim: Aim, watch: &dyn Watch) -> Result<Tuned, Fault> {
    if !Referee::<G>::start(level)?.game().has_goal() {
        return Err(refusal("this level is played for score, so it has no difficulty; give it a goal".into()));
    }
    let mut changes = Keys::default();
    if let Some((dial, percent)) = Dial::of(level).zip(aim.percent(difficulty)) {
        changes.put(dial.key(), dial.setting::<G>(level, difficulty, percent, watch)?);
    }
    let limited = level.with_keys(&changes)?;
    let wins = contract::casual_wins::<G>(&limited, watch)?;
    if !difficulty.admits(wins, BAND_SLACK) {
        let (name, (least, most)) = (difficulty.name(), difficulty.band().into_inner());
        let rate = 100 * wins / BAND_RUNS;
        return Err(refusal(format!("the casual bot wins {rate}% at best fit, but {name} is {least}% to {most}%")));
    }
    if contract::is_fluke::<G>(&limited)? && Referee::<G>::start(&limited)?.game().has_hidden_chance() {
        return Err(refusal("bots win this so seldom that a win is a fluke".into()));
    }
    changes.put("difficulty", difficulty.name());
    let taught_wins = rewards::set(after_tutorial::<G>(&limited)?, &mut changes, watch)?;
    let wins_after_tutorial = (!level.about.tutorial.is_empty()).then_some(taught_wins);
    Ok(Tuned { level: level.with_keys(&changes)?, changes, casual_wins: Some(wins), wins_after_tutorial })
}

fn tune_par(level: &Level, difficulty: Difficulty, watch: &dyn Watch) -> Result<Tuned, Fault> {
    let effort = Effort { nodes: Some(contract::PAR_NODES), threads: 1, watch };
    let (start, (taught, opening)) = (Referee::<Snow>::start(level)?, after_tutorial::<Snow>(level)?);
    let best = solve(&start, &effort);
    let rest = if opening.is_empty() { best.clone() } else { solve(&taught, &effort) };
    let (par, band) = (best.moves.len(), Difficulty::of_par(start.game().mode(), best.moves.len() as u32));
    if !best.optimal {
        return Err(refusal(format!("par could not be proved; the best line found takes {par}")));
    } else if band != difficulty {
        return Err(refusal(format!("par is {par}, which is {}, not {}", band.name(), difficulty.name())));
    } else if opening.len() + rest.moves.len() > par {
        return Err(refusal(format!("the tutorial wastes a move; a line of par {par} is {}", best.line())));
    }
    let mut changes = Keys::default();
    if level.written().get("board").is_none() {
        changes.put_some("board", level.to_keys(&level.about).get("board").map(|board| board.value.clone()));
    }
    changes.put("par", par as u32);
    changes.put("proved", true);
    changes.put("difficulty", difficulty.name());
    changes.put("solution", rewards::line(&opening, &rest.moves));
    Ok(Tuned { level: level.with_keys(&changes)?, changes, casual_wins: None, wins_after_tutorial: None })
}

/// The game once the tutorial has been followed, and the tutorial's moves.
fn after_tutorial<G: Strategy>(level: &Level) -> Result<(Referee<G>, Vec<&str>), Fault> {
    let opening: Vec<&str> = level.about.tutorial.iter().map(|step| step.point_at.as_str()).collect();
    let mut referee = Referee::start(level)?;
    let fault = |bad_move| level.written().fault("tutorial", &format!("fails at {bad_move}"));
    referee.play_line(&opening.join(" ")).map_err(fault)?;
    Ok((referee, opening))
}

impl Aim {
    fn percent(self, difficulty: Difficulty) -> Option<u8> {
        match (self, difficulty) {
            (Aim::KeepLimit, _) => None,
            (Aim::Percent(percent), _) => Some(percent),
            (Aim::Usual, Difficulty::Easy) => Some(88),
            (Aim::Usual, Difficulty::Medium) => Some(55),
            (Aim::Usual, Difficulty::Hard) => Some(24),
        }
    }
}

fn refusal(cause: String) -> Fault {
    Fault::new(None, cause)
}
