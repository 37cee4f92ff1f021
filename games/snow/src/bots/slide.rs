//! The shortest line of slides: branch and bound on where the lanterns end up.
//!
//! The bound is the cheapest assignment that obeys the choices so far. If that leaves the lanterns in several groups,
//! take one: any solution either fills a cell of its moat or has nothing to do with it. Those are the branches.
//! If it leaves a cabin dark, any solution fills one of its doorsteps.

use std::cmp::Reverse;

use crate::rules::{Board, Cells, Mode, Move};

use super::meter::{Meter, Spent};
use super::patch::Patch;
use super::transport::{TooDear, Transport};
use super::word::Word;
use tilefair_bots::Line;

/// Abandoning a group is a branch with few constraints, so it counts as this many cells of moat.
const ABANDONING_WEIGHT: u32 = 3;

pub fn solve(board: &Board, meter: &mut Meter<'_>) -> Line<Move> {
    if board.has_fixed_tiles() { solve_in::<u128>(board, meter) } else { solve_in::<u64>(board, meter) }
}

fn solve_in<W: Word>(board: &Board, meter: &mut Meter<'_>) -> Line<Move> {
    let root = Transport::<W>::new(board);
    let best = cheapest_grown(board, root, &mut root.filled().groups());
    let doorsteps = board.cabins().iter().map(|cabin| Patch::of(board.doorsteps(cabin))).collect();
    let mut search = Search { best, doorsteps, pending: Vec::new(), meter };
    let optimal = search.explore(root).is_ok();
    Line { moves: in_legal_order(board.lanterns(), search.best.steps(board)), optimal }
}

/// On a plain board, a line that keeps the largest group in place and builds outwards from it, without looking ahead.
pub fn obvious_line(board: &Board) -> Vec<Move> {
    let root = Transport::<u64>::new(board);
    let largest = root.filled().groups().max_by_key(|group| group.len());
    in_legal_order(board.lanterns(), cheapest_grown(board, root, &mut largest.into_iter()).steps(board))
}

/// The best of the solutions that grow from these groups, and from the shortest tour of any cabins.
fn cheapest_grown<W: Word>(
    board: &Board,
    root: Transport<W>,
    groups: &mut dyn Iterator<Item = Patch<W>>,
) -> Transport<W> {
    let lights_all = |node: &Transport<W>| (board.cabins() - node.filled().cells().grown()).is_empty();
    let tour = (!board.cabins().is_empty()).then(|| board.shortest_tour(board.ground(Mode::Slide))).flatten();
    let cores = groups.map(Patch::first).chain(tour.map(Patch::of));
    let cheapest = cores.map(|core| grow(root, core)).filter(lights_all).min_by_key(Transport::cost);
    cheapest.expect("a board is accepted only if its lanterns can tour its cabins")
}

struct Search<'a, 'e, W: Word> {
    best: Transport<W>,
    /// Of each cabin.
    doorsteps: Vec<Patch<W>>,
    /// The branches yet to be explored, of every node on the way down.
    pending: Vec<Transport<W>>,
    meter: &'a mut Meter<'e>,
}

impl<W: Word> Search<'_, '_, W> {
    fn explore(&mut self, root: Transport<W>) -> Result<(), Spent> {
        self.pending.push(root);
        while let Some(mut node) = self.pending.pop() {
            let limit = self.best.cost();
            if node.cost() >= limit {
                continue;
            }
            self.meter.tick(limit)?;
            if ban_out_of_reach(&mut node, limit).is_err() {
                continue;
            }
            let dark = self.doorsteps.iter().filter(|doorsteps| !doorsteps.meets(node.filled()));
            if let Some(doorsteps) = dark.map(|&doorsteps| doorsteps & node.allowed()).min_by_key(|cells| cells.len()) {
                self.branch_on(&node, doorsteps);
            } else if let Some(group) = most_hemmed_in(&node) {
                self.branch(node, group);
            } else {
                self.best = node;
            }
        }
        Ok(())
    }

