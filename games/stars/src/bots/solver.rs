//! Spending an effort on passes of the beam.

use crate::rules::board::{Cells, Spot, Task};
use crate::rules::{Mode, Move, Stars};

use super::beam::{Beam, Found};
use super::budget::{Budget, WHOLE};
use super::outlook::{Outlook, Tactic};
use super::position::{LineEnd, Position, Puzzle};
use super::tactics;
use tilefair_bots::{Effort, Line};

// Shares of the budget.
const WIN_SHARES: [u64; 4] = [5, 20, 80, 300];
const HEAT_SHARE: u64 = 12;
const FINAL_SHARE: u64 = 300;
/// Each is the percentage of the best line that is kept, and the share for finding it a better end.
const REWORKS: [(usize, u64); 4] = [(15, 120), (30, 100), (45, 60), (60, 30)];
/// Each round is more or less wary than the last, so that it finds something new.
const MOODS: [i64; 5] = [100, 80, 125, 65, 160];

pub struct Solve<'a> {
    pub game: &'a Stars,
    pub effort: &'a Effort<'a>,
}

impl Task for Solve<'_> {
    type Output = Option<Line<Move>>;

    fn run<C: Cells>(self) -> Option<Line<Move>> {
        let puzzle = Puzzle::of(self.game);
        let mut solver = Solver::<C>::open(puzzle, Position::of(self.game), Budget::new(self.effort))?;
        solver.improve();
        let Found { taps, outcome, exhaustive } = solver.best;
        let moves = taps.into_iter().map(|tap| Move::Pop(tap.cell(puzzle.size))).collect();
        // A challenge has power-ups, which the beam leaves out: it proves nothing there, and may stop short of the end.
        let is_whole = puzzle.mode != Mode::Challenge;
        (is_whole || outcome.won).then_some(Line { moves, optimal: exhaustive && is_whole })
    }
}

struct Solver<'a, C> {
    puzzle: Puzzle,
    start: Position<C>,
    budget: Budget<'a>,
    best: Found,
    /// The nodes of the narrowest pass.
    least_pass: u64,
}

impl<'a, C: Cells> Solver<'a, C> {
    /// Starts with the narrowest pass, so that there is a whole line whenever the search is stopped.
    fn open(puzzle: Puzzle, start: Position<C>, mut budget: Budget<'a>) -> Option<Solver<'a, C>> {
        let tactic = tactics::for_win(&puzzle).unwrap_or_else(|| tactics::for_score(&puzzle, &start.tally)[0]);
        let best = Beam::run(start, &puzzle, &Outlook::new(puzzle, tactic, start.tally), &mut budget, 0)?;
        budget.announce(best.outcome.score);
        Some(Solver { puzzle, start, least_pass: budget.nodes_spent(), budget, best })
    }

    /// Gives `None` once the budget is spent or the best line is proved.
    fn improve(&mut self) -> Option<()> {
        self.seek_win()?;
        let ranked = self.hold_heats()?;
        for round in 0.. {
            let mood = MOODS[round % MOODS.len()] + (round / MOODS.len() % 50) as i64;
            let leader = ranked[round % ranked.len()];
            let in_mood = |Tactic { aim, caution, .. }| Tactic { aim, caution: caution * mood / 100, ..leader };
            self.pass(&[], in_mood(leader), FINAL_SHARE)?;
            for (percent, share) in REWORKS {
                let opening = self.best.taps[..self.best.taps.len() * percent / 100].to_vec();
                let tactic = tactics::for_score(&self.puzzle, &self.position_after(&opening).tally)[0];
                self.pass(&opening, in_mood(tactic), share)?;
            }
        }
        None
    }

    /// Widens until there is a win. An unwon challenge then leaves the rest of the effort to players of power-ups.
    fn seek_win(&mut self) -> Option<()> {
        let Some(tactic) = tactics::for_win(&self.puzzle) else { return Some(()) };
        let last_resort = (self.puzzle.mode == Mode::Clear).then_some(WHOLE).into_iter().cycle();
        let mut shares = WIN_SHARES.into_iter().chain(last_resort);
        while !self.best.outcome.won {
            self.pass(&[], tactic, shares.next()?)?;
        }
        Some(())
    }

    /// Ranks the tactics by a short pass each.
    fn hold_heats(&mut self) -> Option<Vec<Tactic>> {
        let mut heats = Vec::new();
        for tactic in tactics::for_score(&self.puzzle, &self.start.tally) {
            heats.push((self.pass(&[], tactic, HEAT_SHARE)?, tactic));
        }
        heats.sort_by_key(|&(outcome, _)| std::cmp::Reverse(outcome));
        Some(heats.into_iter().map(|(_, tactic)| tactic).collect())
    }

    fn position_after(&self, taps: &[Spot]) -> Position<C> {
        taps.iter().fold(self.start, |position, &tap| position.after_tap(tap, &self.puzzle))
    }

    /// Searches on from an opening, and keeps the line if it is the best yet.
    fn pass(&mut self, opening: &[Spot], tactic: Tactic, share: u64) -> Option<LineEnd> {
        if self.best.exhaustive || !self.budget.has_room_for(self.least_pass) {
            return None;
        }
        let start = self.position_after(opening);
        let outlook = Outlook::new(self.puzzle, tactic, start.tally);
        let found = Beam::run(start, &self.puzzle, &outlook, &mut self.budget, share)?;
        if found.outcome > self.best.outcome {
            (self.best.taps, self.best.outcome) = ([opening, &found.taps].concat(), found.outcome);
            self.budget.announce(found.outcome.score);
        }
        self.best.exhaustive = found.exhaustive && opening.is_empty();
        Some(found.outcome)
    }
}

#[cfg(test)]
mod tests {
    use tilefair_core::{Chance, Game, Keys, Revision, Setup};

    use super::*;

    /// The large sets hash differently, and so break ties differently, but only a board's size calls for them.
    #[test]
    fn the_line_found_does_not_depend_on_the_processor() {
        for (seed, scoring) in [(1, "samegame"), (2, "combo"), (3, "burst")] {
            let (mut keys, mut chance) = (Keys::default(), Chance::imagined(seed));
            keys.put("scoring", scoring);
            keys.put("width", 16_u8);
            let game = Stars::start(&Setup::read(&keys, Revision::FIRST, &mut chance).unwrap(), &mut chance);
            let effort = Effort::nodes(20_000);
            let solve = || Solve { game: &game, effort: &effort };
            assert_eq!(solve().run_fastest(game.size()), solve().run_portable(game.size()));
        }
    }
}
