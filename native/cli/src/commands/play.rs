//! `tilefair play`

use clap::Args;
use clap::builder::styling::{Ansi256Color, Style};
use serde_json::Value;
use tilefair_core::{Cell, Colour, Field, Game};
use tilefair_games::with_game;
use tilefair_levels::{Level, Referee};
use tilefair_runtime::{Link, Unreadable};
use tilefair_tools::figures::{counted, whole};

use crate::arguments::OneLevel;
use crate::failure::{Failure, Outcome};
use crate::output::{self, FAINT, STRONG};

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    level: OneLevel,
    /// The moves to make, parted by spaces or commas, such as "c3-c4 e5"
    #[arg(long)]
    moves: Option<String>,
    /// Print the position as JSON
    #[arg(long)]
    json: bool,
}

impl Play {
    pub fn run(self) -> Outcome {
        if let Some(address) = self.level.link() {
            let link = Link::read(&address).map_err(refuse_link)?;
            return with_game!(link.replay.level().map_err(refuse_link)?.game(), G => self.follow::<G>(&link));
        }
        let entry = self.level.open()?;
        with_game!(entry.level.game(), G => {
            let referee = Referee::<G>::start(&entry.level).map_err(|fault| entry.locate(fault))?;
            self.play(&entry.label, &entry.level, referee, Vec::new())
        })
    }

    /// Replays a link's game on its own clock, which a line of moves could not do.
    fn follow<G: Game>(&self, link: &Link) -> Outcome {
        let session = link.session::<G>().map_err(refuse_link)?;
        let mut rewound = session.clone();
        rewound.seek(session.moves_made().saturating_sub(1));
        let last_move = rewound.redo().map_or(Vec::new(), |turn| turn.events);
        let label = if link.assisted { "link (assisted)" } else { "link" };
        self.play(label, session.level(), session.referee().clone(), last_move)
    }

    fn play<G: Game>(&self, label: &str, level: &Level, mut referee: Referee<G>, so_far: Vec<G::Event>) -> Outcome {
        let played = self.moves.as_deref().map_or(Ok(so_far), |moves| referee.play_line(moves));
        let last_move = played.map_err(|bad_move| Failure::Failed(format!("{label}: {bad_move}")))?;
        if self.json {
            return output::json(&referee.fields(&last_move).into_iter().collect());
        }
        let details: String = referee.game().fields(&last_move).iter().filter_map(detail).collect();
        let score = referee.game().score().map_or(String::new(), |score| format!(", score {}", whole(score)));
        let (status, moves) = (referee.status().name(), counted(referee.moves_made().into(), "move"));
        let (heading, board) = (output::heading(label, level), grid(&referee.game().rows()));
        output::say(format!("{heading}\n\n{board}\n{details}{STRONG}{status}{STRONG:#} after {moves}{score}"))
    }
}

fn refuse_link(why: Unreadable) -> Failure {
    Failure::Refused(format!("the link is refused, because {why}"))
}

/// One of a game's own fields, unless it holds nothing or is too intricate for a glance.
fn detail((name, value): &Field) -> Option<String> {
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
    match *name {
        _ if words.iter().all(|word| word.chars().all(|character| character == '.')) => None,
        "cover" | "floor" => Some(format!("{FAINT}{name}{FAINT:#}\n{}\n", grid(&words))),
        _ => Some(format!("{FAINT}{name}{FAINT:#} {}\n", words.join("  "))),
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
