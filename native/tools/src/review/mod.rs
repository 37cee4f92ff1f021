//! A game that has been reviewed, as JSON and as a page.

mod page;

use serde_json::{Value, json};
use tilefair_core::Status;
use tilefair_levels::{Level, split_moves};
use tilefair_registry::GAMES;
use tilefair_review::{Measure, ONE, Review, Verdict, words};
use tilefair_session::{DecodeError, MoveLog};

pub use self::page::{may_replace, page};

pub struct ReviewedGame<'a> {
    pub level: &'a Level,
    /// Its moves are those of the log, and then those of the line.
    log: MoveLog,
    line: Vec<&'a str>,
    pub status: Status,
    pub review: Review,
}

impl<'a> ReviewedGame<'a> {
    /// `status` is where the moves leave the game.
    pub fn new(level: &'a Level, log: MoveLog, line: &'a str, status: Status) -> Result<ReviewedGame<'a>, DecodeError> {
        let review = GAMES[level.game()].bots().reviewer(level.clone(), &log, line)?.finish();
        Ok(ReviewedGame { level, log, line: split_moves(line).collect(), status, review })
    }

    pub fn reason(&self, verdict: &Verdict) -> Option<String> {
        words::explanation(verdict, |reason| GAMES[self.level.game()].bots().explain(reason))
    }

    /// The board just before a move of the list, after these moves are made in its place.
    pub fn rows_instead_of(&self, place: usize, instead: &[String]) -> Option<Vec<String>> {
        let logged = (place - 1).min(self.log.moves.len());
        let clock = self.log.moves.get(logged).map_or(self.log.clock, |(at, _)| *at);
        let log = MoveLog { moves: self.log.moves[..logged].to_vec(), clock };
        let line = self.line[..place - 1 - logged].iter().copied().chain(instead.iter().map(String::as_str));
        let session = GAMES[self.level.game()].rules().replay(self.level.clone(), &log).ok()?;
        Some(session.position(Some(&line.collect::<Vec<_>>().join(" "))).ok()?.rows)
    }

    pub fn json(&self) -> Value {
        let review = &self.review;
        let listed = self.log.moves.iter().map(|(_, made)| made.as_str()).chain(self.line.iter().copied());
        let moves: Vec<Value> = listed.zip(1..).map(|(made, place)| self.move_json(made, review.at(place))).collect();
        let mut fields = json!({
            "status": self.status.name(),
            "accuracy": review.accuracy(),
            "turning_points": review.turning_points().iter().map(|verdict| verdict.place).collect::<Vec<_>>(),
            "best_move": review.best_move().map(|verdict| verdict.place),
            "unit": review.unit,
            "lost": fraction(review.lost()),
            "gained": fraction(review.gained()),
            "luck": fraction(review.luck()),
            "curve": review.measure,
        });
        // The macro would copy them.
        fields["moves"] = Value::Array(moves);
        fields
    }

    fn move_json(&self, made: &str, verdict: Option<&Verdict>) -> Value {
        let Some(verdict) = verdict else {
            return json!({ "move": made, "best": made, "loss": 0, "proved": false, "judged": false });
        };
        let is_chance = self.review.measure == Measure::Chance;
        json!({
            "move": made,
            "best": verdict.better.first().map_or(made, String::as_str),
            "better": verdict.better,
            "loss": fraction(verdict.loss),
            "proved": verdict.is_proved,
            "judged": true,
            "forecast": if is_chance { fraction(verdict.forecast) } else { verdict.forecast.into() },
            "reason": self.reason(verdict),
        })
    }
}

/// Thousandths as a number, which is written whole where it is whole.
fn fraction(thousandths: i64) -> Value {
    if thousandths % ONE == 0 { (thousandths / ONE).into() } else { (thousandths as f64 / ONE as f64).into() }
}
