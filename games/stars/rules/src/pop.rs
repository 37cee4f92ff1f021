//! Popping a group.

use tilefair_core::{Cell, Sink};

use super::board::{Board, Cells, Large, Spot, Task};
use super::{Event, Move, Refusal, Stars};

impl Stars {
    pub fn has_group(&self) -> bool {
        HasGroup(self).run_fastest(self.terms.size)
    }

    pub(super) fn list_pops(&self, moves: &mut Vec<Move>) {
        ListPops { game: self, moves }.run_fastest(self.terms.size);
    }

    pub(super) fn check_pop(&self, cell: Cell) -> Result<Move, Refusal> {
        self.star_at(cell)?;
        let head = self.joined_to(cell).first().ok_or(Refusal::Alone(cell))?;
        Ok(Move::Pop(self.cell(head)))
    }

    pub(super) fn pop<S: Sink<Event>>(&mut self, origin: Cell, sink: &mut S) {
        let (Some(spot), Some(colour)) = (self.spot(origin), self.colour_at(origin)) else { return };
        let before = S::LISTENS.then(|| (self.clone(), self.joined_to(origin)));
        let stars = RemoveGroup { board: &mut self.board, spot }.run_fastest(self.terms.size);
        let (combo, points) = (self.combo, self.terms.scoring.pop(stars, self.combo));
        self.score += points;
        self.combo += u32::from(self.terms.scoring.has_combo());
        self.pops += 1;
        self.pops_since_rise += 1;
        let earned = self.earn(stars);
        if let Some((before, group)) = before {
            sink.emit(|| Event::Popped { origin, colour, cells: before.cells(group), combo, points });
            if let Some(power) = earned {
                sink.emit(|| Event::Earned { power, held: self.held(power) });
            }
            before.report_settling(group, sink);
        }
    }
}

struct HasGroup<'a>(&'a Stars);

impl Task for HasGroup<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<C: Cells>(self) -> bool {
        self.0.board::<C>().links().has_group()
    }
}

struct ListPops<'a> {
    game: &'a Stars,
    moves: &'a mut Vec<Move>,
}

impl Task for ListPops<'_> {
    type Output = ();

    #[inline(always)]
    fn run<C: Cells>(self) {
        let (heads, size) = (self.game.board::<C>().links().heads(), self.game.size());
        self.moves.resize(heads.count() as usize, Move::Wait);
        let mut slots = self.moves.iter_mut();
        heads.each(|head| {
            if let Some(slot) = slots.next() {
                *slot = Move::Pop(head.cell(size));
            }
        });
    }
}

/// Gives the size of the group.
struct RemoveGroup<'a> {
    board: &'a mut Board<Large>,
    spot: Spot,
}

impl Task for RemoveGroup<'_> {
    type Output = u32;

    #[inline(always)]
    fn run<C: Cells>(self) -> u32 {
        let mut board = self.board.convert::<C>();
        let group = board.links().group_at(self.spot);
        board.remove(group);
        *self.board = board.convert();
        group.count()
    }
}
