//! One pass of beam search.
//!
//! Positions are sorted into layers by how far along they are. Each layer in turn keeps its best few, and every pop
//! from those is offered to a later layer. What one layer offers is sorted out while the next is being expanded, and
//! counts only from the layer after that, so the number of threads cannot change the result.

mod harvest;
mod history;
mod layer;

use crate::rules::board::{Cells, Spot};

use super::budget::Budget;
use super::outlook::Outlook;
use super::position::{LineEnd, Position, Puzzle};
use super::threads;
use harvest::{Harvest, children};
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
    /// By layer, the value that a newcomer must beat.
    floors: Vec<Option<i64>>,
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
        let exhaustive = !budget.is_stopped() && beam.floors.iter().all(Option::is_none);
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
        let mut layers: Vec<Layer> = (0..outlook.layers()).map(|layer| Layer::new(outlook.crowding(layer))).collect();
        let (floors, history) = (vec![None; layers.len()], History::new(start));
        let mut beam = Beam { puzzle, outlook, floors, history, best: None };
        let (mut offered, mut reaped) = (vec![Harvest::new()], Vec::new());
        offered[0].expand(&beam, &start, 0, 0);
        let stakes = (1..layers.len()).map(|layer| outlook.stake(layer)).sum();
        let mut pace = budget.pace(share, stakes, offered[0].nodes, beam.widest());
        beam.gather(&offered, budget);
        let mut next = Vec::new();
        for layer in 1..layers.len() {
            let (width, spent) = (pace.width(budget, outlook.stake(layer)), budget.nodes_spent());
            let threads = if width < CHUNK { 1 } else { budget.threads() };
            let mut choose = |layer| layer::choose(&mut layers, children(&offered), layer, width, threads);
            let mut reap = |steps: &[Step]| beam.reap(steps, layer as u16, &mut reaped, budget, threads);
            let steps = if outlook.can_reach_next_layer() { choose(layer) } else { std::mem::take(&mut next) };
            let choose_next = || if outlook.can_reach_next_layer() { Vec::new() } else { choose(layer + 1) };
            (next, ()) = threads::join(threads, choose_next, || reap(&steps));
            beam.floors.iter_mut().zip(&layers).skip(layer).for_each(|(floor, layer)| *floor = layer.floor());
            let mut positions = beam.history.recycle();
            reaped.iter().for_each(|harvest| positions.extend_from_slice(&harvest.parents));
            beam.gather(&reaped, budget);
            budget.check_stop();
            pace.note(positions.len(), budget.nodes_spent() - spent);
            beam.history.push(steps, positions);
            std::mem::swap(&mut offered, &mut reaped);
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

    /// The width at which the pass would fill its memory if every layer were crowded at once, with as many on offer.
    fn widest(&self) -> usize {
        let waiting = self.floors.len() * 3 * size_of::<Candidate>();
        (MEMORY / (waiting + LAYERS_WITH_BOARDS * size_of::<Position<C>>()) as u64) as usize
    }

    /// Expands the position after each step, in one harvest for each chunk. A stop leaves out the later chunks.
    fn reap(&self, steps: &[Step], layer: u16, harvests: &mut Vec<Harvest<C>>, budget: &Budget<'_>, threads: usize) {
        harvests.resize_with(steps.len().div_ceil(CHUNK), Harvest::new);
        threads::for_each(steps.chunks(CHUNK).zip(&mut *harvests).enumerate(), threads, |(chunk, (steps, harvest))| {
            harvest.clear();
            if chunk == 0 || !budget.must_stop() {
                C::accelerated(
                    #[inline(always)]
                    || harvest.reap(self, steps, layer, (chunk * CHUNK) as u32),
                );
            }
        });
        harvests.truncate(harvests.iter().take_while(|harvest| !harvest.parents.is_empty()).count());
    }

    fn gather(&mut self, harvests: &[Harvest<C>], budget: &mut Budget) {
        for harvest in harvests {
            budget.spend(harvest.nodes);
            if let Some((outcome, last)) = harvest.best {
                keep_better(&mut self.best, outcome, last);
            }
        }
    }
}

/// Of equal endings the first is kept.
fn keep_better(best: &mut Option<(LineEnd, Step)>, outcome: LineEnd, last: Step) {
    if best.is_none_or(|(so_far, _)| outcome > so_far) {
        *best = Some((outcome, last));
    }
}
