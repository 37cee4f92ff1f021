//! Power-ups: when each can be used, and what it does.

use tilefair_core::{Cell, Chance, Colour, Sink};

use super::board::{Cells, Large, Sky, Spot};
use super::pop::Hit;
use super::{Event, Move, Piece, Placed, Power, Refusal, Shift, Stars};

impl Stars {
    pub fn held(&self, power: Power) -> u8 {
        self.powers[power as usize]
    }

    /// Whether one is held that would remove a piece or make a group.
    pub fn can_use(&self, power: Power) -> bool {
        self.held(power) > 0
            && match power {
                Power::Bomb => !self.breakable().is_empty(),
                Power::ColourBomb => self.stars_left() > 0,
                Power::Shuffle => self.can_pair(),
            }
    }

    /// Whether two stars without frost match, and two stand side by side.
    fn can_pair(&self) -> bool {
        let free = self.sky.free();
        first_neighbours(&free).is_some()
            && Colour::ALL.into_iter().any(|colour| (self.of_colour(colour) & free).count() >= 2)
    }

    pub(super) fn breakable(&self) -> Large {
        self.sky.pieces() - self.sky.moons()
    }

    fn of_colour(&self, colour: Colour) -> Large {
        self.sky.board().stars_of(colour)
    }

    pub(super) fn has_usable_power(&self) -> bool {
        Power::ALL.into_iter().any(|power| self.can_use(power))
    }

    /// What a pop of so many stars would add to the hand.
    #[inline]
    pub(super) fn power_for(&self, stars: u32) -> Option<Power> {
        let best = Power::ALL.into_iter().rfind(|power| stars >= power.price())?;
        (self.terms.mode.has_powers() && self.held(best) < Power::MOST_HELD).then_some(best)
    }

    #[inline]
    pub(super) fn earn(&mut self, stars: u32) -> Option<Power> {
        self.power_for(stars).inspect(|&power| self.powers[power as usize] += 1)
    }

    fn spend(&mut self, power: Power) {
        self.powers[power as usize] = self.held(power).saturating_sub(1);
    }

    /// The pieces that a power-up aimed at a cell would remove.
    pub(super) fn struck(&self, power: Power, cell: Cell) -> Large {
        let Some(spot) = self.spot(cell) else { return Large::none() };
        match power {
            Power::Bomb => block_round(Large::only(spot)) & self.breakable(),
            Power::ColourBomb => self.colour_at(cell).map_or(Large::none(), |colour| self.of_colour(colour)),
            Power::Shuffle => Large::none(),
        }
    }

    pub(super) fn list_powers(&self, moves: &mut Vec<Move>) {
        if self.held(Power::Bomb) > 0 {
            let size = self.terms.size;
            let on_board = Large::from_columns(|_| (1 << size.height) - 1) & Large::left_of(size.width);
            (block_round(self.breakable()) & on_board).each(|spot| moves.push(Move::Bomb(self.cell(spot))));
        }
        if self.held(Power::ColourBomb) > 0 {
            let firsts = Colour::ALL.into_iter().filter_map(|colour| self.of_colour(colour).first());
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
        let first = self.of_colour(self.star_at(cell)?).first();
        Ok(Move::ColourBomb(first.map_or(cell, |spot| self.cell(spot))))
    }

    pub(super) fn check_shuffle(&self) -> Result<Move, Refusal> {
        self.check_held(Power::Shuffle)?;
        if self.can_use(Power::Shuffle) { Ok(Move::Shuffle) } else { Err(Refusal::NothingToPair) }
    }

    pub(super) fn blast(&mut self, power: Power, origin: Cell, sink: &mut impl Sink<Event>) {
        self.spend(power);
        let report = |pieces, points| Event::Blasted { power, origin, pieces, points };
        self.blast_away(self.struck(power, origin), sink, report);
    }

    /// Scores and removes pieces that are no group. `report` is given them and their points.
    pub(super) fn blast_away(
        &mut self,
        struck: Large,
        sink: &mut impl Sink<Event>,
        report: impl FnOnce(Vec<Placed>, i64) -> Event,
    ) {
        let points = self.points_for(&struck);
        self.score += points;
        sink.emit(|| report(self.list(struck), points));
        self.report_settling(struck, sink);
        self.remove(&Hit::Blast(&struck));
    }

    /// What a Bomb or a Colour Bomb aimed at this cell would score.
    pub fn blast_points(&self, power: Power, cell: Cell) -> i64 {
        self.points_for(&self.struck(power, cell))
    }

    /// Meteors score nothing.
    pub(super) fn points_for(&self, struck: &Large) -> i64 {
        Power::POINTS_PER_STAR * i64::from((*struck & self.sky.stars()).count())
    }

    pub(super) fn shuffle(&mut self, chance: &mut Chance, sink: &mut impl Sink<Event>) {
        self.spend(Power::Shuffle);
        let (old, free) = (self.sky, self.sky.free());
        let places = free.spots();
        let mut stars: Vec<(Spot, Piece)> =
            places.iter().filter_map(|&spot| Some((spot, old.piece_at(spot)?))).collect();
        chance.shuffle(&mut stars);
        let size = self.terms.size;
        let arrange = |stars: &[(Spot, Piece)]| {
            let piece = |spot| places.binary_search(&spot).map_or_else(|_| old.piece_at(spot), |at| Some(stars[at].1));
            Sky::settled(size, &mut { piece })
        };
        self.set_sky(&arrange(&stars));
        if let Some(pair) = first_neighbours(&free).filter(|_| !self.has_group) {
            pair_up(pair.map(|spot| places.partition_point(|&place| place < spot)), &mut stars);
            self.set_sky(&arrange(&stars));
        }
        let shift = |(&(from, piece), &to)| Shift { from: self.cell(from), to: self.cell(to), piece };
        sink.emit(|| Event::Shuffled { shifts: stars.iter().zip(&places).map(shift).collect() });
    }
}

/// The 3 by 3 blocks centred on these cells.
fn block_round(centres: Large) -> Large {
    let tall = centres | centres.up() | centres.down();
    tall | tall.left() | tall.right()
}

/// The first spot that has another above it or on its right, and that other, the one above if both.
fn first_neighbours(spots: &Large) -> Option<[Spot; 2]> {
    let first = (*spots & (spots.down() | spots.left())).first()?;
    let above = Spot { level: first.level + 1, ..first };
    Some([first, if spots.contains(above) { above } else { Spot { col: first.col + 1, ..first } }])
}

/// Brings the first two stars that match to two places in the list.
fn pair_up([one, other]: [usize; 2], stars: &mut [(Spot, Piece)]) {
    let partner = |first: usize| (first + 1..stars.len()).find(|&second| stars[second].1 == stars[first].1);
    if let Some((first, second)) = (0..stars.len()).find_map(|first| Some((first, partner(first)?))) {
        stars.swap(one, first);
        stars.swap(other, if second == one { first } else { second });
    }
}
