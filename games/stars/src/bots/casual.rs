//! An ordinary player, who glances at a few places on the board and takes the best that catches the eye.

use crate::rules::board::{Cells, Large};
use crate::rules::{Mode, Move, Power, Stars};
use tilefair_core::{Cell, Chance, Game, Quiet};

const GLANCES: u32 = 6;
/// One move in this many is made without comparing.
const HASTY: u32 = 8;
/// A group smaller than this is dull enough to make a power-up tempting, one time in [`TEMPTED`].
const DULL: usize = 4;
const TEMPTED: u32 = 3;

pub fn choose(game: &Stars, dice: &mut Chance) -> Option<Move> {
    if game.status().has_ended() {
        return None;
    }
    let Some((pop, stars)) = noticed_pop(game, dice) else { return power_up(game, dice) };
    let is_pressed = game.in_danger() || game.moves_left() == Some(1);
    let is_tempted = is_pressed || (stars < DULL && dice.below(TEMPTED) == 0);
    is_tempted.then(|| power_up(game, dice)).flatten().or(Some(pop))
}

/// The eye falls on stars, not groups, so it finds big groups more often. Gives the move and its stars.
fn noticed_pop(game: &Stars, dice: &mut Chance) -> Option<(Move, usize)> {
    let links = game.board::<Large>().links();
    let spots = links.grouped().spots();
    let glances = if dice.below(HASTY) == 0 { 1 } else { GLANCES };
    let seen = (0..glances).filter_map(|_| dice.pick(&spots)).map(|spot| links.group_at(spot));
    let pops = seen.filter_map(|group| Some((group.first()?.cell(game.size()), group)));
    let (cell, group) = pops.max_by_key(|&(cell, group)| appeal(game, cell, group))?;
    Some((Move::Pop(cell), group.count() as usize))
}

fn appeal(game: &Stars, cell: Cell, group: Large) -> i64 {
    let stars = i64::from(group.count());
    match game.mode() {
        Mode::Clear => -mess_after(game, Move::Pop(cell)),
        Mode::Endless => {
            stars + 5 * game.columns_in_danger().into_iter().filter(|&col| group.column(col) != 0).count() as i64
        }
        _ => stars,
    }
}

/// The lone stars that a pop leaves. Ending the game or leaving a colour one star is plainly worse.
fn mess_after(game: &Stars, pop: Move) -> i64 {
    const RUIN: i64 = 1000;
    let mut after = game.clone();
    after.apply(pop, &mut Chance::imagined(0), &mut Quiet);
    let board = after.board::<Large>();
    let is_ruined = after.stars_left() > 0 && (after.status().has_ended() || board.counts().contains(&1));
    i64::from((board.stars() - board.links().grouped()).count()) + RUIN * i64::from(is_ruined)
}

/// The grandest power-up in hand. A Shuffle is kept for when there is no group.
fn power_up(game: &Stars, dice: &mut Chance) -> Option<Move> {
    let aimed = |power, dice: &mut Chance| game.can_use(power).then(|| aim(game, power, dice)).flatten();
    let shuffle = || (!game.has_group()).then_some(Move::Shuffle);
    let choice =
        aimed(Power::ColourBomb, dice).map(Move::ColourBomb).or_else(|| aimed(Power::Bomb, dice).map(Move::Bomb));
    game.check(choice.or_else(shuffle)?).ok()
}

/// The fullest of a few places, in a column that is in danger if there is one.
fn aim(game: &Stars, power: Power, dice: &mut Chance) -> Option<Cell> {
    let danger = game.columns_in_danger();
    let cells = game.stars().into_iter().map(|star| star.cell);
    let cells: Vec<Cell> = cells.filter(|cell| danger.is_empty() || danger.contains(&cell.col)).collect();
    let seen = (0..GLANCES).filter_map(|_| dice.pick(&cells));
    seen.max_by_key(|&cell| game.reach(power, cell).map(|reach| reach.points))
}
