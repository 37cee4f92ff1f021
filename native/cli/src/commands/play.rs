//! `tilefair play`

use clap::Args;
use clap::builder::styling::{Ansi256Color, Style};
use serde_json::Value;
use tilefair_core::{Cell, Colour, Field};
use tilefair_tools::figures::{counted, whole};

use super::stream;
use crate::arguments::OneLevel;
use crate::failure::{CommandResult, Failure};
use crate::output::{self, FAINT, STRONG};

#[derive(Args)]
pub struct PlayCommand {
    #[command(flatten)]
    level: OneLevel,
    /// The moves to make, separated by spaces or commas, such as "c3-c4 e5"
    #[arg(long)]
    moves: Option<String>,
    /// Print the position as JSON
    #[arg(long)]
    json: bool,
    /// For outside bots: print the position as a line of JSON, then answer each line of input
    #[arg(long)]
    stream: bool,
}

impl PlayCommand {
    pub fn run(self) -> CommandResult {
        if self.stream && self.level.is_standard_input() {
            return Err(Failure::Refused(
                "--stream reads moves from standard input, so LEVEL cannot be `-`".to_owned(),
            ));
        }
        let game = self.level.open_game()?;
        if self.json || self.stream {
            let mut played = game.session.for_bot();
            played.play(self.moves.as_deref().unwrap_or_default()).map_err(|bad_move| game.refuse(&bad_move))?;
            return if self.stream {
                stream::run(&mut *played)
            } else {
                output::json(&stream::to_json(played.fields()))
            };
        }
        let position = game.position(self.moves.as_deref())?;
        let details: String = position.own_fields.iter().filter_map(|field| detail(field, &position.rows)).collect();
        let score = position.score.map_or(String::new(), |score| format!(", score {}", whole(score)));
        let (status, moves) = (position.status.name(), counted(position.moves_made.into(), "move"));
        let (heading, board) = (output::heading(&game.label, game.session.level()), grid(&position.rows));
        output::say(format!("{heading}\n\n{board}\n{details}{STRONG}{status}{STRONG:#} after {moves}{score}"))
    }
}

/// One of a game's own fields, unless it holds nothing or is too intricate for a glance. One that has the shape of the
/// board is a layer of it, and is drawn like it.
fn detail((name, value): &Field, board: &[String]) -> Option<String> {
    let word = |value: &Value| match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Null => Some("-".to_owned()),
        _ => None,
    };
    let words: Vec<String> = match value {
        Value::Null => return None,
        Value::Array(values) => values.iter().map(word).collect::<Option<_>>()?,
        value => vec![word(value)?],
    };
    if words.iter().all(|word| word.chars().all(|character| character == '.')) {
        None
    } else if value[0].is_string() && words.iter().map(String::len).eq(board.iter().map(String::len)) {
        Some(format!("{FAINT}{name}{FAINT:#}\n{}\n", grid(&words)))
    } else {
        Some(format!("{FAINT}{name}{FAINT:#} {}\n", words.join("  ")))
    }
}

/// Rows under their columns' letters. A short row is set in by half a cell, as on a hexagonal board.
fn grid(rows: &[String]) -> String {
    let Some(width) = rows.iter().map(String::len).max() else { return "  (the board is empty)\n".to_owned() };
    let letters: String = ('a'..='z').take(width.min(Cell::MAX_COLUMNS.into())).flat_map(|name| [' ', name]).collect();
    let line = |(row, number): (&String, u32)| {
        let cells: String = row.chars().map(|cell| format!(" {0}{cell}{0:#}", ink(cell))).collect();
        format!("{FAINT}{number:>3}{FAINT:#} {}{cells}\n", " ".repeat(width - row.len()))
    };
    format!("    {FAINT}{letters}{FAINT:#}\n{}", rows.iter().zip(1..).map(line).collect::<String>())
}

fn ink(cell: char) -> Style {
    const PALETTE: [u8; Colour::ALL.len()] = [196, 40, 33, 220, 135, 208, 44, 248, 205];
    match Colour::from_letter(cell) {
        Some(colour) => Ansi256Color(PALETTE[colour.index()]).on_default().bold(),
        None if cell == '.' => FAINT,
        None => STRONG,
    }
}
