//! Figures as people read them, alike in the terminal and on the page.

use tilefair_core::Named;
use tilefair_levels::Interval;

use crate::rate::{BotRating, LevelRating};

/// A column of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub heading: String,
    pub cells: Vec<String>,
}

impl LevelRating<'_> {
    /// A row for each bot, in those columns that mean something for this level.
    pub fn columns(&self, want: Option<u8>) -> Vec<Column> {
        let column = |heading: &str, cell: &dyn Fn(&BotRating) -> Option<String>| {
            let cells: Vec<Option<String>> = self.bots.iter().map(cell).collect();
            let has_any = cells.iter().any(Option::is_some);
            let cells = cells.into_iter().map(|cell| cell.unwrap_or_else(|| "-".to_owned())).collect();
            has_any.then(|| Column { heading: heading.to_owned(), cells })
        };
        let if_goal = |text: String| self.has_goal.then_some(text);
        let if_any = |number: f64, text: String| (number > 0.0).then_some(text);
        let limit_for = |bot: &BotRating| {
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

/// A whole number with its thousands parted by commas.
pub fn whole(number: i64) -> String {
    let digits = number.unsigned_abs().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{}{}", if number < 0 { "-" } else { "" }, groups.join(","))
}

/// A measurement to at least three figures, without a fraction where it needs none.
pub fn rounded(value: f64) -> String {
    match value.abs() {
        size if size >= 100.0 || value.fract() == 0.0 => whole(value.round() as i64),
        10.0.. => format!("{value:.1}"),
        1.0.. => format!("{value:.2}"),
        _ => format!("{value:.3}"),
    }
}

/// A count and its noun, such as "1 move" or "2,000 moves".
pub fn counted(count: u64, noun: &str) -> String {
    let number = whole(count as i64);
    match noun.strip_suffix('y') {
        _ if count == 1 => format!("1 {noun}"),
        Some(stem) => format!("{number} {stem}ies"),
        None => format!("{number} {noun}s"),
    }
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

pub fn percent_range(interval: Interval) -> String {
    format!("{:.1} to {:.1}", interval.low * 100.0, interval.high * 100.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_grouped_and_rounded() {
        assert_eq!([whole(0), whole(999), whole(-1_234_567)], ["0", "999", "-1,234,567"]);
        assert_eq!([1234.5, 12.34, 1.234, 0.1234, 7.0].map(rounded), ["1,235", "12.3", "1.23", "0.123", "7"]);
        assert_eq!([counted(1, "try"), counted(2, "try"), counted(1000, "move")], ["1 try", "2 tries", "1,000 moves"]);
    }
}
