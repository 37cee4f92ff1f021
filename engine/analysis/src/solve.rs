//! The best line that can be found from a position, in any game.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use tilefair_bots::{Bot, Effort, Line, MoveOf, Skill, Strategy};
use tilefair_core::{Chance, Game, Status};
use tilefair_levels::Referee;

/// A try is cut off after this many moves, because some games never end.
pub const LONGEST_TRY: u32 = 1000;
/// An expert may always choose alike, so in every other try one move in this many is the casual bot's.
const DETOUR_ODDS: u32 = 8;

/// A line that the referee has played, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<M> {
    pub moves: Vec<M>,
    /// `Playing` where the line was cut off.
    pub status: Status,
    pub score: Option<i64>,
    /// True only when it is proved that no line is better.
    pub optimal: bool,
    /// How many games it is the best of. `None` for the result of a search.
    pub tries: Option<u64>,
}

impl<M: Display> Solution<M> {
    /// The moves as `play` takes them.
    pub fn line(&self) -> String {
        self.moves.iter().map(M::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn into_text(self) -> Solution<String> {
        let Solution { moves, status, score, optimal, tries } = self;
        Solution { moves: moves.iter().map(M::to_string).collect(), status, score, optimal, tries }
    }

    fn merit(&self) -> impl Ord + use<M> {
        (self.status == Status::Won, self.score, Reverse(self.moves.len()))
    }
}

/// Searches where the game has a search, and otherwise keeps the best of many expert games against the real chance.
///
/// In repeated play a node is a move made, and the try that passes the budget is still finished. The effort must have
/// a limit: its nodes, or a watch that will say stop.
pub fn solve<S: Strategy>(start: &Referee<S::Game>, effort: &Effort<'_>) -> Solution<MoveOf<S>> {
    if start.status().has_ended() {
        return replay::<S>(start, Line { moves: Vec::new(), optimal: true });
    }
    match S::search(start.game(), effort) {
        Some(line) => replay::<S>(start, line),
        None => Tries::<S>::new(start, effort).run(),
    }
}

/// A search knows nothing of the clock, so its line may be cut short here, and is then no longer proved.
fn replay<S: Strategy>(start: &Referee<S::Game>, line: Line<MoveOf<S>>) -> Solution<MoveOf<S>> {
    let mut planned = line.moves.iter().copied();
    let played = attempt::<S>(start, Referee::<S::Game>::MAX_MOVES, |_| planned.next());
    Solution { optimal: line.optimal && played.moves == line.moves, ..played }
}

fn attempt<S: Strategy>(
    start: &Referee<S::Game>,
    cap: u32,
    choose: impl FnMut(&S::Game) -> Option<MoveOf<S>>,
) -> Solution<MoveOf<S>> {
    let mut referee = start.clone();
    let moves = referee.play_out(cap, choose);
    Solution { moves, status: referee.status(), score: referee.game().score(), optimal: false, tries: None }
}

/// Numbered tries, played in any order but judged in their own, so that the threads cannot change the result.
struct Tries<'a, S: Strategy> {
    start: &'a Referee<S::Game>,
    effort: &'a Effort<'a>,
    next: AtomicU64,
    nodes_spent: AtomicBool,
    judging: Mutex<Judging<MoveOf<S>>>,
}

struct Judging<M> {
    waiting: BTreeMap<u64, Solution<M>>,
    judged: u64,
    nodes: u64,
    best: Option<Solution<M>>,
}

impl<'a, S: Strategy> Tries<'a, S> {
    fn new(start: &'a Referee<S::Game>, effort: &'a Effort<'a>) -> Tries<'a, S> {
        let judging = Judging { waiting: BTreeMap::new(), judged: 0, nodes: 0, best: None };
        Tries { start, effort, next: AtomicU64::new(0), nodes_spent: AtomicBool::new(false), judging: judging.into() }
    }

    fn run(self) -> Solution<MoveOf<S>> {
        if cfg!(target_family = "wasm") {
            self.work();
        } else {
            std::thread::scope(|scope| {
                for _ in 1..self.effort.threads {
                    scope.spawn(|| self.work());
                }
                self.work();
            });
        }
        let judging = self.judging.into_inner().unwrap_or_else(PoisonError::into_inner);
        Solution { tries: Some(judging.judged), ..judging.best.expect("the first try is never abandoned") }
    }

    fn must_stop(&self) -> bool {
        self.nodes_spent.load(Relaxed) || self.effort.watch.must_stop()
    }

    fn work(&self) {
        loop {
            let number = self.next.fetch_add(1, Relaxed);
            let played = self.play(number);
            let stopped = self.must_stop();
            if number == 0 || !stopped {
                self.judge(number, played);
            }
            if stopped {
                return;
            }
        }
    }

    /// Told to stop, the first try hurries towards the end of a level that can be won until it is overdue, and the
    /// others give up.
    fn play(&self, number: u64) -> Solution<MoveOf<S>> {
        let (mut expert, mut dice) = (Bot::<S>::new(Skill::Expert, number), Chance::imagined(!number));
        let has_goal = S::has_goal(self.start.game());
        let nodes = self.effort.nodes.filter(|_| !has_goal).unwrap_or(u64::MAX);
        let (mut moved, watch) = (false, self.effort.watch);
        attempt::<S>(self.start, nodes.clamp(1, LONGEST_TRY.into()) as u32, |game| {
            let is_opening = !std::mem::replace(&mut moved, true);
            if !self.must_stop() {
                let detours = number % 2 == 1 && dice.below(DETOUR_ODDS) == 0;
                let choice =
                    if detours { S::casual(game, &mut dice) } else { expert.choose_unless_stopped(game, watch) };
                if choice.is_some() || !self.must_stop() {
                    return choice;
                }
            }
            let hurries = number == 0 && (is_opening || has_goal && !watch.is_overdue());
            hurries.then(|| S::casual(game, &mut dice)).flatten()
        })
    }

    fn judge(&self, number: u64, played: Solution<MoveOf<S>>) {
        let judging = &mut *self.judging.lock().unwrap_or_else(PoisonError::into_inner);
        judging.waiting.insert(number, played);
        while !self.nodes_spent.load(Relaxed)
            && let Some(played) = judging.waiting.remove(&judging.judged)
        {
            judging.judged += 1;
            judging.nodes += played.moves.len().max(1) as u64;
            if judging.best.as_ref().is_none_or(|best| played.merit() > best.merit()) {
                judging.best = Some(played);
            }
            self.nodes_spent.store(self.effort.nodes.is_some_and(|budget| judging.nodes >= budget), Relaxed);
        }
        let best = judging.best.as_ref().map(|best| best.score.unwrap_or(best.moves.len() as i64));
        self.effort.watch.progress(judging.nodes, best);
    }
}
