//! One level's study: a list of tasks, ordered so that the figures a maker wants most come first.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use tilefair_analysis::contract::{BAND_RUNS, BAND_SLACK, PAR_NODES, admits};
use tilefair_analysis::{LONGEST_TRY, RunSummary, Severity, Trial};
use tilefair_bots::{Effort, Skill};
use tilefair_core::{Cell, Fault, Keys, Named, Status};
use tilefair_editor::{EditorSpec, LevelTraits, PlayedGame};
use tilefair_levels::{KeyChange, Level};
use tilefair_module::Games;

use super::report::{BestLine, BotRating, DifficultyVerdict, LineSearch, Remark, StudyReport};

const CASUAL_GAMES: u32 = 1000;
const EXPERT_GAMES: u32 = 30;
/// A verdict on fewer games would only flicker from band to band.
const FEWEST_GAMES: u32 = 30;
/// Where a game is cut off in a level that sets no limit.
const LONGEST_OPEN_GAME: u32 = 300;
/// The positions that a search may look at.
const SEARCH_NODES: u64 = 1_500_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StudyDepth {
    /// A winning line, the checks and the casual bot's band: enough for a pack's list.
    Brief,
    Full,
}

#[derive(Clone, Copy)]
enum Task {
    /// Brings a bot's count of games up to this.
    Play(Skill, u32),
    /// The same for the casual bot with the limit lifted.
    PlayWithoutLimit(u32),
    /// Looks for a line. Where there is no search, the expert may play this many moves.
    Solve(u64),
    Check,
    /// The checks of `--design`.
    CheckDesign,
}

const FULL: &[Task] = &[
    Task::Play(Skill::Casual, 50),
    Task::Solve(30),
    Task::Check,
    Task::Play(Skill::Casual, CASUAL_GAMES),
    Task::PlayWithoutLimit(BAND_RUNS),
    Task::Play(Skill::Random, BAND_RUNS),
    Task::CheckDesign,
    Task::Play(Skill::Expert, EXPERT_GAMES),
    Task::Solve(600),
    Task::Check,
];
const BRIEF: &[Task] = &[Task::Play(Skill::Casual, BAND_RUNS), Task::Solve(200), Task::Check, Task::CheckDesign];

pub(super) struct Study {
    level: Level,
    spec: &'static dyn EditorSpec,
    games: Games,
    traits: LevelTraits,
    tasks: &'static [Task],
    tasks_done: usize,
    played: GamesPlayed,
    line: Option<BestLine>,
    has_searched: bool,
    changes: Vec<KeyChange>,
    /// The changes that the level was checked with, and what was said of it.
    checked: Option<(Vec<KeyChange>, Vec<Remark>)>,
    design_breaches: Vec<String>,
}

#[derive(Default)]
struct GamesPlayed {
    /// By [`Skill`].
    runs: [RunSummary; 3],
    without_limit: RunSummary,
    /// The casual bot's wins in the runs by which `tilefair check` holds a level to its `difficulty`.
    band_wins: Option<u32>,
    left: BTreeMap<Cell, u32>,
    missed: BTreeMap<String, u32>,
    /// The best of the bots' wins: its score and its line.
    best_win: Option<(Option<i64>, String)>,
}

impl GamesPlayed {
    fn add(&mut self, trial: Trial, has_goal: bool, game: PlayedGame) {
        if trial.lift_limit {
            return self.without_limit.add(game.run);
        }
        let runs = &mut self.runs[trial.skill as usize];
        runs.add(game.run);
        if trial.skill == Skill::Casual && runs.games() == BAND_RUNS {
            self.band_wins = Some(runs.wins());
        }
        if let Some(line) = game.winning_line {
            if self.best_win.as_ref().is_none_or(|(best, _)| game.run.score > *best) {
                self.best_win = Some((game.run.score, line));
            }
        } else if trial.skill == Skill::Casual && has_goal {
            game.cells_left.into_iter().for_each(|cell| *self.left.entry(cell).or_default() += 1);
            game.goals_missed.into_iter().for_each(|goal| *self.missed.entry(goal).or_default() += 1);
        }
    }
}

impl Study {
    pub fn new(level: Level, spec: &'static dyn EditorSpec, games: Games, depth: StudyDepth) -> Result<Study, Fault> {
        let mut study = Study {
            traits: spec.traits(&level)?,
            level,
            spec,
            games,
            tasks: if depth == StudyDepth::Full { FULL } else { BRIEF },
            tasks_done: 0,
            played: GamesPlayed::default(),
            line: None,
            has_searched: false,
            changes: Vec::new(),
            checked: None,
            design_breaches: Vec::new(),
        };
        study.line = study.written_line();
        Ok(study)
    }