    /// Queues a node's branches, the cheapest on top.
    fn branch(&mut self, mut node: Transport<W>, group: Patch<W>) {
        let (limit, first) = (self.best.cost(), self.pending.len());
        let moat = group.moat() & node.allowed();
        self.branch_on(&node, moat);
        if node.ban(group | moat, limit).is_ok() {
            let dearer = self.pending[first..].partition_point(|child| child.cost() >= node.cost());
            self.pending.insert(first + dearer, node);
        }
    }

    /// Queues a branch for each of these empty cells, in which it is filled.
    #[inline(always)]
    fn branch_on(&mut self, node: &Transport<W>, cells: Patch<W>) {
        let (limit, first) = (self.best.cost(), self.pending.len());
        let mut covered = Patch::NONE;
        for cell in cells.singles() {
            let mut child = *node;
            match child.require(cell, limit) {
                Ok(()) => self.pending.push(child),
                Err(TooDear) => covered = covered | cell,
            }
        }
        // A solution that fills several of them is left to the dearest branch, which is the smallest.
        self.pending[first..].sort_by_key(|child| Reverse(child.cost()));
        for child in &mut self.pending[first..] {
            child.ban_empty(covered);
            covered = covered | (child.required() & cells);
        }
    }
}

/// Bans the cells that the lanterns not yet spoken for are too few to join to the required ones.
fn ban_out_of_reach<W: Word>(node: &mut Transport<W>, limit: u32) -> Result<(), TooDear> {
    let required = node.required();
    if required.is_empty() {
        return Ok(());
    }
    let mut reach = required.first().spread_over(required);
    for _ in required.len()..node.filled().len() {
        let wider = (reach.grown() & node.allowed()).spread_over(required);
        if wider == reach {
            break;
        }
        reach = wider;
    }
    node.ban(node.allowed() - reach, limit)
}

/// The group with the fewest branches, or `None` if all the lanterns are in one.
fn most_hemmed_in<W: Word>(node: &Transport<W>) -> Option<Patch<W>> {
    let branches = |group: &Patch<W>| {
        (group.moat() & node.allowed()).len() + if group.meets(node.required()) { 0 } else { ABANDONING_WEIGHT }
    };
    node.filled().groups().min_by_key(branches).filter(|&group| group != node.filled())
}

/// A solution that grows from some joined cells, always by the cheapest cell of their moat.
fn grow<W: Word>(mut node: Transport<W>, core: Patch<W>) -> Transport<W> {
    let required = core.singles().try_for_each(|cell| node.require(cell, u32::MAX));
    debug_assert!(required.is_ok(), "a core has no more cells than there are lanterns");
    while !node.filled().is_one_group() {
        let frontier = node.required().moat() & node.allowed();
        let taking = |cell| {
            let mut child = node;
            child.require(cell, u32::MAX).ok().map(|()| child)
        };
        let free = frontier & node.filled();
        let choices = if free.is_empty() { frontier } else { free.first() };
        let children = choices.singles().filter_map(taking);
        let cheapest = children.min_by_key(|child| (child.cost(), child.filled().groups().count()));
        node = cheapest.expect("while a lantern stands apart, it can be brought to the moat");
    }
    node
}

/// Orders a flow's steps so that each takes a lantern to a cell without one, as two lanterns cannot swap.
///
/// There is always such a step: what is left of the flow leads from lanterns to cells that lack one.
fn in_legal_order(mut lanterns: Cells, mut steps: Vec<Move>) -> Vec<Move> {
    let mut line: Vec<Move> = Vec::with_capacity(steps.len());
    loop {
        let ready =
            (0..steps.len()).filter(|&at| lanterns.contains(steps[at].from) && !lanterns.contains(steps[at].to));
        // Keeping to one corner of the board makes a line easy to watch.
        let nearest = ready.min_by_key(|&at| line.last().map(|last| last.to.steps_to(steps[at].from)));
        let Some(step) = nearest.map(|at| steps.remove(at)) else { return line };
        lanterns = lanterns.without(step.from).with(step.to);
        line.push(step);
    }
}
