//! The lie of the stars, in a few counts.

use crate::rules::Scoring;
use crate::rules::board::{Board, Cells, Links};
use tilefair_core::Colour;

use super::position::Tally;

pub const FEATURES: usize = 32;

/// A colour that is being saved up for one great pop.
#[derive(Clone, Copy)]
pub struct Hoard<C> {
    pub cells: C,
    pub count: i32,
}

impl<C: Cells> Hoard<C> {
    #[inline(always)]
    pub fn of(colour: Colour, board: &Board<C>, tally: &Tally) -> Hoard<C> {
        Hoard { cells: board.stars_of(colour), count: tally.counts[colour.index()].into() }
    }
}

/// Describes a board by the counts that the weights put a price on. *Rest* is the stars of neither hoard.
#[inline(always)]
pub fn describe<C: Cells>(
    board: &Board<C>,
    links: &Links<C>,
    hoards: [Hoard<C>; 2],
    counts: &[u16],
) -> [i32; FEATURES] {
    let [Hoard { cells: first, count: firsts }, Hoard { cells: second, count: seconds }] = hoards;
    let (stars, grouped) = (board.stars(), links.grouped());
    let (others, rest) = (stars - first, stars - first - second);
    let (lone, roots, meetings) = (stars - grouped, links.roots(stars), links.meetings());
    let (low, high) = (stars & C::from_columns(|_| 0b111), stars - C::from_columns(|_| 0x7f));
    let movable = stars - (grouped - first).underneath();
    let frozen = others - movable - beside(movable);
    let stacked = board.matching(
        #[inline(always)]
        |plane| plane.down().down(),
    );
    let unmatched = (lone & others) - near_matches(board, stacked);

    let [a, b, c, d] = count([roots & rest, meetings & rest, roots & first, meetings & first]);
    let [e, f, lone_rest, lone_second] = count([roots & second, meetings & second, lone & rest, lone & second]);
    let (rest_pieces, first_pieces, second_pieces) = (a - b, c - d, e - f);
    let [lone_first, unmatched, lone_low, frozen] = count([lone & first, unmatched, lone & low & others, frozen]);
    let [under_first, first_low, first_high, rest_by_first] =
        count([others & first.underneath(), first & low, first & high, rest & beside(first)]);
    let [rest_upright, first_upright, second_upright, first_level] =
        count([links.upward & rest, links.upward & first, links.upward & second, links.rightward & first]);
    let [under_second, second_by_first, rest_parted, rest_high] =
        count([rest & second.underneath(), second & beside(first), (stacked - links.upward) & rest, rest & high]);
    let squares: i32 = counts.iter().map(|&count| i32::from(count).pow(2)).sum();
    [
        rest_pieces,
        lone_rest,
        unmatched,
        lone_low,
        frozen,
        columns(stars),
        columns(rest),
        first_pieces,
        second_pieces,
        lone_first,
        lone_second,
        under_first,
        under_second,
        first_low,
        first_high,
        rest_high,
        rest_by_first,
        second_by_first,
        rest_upright,
        first_upright,
        second_upright,
        first_level,
        rest_parted,
        columns(first),
        columns(second),
        columns(first) - columns(first & links.rightward),
        columns(second) - columns(second & links.rightward),
        firsts,
        seconds,
        first_pieces * firsts / 32,
        second_pieces * seconds / 32,
        (squares - firsts.pow(2) - seconds.pow(2)) / 32,
    ]
}

#[inline(always)]
fn count<C: Cells>(sets: [C; 4]) -> [i32; 4] {
    let [a, b, c, d] = C::count_each(sets);
    [a.into(), b.into(), c.into(), d.into()]
}

#[inline(always)]
fn columns<C: Cells>(set: C) -> i32 {
    set.used_columns().count_ones() as i32
}

#[inline(always)]
fn beside<C: Cells>(set: C) -> C {
    set.left() | set.right()
}

/// The stars that one fall could join to another of their colour. `stacked` have one such two places above them.
#[inline(always)]
fn near_matches<C: Cells>(board: &Board<C>, stacked: C) -> C {
    let rising = board.matching(
        #[inline(always)]
        |plane| plane.left().down(),
    );
    let falling = board.matching(
        #[inline(always)]
        |plane| plane.left().up(),
    );
    rising | falling | stacked | (rising.up() | falling.down()).right() | stacked.up().up()
}

/// What the bigger groups on the board would score: those in which two neighbours each have a second link.
#[inline(always)]
pub fn ripeness<C: Cells>(links: &Links<C>, scoring: Scoring) -> i64 {
    let (down, left) = (links.upward.up(), links.rightward.right());
    let (vertical, horizontal) = (links.upward | down, links.rightward | left);
    let inner = (vertical & horizontal) | (links.upward & down) | (links.rightward & left);
    let mut untraced = inner & ((inner.down() & links.upward) | (inner.left() & links.rightward));
    let mut points = 0;
    while let Some(spot) = untraced.first() {
        let group = links.group_at(spot);
        points += scoring.pop(group.count(), 0);
        untraced = untraced - group;
    }
    points
}
