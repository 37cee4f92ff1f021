//! What Blocks gives the suite that every game must pass.

use std::collections::BTreeMap;

use tilefair_blocks::rules::{Block, Blocks, Board, Event, SIZE};
use tilefair_blocks::{BlocksBots, BlocksScene, MODULE};
use tilefair_conformance::{Samples, conformance_tests};
use tilefair_core::{Game, Size};
use tilefair_module::GameModule;

conformance_tests!(BlocksSamples);

pub struct BlocksSamples;

const EVERY_MECHANIC: &str = "mode = 'puzzle'\nmoves = 30\nfuses = { 1 = 5, 2 = 14 }
    goals = { clear = ['crate', 'fuse'], lines = 6, streak = 3, score = 150 }\nboard = '''
    ~......~\n........\n..=1-*..\n...~~...\n........\n...2=...\n........\n~......~'''";

const SHAPED_CLASSIC: &str = "fuses = { 4 = 9 }\nboard = '''
    ~~~~~~~~\n~......=\n~.......\n~...~...\n~.......\n~.....4.\n~.......\n~=.....-'''";

impl Samples for BlocksSamples {
    type Game = Blocks;
    type Bots = BlocksBots;
    type Scene = BlocksScene;

    const MODULE: &GameModule = &MODULE;

    const LEVELS: &[&str] = &[
        "",
        "mode = 'hard'\nmoves = 10\nseconds = 60",
        "mode = 'puzzle'\nseconds = 60",
        "mode = 'pure'\nhands = [['#', '##', '#./.#']]",
        "mode = 'puzzle'\nhands = [['#', '#', '#']]\nboard = '''
        .*RRRRRR\nG.GGGGGG\n##.#####\n###.####\n####.###\n#####.##\n######.#\n#######.'''",
        EVERY_MECHANIC,
        SHAPED_CLASSIC,
    ];

    const ANIMATED_LEVELS: &[&str] = &[
        "",
        "mode = 'pure'",
        "mode = 'puzzle'\nmoves = 20",
        "mode = 'hard'\nseconds = 15",
        "hands = [['####', '####', '#']]",
        "mode = 'puzzle'\nhands = [['#', '#', '#']]\nboard = '''*RRRRRR.\n........\n........\n........\n........\n........\n........\n........'''",
        EVERY_MECHANIC,
        SHAPED_CLASSIC,
    ];

    const BOT_LEVELS: &[&str] =
        &["", "mode = 'hard'\nseconds = 20", "mode = 'puzzle'\nmoves = 12", "mode = 'pure'", EVERY_MECHANIC];

    const FIXED_OPENING: &str = "hands = [['##', '#/#', '##/##']]";

    fn candidates(_: &Blocks) -> Vec<String> {
        (0..=4).flat_map(|slot| Size::new(9, 9).cells().map(move |cell| format!("{slot}:{cell}"))).collect()
    }

    fn follow(game: &Blocks, events: &[Event]) -> (Vec<String>, Option<i64>) {
        let mut board: BTreeMap<_, _> = game.board().blocks_in(game.board().filled()).into_iter().collect();
        for event in events {
            match event {
                Event::Placed { cells, colour, .. } => {
                    board.extend(cells.iter().map(|cell| (cell, Block::Coloured(*colour))));
                }
                Event::Cleared { blocks, cracked, .. } | Event::Boosted { blocks, cracked, .. } => {
                    cracked
                        .iter()
                        .for_each(|cell| assert_eq!(board.insert(cell, Block::CrackedCrate), Some(Block::Crate)));
                    blocks.iter().for_each(|(cell, block)| assert_eq!(board.remove(cell), Some(*block)));
                }
                _ => {}
            }
        }
        let points: u32 = events.iter().map(Event::points).sum();
        let nothing = |cell| if game.board().gaps().contains(cell) { Board::GAP } else { '.' };
        let rows = SIZE.draw(|cell| board.get(&cell).map_or(nothing(cell), |block| block.letter()));
        (rows, game.score().map(|score| score + i64::from(points)))
    }

    /// The cases say only which cells are filled.
    fn row_in_cases(row: &str) -> String {
        row.replace(|cell| cell != '.', "#")
    }
}
