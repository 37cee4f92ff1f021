//! One level's study: a list of tasks, ordered so that the figures a maker wants most come first.

use std::collections::BTreeMap;

use tilefair_bots::{Effort, Skill, Unwatched};
use tilefair_core::{Cell, Fault, Named, Status};
use tilefair_levels::check::{Severity, remarks};
use tilefair_levels::contract::{BAND_RUNS, PAR_NODES};
use tilefair_levels::{Difficulty, LONGEST_TRY, Level, Playout, Rater, Referee, Tally, Trial, solve};

use super::leftovers::Leftovers;
use super::proof::{self, Line};
use super::{Depth, Proof, Rating, Remark, Report};
use crate::Document;

const CASUAL_GAMES: u32 = 1000;
const EXPERT_GAMES: u32 = 30;
/// Where a game is cut off in a level that sets no limit.
const LONGEST_OPEN_GAME: u32 = 300;
/// The positions that a search may look at.
const SEARCH_NODES: u64 = 1_500_000;

#[derive(Clone, Copy)]
enum Task {
    /// Brings a bot's count of games up to this.
    Play(Skill, u32),
    /// The same for the casual bot with the limit lifted.
    Lift(u32),
    /// Looks for a line. Where there is no search, the expert may play this many moves.
    Solve(u64),
    Check,
}

const FULL: &[Task] = &[
    Task::Play(Skill::Casual, 50),
    Task::Solve(30),
    Task::Check,
    Task::Play(Skill::Casual, CASUAL_GAMES),
    Task::Lift(BAND_RUNS),
    Task::Play(Skill::Random, BAND_RUNS),
    Task::Play(Skill::Expert, EXPERT_GAMES),
    Task::Solve(600),
    Task::Check,
];
const BRIEF: &[Task] = &[Task::Play(Skill::Casual, BAND_RUNS), Task::Solve(200), Task::Check];

pub(super) trait Study {
    /// Works until it should pause or a task ends.
    fn advance(&mut self, should_pause: &dyn Fn() -> bool) -> Result<(), Fault>;

    fn report(&self) -> Report;
}

pub(super) struct Survey<G: Leftovers> {
    document: Document,
    level: Level,
    start: Referee<G>,
    tasks: &'static [Task],
    tasks_done: usize,
    /// By [`Skill`].
    tallies: [Tally; 3],
    lifted: Tally,
    left: BTreeMap<Cell, u32>,
    missed: BTreeMap<&'static str, u32>,
    /// The best of the bots' wins, with its score.
    best_win: Option<(Option<i64>, Line)>,
    line: Option<Line>,
    has_searched: bool,
    amended: Document,
    /// The text that was checked, and what was said of it.
    checked: Option<(String, Vec<Remark>)>,
}

impl<G: Leftovers> Survey<G> {
    pub fn new(document: Document, depth: Depth) -> Result<Survey<G>, Fault> {
        let level = document.level().map_err(Fault::clone)?.clone();
        let start = Referee::<G>::start(&level)?;
        Ok(Survey {
            line: Line::written(&document, start.game().is_played_to_win()),
            amended: document.clone(),
            document,
            level,
            start,
            tasks: if depth == Depth::Full { FULL } else { BRIEF },
            tasks_done: 0,
            tallies: Default::default(),
            lifted: Tally::default(),
            left: BTreeMap::new(),
            missed: BTreeMap::new(),
            best_win: None,
            has_searched: false,
            checked: None,
        })
    }

    fn trial(&self, skill: Skill, lift_limit: bool) -> Trial {
        let max_moves = if self.level.move_limit().is_some() { LONGEST_TRY } else { LONGEST_OPEN_GAME };
        Trial { skill, max_moves, vary_seed: false, lift_limit }
    }

    /// How many games a task has played, and how many it must.
    fn games(&self, task: Task) -> (u32, u32) {
        match task {
            // With nothing hidden from it, the expert plays the same game every time.
            Task::Play(Skill::Expert, _) if !self.start.game().has_hidden_chance() => {
                (self.tallies[Skill::Expert as usize].games(), 1)
            }
            Task::Play(skill, games) => (self.tallies[skill as usize].games(), games),
            Task::Lift(games) if self.start.game().is_played_to_win() => (self.lifted.games(), games),
            _ => (0, 0),
        }
    }

