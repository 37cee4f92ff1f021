//! Games to post.

use tilefair_bots::Skill;
use tilefair_contest::{ContestLevel, Entry};
use tilefair_registry::{GAMES, analyzer};
use tilefair_session::MoveLog;

use crate::Fallible;

const MOST_MOVES: u32 = 2000;

/// A game that will be ranked: the casual bot's with this number, or the level's solution where the bot falls short.
pub fn finished_game(played: &ContestLevel, number: u64) -> Fallible<Entry> {
    let ContestLevel { contest, level, hash, .. } = played;
    let entry = |MoveLog { moves, clock }| Entry {
        contest: contest.to_string(),
        hash: hash.clone(),
        assisted: false,
        moves,
        clock,
    };
    let by_bot = entry(analyzer(level.game()).play_bot(level.clone(), Skill::Casual, number, MOST_MOVES)?);
    match played.judge(&by_bot) {
        Ok(_) => Ok(by_bot),
        Err(rejection) => Ok(entry(GAMES.written_solution(level).ok_or(rejection)?)),
    }
}
