//! Snow's dailies among boulders, cabins and thin ice, with a par that rises through the week.
//!
//! **Frozen:** recorded hashes pin every level that it makes.

use tilefair_analysis::daily::DailyDraft;
use tilefair_analysis::solve;
use tilefair_bots::Effort;
use tilefair_core::{Cell, Chance, Value};
use tilefair_levels::{Level, Referee};

use crate::bots::SnowBots;
use crate::rules::{Board, Cells, FIRM_GROUND, Snow, THIN_ICE, Tile};

struct Day {
    name: &'static str,
    size: (u8, u8),
    /// The proved par is this or one more.
    par: u32,
    /// The swaps that scatter the lanterns. They are fewer than par, so the obstacles always matter.
    scramble: u32,
    boulders: u32,
    cabins: u32,
    thin_ice: u32,
}

const DAYS: [Day; 7] = [
    Day { name: "Stony path", size: (6, 6), par: 4, scramble: 3, boulders: 3, cabins: 0, thin_ice: 0 },
    Day { name: "Mill pond", size: (6, 7), par: 6, scramble: 5, boulders: 0, cabins: 0, thin_ice: 5 },
    Day { name: "Rapids", size: (7, 7), par: 8, scramble: 6, boulders: 3, cabins: 0, thin_ice: 4 },
    Day { name: "Evening calls", size: (7, 8), par: 10, scramble: 8, boulders: 0, cabins: 2, thin_ice: 0 },
    Day { name: "Hill farms", size: (7, 8), par: 12, scramble: 9, boulders: 4, cabins: 2, thin_ice: 0 },
    Day { name: "Lakeside", size: (7, 9), par: 14, scramble: 11, boulders: 0, cabins: 2, thin_ice: 6 },
    Day { name: "High refuge", size: (7, 9), par: 16, scramble: 13, boulders: 4, cabins: 2, thin_ice: 4 },
];

/// How many ways of laying the obstacles are tried on one scattering of the lanterns.
const LAYOUTS: u32 = 8;
/// Hundreds of times what a proof takes, so that no change to the solver decides which board is offered.
const NODES: u64 = 2_000_000;

pub(super) fn make(mut draft: DailyDraft) -> Option<Level> {
    let day = &DAYS[draft.day as usize];
    draft.keys.put("name", day.name);
    draft.keys.put("width", day.size.0);
    draft.keys.put("height", day.size.1);
    draft.keys.put("par", day.scramble);
    let scattered = draft.level()?.setup::<Snow>().ok()?.board;
    let best = (0..LAYOUTS).find_map(|_| {
        lay_obstacles(&mut draft, day, &scattered);
        let best = solve::<SnowBots>(&Referee::<Snow>::start(&draft.level()?).ok()?, &Effort::nodes(NODES));
        (best.optimal && (day.par..=day.par + 1).contains(&(best.moves.len() as u32))).then_some(best)
    })?;
    draft.keys.put("par", best.moves.len() as u32);
    draft.keys.put("proved", true);
    draft.keys.put("solution", best.line());
    draft.level()
}

/// Cabins stand in the ring beside a lantern, boulders inside it, and the thin ice is one pond.
fn lay_obstacles(draft: &mut DailyDraft, day: &Day, board: &Board) {
    let (dice, inner, lanterns) = (&mut draft.dice, board.inner(), board.lanterns());
    let cabins = pick(day.cabins, dice, |taken| {
        (inner.grown() & board.ring() & lanterns.grown()) - lanterns - taken.grown().grown()
    });
    let boulders = pick(day.boulders, dice, |_| inner - lanterns - cabins.grown());
    let open = inner - boulders - cabins.grown();
    let ice = pick(day.thin_ice, dice, |pond| if pond.is_empty() { open } else { pond.grown() & open });
    let tile = |cell| match cell {
        _ if cabins.contains(cell) => Tile::Cabin,
        _ if boulders.contains(cell) => Tile::Boulder,
        _ => board.tile(cell).unwrap_or(Tile::Fir),
    };
    let floor = |cell| if ice.contains(cell) { THIN_ICE } else { FIRM_GROUND };
    draft.keys.put("board", Value::grid(&board.size().draw(|cell| tile(cell).character())));
    draft.keys.put("floor", Value::grid(&board.size().draw(floor)));
}

/// Up to so many cells, each from the choices that those before it leave.
fn pick(count: u32, dice: &mut Chance, choices: impl Fn(Cells) -> Cells) -> Cells {
    (0..count).fold(Cells::NONE, |taken, _| {
        let choices: Vec<Cell> = (choices(taken) - taken).iter().collect();
        dice.pick(&choices).map_or(taken, |cell| taken.with(cell))
    })
}
