//! `tilefair play --stream`: a line of JSON for each line of input.

use std::io::{self, BufRead, Read};

use serde_json::{Value, json};
use tilefair_core::{Field, stable_hash};
use tilefair_levels::split_moves;
use tilefair_session::BotSession;

use crate::failure::{CommandResult, Failure};
use crate::output;

const MAX_LINE_BYTES: u64 = 2 << 20;

pub(super) fn run(game: &mut dyn BotSession) -> CommandResult {
    let unreadable = |error| Failure::Refused(format!("standard input cannot be read: {error}"));
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    output::json(&to_json(game.fields()))?;
    while input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).map_err(unreadable)? > 0 {
        let answer = if line.len() as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n').map_err(unreadable)?;
            Err("a line may be at most 2 MiB".to_owned())
        } else {
            answer(game, String::from_utf8_lossy(&line).trim_start_matches('\u{feff}'))
        };
        output::json(&answer.map_or_else(|error| json!({ "error": error }), to_json))?;
        line.clear();
    }
    Ok(())
}

pub(super) fn to_json(fields: Vec<Field>) -> Value {
    fields.into_iter().collect()
}

/// A line that is refused changes nothing.
fn answer(game: &mut dyn BotSession, line: &str) -> Result<Vec<Field>, String> {
    let words: Vec<&str> = split_moves(line).collect();
    let command = words.first().map(|word| word.to_ascii_lowercase());
    match (command.as_deref(), words.as_slice()) {
        (Some("undo"), [_]) => game.undo().then_some(()).ok_or("there is no move to undo")?,
        (Some("restart"), [_]) => game.restart(),
        (Some("try"), [_, seed, moves @ ..]) if !moves.is_empty() => {
            return game.try_line(stable_hash(seed.bytes()), &moves.join(" ")).map_err(|fault| fault.to_string());
        }
        (Some("try"), _) => return Err("`try` takes a seed, and then one move or more".to_owned()),
        (_, [made]) => {
            game.play(made).map_err(|fault| format!("{}: {}", tilefair_core::Fault::quote(made), fault.cause))?
        }
        _ => return Err("a line must be one move, `undo`, `restart` or `try SEED MOVE…`".to_owned()),
    }
    Ok(game.fields())
}
