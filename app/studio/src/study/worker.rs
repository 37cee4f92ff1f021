//! The worker's side. Work comes in short slices, so that the next edit can cut in.

use serde::{Deserialize, Serialize};
use tilefair_analysis::TuneTarget;
use tilefair_bots::Unwatched;
use tilefair_core::{Fault, Keys};
use tilefair_editor::EditorSpec;
use tilefair_levels::{Difficulty, KeyChange, Level};

use super::drafting::DraftRequest;
use super::report::StudyReport;
use super::tasks::{Study, StudyDepth};
use crate::level::EditableGames;

/// A level travels as the keys that it was written with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StudyRequest {
    /// Begins on a level, in place of any other.
    Study {
        level: Keys,
        depth: StudyDepth,
    },
    /// Carries on with the study.
    Continue,
    Tune {
        level: Keys,
        difficulty: Difficulty,
    },
    Draft(DraftRequest),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StudyReply {
    Report(Box<StudyReport>),
    Tuned(Vec<KeyChange>),
    /// The text of a level.
    Drafted(String),
    Refused(String),
}

pub struct StudyWorker {
    games: EditableGames,
    study: Option<Study>,
}

impl StudyWorker {
    pub fn new(games: EditableGames) -> StudyWorker {
        StudyWorker { games, study: None }
    }

    /// `should_pause` is asked between games. It decides only when a report is made, never what the last one says.
    pub fn answer(&mut self, request: StudyRequest, should_pause: &dyn Fn() -> bool) -> StudyReply {
        self.try_to_answer(request, should_pause).unwrap_or_else(|fault| StudyReply::Refused(fault.cause))
    }

    fn try_to_answer(&mut self, request: StudyRequest, should_pause: &dyn Fn() -> bool) -> Result<StudyReply, Fault> {
        match request {
            StudyRequest::Tune { level, difficulty } => {
                let (level, spec) = self.open(level)?;
                let tuned = spec.analyzer().tune(&level, difficulty, TuneTarget::Usual, &Unwatched)?;
                return Ok(StudyReply::Tuned(KeyChange::each_of(&tuned.changes)));
            }
            StudyRequest::Study { level, depth } => {
                self.study = None;
                let (level, spec) = self.open(level)?;
                self.study = Some(Study::new(level, spec, self.games.games, depth)?);
            }
            StudyRequest::Draft(request) => return request.answer(self.games).map(StudyReply::Drafted),
            StudyRequest::Continue => {}
        }
        let study = self.study.as_mut().ok_or_else(|| Fault::new(None, "no level is being studied"))?;
        study.advance(should_pause)?;
        Ok(StudyReply::Report(Box::new(study.report())))
    }

    fn open(&self, keys: Keys) -> Result<(Level, &'static dyn EditorSpec), Fault> {
        let level = Level::from_keys(keys, &self.games.games)?;
        let spec = self.games.editors.get(level.game()).ok_or_else(|| Fault::new(None, "this game has no editor"))?;
        Ok((level, spec))
    }
}
