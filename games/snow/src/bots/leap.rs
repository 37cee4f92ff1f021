//! The shortest line of leaps: branch and bound on the bridges, the cells that lanterns must leap to.
//!
//! A joined set with `b` bridges and `k` of the `n` lanterns takes `max(b, n - k)` leaps, because one that is too
//! small can be padded with more bridges, and one that is too large trimmed.

use crate::rules::{Board, Cells, Move};

use super::meter::{Meter, Spent};
use super::patch::Patch;
use tilefair_bots::Line;

pub fn solve(board: &Board, meter: &mut Meter<'_>) -> Line<Move> {
    let inner = Patch::of(board.inner());
    let lit = Patch::of(board.lanterns() & board.inner());
    let mut search = Search { lanterns: board.lanterns().len(), lit, best: Patch::NONE, meter };
    let optimal = search.explore_all(inner).is_ok();
    let target = search.resized(inner);
    Line { moves: leaps(board.lanterns(), target), optimal }
}

struct Search<'a, 'e> {
    lanterns: u32,
    lit: Patch,
    best: Patch,
    meter: &'a mut Meter<'e>,
}

impl Search<'_, '_> {
    fn cost(&self, joined: Patch) -> u32 {
        (joined - self.lit).len().max(self.lanterns - (joined & self.lit).len())
    }

    /// Starts from each group in turn, largest first, and leaves it out of the later searches.
    fn explore_all(&mut self, mut allowed: Patch) -> Result<(), Spent> {
        let mut groups: Vec<Patch> = self.lit.groups().collect();
        groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
        self.best = groups.first().copied().unwrap_or(allowed.first());
        for group in groups {
            self.explore(group, allowed)?;
            allowed = allowed - group.grown();
        }
        Ok(())
    }

    fn explore(&mut self, joined: Patch, mut allowed: Patch) -> Result<(), Spent> {
        if self.cost(joined) < self.cost(self.best) {
            self.best = joined;
        }
        while let Some(bridge) = self.next_bridge(joined, allowed) {
            self.meter.tick(self.cost(self.best))?;
            self.explore((joined | bridge).spread_over(self.lit), allowed)?;
            allowed = allowed - bridge;
        }
        Ok(())
    }

    /// The most promising cell of the moat, or `None` if no bridges from here on can beat the best.
    fn next_bridge(&self, joined: Patch, allowed: Patch) -> Option<Patch> {
        let most = self.cost(self.best).checked_sub(1)?;
        let spare = most.saturating_sub((joined - self.lit).len());
        let reach = (0..spare).fold(joined, |reach, _| (reach.grown() & allowed).spread_over(self.lit));
        if (reach & self.lit).len() + most < self.lanterns {
            return None;
        }
        let moat = joined.moat() & allowed;
        // Widening from the lanterns still to be joined finds the cells of the moat that are nearest to one.
        let mut near = (reach & self.lit) - joined;
        while !near.is_empty() && !near.meets(moat) {
            near = near.grown() & allowed;
        }
        (near & moat).singles().max_by_key(|&bridge| ((joined | bridge).spread_over(self.lit)).len())
    }

    /// The best set, padded or trimmed to one cell for each lantern.
    fn resized(&self, inner: Patch) -> Patch {
        let mut target = self.best.first();
        while target.len() < self.lanterns {
            let moat = target.moat() & inner;
            let choices = [moat & self.best & self.lit, moat & self.best, moat & self.lit, moat];
            target = choices.into_iter().find(|cells| !cells.is_empty()).map_or(target, |cells| target | cells.first());
        }
        target
    }
}

/// Fills each empty cell of the target with the nearest lantern that has to move.
fn leaps(lanterns: Cells, target: Patch) -> Vec<Move> {
    let target: Cells = target.singles().map(Patch::cell).collect();
    let mut strays = lanterns - target;
    let leap_to = |to| {
        let from = strays.iter().min_by_key(|from| from.steps_to(to))?;
        strays = strays.without(from);
        Some(Move::new(from, to))
    };
    (target - lanterns).iter().filter_map(leap_to).collect()
}
