//! Fruit's dailies with coconuts, clams, painted shells, chests, currents, crabs and reefs.
//!
//! **Frozen:** recorded hashes pin every level that it makes. Its player is the casual bot, whose choices never change,
//! so the week grows harder by exactly that bot's measure.

use tilefair_analysis::daily::{DailyDraft, verify};
use tilefair_bots::Strategy;
use tilefair_core::{Cell, Keys, Size, Value};
use tilefair_levels::Level;

use super::shapes::{Half, SHAPES};
use crate::bots::FruitBots;
use crate::rules::Fruit;

const SIZE: Size = Size::new(8, 8);

/// An obstacle: its name in `clear` if it is to be cleared, its characters, and the patterns that suit it.
/// Each cell of a pattern takes one of the characters at random.
struct Ingredient(Option<&'static str>, &'static [u8], &'static [Half]);

const COCONUTS: Ingredient =
    Ingredient(Some("coconut"), b"N", &[Half(0x0002_0000), Half(0x0010_0000), Half(0x0020_0000), Half(0x0001_0000)]);
const CLAMS: Ingredient =
    Ingredient(None, b"U", &[Half(0x0004_0020), Half(0x0000_2001), Half(0x0020_0400), Half(0x0000_0402)]);
const PAINTED_SHELLS: Ingredient = Ingredient(
    Some("painted_shell"),
    b"SEALM",
    &[Half(0x0002_0520), Half(0x0042_0240), Half(0x0001_2400), Half(0x0020_4210)],
);
const CHESTS: Ingredient =
    Ingredient(Some("chest"), b"H", &[Half(0x0000_0660), Half(0x0110_0066), Half(0x0006_6011), Half(0x0001_1066)]);
const CRABS: Ingredient =
    Ingredient(Some("crab"), b"<>", &[Half(0x0020_0400), Half(0x0004_0200), Half(0x0040_2000), Half(0x0002_0020)]);
const REEFS: Ingredient =
    Ingredient(Some("reef"), b"F", &[Half(0x0000_5000), Half(0x0002_2000), Half(0x0000_0500), Half(0x0001_0200)]);

struct Day {
    name: &'static str,
    ingredients: &'static [Ingredient],
    colours: u8,
    has_current: bool,
    more_coconuts: u8,
    pearls: u32,
}

const fn day(name: &'static str, ingredients: &'static [Ingredient]) -> Day {
    Day { name, ingredients, colours: 5, has_current: false, more_coconuts: 0, pearls: 0 }
}

const DAYS: [Day; 7] = [
    day("Coconut shake", &[COCONUTS]),
    Day { pearls: 20, ..day("Pearl dive", &[CLAMS]) },
    day("Paint box", &[PAINTED_SHELLS]),
    Day { colours: 6, ..day("Treasure hunt", &[CHESTS]) },
    Day { has_current: true, more_coconuts: 2, ..day("Slack water", &[COCONUTS]) },
    Day { colours: 6, ..day("Crab race", &[CRABS, COCONUTS]) },
    Day { has_current: true, pearls: 24, ..day("Reef break", &[REEFS, CLAMS]) },
];

/// Of 100 runs. One move more or less is worth several points, so the days lie well apart.
const WINS_WANTED: [usize; 7] = [86, 77, 68, 58, 48, 38, 27];

pub(super) fn make(mut draft: DailyDraft) -> Option<Level> {
    let day = &DAYS[draft.day as usize];
    // The outline gives way to whatever is laid on it, so that no chest or current is broken.
    let shape = draft.dice.pick(&SHAPES)?;
    let has = |half: Half, cell: Cell| half.has(cell.col.into(), cell.row.into());
    let ring = day.has_current.then(|| [(); 2].map(|()| 1 + draft.dice.below(2) as u8));
    let arrow = |cell| ring.map_or('.', |margins| arrow(margins, cell));
    let mut board: Vec<u8> =
        SIZE.cells().map(|cell| if has(shape, cell) || arrow(cell) != '.' { b'?' } else { b'#' }).collect();
    for Ingredient(_, symbols, patterns) in day.ingredients {
        let pattern = draft.dice.pick(patterns)?;
        for cell in SIZE.cells().filter(|&cell| has(pattern, cell)) {
            board[SIZE.index(cell)] = draft.dice.pick(symbols)?;
        }
    }
    draft.wins_wanted = WINS_WANTED[draft.day as usize];
    draft.keys.put("name", day.name);
    draft.keys.put("board", Value::grid(&SIZE.draw(|cell| board[SIZE.index(cell)].into())));
    draft.keys.put_some("current", day.has_current.then(|| Value::grid(&SIZE.draw(arrow))));
    draft.keys.put("colours", day.colours);
    draft.keys.put("more_coconuts", day.more_coconuts);
    let mut goals =
        Keys::new().with("clear", Value::list(day.ingredients.iter().filter_map(|ingredient| ingredient.0)));
    goals.put_some("pearls", (day.pearls > 0).then_some(day.pearls));
    draft.keys.put("goals", goals);
    verify::where_skill_matters::<FruitBots>(verify::with_moves(
        draft,
        FruitBots::casual,
        10..=30,
        0,
        Fruit::moves_made,
    )?)
}

/// The arrow of a clockwise loop that keeps so many columns and rows from the edges.
fn arrow([left, top]: [u8; 2], Cell { col, row }: Cell) -> char {
    let (right, bottom) = (SIZE.width - 1 - left, SIZE.height - 1 - top);
    if row == top && (left..right).contains(&col) {
        '>'
    } else if col == right && (top..bottom).contains(&row) {
        'V'
    } else if row == bottom && (left + 1..=right).contains(&col) {
        '<'
    } else if col == left && (top + 1..=bottom).contains(&row) {
        '^'
    } else {
        '.'
    }
}
