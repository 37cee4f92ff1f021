//! Counts a search's nodes against its effort.

use tilefair_bots::Effort;

const NODES_BETWEEN_LOOKS: u64 = 1 << 13;

/// The effort is used up.
pub struct Spent;

pub struct Meter<'a> {
    effort: &'a Effort<'a>,
    nodes: u64,
}

impl<'a> Meter<'a> {
    pub fn new(effort: &'a Effort<'a>) -> Meter<'a> {
        Meter { effort, nodes: 0 }
    }

    /// Counts one node of a search whose shortest line so far has `best` moves.
    pub fn tick(&mut self, best: u32) -> Result<(), Spent> {
        if self.nodes.is_multiple_of(NODES_BETWEEN_LOOKS) {
            self.report(best);
            if self.effort.watch.must_stop() {
                return Err(Spent);
            }
        }
        if self.effort.nodes.is_some_and(|most| self.nodes >= most) {
            return Err(Spent);
        }
        self.nodes += 1;
        Ok(())
    }

    pub fn report(&self, best: u32) {
        self.effort.watch.progress(self.nodes, Some(best.into()));
    }
}
