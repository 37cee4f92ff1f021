//! Walks through a record, judging a move at a time. It alone holds the real chance: a judge is shown only positions.

use tilefair_bots::MoveOf;
use tilefair_core::{Chance, Game, Quiet};
use tilefair_levels::{Level, Referee};
use tilefair_session::{DecodeError, MoveLog};

use crate::forecast::Forecaster;
use crate::record::{Record, Step, untimed_moves};
use crate::searching::{Searcher, draws_on_chance};
use crate::{Judge, Method, Review, Root, Scale, Verdict, sampling};

/// A long game's last moves are all judged, because they ended it. They take one part in this many of the sample.
const ENDING_SHARE: usize = 5;

/// A review in progress, of any game.
pub trait Reviewer {
    /// Looks at one more move, and says whether there is more to do.
    fn step(&mut self) -> bool;

    fn so_far(&self) -> Review;

    fn finish(&mut self) -> Review {
        while self.step() {}
        self.so_far()
    }
}

/// For the moves of a log and then those of a written line.
pub fn reviewer<S: Judge>(level: Level, log: &MoveLog, line: &str) -> Result<Box<dyn Reviewer>, DecodeError> {
    let lesson: Vec<MoveOf<S>> = level.about.tutorial.iter().map_while(|step| step.point_at.parse().ok()).collect();
    let Record { start, steps, listed, end } = Record::<S::Game>::read(level, log, line)?;
    let is_choice = |step: &Step<MoveOf<S>>| {
        step.place.is_some()
            && ![S::Game::WAIT, S::Game::TIME_UP].contains(&Some(step.made))
            && !S::is_neutral(step.made)
    };
    let choices: Vec<usize> =
        (taught(&start, &lesson, &steps)..steps.len()).filter(|&index| is_choice(&steps[index])).collect();
    let (chosen, scale) = (sample(&choices, S::MOST_JUDGED), S::scale(start.game()));
    let review = Review {
        measure: scale.measure,
        unit: scale.unit,
        margin: scale.reported(scale.margin),
        moves: listed,
        progress: (0, chosen.len()),
        is_sampled: chosen.len() < choices.len(),
        has_luck: false,
        verdicts: Vec::new(),
        outcome: None,
    };
    let (searcher, forecaster) = (Searcher::new(scale), Forecaster::new(scale));
    Ok(Box::new(ReviewerOf::<S> { referee: start, steps, made: 0, chosen, end, scale, searcher, forecaster, review }))
}

/// How many of the first steps do what a tutorial asks. They were not the player's choice.
fn taught<G: Game>(start: &Referee<G>, lesson: &[G::Move], steps: &[Step<G::Move>]) -> usize {
    let mut referee = start.clone();
    let follows = |(asked, step): &(&G::Move, &Step<G::Move>)| {
        let mut shown = referee.clone();
        shown.play(**asked, &mut Quiet).is_ok()
            && referee.play(step.made, &mut Quiet).is_ok()
            && shown.game().rows() == referee.game().rows()
    };
    lesson.iter().zip(steps).take_while(follows).count()
}

/// All of them, or an even spread and the last few.
fn sample(all: &[usize], most: usize) -> Vec<usize> {
    if all.len() <= most {
        return all.to_vec();
    }
    let (earlier, ending) = all.split_at(all.len() - most / ENDING_SHARE);
    let wanted = (most - ending.len()) as u64;
    let spread = (0..wanted).map(|number| earlier[(number * earlier.len() as u64 / wanted) as usize]);
    spread.chain(ending.iter().copied()).collect()
}

struct ReviewerOf<S: Judge> {
    referee: Referee<S::Game>,
    steps: Vec<Step<MoveOf<S>>>,
    /// How many of the steps the referee has played.
    made: usize,
    /// The indexes of the steps to judge.
    chosen: Vec<usize>,
    end: Referee<S::Game>,
    scale: Scale,
    searcher: Searcher<S>,
    forecaster: Forecaster,
    review: Review,
}

impl<S: Judge> ReviewerOf<S> {
    fn play_until(&mut self, index: usize) {
        for step in &self.steps[self.made..index] {
            let replayed = self.referee.play(step.made, &mut Quiet);
            debug_assert!(replayed.is_ok(), "a move that was legal once is legal again");
        }
        self.made = index;
    }

    fn judge(&mut self, index: usize) -> Option<Verdict> {
        self.play_until(index);
        let (Step { made, place, clock_moves }, game) = (self.steps[index], self.referee.game().clone());
        self.play_until(index + 1);
        let (played, is_booster) = (game.check(made).ok()?, S::Game::is_booster(made));
        let root = Root { game: &game, clock_moves };
        // A move's place seeds its futures, so that they owe nothing to the level's seed or to any other move.
        let dice = &mut Chance::imagined(place? as u64);
        let mut verdict = match self.scale.method {
            Method::Searched => self.searcher.judge(&game, played, dice)?,
            Method::Sampled => sampling::judge::<S>(&root, played, self.scale, dice),
        };
        if self.scale.method == Method::Sampled {
            if self.review.is_sampled {
                self.forecaster.forget();
            }
            (verdict.forecast, verdict.signs) = self.forecaster.forecast::<S>(&root, dice);
        }
        // Only now is what really followed looked at.
        if draws_on_chance(&game, played) {
            self.review.has_luck = true;
            verdict.luck = match self.scale.method {
                Method::Searched => Searcher::<S>::luck(&game, played, self.referee.game(), dice),
                Method::Sampled => sampling::luck::<S>(&root, played, self.referee.game(), dice),
            };
        }
        self.forecaster.shift(verdict.luck - verdict.loss);
        if is_booster {
            self.forecaster.forget();
        }
        let [loss, gain, luck] = [verdict.loss, verdict.gain, verdict.luck].map(|merit| self.scale.reported(merit));
        let stake = verdict.stake.map(|stake| self.scale.reported(stake));
        Some(Verdict { place: place?, played: made.to_string(), is_booster, loss, gain, luck, stake, ..verdict })
    }

    fn outcome(&mut self) -> i64 {
        let root = Root { game: self.end.game(), clock_moves: untimed_moves(&self.end) };
        match self.scale.method {
            Method::Searched => self.searcher.forecast(root.game),
            Method::Sampled => self.forecaster.forecast::<S>(&root, &mut Chance::imagined(0)).0,
        }
    }
}

impl<S: Judge> Reviewer for ReviewerOf<S> {
    fn step(&mut self) -> bool {
        if let Some(&index) = self.chosen.get(self.review.progress.0) {
            let verdict = self.judge(index);
            self.review.verdicts.extend(verdict);
            self.review.progress.0 += 1;
        }
        if self.review.progress.0 == self.chosen.len() && !self.review.is_finished() {
            self.review.outcome = Some(self.outcome());
        }
        !self.review.is_finished()
    }

    fn so_far(&self) -> Review {
        let mut review = self.review.clone();
        self.searcher.revise(&mut review.verdicts);
        review
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_game_is_sampled_evenly_and_its_ending_whole() {
        let all: Vec<usize> = (0..1002).collect();
        assert_eq!(sample(&all, 10), [0, 125, 250, 375, 500, 625, 750, 875, 1000, 1001]);
        assert_eq!(sample(&all[..3], 10), [0, 1, 2]);
    }
}
