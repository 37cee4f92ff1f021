//! Blocks' how-to-play page and statistics.

use tilefair_games::blocks::{Blocks, Event};
use tilefair_runtime::Measure::{Peak, Total};
use tilefair_runtime::{Feat, Turn};
use tilefair_text::{manual as text, records};

use crate::Illustration::{Move, Sprites};
use crate::{Lore, Panel, Statistic};

const PLACING: &str = r####"hands = [["##/##", "###", "#./##"]]
board = "........\n........\n........\n........\n........\nG.......\nG.....BB\nGRRR..BB""####;
const CLEARING: &str = r####"hands = [["##/##", "###", "#./##"]]
board = "........\n........\n........\n........\n.......P\nG.....PP\nGYYY..BB\nGRRR..BB""####;

impl Lore for Blocks {
    const PANELS: &[Panel] = &[
        Panel(text::BLOCKS_PLACE, text::BLOCKS_PLACE_BODY, Move(PLACING, "2:b7")),
        Panel(text::BLOCKS_CLEAR, text::BLOCKS_CLEAR_BODY, Move(CLEARING, "1:e7")),
        Panel(text::BLOCKS_STREAK, text::BLOCKS_STREAK_BODY, Sprites(&["blocks-flash", "ui-next", "ui-flame"])),
        Panel(text::BLOCKS_GEMS, text::BLOCKS_GEMS_BODY, Sprites(&["blocks-gem"])),
    ];

    const STATISTICS: &[Statistic] = &[
        (records::BLOCKS_PLACED, Total("blocks_placed")),
        (records::BLOCKS_LINES, Total("blocks_lines")),
        (records::BLOCKS_AT_ONCE, Peak("blocks_lines")),
        (records::BLOCKS_STREAK, Peak("blocks_streak")),
        (records::EMPTIED, Total("blocks_emptied")),
    ];

    const TRINKETS: &[&str] = &[
        "blocks-gem",
        "blocks-block-r",
        "blocks-block-y",
        "blocks-block-g",
        "blocks-block-c",
        "blocks-block-p",
        "blocks-block-o",
    ];

    fn feats(turn: &Turn<Blocks>) -> Vec<Feat> {
        let of = |event: &Event| match event {
            Event::Placed { .. } => vec![("blocks_placed", 1)],
            Event::Cleared { lines, gems, streak, .. } => vec![
                ("blocks_lines", lines.count().into()),
                ("blocks_gems", gems.iter().count() as u64),
                ("blocks_streak", (*streak).into()),
            ],
            Event::Emptied { .. } => vec![("blocks_emptied", 1)],
            _ => Vec::new(),
        };
        turn.events.iter().flat_map(of).collect()
    }
}