    /// Works until it should pause or a task ends.
    pub fn advance(&mut self, should_pause: &dyn Fn() -> bool) -> Result<(), Fault> {
        let Some(&task) = self.tasks.get(self.tasks_done) else { return Ok(()) };
        match task {
            Task::Play(skill, _) => self.play(task, self.trial(skill, false), should_pause)?,
            Task::PlayWithoutLimit(_) => self.play(task, self.trial(Skill::Casual, true), should_pause)?,
            Task::Solve(moves) => self.solve(moves)?,
            Task::Check => self.check()?,
            Task::CheckDesign => self.check_design()?,
        }
        let (played, wanted) = self.games_of(task);
        self.tasks_done += usize::from(played >= wanted);
        Ok(())
    }

    fn trial(&self, skill: Skill, lift_limit: bool) -> Trial {
        let max_moves = if self.level.move_limit().is_some() { LONGEST_TRY } else { LONGEST_OPEN_GAME };
        Trial { skill, max_moves, vary_seed: false, lift_limit }
    }

    /// How many games a task has played, and how many it must.
    fn games_of(&self, task: Task) -> (u32, u32) {
        let played = |skill: Skill| self.played.runs[skill as usize].games();
        match task {
            // With nothing hidden from it, the expert plays the same game every time.
            Task::Play(Skill::Expert, _) if !self.traits.has_hidden_chance => (played(Skill::Expert), 1),
            Task::Play(skill, games) => (played(skill), games),
            Task::PlayWithoutLimit(games) if self.traits.is_played_to_win => (self.played.without_limit.games(), games),
            _ => (0, 0),
        }
    }

