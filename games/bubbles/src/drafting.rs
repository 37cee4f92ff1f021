//! How Bubbles' levels are drafted: a generated cluster, with each extra set in it beside its mirror image.

use tilefair_editor::drafting::{Fit, Lesson, Sketch, Syllabus, opening};

use crate::bots::BubblesBots;
use crate::rules::COLOURS;

pub(crate) static SYLLABUS: Syllabus = Syllabus { lessons: LESSONS, sketch, opening: opening::<BubblesBots> };

const LESSONS: &[Lesson] = &[
    Lesson::new(
        &["puzzle"],
        "bubbles",
        "Three or more of a colour pop, and whatever they held up falls. Clear them all.",
    )
    .shown_by("score", "123456789"),
    Lesson::new(&["firefly"], "fireflies", "Pop or drop the bubble of a firefly to free it. Free them all to win.")
        .pictured("firefly")
        .shown_by("cover", "F"),
    Lesson::new(&["stone"], "stones", "A stone never matches. Pop what holds it up, and it falls.").pictured("stone"),
    Lesson::new(&["bomb"], "bombs", "A bomb bursts when a shot lands beside it.")
        .pictured("bomb")
        .shown_by("board", "@"),
    Lesson::new(&["cage"], "cages", "The first match opens a cage, and the second pops its bubble.")
        .pictured("help-caged")
        .shown_by("cover", "X"),
    Lesson::new(&["tall"], "towers", "There is more above. The view climbs as you clear the lowest bubbles."),
    Lesson::new(&["chameleon"], "chameleons", "After every shot, a chameleon trades colours with its bubble.")
        .pictured("help-turning"),
    Lesson::new(&["ceiling"], "ceilings", "Every few shots the ceiling comes down. Keep the bubbles above the line.")
        .pictured("ceiling"),
];

fn sketch(sketch: &mut Sketch) -> Option<()> {
    let is_tall = sketch.has("tall");
    let (width, height, colours) = match is_tall {
        true => (7, sketch.amount(13..=17), sketch.amount(3..=4)),
        false => (sketch.amount(7..=10), sketch.amount(4..=8), sketch.amount(3..=5)),
    };
    sketch.keys.put("width", width);
    sketch.keys.put("height", height);
    sketch.keys.put("colours", colours);
    let mut board = sketch.generated_rows()?;
    let mut cover: Vec<Vec<char>> = board.iter().map(|row| vec!['.'; row.len()]).collect();
    for (mechanic, pairs) in
        [("firefly", 2..=3), ("stone", 1..=4), ("bomb", 1..=2), ("cage", 2..=4), ("chameleon", 1..=3)]
    {
        for pair in 0..if sketch.has(mechanic) { sketch.amount(pairs) } else { 0 } {
            // The first firefly goes high up, so that the whole board matters. A stone in the top row would never fall.
            let rows = if (mechanic, pair) == ("firefly", 0) { 0..2 } else { 1..board.len() };
            let cells = rows.flat_map(|row| (0..board[row].len()).map(move |col| (row, col)));
            let bare: Vec<_> =
                cells.filter(|&(row, col)| board[row][col].is_alphabetic() && cover[row][col] == '.').collect();
            let (row, col) = sketch.dice.pick(&bare)?;
            let others: Vec<char> = COLOURS[..colours as usize].iter().map(|colour| colour.letter()).collect();
            let other =
                sketch.dice.pick(&others.into_iter().filter(|&other| other != board[row][col]).collect::<Vec<_>>())?;
            let (bubble, over) = match mechanic {
                "stone" => ('#', '.'),
                "bomb" => ('@', '.'),
                "firefly" => (board[row][col], 'F'),
                "cage" => (board[row][col], 'X'),
                _ => (board[row][col], other),
            };
            for col in [col, board[row].len() - 1 - col] {
                (board[row][col], cover[row][col]) = (bubble, over);
            }
        }
    }
    sketch.keys.put_some("ceiling_every", (sketch.has("ceiling") && !is_tall).then_some(4 + sketch.percent / 20));
    sketch.put_grid("board", &board);
    sketch.put_grid("cover", &cover);
    sketch.fit = Fit::Moves(if sketch.weight == 0 && !is_tall { 8..=26 } else { 10..=42 });
    Some(())
}
