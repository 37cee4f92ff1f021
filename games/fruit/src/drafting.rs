//! How Fruit's levels are drafted: an outline, and on it a figure of each obstacle.

use tilefair_core::{Cell, Keys, Size, Value};
use tilefair_editor::drafting::{Fit, Lesson, Sketch, Syllabus, opening, outline, pattern};

use crate::bots::FruitBots;
use crate::rules::COLOURS;

pub(crate) static SYLLABUS: Syllabus = Syllabus { lessons: LESSONS, sketch, opening: opening::<FruitBots> };

const LESSONS: &[Lesson] = &[
    Lesson::new(
        &["collect", "wind", "water", "solar", "volcano", "earth"],
        "harvest",
        "Three in a line are collected. Longer lines make powers. Meet every goal before your moves run out.",
    ),
    Lesson::new(&["syrup"], "syrup", "A match on top of syrup wipes it up. Clear it all to win.")
        .pictured("syrup-1")
        .shown_by("floor", "12"),
    Lesson::new(&["shell"], "shells", "A match beside a shell breaks it. Clear all the shells.")
        .pictured("shell-3")
        .shown_by("board", "123"),
    Lesson::new(&["net"], "nets", "What is in a net cannot move, but a match frees it.")
        .pictured("net")
        .shown_by("cover", "N"),
    Lesson::new(&["coconut"], "coconuts", "Clear what is under a coconut, and it drops out at the bottom.")
        .pictured("coconut"),
    Lesson::new(&["ice"], "ice", "Nothing in ice moves or matches. Match beside it to break it.")
        .pictured("ice-2")
        .shown_by("cover", "12"),
    Lesson::new(&["driftwood"], "driftwood", "Driftwood falls, but never matches. Match beside it to clear it.")
        .pictured("driftwood")
        .shown_by("board", "D"),
    Lesson::new(&["clam"], "clams", "A clam never goes away. Each match beside it wins a pearl.").pictured("clam"),
    Lesson::new(&["seaweed"], "seaweed", "Match beside seaweed to cut it. After a move that cuts none, it spreads.")
        .pictured("seaweed"),
    Lesson::new(
        &["painted_shell"],
        "painted shells",
        "A painted shell breaks only for a match of its own kind, or a power.",
    )
    .pictured("painted-r")
    .shown_by("board", "SEALMT"),
    Lesson::new(&["chest"], "chests", "Keep matching beside a chest. When it opens, it leaves a power.")
        .pictured("chest-6")
        .shown_by("hits", "123456"),
    Lesson::new(&["current"], "currents", "After every move, a current carries everything on it one step.")
        .pictured("current-right"),
    Lesson::new(&["crab"], "crabs", "Hit a crab twice to catch it. After a move that misses it, it walks.")
        .pictured("crab-right-2")
        .shown_by("hits", "12"),
    Lesson::new(&["reef"], "reefs", "Matches wash off a reef. Make a power to break it.").pictured("reef"),
];

const RANDOM: char = '?';

struct Canvas {
    size: Size,
    board: Vec<Vec<char>>,
    cover: Vec<Vec<char>>,
    floor: Vec<Vec<char>>,
    current: Vec<Vec<char>>,
}

fn sketch(sketch: &mut Sketch) -> Option<()> {
    let size = Size::new(sketch.amount(7..=9) as u8, sketch.amount(7..=9) as u8);
    let grid = |blank| vec![vec![blank; size.width.into()]; size.height.into()];
    let mut canvas = Canvas { size, board: grid(RANDOM), cover: grid('.'), floor: grid('.'), current: grid('.') };
    outline(&mut sketch.dice, size).into_iter().for_each(|cell| put(&mut canvas.board, cell, '#'));
    let colours = if sketch.weight > 40 && sketch.dice.below(4) == 0 { 6 } else { 5 };
    let (mut goals, mut to_clear) = (Keys::new(), Vec::new());
    for mechanic in sketch.uses.clone() {
        canvas.lay(sketch, mechanic, colours)?;
        match mechanic {
            "collect" | "current" => {}
            "clam" => goals.put("pearls", 2 * sketch.amount(6..=14)),
            obstacle => to_clear.push(obstacle),
        }
    }
    if sketch.has("collect") || (to_clear.is_empty() && goals.is_empty()) {
        let kinds = if sketch.uses.len() > 1 { 1 } else { 2 + u32::from(sketch.weight > 10) * sketch.dice.below(2) };
        goals.put("collect", orders(sketch, kinds, colours));
    }
    goals.put_some("clear", (!to_clear.is_empty()).then(|| Value::list(to_clear)));
    sketch.keys.put("colours", colours);
    sketch.keys.put("goals", goals);
    let Canvas { board, cover, floor, current, .. } = canvas;
    [("board", board), ("cover", cover), ("floor", floor), ("current", current)]
        .iter()
        .for_each(|(key, rows)| sketch.put_grid(key, rows));
    sketch.fit = Fit::Moves(if sketch.weight == 0 { 9..=25 } else { 12..=30 });
    Some(())
}

