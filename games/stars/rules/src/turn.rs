//! All that follows a move: falling, new stars and the end of the game.

use tilefair_core::{Cell, Chance, Colour, Sink, Size, Status};

use super::board::{Cells, Large, Sky, Spot, Task};
use super::{Ending, Event, Mode, Piece, Placed, Shift, Stars, deal, moon};

impl Stars {
    /// Tells how the pieces will fall and close up once these have gone.
    pub(super) fn report_settling<S: Sink<Event>>(&self, gone: Large, sink: &mut S) {
        if !S::LISTENS {
            return;
        }
        let landing = self.sky.landing(gone);
        let (kept, cells) = (self.sky.pieces() - gone - landing, self.cells(landing));
        if !cells.is_empty() {
            sink.emit(|| Event::Landed { points: moon::POINTS * cells.len() as i64, cells });
        }
        let rank = |bits: u32, place: u8| (bits & ((1 << place) - 1)).count_ones() as u8;
        let (mut fell, mut closed, used) = (Vec::new(), Vec::new(), kept.used_columns());
        kept.each(|start| {
            let landed = Spot { level: rank(kept.column(start.col), start.level), ..start };
            let rested = Spot { col: rank(used, start.col), ..landed };
            // Most pieces stay put, and looking one up is the dear part of a replay.
            let Some(piece) = (rested != start).then(|| self.sky.piece_at(start)).flatten() else { return };
            let shift = |from, to| (from != to).then(|| Shift { from: self.cell(from), to: self.cell(to), piece });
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
    #[inline]
    pub(super) fn conclude(&mut self, chance: &mut Chance, sink: &mut impl Sink<Event>) {
        let mode = self.terms.mode;
        if self.has_reached_target() {
            self.end(Ending::TargetReached, sink);
        } else if mode == Mode::Moons && self.moons_left() == 0 {
            self.end(Ending::MoonsDown, sink);
        } else if !mode.refills() && self.is_exhausted() {
            self.end(if self.pieces_left() == 0 { Ending::Emptied } else { Ending::NoGroupLeft }, sink);
        } else if self.moves_left() == Some(0) {
            self.end(Ending::OutOfMoves, sink);
        } else if mode == Mode::Endless {
            self.raise_due_rows(chance, sink);
        } else if mode == Mode::Timed && self.is_exhausted() {
            self.replace_board(chance, sink);
        } else if mode == Mode::Galaxy && self.is_exhausted() {
            self.close_board(chance, sink);
        }
    }

    #[inline]
    fn has_reached_target(&self) -> bool {
        self.terms.target.is_some_and(|target| self.score >= target)
    }

    #[inline]
    fn is_exhausted(&self) -> bool {
        !self.has_group && !self.has_usable_power()
    }

    pub(super) fn replace_board(&mut self, chance: &mut Chance, sink: &mut impl Sink<Event>) {
        self.end_combo(sink);
        let old = self.clone();
        self.set_sky(&deal::random(self.terms.size, self.terms.colours, chance));
        self.board_number += 1;
        sink.emit(|| Event::Dealt { swept: old.pieces(), stars: self.pieces() });
    }

    /// A row that comes only for want of a group waits, rather than end the game, while a power-up could help.
    fn raise_due_rows(&mut self, chance: &mut Chance, sink: &mut impl Sink<Event>) {
        while self.pops_until_rise() == Some(0) || !self.has_group {
            if self.headroom() > 0 {
                self.raise_row(chance, sink);
            } else if self.pops_until_rise() != Some(0) && self.has_usable_power() {
                return;
            } else {
                let top_row = Large::from_columns(|_| 1 << (self.terms.size.height - 1));
                sink.emit(|| Event::Overflowed { cells: self.cells(self.sky.pieces() & top_row) });
                return self.end(Ending::Overflow, sink);
            }
        }
    }

    fn raise_row(&mut self, chance: &mut Chance, sink: &mut impl Sink<Event>) {
        let (old, Size { width, .. }) = (self.clone(), self.terms.size);
        let mut row = [Colour::Red; Cell::MAX_COLUMNS as usize];
        row[..usize::from(width)].fill_with(|| chance.colour(self.terms.colours));
        self.set_sky(&Sky::settled(self.terms.size, &mut |Spot { col, level }| match level.checked_sub(1) {
            Some(level) => old.sky.piece_at(Spot { col, level }),
            None => Some(Piece::Star(row[usize::from(col)])),
        }));
        self.pops_since_rise = 0;
        sink.emit(|| {
            let above = |cell: Cell| Cell::new(cell.col, cell.row - 1);
            let lift = |Placed { cell, piece }| Shift { from: cell, to: above(cell), piece };
            Event::Rose {
                shifts: old.pieces().into_iter().map(lift).collect(),
                row: self.list(Large::from_columns(|_| 1)),
            }
        });
    }

    pub(super) fn end(&mut self, ending: Ending, sink: &mut impl Sink<Event>) {
        self.reckon(sink);
        if let Some(pops) = self.moves_left().filter(|&pops| pops > 0 && ending == Ending::MoonsDown) {
            let points = moon::POINTS * i64::from(pops);
            self.score += points;
            sink.emit(|| Event::Spared { points });
        }
        self.finish(ending, sink);
    }

    /// The pieces that are not stars count as one more colour.
    pub(super) fn reckon(&mut self, sink: &mut impl Sink<Event>) {
        let mut left = [self.pieces_left() - self.stars_left(); Colour::ALL.len() + 1];
        left[1..].copy_from_slice(&Counts(self).run_portable(self.terms.size));
        let has_met_goal = self.has_reached_target() || self.terms.mode == Mode::Moons && self.moons_left() == 0;
        let points = self.terms.scoring.reckoning(&left, has_met_goal);
        if points != 0 {
            self.score += points;
            sink.emit(|| Event::Reckoned { points, left: self.pieces() });
        }
    }

    pub(super) fn finish(&mut self, ending: Ending, sink: &mut impl Sink<Event>) {
        let won = match self.terms.mode {
            Mode::Classic | Mode::Clear => ending == Ending::Emptied,
            Mode::Challenge => self.has_reached_target(),
            Mode::Moons => ending == Ending::MoonsDown,
            Mode::Timed | Mode::Endless | Mode::Galaxy => false,
        };
        self.status = if won { Status::Won } else { self.terms.mode.short_of_a_win() };
        sink.emit(|| Event::Ended { status: self.status, ending });
    }
}

struct Counts<'a>(&'a Stars);

impl Task for Counts<'_> {
    type Output = [u32; Colour::ALL.len()];

    fn run<C: Cells>(self) -> Self::Output {
        self.0.board::<C>().counts()
    }
}
