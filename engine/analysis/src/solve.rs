//! The best line that can be found from a position, in any game.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use tilefair_bots::{Bot, Effort, Line, Skill, Strategy};
use tilefair_core::{Chance, Status};

use crate::Referee;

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

    fn merit(&self) -> impl Ord + use<M> {
        (self.status == Status::Won, self.score, Reverse(self.moves.len()))
    }
}

/// Searches where the game has a search, and otherwise keeps the best of many expert games against the real chance.
///
/// In repeated play a node is a move made, and the try that passes the budget is still finished. The effort must have
/// a limit: its nodes, or a watch that will say stop.
pub fn solve<G: Strategy>(start: &Referee<G>, effort: &Effort<'_>) -> Solution<G::Move> {
    if start.status().has_ended() {
        return replay(start, Line { moves: Vec::new(), optimal: true });
    }
    match start.game().search(effort) {
        Some(line) => replay(start, line),
        None => Tries::new(start, effort).run(),
    }
}

/// A search knows nothing of the clock, so its line may be cut short here, and is then no longer proved.
fn replay<G: Strategy>(start: &Referee<G>, line: Line<G::Move>) -> Solution<G::Move> {
    let mut planned = line.moves.iter().copied();
    let played = attempt(start, Referee::<G>::MAX_MOVES, |_| planned.next());
    Solution { optimal: line.optimal && played.moves == line.moves, ..played }
}

fn attempt<G: Strategy>(start: &Referee<G>, cap: u32, choose: impl FnMut(&G) -> Option<G::Move>) -> Solution<G::Move> {
    let mut referee = start.clone();
    let moves = referee.play_out(cap, choose);
    Solution { moves, status: referee.status(), score: referee.game().score(), optimal: false, tries: None }
}

/// Numbered tries, played in any order but judged in their own, so that the threads cannot change the result.
struct Tries<'a, G: Strategy> {
    start: &'a Referee<G>,
    effort: &'a Effort<'a>,
    next: AtomicU64,
    nodes_spent: AtomicBool,
    ledger: Mutex<Ledger<G::Move>>,
}

struct Ledger<M> {
    waiting: BTreeMap<u64, Solution<M>>,
    judged: u64,
    nodes: u64,
    best: Option<Solution<M>>,
}

impl<'a, G: Strategy> Tries<'a, G> {
    fn new(start: &'a Referee<G>, effort: &'a Effort<'a>) -> Tries<'a, G> {
        let ledger = Ledger { waiting: BTreeMap::new(), judged: 0, nodes: 0, best: None };
        Tries { start, effort, next: AtomicU64::new(0), nodes_spent: AtomicBool::new(false), ledger: ledger.into() }
    }

    fn run(self) -> Solution<G::Move> {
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
        let ledger = self.ledger.into_inner().unwrap_or_else(PoisonError::into_inner);
        Solution { tries: Some(ledger.judged), ..ledger.best.expect("the first try is never abandoned") }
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

    /// Told to stop, the first try hurries to the end of a level that can be won, and the others give up.
    fn play(&self, number: u64) -> Solution<G::Move> {
        let (mut expert, mut dice) = (Bot::new(Skill::Expert, number), Chance::imagined(!number));
        let has_goal = self.start.game().has_goal();
        let nodes = self.effort.nodes.filter(|_| !has_goal).unwrap_or(u64::MAX);
        let mut moved = false;
        attempt(self.start, nodes.clamp(1, LONGEST_TRY.into()) as u32, |game| {
            let is_opening = !std::mem::replace(&mut moved, true);
            if self.must_stop() {
                return (number == 0 && (has_goal || is_opening)).then(|| game.casual(&mut dice)).flatten();
            }
            let detours = number % 2 == 1 && dice.below(DETOUR_ODDS) == 0;
            if detours { game.casual(&mut dice) } else { expert.choose(game) }
        })
    }

    fn judge(&self, number: u64, played: Solution<G::Move>) {
        let ledger = &mut *self.ledger.lock().unwrap_or_else(PoisonError::into_inner);
        ledger.waiting.insert(number, played);
        while !self.nodes_spent.load(Relaxed)
            && let Some(played) = ledger.waiting.remove(&ledger.judged)
        {
            ledger.judged += 1;
            ledger.nodes += played.moves.len().max(1) as u64;
            if ledger.best.as_ref().is_none_or(|best| played.merit() > best.merit()) {
                ledger.best = Some(played);
            }
            self.nodes_spent.store(self.effort.nodes.is_some_and(|budget| ledger.nodes >= budget), Relaxed);
        }
        let best = ledger.best.as_ref().map(|best| best.score.unwrap_or(best.moves.len() as i64));
        self.effort.watch.progress(ledger.nodes, best);
    }
}
