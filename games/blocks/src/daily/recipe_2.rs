//! Blocks' dailies from the second recipe on: a symmetrical pattern, recut with the day's obstacles and goals.
//!
//! **Frozen:** recorded hashes pin every level that it makes. Its player is the casual bot, whose choices never change.

use tilefair_analysis::daily::{DailyDraft, verify};
use tilefair_bots::Strategy;
use tilefair_core::{Chance, Keys, Value};
use tilefair_levels::Level;

use crate::bots::{BlocksBots, Shortfall};
use crate::rules::{Block, Blocks, Board, Cells, Fuse};

/// The gaps of one corner, which the other three mirror: a nick, a bevel, a hole in the middle, notches, and pillars.
const OUTLINES: [u64; 5] = [0x01, 0x0103, 0x0800_0000, 0x08, 0x0200];

struct Day {
    name: &'static str,
    has_gaps: bool,
    /// What the pattern's gems become, if anything.
    gems: Option<Block>,
    /// How many of the other blocks become whole crates, and how many fuses.
    crates: u32,
    fuses: usize,
    /// A goal with a number, besides the gems or the crates that replace them.
    counted: Option<(&'static str, u32)>,
    /// Of the casual bot's 100 runs.
    wins: usize,
}

const PLAIN: Day =
    Day { name: "", has_gaps: false, gems: Some(Block::Gem), crates: 0, fuses: 0, counted: None, wins: 0 };

const DAYS: [Day; 7] = [
    Day { name: "Cut stone", has_gaps: true, gems: None, counted: Some(("lines", 7)), wins: 84, ..PLAIN },
    Day { name: "Cargo", gems: Some(Block::CrackedCrate), wins: 74, ..PLAIN },
    Day { name: "On a roll", has_gaps: true, gems: None, counted: Some(("streak", 5)), wins: 64, ..PLAIN },
    Day { name: "Short fuse", fuses: 2, wins: 54, ..PLAIN },
    Day { name: "Market day", gems: None, crates: 4, counted: Some(("score", 300)), wins: 44, ..PLAIN },
    Day { name: "Shipwreck", has_gaps: true, gems: Some(Block::CrackedCrate), crates: 1, wins: 34, ..PLAIN },
    Day { name: "Powder room", has_gaps: true, crates: 2, fuses: 3, wins: 24, ..PLAIN },
];

pub(super) fn make(mut draft: DailyDraft) -> Option<Level> {
    let day = &DAYS[draft.day as usize];
    draft.keys.put("name", day.name);
    draft.keys.put("mode", "puzzle");
    let (mut board, dice) = (draft.level()?.setup::<Blocks>().ok()?.board, &mut draft.dice);
    if day.has_gaps {
        let corner = Cells(dice.pick(&OUTLINES)?);
        let side = corner | corner.flipped();
        board.cut_out(side | side.mirrored());
    }
    let (gems, mut others) = (board.gems(), board.filled() - board.gems());
    match day.gems {
        Some(block) => board.fill(gems, block),
        None => board.clear(gems),
    }
    for _ in 0..day.crates {
        board.fill(take_one(&mut others, dice)?, Block::Crate);
    }
    let fuses = lay_fuses(&mut board, others, day.fuses, dice)?;

    let mut goals = Keys::new();
    goals.put_some("clear", (day.gems == Some(Block::CrackedCrate)).then(|| Value::list(["crate"])));
    day.counted.into_iter().for_each(|(name, amount)| goals.put(name, amount));
    draft.keys.put("board", Value::grid(&board.rows()));
    draft.keys.put("fuses", fuses);
    draft.keys.put("goals", goals);
    draft.wins_wanted = day.wins;
    let level = verify::with_moves(draft, BlocksBots::casual, 8..=36, 0, Blocks::placements_made)?;
    verify::where_skill_matters::<BlocksBots>(level)
}

/// Each fuse allows for those before it, and for what its fuller line lacks. Gives their counts.
fn lay_fuses(board: &mut Board, mut blocks: Cells, fuses: usize, dice: &mut Chance) -> Option<Keys> {
    let (shortfall, mut counts, mut count) = (Shortfall::of(board.taken()), Keys::new(), 4);
    for fuse in Fuse::ALL.into_iter().take(fuses) {
        let cell = take_one(&mut blocks, dice)?;
        board.fill(cell, Block::Fuse(fuse));
        count += 1 + i64::from(shortfall.at(cell.iter().next()?));
        counts.put(&fuse.letter().to_string(), count);
    }
    Some(counts)
}

fn take_one(cells: &mut Cells, dice: &mut Chance) -> Option<Cells> {
    let one = Cells::only(cells.iter().nth(dice.below(cells.count().max(1)) as usize)?);
    *cells = *cells - one;
    Some(one)
}
