//! What Bubbles gives the suite that every game must pass.

use std::collections::BTreeMap;

use tilefair_bubbles::rules::{Angle, Bubble, Bubbles, Event, Flight, Layout, Shot};
use tilefair_bubbles::{BubblesBots, BubblesScene, MODULE};
use tilefair_conformance::{Samples, conformance_tests};
use tilefair_core::{Cell, Game};
use tilefair_module::GameModule;

conformance_tests!(BubblesSamples);

pub struct BubblesSamples;

const COVERED: &str = "moves = 30\nshots = 'R*'\nboard = '''RRGGBBRR\nGG@BBYY\nBBYRRYGG\n.GGRBB.'''\n\
    cover = '''F.X..&.F\nRB...X.\n..GXF...\n.X..YF.'''";
/// Its green rope reaches the ceiling, and its sides are open, so that shots come back down.
const TALL: &str = "moves = 30\nboard = '''BBYGYBB\nB@GG@B\n.RRGRR.\n..GG..\n..YGY..\n..GG..\n..BGB..\n..GG..\n\
    ..RGR..\n.RGGR.\n..BBB..\n..YY..\n..RYR..\n..RR..\n...B...'''\n\
    cover = '''F.....&\n......\n.F.X.B.\n......\n..R....\n......\n..X.F..\n......\n..F.Y..'''";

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
        COVERED,
        TALL,
        "width = 6\nheight = 31\ncolours = 3\nmoves = 40\nmax_angle = 85",
        "mode = 'endless'\nboard = 'RRGGBB'\ncover = 'XX.RG.'",
    ];

    const ANIMATED_LEVELS: &[&str] = &[
        "colours = 2\nheight = 4\nmoves = 30",
        "colours = 5\nceiling_every = 3\nmax_angle = 85",
        "mode = 'endless'\nwidth = 5\nheight = 2\ncolours = 2",
        "shots = '*R*'\nmoves = 9\nboard = '''RG#BB#GR\nG@YYY@G\nBB#RR#BB\n.Y@@@Y.'''",
        "shots = 'R'\nseconds = 10\nboard = '''G..RR..B\n...R...\n...GB...\n..YYY..\n..BGGB..'''",
        COVERED,
        TALL,
        "mode = 'endless'\nceiling_every = 4\nboard = 'RRGGBB'\ncover = 'XX.RG.'",
    ];

    const BOT_LEVELS: &[&str] = &["height = 3\nmoves = 12", "mode = 'endless'"];

    fn candidates(_: &Bubbles) -> Vec<String> {
        Angle::from_degrees(91).sweep().map(|angle| angle.to_string()).chain(["swap".into(), "timeup".into()]).collect()
    }

    fn follow(game: &Bubbles, events: &[Event]) -> (Vec<String>, Option<i64>) {
        let mut board: BTreeMap<Cell, Bubble> = game.bubbles().into_iter().collect();
        let mut grid = game.layout();
        for event in events {
            match event {
                Event::Flew { shot: Shot::Coloured(colour), flight: Flight { cell: Some(cell), .. } } => {
                    assert_eq!(board.insert(*cell, Bubble::Coloured(*colour)), None);
                }
                Event::Popped { bubbles, .. } | Event::Dropped { bubbles, .. } => take(&mut board, bubbles),
                Event::Turned { chameleons } => {
                    board.extend(chameleons.iter().map(|&(cell, [now, _])| (cell, Bubble::Coloured(now))));
                }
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