    fn play(&mut self, task: Task, trial: Trial, should_pause: &dyn Fn() -> bool) -> Result<(), Fault> {
        let (played, wanted) = self.games_of(task);
        self.spec.play_games(&self.level, trial, played..wanted, &mut |game| {
            self.played.add(trial, self.traits.is_played_to_win, game);
            if should_pause() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    }

    /// A line, if it wins or, in a game for score, if it can be played.
    fn good_line(&self, text: String, is_optimal: bool) -> Option<BestLine> {
        let outcome = self.spec.play_line(&self.level, &text)?;
        let is_good = !self.traits.is_played_to_win || outcome.status == Status::Won;
        is_good.then_some(BestLine { text, moves: outcome.moves, is_optimal })
    }

    fn written_line(&self) -> Option<BestLine> {
        self.good_line(self.level.about.solution.clone()?, false)
    }

    /// A line that the level already has is kept, unless it is longer than par.
    fn solve(&mut self, moves: u64) -> Result<(), Fault> {
        let LevelTraits { can_search, goes_by_par, .. } = self.traits;
        if (self.line.is_none() || goes_by_par) && !(can_search && self.has_searched) {
            let nodes = if goes_by_par { PAR_NODES } else { SEARCH_NODES };
            let found =
                self.spec.analyzer().solve(&self.level, &Effort::nodes(if can_search { nodes } else { moves }))?;
            let played = self.played.best_win.clone().map(|(score, text)| (score, self.good_line(text, false)));
            let candidates = played.into_iter().chain([(found.score, self.good_line(found.line(), found.optimal))]);
            let best = candidates.filter_map(|(score, line)| Some((score, line?))).max_by_key(|(score, _)| *score);
            self.line = match (self.line.take(), best.map(|(_, line)| line)) {
                (Some(own), Some(best)) if own.moves <= best.moves => {
                    Some(BestLine { is_optimal: best.is_optimal, ..own })
                }
                (own, best) => best.or(own),
            };
        }
        self.has_searched = true;
        self.changes = self.changes_for_line();
        Ok(())
    }

    /// What gives the level a `solution` that is true, or none. A game for score is not given one.
    fn changes_for_line(&self) -> Vec<KeyChange> {
        let kept = if self.traits.is_played_to_win { self.line.clone() } else { self.written_line() };
        let solution = KeyChange::new("solution", kept.map(|line| line.text).filter(|text| !text.trim().is_empty()));
        let own =
            self.line.iter().flat_map(|line| self.spec.keys_of_best_line(&self.level, line.moves, line.is_optimal));
        [solution].into_iter().chain(own).collect()
    }

    /// The level with what has been found stored in it.
    fn amended(&self) -> Result<Level, Fault> {
        Level::from_keys(changed(self.level.written(), &self.changes), &self.games)
    }

    fn check_design(&mut self) -> Result<(), Fault> {
        let (level, analyzer) = (self.amended()?, self.spec.analyzer());
        // Without a limit, a study cuts its games off sooner than `check` does.
        let casual_wins = self.played.band_wins.filter(|_| level.move_limit().is_some());
        let breaches = analyzer.stars_and_goals(&level)?.into_iter().chain(analyzer.blind_play(&level, casual_wins)?);
        self.design_breaches = breaches.map(|fault| fault.cause).collect();
        Ok(())
    }

    fn check(&mut self) -> Result<(), Fault> {
        if self.checked.as_ref().is_some_and(|(changes, _)| *changes == self.changes) {
            return Ok(());
        }
        let level = self.amended()?;
        // That a solution is missing is told by the search, and the command that it advises is not at hand.
        let is_news =
            |(_, fault): &(Severity, Fault)| level.about.solution.is_some() || !fault.cause.starts_with("`solution`");
        let remark = |(severity, Fault { cause, .. })| Remark { is_fault: severity > Severity::Warning, cause };
        let remarks = self.spec.analyzer().remarks(&level)?.into_iter().filter(is_news).map(remark).collect();
        self.checked = Some((self.changes.clone(), remarks));
        Ok(())
    }

    /// Bands meet, and a level may lie a little outside its own, so the level's `difficulty` stands if `check` would let it.
    fn verdict(&self, casual: &BotRating) -> Option<DifficultyVerdict> {
        if !self.traits.is_played_to_win {
            return Some(DifficultyVerdict::ForScore);
        }
        if self.traits.goes_by_par {
            let line = self.line.as_ref().filter(|_| self.has_searched)?;
            return Some(DifficultyVerdict::Within(
                self.spec.analyzer().par_bands(&self.level)?.difficulty(line.moves),
            ));
        }
        match self.level.about.difficulty {
            Some(claim) if admits(claim, self.played.band_wins?, BAND_SLACK) => Some(DifficultyVerdict::Within(claim)),
            _ => (casual.games >= FEWEST_GAMES).then(|| DifficultyVerdict::of_percent(casual.percent())),
        }
    }

    /// Where the level's `difficulty` does not stand.
    fn remark_on_difficulty(&self) -> Option<Remark> {
        let (claim, wins) = (self.level.about.difficulty?, self.played.band_wins?);
        let is_refuted = self.traits.is_played_to_win && !self.traits.goes_by_par && !admits(claim, wins, BAND_SLACK);
        let cause = format!("`difficulty` is {}, but the casual bot wins {wins} of {BAND_RUNS} runs", claim.name());
        is_refuted.then_some(Remark { is_fault: false, cause })
    }

    pub fn report(&self) -> StudyReport {
        let is_done = self.tasks_done == self.tasks.len();
        let [random, casual, expert] = self.played.runs.each_ref().map(BotRating::of);
        let (played, wanted) = self.tasks.get(self.tasks_done).map_or((0, 0), |&task| self.games_of(task));
        let remarks =
            |(_, remarks): &(_, Vec<Remark>)| remarks.iter().cloned().chain(self.remark_on_difficulty()).collect();
        StudyReport {
            has_goal: self.traits.is_played_to_win,
            goes_by_par: self.traits.goes_by_par,
            verdict: self.verdict(&casual),
            random,
            casual,
            expert,
            curve: self.played.without_limit.wins_within().collect(),
            curve_games: self.played.without_limit.games(),
            left: self.played.left.iter().map(|(cell, &count)| (cell.col, cell.row, count)).collect(),
            missed: self.played.missed.clone().into_iter().collect(),
            line: match self.line.clone() {
                Some(line) => LineSearch::Found(line),
                None if is_done => LineSearch::NotFound,
                None => LineSearch::Searching,
            },
            changes: self.changes.clone(),
            remarks: self.checked.as_ref().map(remarks),
            design_breaches: self.design_breaches.clone(),
            progress: (100 * self.tasks_done as u32 + 100 * played / wanted.max(1)) / self.tasks.len() as u32,
            is_done,
        }
    }
}

/// A study changes only top-level keys.
fn changed(keys: &Keys, changes: &[KeyChange]) -> Keys {
    let kept = keys.iter().filter(|(name, _)| changes.iter().all(|change| change.path != *name));
    let mut keys: Keys = kept.map(|(name, item)| (name.to_owned(), item.clone())).collect();
    changes.iter().for_each(|change| keys.put_some(&change.path, change.value.clone()));
    keys
}
