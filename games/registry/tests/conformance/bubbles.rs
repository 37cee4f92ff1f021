use tilefair_core::{Cell, Game};
use tilefair_games::bubbles::{Angle, Bubble, Bubbles, Event, Layout, Shot};

use std::collections::BTreeMap;

impl crate::Sampled for Bubbles {
    const LEVELS: &[&str] = &[
        "moves = 25",
        "width = 16\nheight = 4\ncolours = 8\nmax_angle = 85\nceiling_every = 5\nseconds = 60",
        "mode = 'endless'\nwidth = 11\nheight = 2\ncolours = 3",
        "mode = 'endless'\ncolours = 1\nceiling_every = 7\nshots = '*'\nboard = '#RRR@'",
        "shots = 'R*G*'\nboard = '''\nR#G@@BY\nRG#@BY\n@YY#RR@\n'''",
    ];

    fn candidates(&self) -> Vec<String> {
        Angle::from_degrees(91).sweep().map(|angle| angle.to_string()).chain(["swap".into(), "timeup".into()]).collect()
    }

    fn follow(&self, events: &[Event]) -> (Vec<String>, Option<i64>) {
        let mut board: BTreeMap<Cell, Bubble> = self.board().bubbles().into_iter().collect();
        let mut grid = self.layout();
        for event in events {
            match event {
                Event::Flew { shot: Shot::Coloured(colour), flight } => {
                    assert_eq!(board.insert(flight.cell, Bubble::Coloured(*colour)), None);
                }
                Event::Popped { bubbles, .. } | Event::Dropped { bubbles, .. } => take(&mut board, bubbles),
                Event::Refilled { swept, layout, bubbles } => {
                    take(&mut board, swept);
                    board.extend(bubbles.iter().copied());
                    grid = *layout;
                }
                Event::RowPushed { layout, row } => {
                    board = board.iter().map(|(cell, &bubble)| (Cell::new(cell.col, cell.row + 1), bubble)).collect();
                    board.extend(layout.row(0).zip(row.iter().map(|&colour| Bubble::Coloured(colour))));
                    grid = *layout;
                }
                _ => {}
            }
        }
        let points: u32 = events.iter().map(Event::points).sum();
        (draw(&board, grid), self.score().map(|score| score + i64::from(points)))
    }
}

fn take(board: &mut BTreeMap<Cell, Bubble>, bubbles: &[(Cell, Bubble)]) {
    for (cell, bubble) in bubbles {
        assert_eq!(board.remove(cell), Some(*bubble));
    }
}

fn draw(board: &BTreeMap<Cell, Bubble>, layout: Layout) -> Vec<String> {
    let height = board.last_key_value().map_or(0, |(cell, _)| cell.row + 1);
    let letter = |cell| board.get(&cell).map_or('.', |bubble| bubble.letter());
    (0..height).map(|row| layout.row(row).map(letter).collect()).collect()
}
