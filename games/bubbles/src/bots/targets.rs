//! The cells that a shot can reach.

use crate::rules::{Angle, Board};
use tilefair_core::Cell;

/// A landing cell, and the easiest way to hit it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub cell: Cell,
    /// The middle of the widest run of angles that land there.
    pub angle: Angle,
    /// How many of the angles tried are in that run.
    pub window: u16,
}

/// Each cell that one of these angles reaches, once. The angles come in order. Shots that come back down are left out.
#[inline(always)]
pub fn targets(board: &Board, angles: impl Iterator<Item = Angle>) -> Vec<Target> {
    let mut landings = Vec::with_capacity(2 * Angle::WIDEST.half_degrees() as usize + 1);
    for angle in angles {
        landings.push((angle, board.landing(angle)));
    }
    let mut targets: Vec<Target> = Vec::new();
    for run in landings.chunk_by(|one, other| one.1 == other.1) {
        let (angle, cell) = run[run.len() / 2];
        let Some(cell) = cell else { continue };
        let target = Target { cell, angle, window: run.len() as u16 };
        match targets.iter_mut().find(|known| known.cell == cell) {
            Some(known) if known.window < target.window => *known = target,
            Some(_) => {}
            None => targets.push(target),
        }
    }
    targets
}
