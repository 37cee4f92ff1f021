//! From the body of a post to an entry that can be stored. This is slow, so it runs in a queue.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use tilefair_contest::{Contest, ContestLevel, Entry, Phase, Reason, Seconds, Submission};
use tilefair_module::Games;
use tilefair_session::{DecodeError, Stored};

use super::error::{ApiError, ApiResult};
use crate::store::{KeyHash, VerifiedEntry, line_of};

pub(super) struct Verifier {
    games: Games,
    /// Only contests that take entries are built, so there are few.
    levels: Mutex<HashMap<Contest, Arc<OnceLock<Arc<ContestLevel>>>>>,
}

impl Verifier {
    pub(super) fn new(games: Games) -> Verifier {
        Verifier { games, levels: Mutex::default() }
    }

    pub(super) fn verify(&self, player: KeyHash, body: &[u8], posted: Seconds) -> ApiResult<VerifiedEntry> {
        let text = str::from_utf8(body).map_err(ApiError::malformed)?;
        let Submission { name, entry } = Submission::from_json(text).map_err(|fault| match fault {
            DecodeError::Newer(_) => ApiError::new(Reason::NewerFormat, format!("the entry cannot be read: {fault}")),
            _ => ApiError::malformed(fault),
        })?;
        let contest = Contest::parse(&entry.contest, self.games).map_err(ApiError::malformed)?;
        let (name, level) = (name.parse()?, self.level(contest, posted)?);
        let (result, entry) = level.judge(&Entry { contest: contest.to_string(), ..entry })?;
        let (line, is_solution) = (line_of(&entry, result), level.is_solved_by(&entry));
        Ok(VerifiedEntry { level, player, name, result, posted, replay: entry.to_json(), line, is_solution })
    }

    fn level(&self, contest: Contest, now: Seconds) -> ApiResult<Arc<ContestLevel>> {
        match contest.phase(now) {
            Phase::Coming => return Err(ApiError::new(Reason::NotOpen, format!("{contest} has not begun anywhere"))),
            Phase::Closed => return Err(ApiError::new(Reason::Closed, format!("{contest} ended over a week ago"))),
            Phase::Open | Phase::Late => {}
        }
        let mut levels = self.levels.lock().unwrap_or_else(PoisonError::into_inner);
        if !levels.contains_key(&contest) {
            levels.retain(|other, _| other.phase(now) != Phase::Closed);
        }
        let cell = levels.entry(contest).or_default().clone();
        drop(levels);
        Ok(cell.get_or_init(|| ContestLevel::new(contest, self.games).into()).clone())
    }
}
