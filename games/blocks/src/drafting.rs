//! How Blocks' levels are drafted: a generated pattern, recut with the level's obstacles and goals.

use tilefair_core::{Cell, Keys, Size, Value};
use tilefair_editor::drafting::{Fit, Lesson, Sketch, Syllabus, opening, outline, pattern};

use crate::bots::BlocksBots;

pub(crate) static SYLLABUS: Syllabus = Syllabus { lessons: LESSONS, sketch, opening: opening::<BlocksBots> };

const LESSONS: &[Lesson] = &[
    Lesson::new(&["puzzle"], "gems", "A full row or column clears. Clear a line through every gem.")
        .shown_by("board", "*"),
    Lesson::new(&["crate"], "crates", "The first line through a crate cracks it, and the second breaks it.")
        .pictured("crate"),
    Lesson::new(&["lines"], "lines", "Here any line counts. Clear enough of them before your moves run out.")
        .pictured("goal-lines"),
    Lesson::new(&["gap"], "gaps", "No piece can cover a gap. A line needs only the cells that are there."),
    Lesson::new(
        &["fuse"],
        "fuses",
        "A fuse counts down with every piece. Clear a line through it before it reaches 0.",
    )
    .pictured("fuse"),
    Lesson::new(
        &["streak"],
        "streaks",
        "Clear lines one after another to build a streak. Three pieces without one end it.",
    )
    .pictured("goal-streak"),
    Lesson::new(&["score"], "points", "Reach the score. Several lines at once, and streaks, pay best."),
];

const SIZE: Size = Size::new(8, 8);
const GEM: char = '*';

fn sketch(sketch: &mut Sketch) -> Option<()> {
    sketch.keys.put("mode", "puzzle");
    let (mut board, mut goals) = (sketch.generated_rows()?, Keys::new());
    let place = |cell: Cell| (usize::from(cell.row), usize::from(cell.col));
    let mut lay = |sketch: &mut Sketch, count: u32, symbol: char| {
        let is_block = |cell: Cell| board[place(cell).0][place(cell).1].is_alphabetic();
        let cells = if symbol == '~' {
            outline(&mut sketch.dice, SIZE)
        } else {
            pattern(&mut sketch.dice, SIZE, count, is_block)
        };
        cells.into_iter().map(place).for_each(|(row, col)| board[row][col] = symbol);
    };
    if sketch.has("gap") {
        lay(sketch, 0, '~');
    }
    if sketch.has("crate") {
        let count = sketch.amount(2..=5);
        lay(sketch, count, '=');
        goals.put("clear", Value::list(["crate"]));
    }
    if sketch.has("fuse") {
        lay(sketch, 1, '1');
        sketch.keys.put("fuses", Keys::new().with("1", 8 + u32::from(sketch.percent) / 12));
    }
    for (goal, amount, step) in [("lines", 6..=13, 1), ("streak", 3..=6, 1), ("score", 5..=12, 50)] {
        goals.put_some(goal, sketch.has(goal).then(|| step * sketch.amount(amount)));
    }
    // Gems are always a goal, so they go from a level that is about another.
    if !goals.is_empty() && !sketch.has("puzzle") {
        board.iter_mut().flatten().filter(|cell| **cell == GEM).for_each(|cell| *cell = '.');
    }
    sketch.keys.put_some("goals", (!goals.is_empty()).then_some(goals));
    sketch.put_grid("board", &board);
    sketch.fit = Fit::Moves(if sketch.weight == 0 { 8..=28 } else { 10..=36 });
    Some(())
}
