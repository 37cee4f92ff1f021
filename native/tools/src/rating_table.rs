//! A level's ratings as a table, alike in the terminal and on the page.

use tilefair_core::Named;

use crate::figures::{percent, percent_range, whole};
use crate::rate::{BotResults, LevelRating};

/// A column of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableColumn {
    pub heading: String,
    pub cells: Vec<String>,
}

impl LevelRating<'_> {
    /// A row for each bot, in those columns that mean something for this level.
    pub fn columns(&self, want: Option<u8>) -> Vec<TableColumn> {
        let column = |heading: &str, cell: &dyn Fn(&BotResults) -> Option<String>| {
            let cells: Vec<Option<String>> = self.bots.iter().map(cell).collect();
            let has_any = cells.iter().any(Option::is_some);
            let cells = cells.into_iter().map(|cell| cell.unwrap_or_else(|| "-".to_owned())).collect();
            has_any.then(|| TableColumn { heading: heading.to_owned(), cells })
        };
        let if_goal = |text: String| self.has_goal.then_some(text);
        let if_any = |number: f64, text: String| (number > 0.0).then_some(text);
        let limit_for = |bot: &BotResults| {
            let moves = bot.unlimited.as_ref()?.limit_for(want?);
            if_goal(moves.map_or("out of reach".to_owned(), |moves| moves.to_string()))
        };
        let columns = [
            column("bot", &|bot| Some(bot.skill.name().to_owned())),
            column("games", &|bot| Some(whole(bot.as_written.games().into()))),
            column("win rate", &|bot| if_goal(percent(bot.as_written.win_rate()))),
            column("95% interval", &|bot| if_goal(percent_range(bot.as_written.interval()))),
            column("moves to win", &|bot| bot.as_written.moves_needed().map(|moves| moves.to_string())),
            column("mean moves", &|bot| Some(format!("{:.1}", bot.as_written.mean_moves()))),
            column("mean score", &|bot| bot.as_written.mean_score().map(|score| whole(score.round() as i64))),
            column("shuffles", &|bot| {
                let mean = bot.as_written.mean_shuffles();
                if_any(mean, format!("{mean:.2}"))
            }),
            column("cut off", &|bot| if_any(bot.as_written.cut_off().into(), whole(bot.as_written.cut_off().into()))),
            column(&format!("moves for {}%", want.unwrap_or_default()), &limit_for),
        ];
        columns.into_iter().flatten().collect()
    }
}
