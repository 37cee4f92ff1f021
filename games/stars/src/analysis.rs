//! What the tools for level makers need to know of Stars.

use tilefair_analysis::{Layout, LevelDesign, LimitKey};
use tilefair_core::{Game, Named};
use tilefair_levels::{Level, Referee};

use crate::bots::StarsBots;
use crate::rules::{Mode, Stars};

impl LevelDesign for StarsBots {
    fn limit_key(level: &Level) -> Option<LimitKey> {
        let is = |mode: Mode| level.mode() == Some(mode.name());
        is(Mode::Challenge).then_some(LimitKey::Target).or(is(Mode::Moons).then_some(LimitKey::Moves))
    }

    /// Stars settle down and to the left, so the room round them is no part of the puzzle.
    fn layout(level: &Level) -> Option<Layout> {
        let start = Referee::<Stars>::start(level).ok()?;
        let (rows, frost) = (start.game().rows(), start.game().frost_rows());
        let width = rows.last()?.trim_end_matches('.').len();
        let cells = |(place, row): (usize, &String)| {
            let cover = |col| frost.as_ref().map_or('.', |frost| char::from(frost[place].as_bytes()[col]));
            row.chars().take(width).enumerate().map(|(col, symbol)| [symbol, cover(col), '.']).collect()
        };
        let filled = rows.iter().enumerate().filter(|(_, row)| row.contains(|symbol| symbol != '.'));
        Layout::of_grids(level.game(), filled.map(cells).collect())
    }
}
