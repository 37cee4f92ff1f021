use std::collections::BTreeMap;

use tilefair_core::{Cell, Game, Size};
use tilefair_games::fruit::{Event, Fruit, Motion, Occupant, Wave};

use crate::Sampled;

impl Sampled for Fruit {
    const LEVELS: &[&str] = &[
        "width = 7\nheight = 9\nmoves = 12\nassist = 1\ngoals = { collect = { R = 12, B = 9 }, score = 500 }",
        "width = 12\nheight = 5\ncolours = 4\nseconds = 60",
        "width = 4\nheight = 5\ncolours = 6\npowers = ['wind']",
        "width = 5\nheight = 12\ncolours = 4\nrefill = 'none'",
        r#"
        moves = 30
        goals = { clear = ["shell", "syrup", "net", "ice", "seaweed"] }
        board = """
        # ? ? ? ? ? #
        ? ? - | ? ? ?
        ? 3 * @ ? # ?
        ? ? + ? ? # ?
        ? ? ? 2 1 ? ?
        % ? ? . ? ? ?"""
        cover = """
        . . . . . . .
        . . . . . N .
        . . . . . . .
        . . . . 2 . .
        . N . . . . 1
        . . . . . . ."""
        floor = """
        . . . . . . .
        . . . . . 1 .
        . 1 . . . . .
        . . 2 2 . . .
        . . . . . . .
        1 . . 2 . . 1"""
        "#,
    ];

    fn candidates(&self) -> Vec<String> {
        let size = self.board().size();
        let around = Size::new(size.width + 1, size.height + 1);
        let swaps = |cell| around.neighbours(cell).chain(around.step(cell, 1, 1)).map(move |to| format!("{cell}-{to}"));
        around.cells().flat_map(|cell| swaps(cell).chain([cell.to_string()])).chain(["timeup".into()]).collect()
    }

    fn follow(&self, events: &[Event]) -> (Vec<String>, Option<i64>) {
        let size = self.board().size();
        let mut board: Picture = size.cells().map(|cell| (cell, self.board().tile(cell).occupant)).collect();
        let mut points = 0;
        for event in events {
            match event {
                Event::Swapped { from, to } => board.extend([(*from, board[to]), (*to, board[from])]),
                Event::Wave(wave) => points += follow_wave(&mut board, wave),
                Event::Spread { to, .. } => board.extend([(*to, Occupant::Seaweed)]),
                Event::Shuffled(fruit) => {
                    let moved: Vec<_> = fruit.iter().map(|fruit| (fruit.to, board[&fruit.from])).collect();
                    board.extend(moved);
                }
                Event::Bonus { points: bonus, .. } => points += bonus,
                Event::Ended(_) => {}
            }
        }
        (size.draw(|cell| board[&cell].symbol()), self.score().map(|score| score + points))
    }
}

type Picture = BTreeMap<Cell, Occupant>;

fn follow_wave(board: &mut Picture, wave: &Wave) -> i64 {
    board.extend(wave.hits.iter().map(|hit| (hit.cell, hit.left.occupant)));
    board.extend(wave.made.iter().map(|made| (made.cell, Occupant::Power(made.power))));
    for step in &wave.steps {
        if step.motion != Motion::Enter {
            assert_eq!(board.insert(step.from, Occupant::Empty), Some(step.piece.into()));
        }
        assert_eq!(board.insert(step.to, step.piece.into()), Some(Occupant::Empty));
    }
    wave.hits.iter().map(|hit| hit.points).sum()
}
