//! What the tools for level makers need to know of Snow.

use tilefair_analysis::contract::PAR_NODES;
use tilefair_analysis::{Layout, LevelDesign, ParBands, Remarks, Severity, solve};
use tilefair_bots::{Effort, Strategy};
use tilefair_core::{Fault, Named, Status};
use tilefair_levels::{Level, Referee};

use crate::bots::SnowBots;
use crate::rules::{Mode, Par, Snow, THIN_ICE, Tile};

impl LevelDesign for SnowBots {
    /// Its par, held against the solver and against its band.
    fn remarks(level: &Level) -> Result<Remarks, Fault> {
        let mut remarks = par(level)?;
        remarks
            .extend(band(level)?.map(|complaint| (Severity::Warning, level.written().fault("difficulty", &complaint))));
        Ok(remarks)
    }

    fn par_bands(game: &Snow) -> Option<ParBands> {
        Some(bands(game.mode()))
    }

    /// As many as still earn two stars.
    fn good_win_within(game: &Snow) -> Option<u32> {
        let fewest = || SnowBots::search(game, &Effort::nodes(PAR_NODES)).map(|line| line.moves.len() as u32);
        Some(game.par().map(|par| par.moves).or_else(fewest)? + Par::GRACE)
    }

    fn layout(level: &Level) -> Option<Layout> {
        let board = level.setup::<Snow>().ok()?.board;
        let essence = |cell| match (board.tile(cell), board.thin_ice().contains(cell)) {
            (Some(Tile::Lantern), false) => '*',
            (Some(Tile::Lantern), true) => '+',
            (Some(Tile::Boulder), _) => 'b',
            (Some(Tile::Cabin), _) => 'h',
            (_, true) => THIN_ICE,
            (_, false) => 'A',
        };
        Layout::of_outline(level.game(), &board.size().draw(essence))
    }
}

/// A leap does the work of several slides.
fn bands(mode: Mode) -> ParBands {
    match mode {
        Mode::Slide => ParBands { easy: 6, medium: 11 },
        Mode::Leap => ParBands { easy: 3, medium: 5 },
    }
}

fn band(level: &Level) -> Result<Option<String>, Fault> {
    let setup = level.setup::<Snow>()?;
    let Some(claim) = level.about.difficulty else { return Ok(None) };
    let Some(par) = setup.par else { return Ok(Some("goes by `par`, which is missing".to_owned())) };
    let band = bands(setup.mode).difficulty(par.moves);
    Ok((band != claim).then(|| format!("is {}, but a par of {} is {}", claim.name(), par.moves, band.name())))
}

fn par(level: &Level) -> Result<Remarks, Fault> {
    let remark = |severity, complaint: String| Ok(vec![(severity, level.written().fault("par", &complaint))]);
    let Some(par) = level.setup::<Snow>()?.par else { return Ok(Vec::new()) };
    let best = solve::<SnowBots>(&Referee::<Snow>::start(level)?, &Effort::nodes(PAR_NODES));
    let (claimed, fewest) = (par.moves, best.moves.len() as u32);
    let if_claimed = if par.proved { Severity::Fault } else { Severity::Warning };
    if best.status == Status::Won && fewest < claimed {
        remark(if_claimed, format!("is {claimed}, but {fewest} will do: {}", best.line()))
    } else if !best.optimal {
        remark(if_claimed, format!("is {claimed}, which the solver could not prove; its best line takes {fewest}"))
    } else if fewest > claimed {
        remark(Severity::Fault, format!("is {claimed}, but the level cannot be won in fewer than {fewest}"))
    } else {
        Ok(Vec::new())
    }
}
