//! A bound on the work of opening a pack, in which a few bytes can ask for a board that is slow to make.

use tilefair_core::{Fault, Item, Keys, Size};
use tilefair_games::{GameId, stars};

/// In units of about a microsecond. It is a limit of the format, so it may be raised but never lowered.
const MOST_WORK: u64 = 2_500_000;

/// Refuses a pack's levels, before any is generated, if generating them all would keep its reader waiting.
pub(crate) fn check(levels: &[Item]) -> Result<(), Fault> {
    let mut so_far = 0;
    let too_much = levels.iter().find(|level| {
        so_far += level.table("level").and_then(work).unwrap_or(0);
        so_far > MOST_WORK
    });
    too_much.map_or(Ok(()), |level| Err(Fault::new(level.line, ADVICE)))
}

const ADVICE: &str = "this pack is past the limit on levels that are slow to generate; \
                      split it here, or write out their `board` and `target` as `tilefair new` does";

/// Counts only the generators that search. The others are quick even 10,000 times over.
fn work(level: &Keys) -> Result<u64, Fault> {
    const SNOW_SIZE: Size = Size::new(7, 7);
    const SNOW_PAR: u64 = 5;
    const LONGEST_SCRAMBLE: u64 = 40;
    let lacks = |key| level.get(key).is_none();
    Ok(match level.choice("game")? {
        Some(GameId::Stars) => match level.choice("mode")? {
            Some(stars::Mode::Clear) if lacks("board") => cells(level, stars::Setup::DEFAULT_SIZE)?.pow(2) / 80,
            Some(stars::Mode::Challenge) if lacks("target") => cells(level, stars::Setup::DEFAULT_SIZE)?.pow(2) / 25,
            _ => 0,
        },
        Some(GameId::Snow) if lacks("board") => {
            let par = level.number("par", 0..=u64::MAX)?.unwrap_or(SNOW_PAR);
            cells(level, SNOW_SIZE)? * par.min(LONGEST_SCRAMBLE) / 4
        }
        _ => 0,
    })
}

fn cells(level: &Keys, usual: Size) -> Result<u64, Fault> {
    let sides = || stars::Setup::SIDES;
    let side = |name, usual| level.number(name, sides()).map(|side| side.unwrap_or(usual));
    let size = match level.grid("board")? {
        Some(board) => board.rectangle(sides(), sides())?,
        None => Size::new(side("width", usual.width)?, side("height", usual.height)?),
    };
    Ok(size.area() as u64)
}
