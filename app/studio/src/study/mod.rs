//! What a worker does for the studio. Work comes in short slices, so that the next edit can cut in.

mod leftovers;
mod proof;
mod report;
mod survey;

use serde::{Deserialize, Serialize};
use tilefair_bots::Unwatched;
use tilefair_core::{Fault, Named};
use tilefair_games::with_game;
use tilefair_levels::{Aim, Difficulty, tune};

pub use self::report::{Proof, Rating, Remark, Report, Verdict};
use self::survey::{Study, Survey};
use crate::Document;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Begins on a level's text, in place of any other.
    Study(String, Depth),
    /// Carries on with the study.
    More,
    Tune {
        text: String,
        difficulty: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Depth {
    /// A winning line, the checks and the casual bot's band: enough for a pack's list.
    Brief,
    Full,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Report(Box<Report>),
    /// The level's new text.
    Tuned(String),
    Refused(String),
}

#[derive(Default)]
pub struct Analyst {
    study: Option<Box<dyn Study>>,
}

impl Analyst {
    /// `should_pause` is asked between games. It decides only when a report is made, never what the last one says.
    pub fn answer(&mut self, request: Request, should_pause: &dyn Fn() -> bool) -> Reply {
        self.try_to_answer(request, should_pause).unwrap_or_else(|fault| Reply::Refused(fault.cause))
    }

    fn try_to_answer(&mut self, request: Request, should_pause: &dyn Fn() -> bool) -> Result<Reply, Fault> {
        match request {
            Request::Tune { text, difficulty } => return tuned(&Document::new(text), &difficulty).map(Reply::Tuned),
            Request::Study(text, depth) => {
                self.study = None;
                let document = Document::new(text);
                let game = document.level().map_err(Fault::clone)?.game();
                self.study = Some(with_game!(game, G => Box::new(Survey::<G>::new(document, depth)?)));
            }
            Request::More => {}
        }
        let study = self.study.as_mut().ok_or_else(|| Fault::new(None, "no level is being studied"))?;
        study.advance(should_pause)?;
        Ok(Reply::Report(Box::new(study.report())))
    }
}

fn tuned(document: &Document, difficulty: &str) -> Result<String, Fault> {
    let difficulty = Difficulty::from_name(difficulty).ok_or_else(|| Fault::new(None, "that is no difficulty"))?;
    let changes = tune(document.level().map_err(Fault::clone)?, difficulty, Aim::Usual, &Unwatched)?.changes;
    Ok(document.with(changes.iter().map(|(name, item)| (name, Some(item.value.clone())))).text().to_owned())
}
