//! Popping a group, and the work on the board that runs on the fastest kind of set.

use tilefair_core::{Cell, Sink, Size};

use super::board::{Cells, Large, Links, Sky, Spot, Task};
use super::{Event, Move, Piece, Refusal, Stars, moon};

impl Stars {
    pub(super) fn check_pop(&self, cell: Cell) -> Result<Move, Refusal> {
        if let Piece::Frosted(_) = self.piece(cell)? {
            return Err(Refusal::Frosted(cell));
        }
        self.star_at(cell)?;
        let head = self.joined_to(cell).first().ok_or(Refusal::Alone(cell))?;
        Ok(Move::Pop(self.cell(head)))
    }

    #[inline]
    pub(super) fn pop<S: Sink<Event>>(&mut self, origin: Cell, sink: &mut S) {
        let Some(spot) = self.spot(origin) else { return };
        let before = S::LISTENS.then(|| self.clone());
        let stars = self.remove(&Hit::Pop(spot));
        let (combo, points) = (self.combo, self.terms.scoring.pop(stars, self.combo));
        self.score += points;
        self.combo += u32::from(self.terms.scoring.has_combo());
        self.pops += 1;
        self.pops_since_rise += 1;
        let earned = self.earn(stars);
        let Some(mut before) = before else { return };
        let (Some(colour), group) = (before.colour_at(origin), before.joined_to(origin)) else { return };
        sink.emit(|| Event::Popped { origin, colour, cells: before.cells(group), combo, points });
        let (broken, thawed) = (before.sky.broken_by(group), before.sky.thawed_by(group));
        if !thawed.is_empty() {
            before.sky.thaw(thawed);
            sink.emit(|| Event::Thawed { cells: before.cells(thawed) });
        }
        if !broken.is_empty() {
            sink.emit(|| Event::Broke { cells: before.cells(broken) });
        }
        if let Some(power) = earned {
            sink.emit(|| Event::Earned { power, held: self.held(power) });
        }
        before.report_settling(group | broken, sink);
    }

    /// Settles the board and pays for the moons that come down. Gives the number of pieces that were hit.
    #[inline]
    pub(super) fn remove(&mut self, hit: &Hit<'_>) -> u32 {
        let Removed { pieces, moons, has_group } = self.sky.strike(self.terms.size, hit);
        self.has_group = has_group;
        self.score += moon::POINTS * i64::from(moons);
        pieces
    }
}

#[derive(Clone, Copy)]
pub(super) enum Hit<'a> {
    Pop(Spot),
    Blast(&'a Large),
}

pub(super) struct Removed {
    pub pieces: u32,
    moons: u32,
    has_group: bool,
}

impl Sky<Large> {
    /// The one copy of [`Sky::links`] for work that is in no hurry.
    #[inline(never)]
    pub(super) fn all_links(&self) -> Links<Large> {
        self.links()
    }

    #[inline(never)]
    pub(super) fn group_at(&self, spot: Spot) -> Large {
        self.all_links().group_at(spot)
    }

    pub(super) fn list_pops(&self, size: Size, moves: &mut Vec<Move>) {
        ListPops { sky: self, size, moves }.run_fastest(size);
    }

    pub(super) fn strike(&mut self, size: Size, hit: &Hit<'_>) -> Removed {
        Strike { sky: self, hit }.run_fastest(size)
    }
}

struct ListPops<'a> {
    sky: &'a Sky<Large>,
    size: Size,
    moves: &'a mut Vec<Move>,
}

impl Task for ListPops<'_> {
    type Output = ();

    #[inline(always)]
    fn run<C: Cells>(self) {
        let (heads, size) = (self.sky.convert::<C>().links().heads(), self.size);
        heads.append_to(self.moves, |head| Move::Pop(head.cell(size)));
    }
}

struct Strike<'a> {
    sky: &'a mut Sky<Large>,
    /// Copying a value that was just written byte by byte would stall the processor.
    hit: &'a Hit<'a>,
}

impl Task for Strike<'_> {
    type Output = Removed;

    #[inline(always)]
    fn run<C: Cells>(self) -> Removed {
        let mut sky = self.sky.convert::<C>();
        let gone = match *self.hit {
            Hit::Pop(spot) => sky.links().group_at(spot),
            Hit::Blast(struck) => struck.convert(),
        };
        let moons = sky.remove(gone, matches!(self.hit, Hit::Pop(_)));
        self.sky.overwrite(&sky);
        Removed { pieces: gone.count(), moons, has_group: sky.links().has_group() }
    }
}
