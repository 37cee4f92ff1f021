//! The lie of the stars, in a few counts.

use tilefair_games::stars::Scoring;
use tilefair_games::stars::board::{Board, Cells, Links};

pub const FEATURES: usize = 16;

/// Describes a board on which `first` and `second` are being saved up. The order is that of the weights.
#[inline(always)]
pub fn describe<C: Cells>(board: &Board<C>, links: &Links<C>, first: C, second: C) -> [i32; FEATURES] {
    let (stars, grouped) = (board.stars(), links.grouped());
    let (others, rest) = (stars - first, stars - first - second);
    let (lone, roots, meetings) = (stars - grouped, links.roots(stars), links.meetings());
    let (low, high) = (stars & C::from_columns(|_| 0b111), stars - C::from_columns(|_| 0x7f));
    let movable = stars - (grouped - first).underneath();
    let frozen = others - movable - beside(movable);

    let [a, b, c, d] = C::count_each([roots & rest, meetings & rest, roots & first, meetings & first]);
    let [e, f, g, h] = C::count_each([roots & second, meetings & second, lone & rest, lone & second]);
    let [i, j, k, l] =
        C::count_each([lone & first, (lone & others) - near_matches(board), lone & low & others, frozen]);
    let [m, n, o, p] = C::count_each([others & first.underneath(), first & low, first & high, rest & beside(first)]);
    let columns = |cells: C| cells.used_columns().count_ones() as i32;
    let pieces = |roots: u16, meetings: u16| i32::from(roots) - i32::from(meetings);
    [
        pieces(a, b),
        pieces(c, d),
        pieces(e, f),
        g.into(),
        h.into(),
        i.into(),
        j.into(),
        k.into(),
        l.into(),
        m.into(),
        n.into(),
        o.into(),
        p.into(),
        columns(stars),
        columns(rest),
        columns(first) - columns(first & links.rightward),
    ]
}

#[inline(always)]
fn beside<C: Cells>(set: C) -> C {
    set.left() | set.right()
}

/// The stars that one fall could join to another of their colour.
#[inline(always)]
fn near_matches<C: Cells>(board: &Board<C>) -> C {
    let rising = board.matching(
        #[inline(always)]
        |plane| plane.left().down(),
    );
    let falling = board.matching(
        #[inline(always)]
        |plane| plane.left().up(),
    );
    let stacked = board.matching(
        #[inline(always)]
        |plane| plane.down().down(),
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
