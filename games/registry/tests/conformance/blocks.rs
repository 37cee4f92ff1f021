use std::collections::BTreeMap;

use tilefair_core::{Game, Size};
use tilefair_games::blocks::{Block, Blocks, Event, SIZE};

impl crate::Sampled for Blocks {
    const LEVELS: &[&str] = &[
        "",
        "mode = 'hard'\nmoves = 10\nseconds = 60",
        "mode = 'puzzle'\nseconds = 60",
        "mode = 'pure'\nhands = [['#', '##', '#./.#']]",
        "mode = 'puzzle'\nhands = [['#', '#', '#']]\nboard = '''
        .*RRRRRR\nG.GGGGGG\n##.#####\n###.####\n####.###\n#####.##\n######.#\n#######.'''",
    ];

    fn candidates(&self) -> Vec<String> {
        (0..=4).flat_map(|slot| Size::new(9, 9).cells().map(move |cell| format!("{slot}:{cell}"))).collect()
    }

    fn follow(&self, events: &[Event]) -> (Vec<String>, Option<i64>) {
        let mut board: BTreeMap<_, _> = self.board().blocks_in(self.board().filled()).into_iter().collect();
        for event in events {
            match event {
                Event::Placed { cells, colour, .. } => {
                    board.extend(cells.iter().map(|cell| (cell, Block::Coloured(*colour))));
                }
                Event::Cleared { blocks, .. } => {
                    blocks.iter().for_each(|(cell, block)| assert_eq!(board.remove(cell), Some(*block)));
                }
                _ => {}
            }
        }
        let points: u32 = events.iter().map(Event::points).sum();
        let rows = SIZE.draw(|cell| board.get(&cell).map_or('.', |block| block.letter()));
        (rows, self.score().map(|score| score + i64::from(points)))
    }
}