fn orders(sketch: &mut Sketch, kinds: u32, colours: u8) -> Keys {
    let (mut wanted, each) = (COLOURS[..colours.into()].to_vec(), 5 * sketch.amount(4..=8));
    sketch.dice.shuffle(&mut wanted);
    wanted[..kinds as usize]
        .iter()
        .fold(Keys::new(), |keys, colour| keys.with(&colour.letter().to_ascii_lowercase().to_string(), each))
}

fn put(grid: &mut [Vec<char>], cell: Cell, character: char) {
    grid[usize::from(cell.row)][usize::from(cell.col)] = character;
}

fn at(grid: &[Vec<char>], cell: Cell) -> char {
    grid[usize::from(cell.row)][usize::from(cell.col)]
}

impl Canvas {
    fn lay(&mut self, sketch: &mut Sketch, mechanic: &str, colours: u8) -> Option<()> {
        let layers = |sketch: &mut Sketch, most| char::from_digit(sketch.amount(1..=most), 10);
        let (count, symbol) = match mechanic {
            "collect" => return Some(()),
            "chest" => return self.lay_chests(sketch),
            "current" => return self.lay_current(sketch),
            "syrup" => (14..=34, layers(sketch, 2)?),
            "shell" => (8..=18, layers(sketch, 3)?),
            "net" => (10..=22, 'N'),
            "ice" => (8..=16, layers(sketch, 2)?),
            "coconut" => (2..=5, 'N'),
            "driftwood" => (10..=20, 'D'),
            "clam" => (2..=5, 'U'),
            "seaweed" => (6..=14, '%'),
            "painted_shell" => (4..=10, 'S'),
            "crab" => (2..=6, '>'),
            _ => (4..=8, 'F'),
        };
        // Obstacles share the board. Nothing is fixed in the top rows, through which new fruit must come.
        let count = sketch.amount(count) * 3 / (2 + sketch.uses.len() as u32);
        let rows = match mechanic {
            "syrup" => 0..self.size.height,
            "coconut" => 0..2,
            _ => 2..self.size.height,
        };
        let is_free = |cell: Cell| rows.contains(&cell.row) && self.is_bare(cell);
        for cell in pattern(&mut sketch.dice, self.size, count.max(2), is_free) {
            match mechanic {
                "syrup" => put(&mut self.floor, cell, symbol),
                "net" | "ice" => put(&mut self.cover, cell, symbol),
                "painted_shell" => put(&mut self.board, cell, b"SEALMT"[usize::from(cell.row % colours)].into()),
                "crab" if 2 * cell.col >= self.size.width => put(&mut self.board, cell, '<'),
                _ => put(&mut self.board, cell, symbol),
            }
        }
        Some(())
    }

    fn is_bare(&self, cell: Cell) -> bool {
        at(&self.board, cell) == RANDOM
            && [&self.cover, &self.floor, &self.current].iter().all(|grid| at(grid, cell) == '.')
    }

    /// A pair, each with room between it and the other.
    fn lay_chests(&mut self, sketch: &mut Sketch) -> Option<()> {
        let (width, height) = (self.size.width, self.size.height);
        let (left, top) = (sketch.dice.below(2) as u8, 2 + sketch.dice.below(u32::from(height) - 3) as u8);
        let columns = [left, left + 1, width - 2 - left, width - 1 - left];
        let cells = columns.into_iter().flat_map(|col| [top, top + 1].map(|row| Cell::new(col, row)));
        cells.clone().all(|cell| self.is_bare(cell)).then(|| cells.for_each(|cell| put(&mut self.board, cell, 'H')))
    }

    /// One clockwise loop. The outline gives way to it.
    fn lay_current(&mut self, sketch: &mut Sketch) -> Option<()> {
        let [left, top] = [(); 2].map(|()| 1 + sketch.dice.below(2) as u8);
        let (right, bottom) = (self.size.width - 1 - left, self.size.height - 1 - top);
        let across = (left..right).flat_map(|col| [(col, top, '>'), (col + 1, bottom, '<')]);
        let down = (top..bottom).flat_map(|row| [(right, row, 'V'), (left, row + 1, '^')]);
        for (cell, arrow) in across.chain(down).map(|(col, row, arrow)| (Cell::new(col, row), arrow)) {
            put(&mut self.current, cell, arrow);
            if at(&self.board, cell) == '#' {
                put(&mut self.board, cell, RANDOM);
            }
        }
        Some(())
    }
}
