//! Bubbles' dailies with fireflies, cages, chameleons and tall boards.
//!
//! **Frozen:** recorded hashes pin every level that it makes, and so the casual bot's choices on them.

use crate::bots::BubblesBots;
use crate::rules::{Bubble, Bubbles, COLOURS, Cells, Cover, WholeBoard};
use tilefair_core::{Cell, Chance, Value};

use tilefair_analysis::daily::{DailyDraft, verify};
use tilefair_bots::Strategy;
use tilefair_levels::Level;

/// The casual bot itself sets the limit, as a cheaper player misjudges it by more than a few runs of its own do.
const RUNS: usize = 16;

/// Each is set in the board with its mirror image.
#[derive(Clone, Copy)]
enum Extra {
    Firefly,
    Cage,
    CagedFirefly,
    Chameleon,
    Stone,
    Bomb,
}

struct Day {
    name: &'static str,
    width: u8,
    height: u8,
    colours: u8,
    extras: &'static [Extra],
    ceiling_every: Option<u32>,
    /// Of the [`RUNS`].
    wins: usize,
}

const DAYS: [Day; 7] = {
    use Extra::*;
    const BASE: Day = Day { name: "", width: 9, height: 6, colours: 4, extras: &[], ceiling_every: None, wins: 0 };
    [
        Day { name: "Evening lights", extras: &[Firefly, Firefly, Firefly], wins: 16, ..BASE },
        Day { name: "Under lock", width: 8, height: 5, extras: &[Cage, Cage, Bomb], wins: 14, ..BASE },
        Day {
            name: "The long climb",
            width: 7,
            height: 14,
            colours: 3,
            extras: &[Firefly, Firefly, Firefly],
            wins: 11,
            ..BASE
        },
        Day { name: "True colours", width: 8, height: 5, extras: &[Chameleon, Chameleon, Chameleon], wins: 9, ..BASE },
        Day {
            name: "Jailbreak",
            extras: &[Firefly, CagedFirefly, Cage, Stone, Bomb],
            ceiling_every: Some(9),
            wins: 7,
            ..BASE
        },
        Day {
            name: "Hide and seek",
            height: 7,
            colours: 5,
            extras: &[Firefly, Firefly, Chameleon, Chameleon],
            wins: 5,
            ..BASE
        },
        Day {
            name: "Summit",
            width: 7,
            height: 16,
            extras: &[Firefly, CagedFirefly, Chameleon, Cage, Bomb, Bomb],
            wins: 3,
            ..BASE
        },
    ]
};

pub(super) fn make(mut draft: DailyDraft) -> Option<Level> {
    let day = &DAYS[draft.day as usize];
    (draft.runs, draft.wins_wanted) = (RUNS, day.wins);
    draft.keys.put("name", day.name);
    draft.keys.put("width", day.width);
    draft.keys.put("height", day.height);
    draft.keys.put("colours", day.colours);
    draft.keys.put_some("ceiling_every", day.ceiling_every);
    let mut board = draft.level()?.setup::<Bubbles>().ok()?.board;
    for (place, &extra) in day.extras.iter().enumerate() {
        // The first goes high up, so that a firefly there makes the whole board matter.
        let rows = if place == 0 { 0..2 } else { 1..day.height };
        let bare: Vec<Cell> =
            (board.coloured() - board.covered()).iter().filter(|cell| rows.contains(&cell.row)).collect();
        let cell = draft.dice.pick(&bare)?;
        add(&mut board, cell, extra, day.colours, &mut draft.dice)?;
    }
    draft.keys.put("board", Value::grid(&board.rows()));
    draft.keys.put("cover", Value::grid(&board.cover_rows()));
    let level = verify::with_moves(draft, BubblesBots::casual, 11..=48, 0, Bubbles::shots_fired)?;
    verify::where_skill_matters::<BubblesBots>(level)
}

fn add(board: &mut WholeBoard, cell: Cell, extra: Extra, colours: u8, dice: &mut Chance) -> Option<()> {
    let Bubble::Coloured(own) = board.get(cell)? else { return None };
    let other = COLOURS[(own.index() + 1 + dice.below(u32::from(colours) - 1) as usize) % usize::from(colours)];
    let (bubble, cover) = match extra {
        Extra::Firefly => (Bubble::Coloured(own), Some(Cover::Firefly)),
        Extra::Cage => (Bubble::Coloured(own), Some(Cover::Cage)),
        Extra::CagedFirefly => (Bubble::Coloured(own), Some(Cover::CagedFirefly)),
        Extra::Chameleon => (Bubble::Coloured(own), Some(Cover::Chameleon(other))),
        Extra::Stone => (Bubble::Stone, None),
        Extra::Bomb => (Bubble::Bomb, None),
    };
    for cell in [cell, Cell::new(board.layout().row_length(cell.row) - 1 - cell.col, cell.row)] {
        board.remove(Cells::only(cell));
        board.put(cell, bubble);
        cover.into_iter().for_each(|cover| board.put_cover(cell, cover));
    }
    Some(())
}
