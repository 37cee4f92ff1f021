//! How Snow's levels are drafted: scattered lanterns, and obstacles among them. Tuning proves the par.

use tilefair_core::{Cell, Size};
use tilefair_editor::drafting::{Fit, Lesson, Sketch, Syllabus, opening, pattern};
use tilefair_levels::Difficulty;

use crate::bots::SnowBots;
use crate::rules::{FIRM_GROUND, THIN_ICE, Tile};

pub(crate) static SYLLABUS: Syllabus = Syllabus { lessons: LESSONS, sketch, opening: opening::<SnowBots> };

const LESSONS: &[Lesson] = &[
    Lesson::new(&["slide"], "lanterns", "Bring all the lanterns together, side to side, and clear of the deep snow."),
    Lesson::new(&["boulder"], "boulders", "A boulder cannot be swapped. Find a way round it.").pictured("boulder"),
    Lesson::new(
        &["cabin"],
        "cabins",
        "A cabin lights up beside a lantern. The joined lanterns must touch every cabin.",
    )
    .pictured("cabin-lit"),
    Lesson::new(&["thin_ice"], "ponds", "A lantern may cross thin ice, but none may end on it.").pictured("thin-ice"),
    Lesson::new(&["leap"], "leaps", "Here any two tiles can swap, however far apart. Make every move count."),
];

fn sketch(sketch: &mut Sketch) -> Option<()> {
    let size = Size::new(sketch.amount(6..=8) as u8, sketch.amount(6..=9) as u8);
    let (percent, leaps) = (u32::from(sketch.percent), sketch.uses[0] == "leap");
    // The casual bot always wins in the end, so the brief's win rate stands for a par within its band.
    let slides = match sketch.difficulty {
        Difficulty::Easy => 3 + (100 - percent) / 8,
        Difficulty::Medium => 7 + (70 - percent) / 8,
        Difficulty::Hard => 12 + (35 - percent) / 6,
    };
    let obstacles = ["boulder", "cabin", "thin_ice"].iter().filter(|obstacle| sketch.has(obstacle)).count() as u32;
    let par = if leaps { slides.div_ceil(2) } else { slides };
    sketch.keys.put("mode", if leaps { "leap" } else { "slide" });
    sketch.keys.put("width", size.width);
    sketch.keys.put("height", size.height);
    // Obstacles lengthen the way back.
    sketch.keys.put("par", par.saturating_sub(obstacles).max(2));
    sketch.fit = Fit::Par((par - 1).max(2)..=par + 1);
    let mut board = sketch.generated_rows()?;
    let mut floor = vec![vec![FIRM_GROUND; size.width.into()]; size.height.into()];
    let place = |cell: Cell| (usize::from(cell.row), usize::from(cell.col));
    let is_inner = |cell: Cell| size.neighbours(cell).count() == 4;
    for (mechanic, count) in [("boulder", 2..=5), ("cabin", 1..=2), ("thin_ice", 3..=7)] {
        let count = if sketch.has(mechanic) { sketch.amount(count) } else { 0 };
        let is_scenery = |cell: Cell| "ABC".contains(board[place(cell).0][place(cell).1]);
        let is_free = |cell: Cell| match mechanic {
            "cabin" => is_scenery(cell) && !is_inner(cell) && size.neighbours(cell).any(is_inner),
            "boulder" => is_scenery(cell) && is_inner(cell),
            _ => is_inner(cell) && board[place(cell).0][place(cell).1] != Tile::Boulder.character(),
        };
        for (row, col) in pattern(&mut sketch.dice, size, count, is_free).into_iter().map(place) {
            match mechanic {
                "cabin" => board[row][col] = Tile::Cabin.character(),
                "boulder" => board[row][col] = Tile::Boulder.character(),
                _ => floor[row][col] = THIN_ICE,
            }
        }
    }
    sketch.put_grid("board", &board);
    sketch.put_grid("floor", &floor);
    Some(())
}
