//! The shortest line of leaps: branch and bound on the bridges, the cells that lanterns must leap to.
//!
//! A joined set with `b` bridges and `k` of the `n` lanterns takes `max(b, n - k)` leaps, because one that is too
//! small can be padded with more bridges, and one that is too large trimmed. With cabins, it must touch them all, and
//! still do so when trimmed.

use crate::rules::{Board, Cells, Mode, Move};

use super::meter::{Meter, Spent};
use super::patch::Patch;
use tilefair_bots::Line;

/// About what finding a tour of the cabins costs, in nodes for each subset of them.
const TOUR_NODES: u32 = 10;

pub fn solve(board: &Board, meter: &mut Meter<'_>) -> Line<Move> {
    let ground = Patch::of(board.ground(Mode::Leap));
    let doorsteps = board.cabins().iter().map(|cabin| Patch::of(board.doorsteps(cabin))).collect();
    let (lanterns, lit) = (board.lanterns().len(), Patch::of(board.lit()) & ground);
    let mut search = Search { board, lanterns, lit, doorsteps, best: Patch::NONE, meter };
    let optimal = search.explore_all(ground).is_ok();
    Line { moves: leaps(board.lanterns(), search.resized(ground).cells()), optimal }
}

struct Search<'a, 'e> {
    board: &'a Board,
    lanterns: u32,
    lit: Patch,
    /// Of each cabin.
    doorsteps: Vec<Patch>,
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
        let largest = groups.first().copied().filter(|_| self.doorsteps.is_empty());
        self.best = largest.unwrap_or_else(|| self.tour(allowed).spread_over(self.lit));
        for group in groups {
            self.explore(group, allowed)?;
            allowed = allowed - group.grown();
        }
        Ok(())
    }

    /// The fewest of these cells that are joined and touch every cabin. They must hold such a set.
    fn tour(&self, within: Patch) -> Patch {
        Patch::of(self.board.shortest_tour(within.cells()).unwrap_or_default())
    }

    /// The doorsteps of the cabins that these cells leave dark.
    fn dark(&self, joined: Patch) -> impl Iterator<Item = Patch> {
        self.doorsteps.iter().copied().filter(move |doorsteps| !doorsteps.meets(joined))
    }

    fn lights_every_cabin(&mut self, joined: Patch) -> Result<bool, Spent> {
        if self.dark(joined).next().is_some() {
            return Ok(false);
        } else if joined.len() <= self.lanterns || self.doorsteps.len() < 2 {
            return Ok(true);
        }
        (0..TOUR_NODES << self.doorsteps.len()).try_for_each(|_| self.meter.tick(self.cost(self.best)))?;
        Ok(self.tour(joined).len() <= self.lanterns)
    }

    fn explore(&mut self, joined: Patch, mut allowed: Patch) -> Result<(), Spent> {
        if self.cost(joined) < self.cost(self.best) && self.lights_every_cabin(joined)? {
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
        if (reach & self.lit).len() + most < self.lanterns || self.dark(reach).next().is_some() {
            return None;
        }
        let moat = joined.moat() & allowed;
        // Widening from the lanterns and cabins still to be joined finds the cells of the moat that are nearest to one.
        let mut near = (reach & self.dark(joined).fold(self.lit, |goals, doorsteps| goals | doorsteps)) - joined;
        // With nothing left to join, a set that would be the best lacks only a short cut between its cabins.
        if near.is_empty() && spare > 0 && self.cost(joined) <= most {
            near = moat;
        }
        while !near.is_empty() && !near.meets(moat) {
            near = near.grown() & allowed;
        }
        (near & moat).singles().max_by_key(|&bridge| ((joined | bridge).spread_over(self.lit)).len())
    }

    /// The best set, padded or trimmed to one cell for each lantern.
    fn resized(&self, ground: Patch) -> Patch {
        let mut target = self.tour(self.best);
        while target.len() < self.lanterns {
            let moat = target.moat() & ground;
            let choices = [moat & self.best & self.lit, moat & self.best, moat & self.lit, moat];
            target = choices.into_iter().find(|cells| !cells.is_empty()).map_or(target, |cells| target | cells.first());
        }
        target
    }
}

/// Fills each empty cell of the target with the nearest lantern that has to move.
fn leaps(lanterns: Cells, target: Cells) -> Vec<Move> {
    let mut strays = lanterns - target;
    let leap_to = |to| {
        let from = strays.iter().min_by_key(|from| from.steps_to(to))?;
        strays = strays.without(from);
        Some(Move::new(from, to))
    };
    (target - lanterns).iter().filter_map(leap_to).collect()
}
