//! How Stars' levels are drafted: a skyline of stars, with figures of meteors and frost in it.

use tilefair_core::{Cell, Colour, Size};
use tilefair_editor::drafting::{Fit, Lesson, Sketch, Syllabus, opening, pattern};

use crate::bots::StarsBots;
use crate::rules::{Piece, frost};

pub(crate) static SYLLABUS: Syllabus = Syllabus { lessons: LESSONS, sketch, opening: opening::<StarsBots> };

const LESSONS: &[Lesson] = &[
    Lesson::new(&["challenge"], "stars", "Big groups score far more. Reach the target before your pops run out."),
    Lesson::new(
        &["moons"],
        "moons",
        "Clear what is under a moon, and it leaves at the bottom row. Bring them all down.",
    )
    .pictured("moon"),
    Lesson::new(&["meteor"], "meteors", "A meteor never pops. A pop beside it breaks it.")
        .pictured("meteor")
        .shown_by("board", "#"),
    Lesson::new(&["clear"], "skies", "Here you must empty the board. Take your time, and leave no star on its own."),
    Lesson::new(&["frost"], "frost", "A star in frost joins no group. A pop beside it thaws it.")
        .pictured("frost")
        .shown_by("frost", "*"),
];

/// How many rows a column lacks, given its distances from the side and from the middle.
const SKYLINES: [fn(u8, u8) -> u8; 8] = [
    |_, _| 0,
    |_, middle| middle,
    |side, _| side,
    |side, _| 2_u8.saturating_sub(side),
    |_, middle| 3_u8.saturating_sub(2 * middle),
    |side, _| side % 2 * 2,
    |side, _| if side < 2 { 3 } else { 0 },
    |side, _| side.abs_diff(1).min(3),
];

fn sketch(sketch: &mut Sketch) -> Option<()> {
    sketch.keys.put("scoring", "burst");
    if sketch.uses[0] == "clear" {
        return board_to_clear(sketch);
    }
    let has_moons = sketch.has("moons") && sketch.uses[0] != "challenge";
    let size = Size::new(sketch.amount(7..=9) as u8, sketch.amount(if has_moons { 7..=10 } else { 8..=11 }) as u8);
    let (colours, skyline) = (if has_moons { 3 } else { 4 }, sketch.dice.pick(&SKYLINES)?);
    let top = |col: u8| {
        let side = col.min(size.width - 1 - col);
        skyline(side, (size.width - 1) / 2 - side) + u8::from(has_moons)
    };
    let mut board = vec![vec!['.'; size.width.into()]; size.height.into()];
    let mut cover = board.clone();
    let place = |cell: Cell| (usize::from(cell.row), usize::from(cell.col));
    for (row, col) in size.cells().filter(|cell| cell.row >= top(cell.col)).map(place) {
        board[row][col] = Colour::letter(sketch.dice.colour(colours));
    }
    for (mechanic, count) in [("meteor", 4..=10), ("frost", 6..=14)] {
        let count = if sketch.has(mechanic) { sketch.amount(count) } else { 0 };
        // Few pops reach the bottom row.
        let is_free = |cell: Cell| cell.row + 1 < size.height && board[place(cell).0][place(cell).1].is_alphabetic();
        for (row, col) in pattern(&mut sketch.dice, size, count, is_free).into_iter().map(place) {
            match mechanic {
                "meteor" => board[row][col] = Piece::Meteor.symbol(),
                _ => cover[row][col] = frost::SYMBOL,
            }
        }
    }
    if has_moons {
        let count = sketch.amount(2..=4);
        for (row, col) in
            pattern(&mut sketch.dice, size, count, |cell| cell.row + 1 == top(cell.col)).into_iter().map(place)
        {
            board[row][col] = Piece::Moon.symbol();
        }
        sketch.fit = Fit::Moves(6..=22);
    } else {
        sketch.keys.put("moves", board.iter().flatten().filter(|cell| cell.is_alphabetic()).count() as u32 / 10 + 2);
    }
    sketch.keys.put("mode", if has_moons { "moons" } else { "challenge" });
    sketch.put_grid("board", &board);
    sketch.put_grid(frost::KEY, &cover);
    Some(())
}

/// The rules' own generator makes one that can be cleared.
fn board_to_clear(sketch: &mut Sketch) -> Option<()> {
    let (width, height) = (sketch.amount(5..=8), sketch.amount(5..=9));
    sketch.keys.put("mode", "clear");
    sketch.keys.put("width", width);
    sketch.keys.put("height", height);
    sketch.keys.put("colours", if sketch.percent < 60 { 3 + sketch.dice.below(2) } else { 3 });
    sketch.put_grid("board", &sketch.generated_rows()?);
    sketch.fit = Fit::AsDrawn;
    Some(())
}
