//! The shortest line of slides: branch and bound on where the lanterns end up.
//!
//! The bound is the cheapest assignment that obeys the choices so far. If that leaves the lanterns in several groups,
//! take one: any solution either fills a cell of its moat or has nothing to do with it. Those are the branches.

use std::cmp::Reverse;

use crate::rules::{Board, Cells, Move};

use super::meter::{Meter, Spent};
use super::patch::Patch;
use super::transport::{TooDear, Transport};
use tilefair_bots::Line;

/// Abandoning a group is a branch with few constraints, so it counts as this many cells of moat.
const ABANDONING_WEIGHT: u32 = 3;

pub fn solve(board: &Board, meter: &mut Meter<'_>) -> Line<Move> {
    let root = Transport::new(board);
    let grown = root.filled().groups().map(|group| grow(root, group));
    let mut search = Search { best: grown.min_by_key(Transport::cost).unwrap_or(root), pending: Vec::new(), meter };
    let optimal = search.explore(root).is_ok();
    Line { moves: in_legal_order(board.lanterns(), search.best.steps(board)), optimal }
}

/// A line that keeps the largest group in place and builds outwards from it, without looking ahead.
pub fn obvious_line(board: &Board) -> Vec<Move> {
    let root = Transport::new(board);
    let largest = root.filled().groups().max_by_key(|group| group.len()).unwrap_or_default();
    in_legal_order(board.lanterns(), grow(root, largest).steps(board))
}

struct Search<'a, 'e> {
    best: Transport,
    /// The branches yet to be explored, of every node on the way down.
    pending: Vec<Transport>,
    meter: &'a mut Meter<'e>,
}

impl Search<'_, '_> {
    fn explore(&mut self, root: Transport) -> Result<(), Spent> {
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
            match most_hemmed_in(&node) {
                Some(group) => self.branch(node, group),
                None => self.best = node,
            }
        }
        Ok(())
    }

    /// Queues a node's branches, the cheapest on top.
    fn branch(&mut self, mut node: Transport, group: Patch) {
        let (limit, first) = (self.best.cost(), self.pending.len());
        let moat = group.moat() & node.allowed();
        let mut covered = Patch::NONE;
        for cell in moat.singles() {
            let mut child = node;
            match child.require(cell, limit) {
                Ok(()) => self.pending.push(child),
                Err(TooDear) => covered = covered | cell,
            }
        }
        // A solution that fills several cells of the moat is left to the dearest branch, which is the smallest.
        self.pending[first..].sort_by_key(|child| Reverse(child.cost()));
        for child in &mut self.pending[first..] {
            child.ban_empty(covered);
            covered = covered | (child.required() & moat);
        }
        if node.ban(group | moat, limit).is_ok() {
            let dearer = self.pending[first..].partition_point(|child| child.cost() >= node.cost());
            self.pending.insert(first + dearer, node);
        }
    }
}

/// Bans the cells that the lanterns not yet spoken for are too few to join to the required ones.
fn ban_out_of_reach(node: &mut Transport, limit: u32) -> Result<(), TooDear> {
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
fn most_hemmed_in(node: &Transport) -> Option<Patch> {
    let branches = |group: &Patch| {
        (group.moat() & node.allowed()).len() + if group.meets(node.required()) { 0 } else { ABANDONING_WEIGHT }
    };
    node.filled().groups().min_by_key(branches).filter(|&group| group != node.filled())
}

/// A solution that grows from a group, always by the cheapest cell of its moat.
fn grow(mut node: Transport, group: Patch) -> Transport {
    let mut frontier = group.first();
    while !node.filled().is_one_group() {
        let taking = |cell| {
            let mut child = node;
            child.require(cell, u32::MAX).ok().map(|()| child)
        };
        let free = frontier & node.filled();
        let choices = if free.is_empty() { frontier } else { free.first() };
        let children = choices.singles().filter_map(taking);
        let cheapest = children.min_by_key(|child| (child.cost(), child.filled().groups().count()));
        node = cheapest.expect("while a lantern stands apart, it can be brought to the moat");
        frontier = node.required().moat() & node.allowed();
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
