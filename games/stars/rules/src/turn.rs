//! All that follows a move: falling, new stars and the end of the game.

use tilefair_core::{Cell, Chance, Colour, Sink, Size, Status};

use super::board::{Board, Cells, Large, Spot};
use super::{Ending, Event, Mode, Shift, Star, Stars, deal};

impl Stars {
    /// Tells how the stars will fall and close up once these have gone.
    pub(super) fn report_settling<S: Sink<Event>>(&self, gone: Large, sink: &mut S) {
        if !S::LISTENS {
            return;
        }
        let kept = self.board.stars() - gone;
        let rank = |bits: u32, place: u8| (bits & ((1 << place) - 1)).count_ones() as u8;
        let (mut fell, mut closed, used) = (Vec::new(), Vec::new(), kept.used_columns());
        kept.each(|start| {
            let landed = Spot { level: rank(kept.column(start.col), start.level), ..start };
            let rested = Spot { col: rank(used, start.col), ..landed };
            let Some(colour) = self.board.colour_at(start) else { return };
            let shift = |from, to| (from != to).then(|| Shift { from: self.cell(from), to: self.cell(to), colour });
            fell.extend(shift(start, landed));
            closed.extend(shift(landed, rested));
        });
        if !fell.is_empty() {
            sink.emit(|| Event::Fell { shifts: fell });
        }
        if !closed.is_empty() {
            sink.emit(|| Event::Closed { shifts: closed });
        }
    }

    pub(super) fn wait(&mut self, sink: &mut impl Sink<Event>) {
        if self.terms.mode.combo_lapses() {
            self.end_combo(sink);
        }
    }

    fn end_combo(&mut self, sink: &mut impl Sink<Event>) {
        let pops = std::mem::take(&mut self.combo);
        if pops > 0 {
            sink.emit(|| Event::ComboEnded { pops });
        }
    }

    /// Ends the game if it is decided, and otherwise sees that the player has a move.
    pub(super) fn conclude(&mut self, chance: &mut Chance, sink: &mut impl Sink<Event>) {
        let mode = self.terms.mode;
        if self.has_reached_target() {
            self.end(Ending::TargetReached, sink);
        } else if !mode.refills() && self.is_exhausted() {
            self.end(if self.stars_left() == 0 { Ending::Emptied } else { Ending::NoGroupLeft }, sink);
        } else if self.moves_left() == Some(0) {
            self.end(Ending::OutOfMoves, sink);
        } else if mode == Mode::Endless {
            self.raise_due_rows(chance, sink);
        } else if mode == Mode::Timed && self.is_exhausted() {
            self.replace_board(chance, sink);
        }
    }

    fn has_reached_target(&self) -> bool {
        self.terms.target.is_some_and(|target| self.score >= target)
    }

    fn is_exhausted(&self) -> bool {
        !self.has_group() && !self.has_usable_power()
    }

    fn replace_board(&mut self, chance: &mut Chance, sink: &mut impl Sink<Event>) {
        self.end_combo(sink);
        let old = self.clone();
        self.board = deal::random(self.terms.size, self.terms.colours, chance);
        sink.emit(|| Event::Dealt { swept: old.stars(), stars: self.stars() });
    }

    /// A row that comes only for want of a group waits, rather than end the game, while a power-up could help.
    fn raise_due_rows(&mut self, chance: &mut Chance, sink: &mut impl Sink<Event>) {
        while self.pops_until_rise() == Some(0) || !self.has_group() {
            if self.headroom() > 0 {
                self.raise_row(chance, sink);
            } else if self.pops_until_rise() != Some(0) && self.has_usable_power() {
                return;
            } else {
                let top_row = Large::from_columns(|_| 1 << (self.terms.size.height - 1));
                sink.emit(|| Event::Overflowed { cells: self.cells(self.board.stars() & top_row) });
                return self.end(Ending::Overflow, sink);
            }
        }
    }

    fn raise_row(&mut self, chance: &mut Chance, sink: &mut impl Sink<Event>) {
        let (old, Size { width, .. }) = (self.clone(), self.terms.size);
        let mut row = [Colour::Red; Cell::MAX_COLUMNS as usize];
        row[..usize::from(width)].fill_with(|| chance.colour(self.terms.colours));
        self.board = Board::settled(self.terms.size, |Spot { col, level }| match level.checked_sub(1) {
            Some(level) => old.board.colour_at(Spot { col, level }),
            None => Some(row[usize::from(col)]),
        });
        self.pops_since_rise = 0;
        sink.emit(|| {
            let above = |cell: Cell| Cell::new(cell.col, cell.row - 1);
            let lift = |star: Star| Shift { from: star.cell, to: above(star.cell), colour: star.colour };
            Event::Rose {
                shifts: old.stars().into_iter().map(lift).collect(),
                row: self.list(Large::from_columns(|_| 1)),
            }
        });
    }

    pub(super) fn end(&mut self, ending: Ending, sink: &mut impl Sink<Event>) {
        let points = self.terms.scoring.reckoning(&self.board.counts(), self.has_reached_target());
        if points != 0 {
            self.score += points;
            sink.emit(|| Event::Reckoned { points, left: self.stars() });
        }
        let won = match self.terms.mode {
            Mode::Classic | Mode::Clear => ending == Ending::Emptied,
            Mode::Challenge => self.has_reached_target(),
            Mode::Timed | Mode::Endless => false,
        };
        self.status = if won { Status::Won } else { self.terms.mode.short_of_a_win() };
        sink.emit(|| Event::Ended { status: self.status, ending });
    }
}