    /// Says whether the task is done.
    fn play(&mut self, task: Task, should_pause: &dyn Fn() -> bool) -> Result<bool, Fault> {
        let trial =
            if let Task::Play(skill, _) = task { self.trial(skill, false) } else { self.trial(Skill::Casual, true) };
        let (level, (played, wanted)) = (self.level.clone(), self.games(task));
        let rater = Rater::<G>::new(&level, trial)?;
        for number in played..wanted {
            let playout = rater.play_in_full(number, &Unwatched)?;
            if trial.lift_limit {
                self.lifted.add(playout.outcome)
            } else {
                self.count(trial.skill, &playout)
            }
            if number + 1 < wanted && should_pause() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn count(&mut self, skill: Skill, Playout { outcome, line, end }: &Playout<G>) {
        self.tallies[skill as usize].add(*outcome);
        if outcome.status == Status::Won {
            if self.best_win.as_ref().is_none_or(|(best, _)| outcome.score > *best) {
                let moves = line.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
                self.best_win = Some((outcome.score, Line { moves, is_optimal: false }));
            }
        } else if skill == Skill::Casual && end.game().is_played_to_win() {
            end.game().cells_left().into_iter().for_each(|cell| *self.left.entry(cell).or_default() += 1);
            end.game().goals_missed().into_iter().for_each(|goal| *self.missed.entry(goal).or_default() += 1);
        }
    }

    /// A line that the level already has is kept, unless it is longer than par.
    fn solve(&mut self, moves: u64) {
        let game = self.start.game();
        let (has_goal, par) = (game.is_played_to_win(), game.par_mode());
        let can_search = !game.has_hidden_chance() && game.search(&Effort::nodes(1)).is_some();
        let is_wanted = (self.line.is_none() || par.is_some()) && !(can_search && self.has_searched);
        if is_wanted {
            let nodes = if par.is_some() { PAR_NODES } else { SEARCH_NODES };
            let found = solve(&self.start, &Effort::nodes(if can_search { nodes } else { moves }));
            let is_good = !has_goal || found.status == Status::Won;
            let found = is_good.then(|| (found.score, Line { moves: found.line(), is_optimal: found.optimal }));
            let best = self.best_win.clone().into_iter().chain(found).max_by_key(|(score, _)| *score);
            self.line = match (self.line.take(), best.map(|(_, line)| line)) {
                (Some(own), Some(best)) if own.length() <= best.length() => Some(Line { moves: own.moves, ..best }),
                (own, best) => best.or(own),
            };
        }
        self.has_searched = true;
        self.amended = proof::store(&self.document, self.line.as_ref(), has_goal, par);
    }

    fn check(&mut self) -> Result<(), Fault> {
        if self.checked.as_ref().is_some_and(|(text, _)| text == self.amended.text()) {
            return Ok(());
        }
        let level = self.amended.level().map_err(Fault::clone)?;
        // That a solution is missing is told by the proof, and the command that it advises is not at hand.
        let is_news =
            |(_, fault): &(Severity, Fault)| level.about.solution.is_some() || !fault.cause.starts_with("`solution`");
        let remark =
            |(severity, Fault { line, cause, .. })| Remark { is_fault: severity > Severity::Warning, line, cause };
        self.checked =
            Some((self.amended.text().to_owned(), remarks(level)?.into_iter().filter(is_news).map(remark).collect()));
        Ok(())
    }
}

impl<G: Leftovers> Study for Survey<G> {
    fn advance(&mut self, should_pause: &dyn Fn() -> bool) -> Result<(), Fault> {
        let Some(&task) = self.tasks.get(self.tasks_done) else { return Ok(()) };
        match task {
            Task::Play(..) | Task::Lift(_) if !self.play(task, should_pause)? => return Ok(()),
            Task::Play(..) | Task::Lift(_) => {}
            Task::Solve(moves) => self.solve(moves),
            Task::Check => self.check()?,
        }
        self.tasks_done += 1;
        Ok(())
    }

    fn report(&self) -> Report {
        let (game, is_done) = (self.start.game(), self.tasks_done == self.tasks.len());
        let [random, casual, expert] = self.tallies.each_ref().map(Rating::of);
        let par = self.line.as_ref().filter(|_| self.has_searched).map(Line::length);
        let band = |mode| par.map_or("", |par| Difficulty::of_par(mode, par).name()).to_owned();
        let (played, wanted) = self.tasks.get(self.tasks_done).map_or((0, 0), |&task| self.games(task));
        Report {
            has_goal: game.is_played_to_win(),
            random,
            casual,
            expert,
            curve: self.lifted.wins_within().collect(),
            curve_games: self.lifted.games(),
            left: self.left.iter().map(|(cell, &count)| (cell.col, cell.row, count)).collect(),
            missed: self.missed.iter().map(|(&goal, &count)| (goal.to_owned(), count)).collect(),
            proof: match self.line.clone() {
                Some(Line { moves, is_optimal }) => Proof::Line { moves, is_optimal },
                None if is_done => Proof::NotFound,
                None => Proof::Searching,
            },
            par_band: game.par_mode().map(band),
            amended: (self.amended.text() != self.document.text()).then(|| self.amended.text().to_owned()),
            remarks: self.checked.as_ref().map(|(_, remarks)| remarks.clone()),
            progress: (100 * self.tasks_done as u32 + 100 * played / wanted.max(1)) / self.tasks.len() as u32,
            is_done,
        }
    }
}
