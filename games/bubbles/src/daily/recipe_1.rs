//! Bubbles' dailies: a symmetrical board, with stones, bombs, a rainbow or a falling ceiling by turns.
//!
//! **Frozen:** recorded hashes pin every level that it makes.

use crate::rules::{Angle, Board, Bubble, Bubbles, Cells, Move, Shot};
use tilefair_core::{Cell, Chance, Quiet, Value};

use tilefair_analysis::daily::{DailyDraft, verify};
use tilefair_levels::Level;

struct Day {
    name: &'static str,
    width: u8,
    height: u8,
    colours: u8,
    /// Each is set in the board with its mirror image.
    specials: &'static [Bubble],
    shots: Option<&'static str>,
    ceiling_every: Option<u32>,
}

const PLAIN: Day =
    Day { name: "Morning bunch", width: 8, height: 6, colours: 4, specials: &[], shots: None, ceiling_every: None };

const DAYS: [Day; 7] = [
    PLAIN,
    Day { name: "Pebbles", width: 9, specials: &[Bubble::Stone, Bubble::Stone], ..PLAIN },
    Day { name: "Fireworks", width: 9, height: 7, colours: 5, specials: &[Bubble::Bomb, Bubble::Bomb], ..PLAIN },
    Day { name: "Low ceiling", colours: 5, ceiling_every: Some(7), ..PLAIN },
    Day { name: "After the rain", width: 10, height: 7, colours: 5, shots: Some("**"), ..PLAIN },
    Day { name: "Blasting", width: 10, height: 7, specials: &[Bubble::Stone, Bubble::Stone, Bubble::Bomb], ..PLAIN },
    Day { name: "Festival", width: 9, height: 8, colours: 6, specials: &[Bubble::Bomb], shots: Some("*"), ..PLAIN },
];

/// The player aims at every third degree, from a start that differs from shot to shot. In half degrees.
const AIM_STEP: u32 = 6;
/// One shot in this many goes anywhere, as a person's might.
const CARELESS_EVERY: u32 = 6;

pub(super) fn make(mut draft: DailyDraft) -> Option<Level> {
    let day = &DAYS[draft.day as usize];
    draft.keys.put("name", day.name);
    draft.keys.put("width", day.width);
    draft.keys.put("height", day.height);
    draft.keys.put("colours", day.colours);
    draft.keys.put_some("shots", day.shots);
    draft.keys.put_some("ceiling_every", day.ceiling_every);
    let mut board = draft.level()?.setup::<Bubbles>().ok()?.board;
    for &special in day.specials {
        let below_the_top: Vec<Cell> = board.coloured().iter().filter(|cell| cell.row > 1).collect();
        let cell = draft.dice.pick(&below_the_top)?;
        board.put(cell, special);
        board.put(Cell::new(board.layout().row_length(cell.row) - 1 - cell.col, cell.row), special);
    }
    draft.keys.put("board", Value::grid(&board.rows()));
    verify::with_moves(draft, choose, 14..=50, 25, Bubbles::shots_fired)
}

fn choose(game: &Bubbles, dice: &mut Chance) -> Option<Move> {
    let board = game.board();
    let angles = game.max_angle().sweep().skip(dice.below(AIM_STEP) as usize).step_by(AIM_STEP as usize);
    let mut aims: Vec<(Angle, Cell)> = angles.filter_map(|angle| Some((angle, board.landing(angle)?))).collect();
    aims.dedup_by_key(|(_, cell)| *cell);
    if dice.below(CARELESS_EVERY) == 0 {
        return dice.pick(&aims).map(|(angle, _)| Move::Shoot(angle));
    }
    let worths = aims.iter().map(|&(angle, cell)| (worth(board, game.loaded(), cell) + dice.below(12), angle));
    let (best, angle) = worths.max_by_key(|&(worth, _)| worth)?;
    let pops_with_next = || aims.iter().any(|&(_, cell)| worth(board, game.next(), cell) >= POP);
    Some(if best < POP && pops_with_next() { Move::Swap } else { Move::Shoot(angle) })
}

/// Any pop is worth at least this, and no other shot is.
const POP: u32 = 100;

fn worth(board: &Board, shot: Shot, cell: Cell) -> u32 {
    let points = board.clone().land(cell, shot, &mut Quiet).points();
    let beside = board.layout().around(Cells::only(cell));
    let pairs = matches!(shot, Shot::Coloured(own) if !(beside & board.holding(Bubble::Coloured(own))).is_empty());
    if points > 0 { POP + points } else { 30 * u32::from(pairs) + 28_u32.saturating_sub(2 * u32::from(cell.row)) }
}
