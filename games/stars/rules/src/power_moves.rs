//! Power-ups: when each can be used, and what it does.

use tilefair_core::{Cell, Chance, Colour, Sink};

use super::board::{Board, Cells, Large, Spot};
use super::{Event, Move, Power, Refusal, Shift, Stars};

impl Stars {
    pub fn held(&self, power: Power) -> u8 {
        self.powers[power as usize]
    }

    /// Whether one is held that would remove a star or make a group.
    pub fn can_use(&self, power: Power) -> bool {
        self.held(power) > 0
            && match power {
                Power::Bomb | Power::ColourBomb => self.stars_left() > 0,
                Power::Shuffle => self.board.counts().iter().any(|&stars| stars >= 2),
            }
    }

    pub(super) fn has_usable_power(&self) -> bool {
        Power::ALL.into_iter().any(|power| self.can_use(power))
    }

    /// What a pop of so many stars would add to the hand.
    pub(super) fn power_for(&self, stars: u32) -> Option<Power> {
        let best = Power::ALL.into_iter().rfind(|power| stars >= power.price())?;
        (self.terms.mode.has_powers() && self.held(best) < Power::MOST_HELD).then_some(best)
    }

    pub(super) fn earn(&mut self, stars: u32) -> Option<Power> {
        self.power_for(stars).inspect(|&power| self.powers[power as usize] += 1)
    }

    fn spend(&mut self, power: Power) {
        self.powers[power as usize] = self.held(power).saturating_sub(1);
    }

    /// The stars that a power-up aimed at a cell would remove.
    pub(super) fn struck(&self, power: Power, cell: Cell) -> Large {
        let Some(spot) = self.spot(cell) else { return Large::none() };
        match power {
            Power::Bomb => block_round(Large::only(spot)) & self.board.stars(),
            Power::ColourBomb => self.board.colour_at(spot).map_or(Large::none(), |colour| self.board.stars_of(colour)),
            Power::Shuffle => Large::none(),
        }
    }

    pub(super) fn list_powers(&self, moves: &mut Vec<Move>) {
        if self.held(Power::Bomb) > 0 {
            let size = self.terms.size;
            let on_board = Large::from_columns(|_| (1 << size.height) - 1) & Large::left_of(size.width);
            (block_round(self.board.stars()) & on_board).each(|spot| moves.push(Move::Bomb(self.cell(spot))));
        }
        if self.held(Power::ColourBomb) > 0 {
            let firsts = Colour::ALL.into_iter().filter_map(|colour| self.board.stars_of(colour).first());
            moves.extend(firsts.map(|spot| Move::ColourBomb(self.cell(spot))));
        }
        if self.can_use(Power::Shuffle) {
            moves.push(Move::Shuffle);
        }
    }

    fn check_held(&self, power: Power) -> Result<(), Refusal> {
        if self.held(power) > 0 { Ok(()) } else { Err(Refusal::NotHeld(power)) }
    }

    pub(super) fn check_bomb(&self, cell: Cell) -> Result<Move, Refusal> {
        self.check_held(Power::Bomb)?;
        self.spot(cell).ok_or(Refusal::OffBoard(cell))?;
        if self.struck(Power::Bomb, cell).is_empty() {
            Err(Refusal::NothingInReach(cell))
        } else {
            Ok(Move::Bomb(cell))
        }
    }

    pub(super) fn check_colour_bomb(&self, cell: Cell) -> Result<Move, Refusal> {
        self.check_held(Power::ColourBomb)?;
        let first = self.board.stars_of(self.star_at(cell)?).first();
        Ok(Move::ColourBomb(first.map_or(cell, |spot| self.cell(spot))))
    }

    pub(super) fn check_shuffle(&self) -> Result<Move, Refusal> {
        self.check_held(Power::Shuffle)?;
        if self.can_use(Power::Shuffle) { Ok(Move::Shuffle) } else { Err(Refusal::NothingToPair) }
    }

    pub(super) fn blast(&mut self, power: Power, origin: Cell, sink: &mut impl Sink<Event>) {
        let struck = self.struck(power, origin);
        let points = Power::POINTS_PER_STAR * i64::from(struck.count());
        self.spend(power);
        self.score += points;
        sink.emit(|| Event::Blasted { power, origin, stars: self.list(struck), points });
        self.report_settling(struck, sink);
        self.board.remove(struck);
    }

    pub(super) fn shuffle(&mut self, chance: &mut Chance, sink: &mut impl Sink<Event>) {
        self.spend(Power::Shuffle);
        let places = self.board.stars().spots();
        let mut stars: Vec<(Spot, Colour)> =
            places.iter().filter_map(|&spot| Some((spot, self.board.colour_at(spot)?))).collect();
        chance.shuffle(&mut stars);
        let arrange = |stars: &[(Spot, Colour)]| -> Board<Large> {
            Board::settled(self.terms.size, |spot| places.binary_search(&spot).ok().map(|place| stars[place].1))
        };
        if !arrange(&stars).links().has_group() {
            pair_up(&places, &mut stars);
        }
        self.board = arrange(&stars);
        let shift = |(&(from, colour), &to)| Shift { from: self.cell(from), to: self.cell(to), colour };
        sink.emit(|| Event::Shuffled { shifts: stars.iter().zip(&places).map(shift).collect() });
    }
}

/// The 3 by 3 blocks centred on these cells.
fn block_round(centres: Large) -> Large {
    let tall = centres | centres.up() | centres.down();
    tall | tall.left() | tall.right()
}

/// Brings the first two stars that match to the first two places, which on a settled board always share a side.
fn pair_up(places: &[Spot], stars: &mut [(Spot, Colour)]) {
    let partner = |first: usize| (first + 1..places.len()).find(|&second| stars[second].1 == stars[first].1);
    if let Some((first, second)) = (0..places.len()).find_map(|first| Some((first, partner(first)?))) {
        stars.swap(0, first);
        stars.swap(1, second);
    }
}
