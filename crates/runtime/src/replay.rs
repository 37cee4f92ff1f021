//! The record of a game.

use serde::{Deserialize, Serialize};
use tilefair_levels::{Level, split_moves};

use crate::{Millis, Stored, Unreadable};

/// A resolved level and the player's moves. Nothing in it is trusted: [`Session`](crate::Session) checks every move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    /// The level's file, with its board written out and its rules revision named.
    pub level: String,
    /// Each move with its time. `wait` and `timeup` are left out, because they follow from the times.
    pub moves: Vec<(Millis, String)>,
    /// The game's clock when the record was made.
    pub clock: Millis,
}

impl Stored for Replay {
    const FORMAT: u32 = 1;
}

impl Replay {
    /// How long a bot takes over a move.
    const BOT_PACE: Millis = 2000;

    pub fn level(&self) -> Result<Level, Unreadable> {
        Level::parse(&self.level).map_err(|fault| Unreadable::Damaged(format!("its level is refused: {fault}")))
    }

    /// The record up to `keep` moves, carried on by a bot's line. The line's first move follows at once, so that a
    /// chain that was alive for the bot is alive in the record.
    pub fn continued(&self, keep: usize, line: &str) -> Replay {
        let mut next = self.clone();
        if keep < next.moves.len() {
            next.moves.truncate(keep);
            next.clock = next.moves.last().map_or(0, |(at, _)| *at);
        }
        let mut at = next.clock;
        for text in split_moves(line) {
            match text.to_ascii_lowercase().as_str() {
                "timeup" => next.clock = Millis::MAX,
                "wait" => at = at.saturating_add(4 * Replay::BOT_PACE),
                _ => {
                    next.moves.push((at, text.to_owned()));
                    next.clock = at;
                    at = at.saturating_add(Replay::BOT_PACE);
                }
            }
        }
        next
    }
}
