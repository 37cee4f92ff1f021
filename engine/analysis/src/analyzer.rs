//! The tools for level makers, for code that has no game's types: the command line and the studio.

use std::marker::PhantomData;

use tilefair_bots::{Bot, Effort, Skill, Watch};
use tilefair_core::{Fault, GameId};
use tilefair_levels::{Difficulty, Level, Referee};
use tilefair_session::{MoveLog, Session};

use crate::check::Odds;
use crate::{
    AnyRater, Layout, LevelDesign, ParBands, Rater, Remarks, Solution, Trial, TuneTarget, Tuned, check, contract,
    solve, tune,
};

/// Each method takes a level of the analyzer's own game.
pub trait Analyzer: Sync {
    fn game(&self) -> GameId;
    /// Whether the level can be won at all, rather than played only for score.
    fn has_goal(&self, level: &Level) -> bool;
    /// The best line from the start; see [`solve`].
    fn solve(&self, level: &Level, effort: &Effort<'_>) -> Result<Solution<String>, Fault>;
    fn rater<'a>(&self, level: &'a Level, trial: Trial) -> Result<Box<dyn AnyRater + 'a>, Fault>;
    /// See [`contract::casual_wins`].
    fn casual_wins(&self, level: &Level, watch: &dyn Watch) -> Result<u32, Fault>;
    /// See [`tune`].
    fn tune(
        &self,
        level: &Level,
        difficulty: Difficulty,
        target: TuneTarget,
        watch: &dyn Watch,
    ) -> Result<Tuned, Fault>;
    /// What is untrue in a level's solution, tutorial and own keys.
    fn remarks(&self, level: &Level) -> Result<Remarks, Fault>;
    /// What is amiss in how often bots win it.
    fn odds(&self, level: &Level) -> Result<Odds, Fault>;
    /// See [`check::stars_and_goals`].
    fn stars_and_goals(&self, level: &Level) -> Result<Vec<Fault>, Fault>;
    /// See [`check::blind_play`].
    fn blind_play(&self, level: &Level, casual_wins: Option<u32>) -> Result<Option<Fault>, Fault>;
    fn layout(&self, level: &Level) -> Option<Layout>;
    /// Lets the solver improve what the generator could only estimate, such as a par.
    fn refine(&self, level: &mut Level) -> Result<(), Fault>;
    /// `None` unless its difficulty goes by par.
    fn par_bands(&self, level: &Level) -> Option<ParBands>;
    /// The par that it states, if its difficulty goes by par.
    fn par(&self, level: &Level) -> Option<u32>;
    /// A bot's game of at most `cap` moves, at a bot's pace.
    fn play_bot(&self, level: Level, skill: Skill, run: u64, cap: u32) -> Result<MoveLog, Fault>;
}

/// The analyzer of the game that these bots play.
pub struct AnalyzerOf<S>(PhantomData<fn() -> S>);

impl<S: LevelDesign> AnalyzerOf<S> {
    pub const ANALYZER: &dyn Analyzer = &AnalyzerOf::<S>(PhantomData);
}

impl<S: LevelDesign> Analyzer for AnalyzerOf<S> {
    fn game(&self) -> GameId {
        GameId::of::<S::Game>()
    }

    fn has_goal(&self, level: &Level) -> bool {
        Referee::start(level).is_ok_and(|referee| S::has_goal(referee.game()))
    }

    fn solve(&self, level: &Level, effort: &Effort<'_>) -> Result<Solution<String>, Fault> {
        Ok(solve::<S>(&Referee::start(level)?, effort).into_text())
    }

    fn rater<'a>(&self, level: &'a Level, trial: Trial) -> Result<Box<dyn AnyRater + 'a>, Fault> {
        Ok(Box::new(Rater::<S>::new(level, trial)?))
    }

    fn casual_wins(&self, level: &Level, watch: &dyn Watch) -> Result<u32, Fault> {
        contract::casual_wins::<S>(level, watch)
    }

    fn tune(
        &self,
        level: &Level,
        difficulty: Difficulty,
        target: TuneTarget,
        watch: &dyn Watch,
    ) -> Result<Tuned, Fault> {
        tune::<S>(level, difficulty, target, watch)
    }

    fn remarks(&self, level: &Level) -> Result<Remarks, Fault> {
        check::remarks::<S>(level)
    }

    fn odds(&self, level: &Level) -> Result<Odds, Fault> {
        check::odds::<S>(level)
    }

    fn stars_and_goals(&self, level: &Level) -> Result<Vec<Fault>, Fault> {
        check::stars_and_goals::<S>(level)
    }

    fn blind_play(&self, level: &Level, casual_wins: Option<u32>) -> Result<Option<Fault>, Fault> {
        check::blind_play::<S>(level, casual_wins)
    }

    fn layout(&self, level: &Level) -> Option<Layout> {
        S::layout(level)
    }

    fn refine(&self, level: &mut Level) -> Result<(), Fault> {
        level.edit_setup::<S::Game>(S::refine)
    }

    fn par_bands(&self, level: &Level) -> Option<ParBands> {
        S::par_bands(Referee::start(level).ok()?.game())
    }

    fn par(&self, level: &Level) -> Option<u32> {
        self.par_bands(level).and(level.to_keys().number("par", 0..=u32::MAX).ok()?)
    }

    fn play_bot(&self, level: Level, skill: Skill, run: u64, cap: u32) -> Result<MoveLog, Fault> {
        let (session, mut bot) = (Session::<S::Game>::start(level)?, Bot::<S>::new(skill, run));
        let line = session.referee().clone().play_out(cap, |game| bot.choose(game));
        Ok(session.continued(0, &line))
    }
}
