//! What the tools for level makers need to know of Fruit.

use tilefair_analysis::{Layout, LevelDesign, Remarks, Severity};
use tilefair_core::Fault;
use tilefair_levels::Level;

use crate::bots::FruitBots;
use crate::rules::Fruit;

impl LevelDesign for FruitBots {
    /// Its goals, held against what its board can supply, and its assist.
    fn remarks(level: &Level) -> Result<Remarks, Fault> {
        let (keys, impossible) = (level.written(), level.setup::<Fruit>()?.impossible_goals());
        let impossible = impossible.into_iter().map(|goal| (Severity::Fault, goal.fault(keys)));
        let assist = keys.number("assist", 0..=i64::MAX)?.filter(|&assist| assist > 1);
        let assist = assist.map(|assist| keys.fault("assist", &format!("is {assist}, but no more than 1 counts")));
        Ok(impossible.chain(assist.map(|fault| (Severity::Warning, fault))).collect())
    }

    fn goal_count(game: &Fruit) -> usize {
        game.progress().count()
    }

    /// Fruit that the seed chose stay `?`, so that another seed makes no new layout.
    fn layout(level: &Level) -> Option<Layout> {
        let board = *level.setup::<Fruit>().ok()?.board();
        let written = level.written().grid("board").ok()?;
        let occupant = |row: usize, col: usize| written.as_ref().map_or('?', |grid| grid.rows()[row].characters[col]);
        let (cover, floor, current) = (board.cover_rows(), board.floor_rows(), board.current_rows());
        let cell = |row: usize, col: usize| {
            let [cover, floor, current] = [&cover, &floor, &current].map(|rows| char::from(rows[row].as_bytes()[col]));
            // A layout has three grids, so an arrow takes the place of any syrup on it.
            [occupant(row, col), cover, if current == '.' { floor } else { current }]
        };
        let row = |row| (0..board.size().width.into()).map(|col| cell(row, col)).collect();
        Layout::of_grids(level.game(), (0..cover.len()).map(row).collect())
    }
}
