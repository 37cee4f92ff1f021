//! An ordinary player, who glances at a few places on the board and takes the best that catches the eye.

use crate::rules::board::{Cells, Large, Spot, Task};
use crate::rules::{Mode, Move, Piece, Placed, Power, Stars};
use tilefair_core::{Cell, Chance, Game, Quiet};

use super::trouble::trouble;

const GLANCES: u32 = 6;
/// One move in this many is made without comparing.
const HASTY: u32 = 8;
/// A group smaller than this is dull enough to make a power-up tempting, one time in [`TEMPTED`].
const DULL: u32 = 4;
const TEMPTED: u32 = 3;
/// How many stars elsewhere one piece under a moon is worth.
const MOON_PULL: i64 = 6;

pub fn choose(game: &Stars, dice: &mut Chance) -> Option<Move> {
    if game.status().has_ended() {
        return None;
    }
    let Some((pop, stars)) = (NoticedPop { game, dice }).run_fastest(game.size()) else { return power_up(game, dice) };
    let is_pressed = game.in_danger() || game.moves_left() == Some(1);
    let is_tempted = is_pressed || (stars < DULL && dice.below(TEMPTED) == 0);
    is_tempted.then(|| power_up(game, dice)).flatten().or(Some(pop))
}

/// The eye falls on stars, not groups, so it finds big groups more often. Gives the move and its stars.
struct NoticedPop<'a> {
    game: &'a Stars,
    dice: &'a mut Chance,
}

impl Task for NoticedPop<'_> {
    type Output = Option<(Move, u32)>;

    #[inline(always)]
    fn run<C: Cells>(self) -> Self::Output {
        let (links, mut best) = (self.game.sky::<C>().links(), None);
        let spots = links.grouped().spots();
        for _ in 0..if self.dice.below(HASTY) == 0 { 1 } else { GLANCES } {
            let Some(spot) = self.dice.pick(&spots) else { continue };
            let group = links.group_at(spot);
            let (pop, stars) = (Move::Pop(group.first()?.cell(self.game.size())), group.count());
            let appeal = appeal(self.game, pop, stars.into(), group.used_columns());
            if best.is_none_or(|(most, _)| appeal >= most) {
                best = Some((appeal, (pop, stars)));
            }
        }
        best.map(|(_, noticed)| noticed)
    }
}

/// `columns` has a bit for each that the group lies in.
fn appeal(game: &Stars, pop: Move, stars: i64, columns: u32) -> i64 {
    let trouble_after = || {
        let mut after = game.clone();
        after.apply(pop, &mut Chance::imagined(0), &mut Quiet);
        trouble(&after)
    };
    match game.mode() {
        Mode::Clear | Mode::Galaxy => -trouble_after(),
        Mode::Moons => stars - MOON_PULL * trouble_after(),
        Mode::Endless => {
            stars + 5 * game.columns_in_danger().into_iter().filter(|&col| columns >> col & 1 == 1).count() as i64
        }
        _ => stars,
    }
}

/// The grandest power-up in hand. A Shuffle is kept for when there is no group.
fn power_up(game: &Stars, dice: &mut Chance) -> Option<Move> {
    let aimed = |power, dice: &mut Chance| game.can_use(power).then(|| aim(game, power, dice)).flatten();
    let shuffle = || (!game.has_group()).then_some(Move::Shuffle);
    let choice =
        aimed(Power::ColourBomb, dice).map(Move::ColourBomb).or_else(|| aimed(Power::Bomb, dice).map(Move::Bomb));
    game.check(choice.or_else(shuffle)?).ok()
}

/// The fullest of a few places, in a column that is in danger or under a moon if there is one.
fn aim(game: &Stars, power: Power, dice: &mut Chance) -> Option<Cell> {
    let (danger, under_moons) = (game.columns_in_danger(), game.sky::<Large>().under_moons());
    let can_hit = |piece: Piece| piece.colour().is_some() || power == Power::Bomb && piece == Piece::Meteor;
    let mut cells: Vec<Cell> =
        game.pieces().into_iter().filter_map(|Placed { cell, piece }| can_hit(piece).then_some(cell)).collect();
    let is_urgent = |cell: &Cell| {
        danger.contains(&cell.col) || Spot::of(*cell, game.size()).is_some_and(|spot| under_moons.contains(spot))
    };
    if cells.iter().any(is_urgent) {
        cells.retain(is_urgent);
    }
    let seen = (0..GLANCES).filter_map(|_| dice.pick(&cells));
    seen.max_by_key(|&cell| game.blast_points(power, cell))
}
