//! Fruit's dailies: one of several shapes, with the weekday's obstacles laid on it in a pattern.
//!
//! **Frozen:** recorded hashes pin every level that it makes.

use crate::rules::{Fruit, Move};
use tilefair_core::{Chance, Game, Keys, Value};

use tilefair_analysis::daily::{DailyDraft, verify};
use tilefair_levels::Level;

use super::shapes::{Half, SHAPES};

const PATTERNS: [Half; 10] = [
    Half(0x0003_3000), // bar
    Half(0x0012_2100), // ring
    Half(0x0042_1240), // cross
    Half(0x0000_5250), // chequers
    Half(0x0004_6310), // chevron
    Half(0x0022_2220), // pillars
    Half(0x0000_0137), // mound
    Half(0x0060_0660), // islands
    Half(0x0011_7110), // plus
    Half(0x0005_0505), // dots
];

/// An obstacle: its name in `clear`, the grid that it is written in, and its character there.
#[derive(Clone, Copy)]
struct Layer(&'static str, &'static str, char);

const SYRUP: Layer = Layer("syrup", "floor", '2');

/// The name of each weekday, its obstacles, and how many kinds of fruit it collects.
const DAYS: [(&str, &[Layer], usize); 7] = [
    ("Market day", &[], 3),
    ("Sticky patch", &[SYRUP], 1),
    ("Shell bank", &[Layer("shell", "board", '2')], 1),
    ("The day's catch", &[Layer("net", "cover", 'N')], 2),
    ("Cold store", &[Layer("ice", "cover", '2')], 1),
    ("Rock pool", &[Layer("seaweed", "board", '%')], 1),
    ("Low tide", &[Layer("shell", "board", '2'), SYRUP], 1),
];

pub(super) fn make(mut draft: DailyDraft) -> Option<Level> {
    let (name, layers, kinds) = DAYS[draft.day as usize];
    let shape = draft.dice.pick(&SHAPES)?;
    draft.keys.put("name", name);
    draft.keys.put("board", draw(shape, Half(0), Layer("", "board", '?')));
    for &layer in layers {
        draft.keys.put(layer.1, draw(shape, draft.dice.pick(&PATTERNS)?, layer));
    }
    let (mut goals, mut collect, mut fruit) = (Keys::default(), Keys::default(), ["r", "g", "b", "y", "p"]);
    draft.dice.shuffle(&mut fruit);
    fruit[..kinds].iter().for_each(|letter| collect.put(letter, 30_u32));
    goals.put("collect", collect);
    goals.put("clear", Value::list(layers.iter().map(|layer| layer.0)));
    draft.keys.put("goals", goals);
    verify::with_moves(draft, choose, 12..=36, 0, Fruit::moves_made)
}

fn draw(shape: Half, pattern: Half, Layer(_, grid, mark): Layer) -> Value {
    let (missing, bare) = if grid == "board" { ('#', '?') } else { ('.', '.') };
    let cell = |col, row| match (shape.has(col, row), pattern.has(col, row)) {
        (false, _) => missing,
        (true, false) => bare,
        (true, true) => mark,
    };
    Value::grid(&(0..8).map(|row| (0..8).map(|col| cell(col, row)).collect()).collect::<Vec<String>>())
}

/// Judges a move by its first wave, which owes nothing to chance.
fn choose(game: &Fruit, dice: &mut Chance) -> Option<Move> {
    let mut moves = Vec::new();
    game.legal_moves(&mut moves);
    moves.into_iter().max_by_key(|&choice| standing(&game.glimpse(choice)) + i64::from(dice.below(60)))
}

fn standing(game: &Fruit) -> i64 {
    let to_do: i64 = game.progress().map(|goal| 400 * goal.left / goal.total.clamp(1, 40)).sum();
    game.score().unwrap_or(0) / 10 + 25 * i64::from(game.board().powers().len()) - to_do
}
