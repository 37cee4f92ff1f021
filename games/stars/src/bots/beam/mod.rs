//! One pass of beam search.
//!
//! Positions are sorted into layers by how far along they are. Each layer in turn keeps its best few, and every pop
//! from those is offered to a later layer. A layer is worked in batches whose bounds depend only on its width, and the
//! layers change only between batches, so the number of threads cannot change the result.

mod harvest;
mod history;
mod layer;

use crate::rules::board::{Cells, Spot};

use super::budget::Budget;
use super::outlook::Outlook;
use super::position::{LineEnd, Position, Puzzle};
use super::threads;
use harvest::Harvest;
use history::{History, LAYERS_WITH_BOARDS, Step};
use layer::{Candidate, Layer};

const MEMORY: u64 = 3 << 30;
/// Work is shared out in this many positions at a time.
const CHUNK: usize = 128;

/// A whole line, and how it comes out.
#[derive(Clone, Debug)]
pub struct Found {
    pub taps: Vec<Spot>,
    pub outcome: LineEnd,
    /// Whether every position was looked at.
    pub exhaustive: bool,
}

pub struct Beam<'a, C> {
    puzzle: &'a Puzzle,
    outlook: &'a Outlook,
    layers: Vec<Layer>,
    history: History<C>,
    best: Option<(LineEnd, Step)>,
}

impl<'a, C: Cells> Beam<'a, C> {
    /// Searches in about `share` thousandths of the budget. `None` only if the start has no group.
    pub fn run(
        start: Position<C>,
        puzzle: &Puzzle,
        outlook: &Outlook,
        budget: &mut Budget,
        share: u64,
    ) -> Option<Found> {
        let beam = Beam::search(start, puzzle, outlook, budget, share);
        let (outcome, last) = beam.best?;
        let exhaustive = !budget.is_stopped() && !beam.layers.iter().any(Layer::has_dropped_any);
        Some(Found { taps: beam.history.taps(last), outcome, exhaustive })
    }

    /// The finished pass itself.
    pub fn search(
        start: Position<C>,
        puzzle: &'a Puzzle,
        outlook: &'a Outlook,
        budget: &mut Budget,
        share: u64,
    ) -> Self {
        let layers = vec![Layer::new(outlook.crowding()); outlook.layers()];
        let mut beam = Beam { puzzle, outlook, layers, history: History::new(start), best: None };
        let mut opening = Harvest::with_room(0);
        opening.expand(&beam, &start, 0, 0);
        let mut pace = budget.pace(share, beam.layers.len(), opening.nodes, beam.widest());
        beam.gather(opening, budget);
        for layer in 1..beam.layers.len() {
            let (width, spent) = (pace.width(budget, layer), budget.nodes_spent());
            let expanded = beam.work_layer(layer, width, budget);
            pace.note(expanded, budget.nodes_spent() - spent);
        }
        beam
    }

    /// The best outcome, and each position on the way to it, followed by a spread of others that were kept beside it.
    pub fn contests(&self, rivals: usize) -> Option<(LineEnd, Vec<Vec<Position<C>>>)> {
        let (outcome, last) = self.best?;
        let contest = |step: Step| {
            let kept = self.history.kept(step.layer);
            let spread = kept.iter().skip(kept.len() / rivals / 2).step_by(kept.len().div_ceil(rivals).max(1));
            let steps = kept.get(step.place as usize).into_iter().chain(spread);
            steps.map(|&step| self.history.position_after(step, self.puzzle)).collect()
        };
        Some((outcome, self.history.back_from(last).filter(|step| step.layer > 0).map(contest).collect()))
    }

    /// The width at which the pass would fill its memory if every layer were crowded at once.
    fn widest(&self) -> usize {
        let waiting = self.layers.len() * 2 * size_of::<Candidate>();
        (MEMORY / (waiting + LAYERS_WITH_BOARDS * size_of::<Position<C>>()) as u64) as usize
    }

    /// Gives the number of positions expanded.
    fn work_layer(&mut self, layer: usize, width: usize, budget: &mut Budget) -> usize {
        let steps = self.layers[layer].take(width);
        let mut positions = self.history.recycle();
        positions.reserve_exact(steps.len());
        for batch in steps.chunks((width / 8).clamp(8, 32 * CHUNK)) {
            let first = positions.len();
            let reap = |chunk, steps: &[Step]| self.reap(steps, layer as u16, (first + chunk * CHUNK) as u32);
            for mut harvest in threads::map_chunks(batch, CHUNK, budget.threads(), reap) {
                positions.append(&mut harvest.parents);
                self.gather(harvest, budget);
            }
            if budget.check_stop() {
                break;
            }
            let crowded = self.layers[layer + 1..].iter_mut().filter(|later| later.is_crowded(width));
            threads::for_each(crowded, if width < 8 * CHUNK { 1 } else { budget.threads() }, |later| later.thin(width));
        }
        let expanded = positions.len();
        self.history.push(steps, positions);
        expanded
    }

    fn reap(&self, steps: &[Step], layer: u16, first_place: u32) -> Harvest<C> {
        C::accelerated(
            #[inline(always)]
            || {
                let mut harvest = Harvest::with_room(steps.len());
                for &step in steps {
                    harvest.parents.push(self.history.position_after(step, self.puzzle));
                }
                for index in 0..steps.len() {
                    let parent = harvest.parents[index];
                    harvest.expand(self, &parent, layer, first_place + index as u32);
                }
                harvest
            },
        )
    }

    fn gather(&mut self, harvest: Harvest<C>, budget: &mut Budget) {
        budget.spend(harvest.nodes);
        harvest.children.into_iter().for_each(|(layer, candidate)| self.layers[layer].push(candidate));
        if let Some((outcome, last)) = harvest.best {
            keep_better(&mut self.best, outcome, last);
        }
    }
}

/// Of equal endings the first is kept.
fn keep_better(best: &mut Option<(LineEnd, Step)>, outcome: LineEnd, last: Step) {
    if best.is_none_or(|(so_far, _)| outcome > so_far) {
        *best = Some((outcome, last));
    }
}
