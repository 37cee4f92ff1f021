//! What Bubbles gives the suite that every game must pass.

use std::collections::BTreeMap;

use tilefair_bubbles::rules::{Angle, Bubble, Bubbles, Event, Layout, Shot};
use tilefair_bubbles::{BubblesBots, BubblesScene, MODULE};
use tilefair_conformance::{Samples, conformance_tests};
use tilefair_core::{Cell, Game};
use tilefair_module::GameModule;

conformance_tests!(BubblesSamples);

pub struct BubblesSamples;

impl Samples for BubblesSamples {
    type Game = Bubbles;
    type Bots = BubblesBots;
    type Scene = BubblesScene;

    const MODULE: &GameModule = &MODULE;

    const LEVELS: &[&str] = &[
        "moves = 25",
        "width = 16\nheight = 4\ncolours = 8\nmax_angle = 85\nceiling_every = 5\nseconds = 60",
        "mode = 'endless'\nwidth = 11\nheight = 2\ncolours = 3",
        "mode = 'endless'\ncolours = 1\nceiling_every = 7\nshots = '*'\nboard = '#RRR@'",
        "shots = 'R*G*'\nboard = '''\nR#G@@BY\nRG#@BY\n@YY#RR@\n'''",
    ];

    const ANIMATED_LEVELS: &[&str] = &[
        "colours = 2\nheight = 4\nmoves = 30",
        "colours = 5\nceiling_every = 3\nmax_angle = 85",
        "mode = 'endless'\nwidth = 5\nheight = 2\ncolours = 2",
        "shots = '*R*'\nmoves = 9\nboard = '''RG#BB#GR\nG@YYY@G\nBB#RR#BB\n.Y@@@Y.'''",
        "shots = 'R'\nseconds = 10\nboard = '''G..RR..B\n...R...\n...GB...\n..YYY..\n..BGGB..'''",
    ];

    const BOT_LEVELS: &[&str] = &["height = 3\nmoves = 12", "mode = 'endless'"];

    fn candidates(_: &Bubbles) -> Vec<String> {
        Angle::from_degrees(91).sweep().map(|angle| angle.to_string()).chain(["swap".into(), "timeup".into()]).collect()
    }

    fn follow(game: &Bubbles, events: &[Event]) -> (Vec<String>, Option<i64>) {
        let mut board: BTreeMap<Cell, Bubble> = game.board().bubbles().into_iter().collect();
        let mut grid = game.layout();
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
        (draw(&board, grid), game.score().map(|score| score + i64::from(points)))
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
