//! A game as a plain list of moves, the clock's among them.

use tilefair_core::{Game, Quiet};
use tilefair_levels::{BOT_SECONDS_A_MOVE, Level, Referee, split_moves};
use tilefair_session::{DecodeError, MoveLog, Session};

/// A line that no clock timed may outlast a bot's pace, and is then taken to have this many moves in hand.
const UNTIMED_MOVES: u32 = 3;

pub(crate) struct Record<G: Game> {
    pub start: Referee<G>,
    pub steps: Vec<Step<G::Move>>,
    /// How many moves were listed.
    pub listed: usize,
    pub end: Referee<G>,
}

#[derive(Clone, Copy)]
pub(crate) struct Step<M> {
    pub made: M,
    /// In the list, from 1. A log does not list the clock's moves.
    pub place: Option<usize>,
    /// See [`Root::clock_moves`](crate::Root::clock_moves).
    pub clock_moves: Option<u32>,
}

impl<G: Game> Record<G> {
    /// A log, and then a written line.
    pub fn read(level: Level, log: &MoveLog, line: &str) -> Result<Record<G>, DecodeError> {
        let damaged = |cause: &dyn ToString| DecodeError::Damaged(cause.to_string());
        let mut session = Session::<G>::start(level).map_err(|fault| damaged(&fault))?;
        let (start, mut steps, mut listed) = (session.referee().clone(), Vec::new(), 0);
        let run_clock = |session: &mut Session<G>, now, steps: &mut Vec<_>| {
            steps.extend(session.advance(now).iter().map(|turn| Step {
                made: turn.made,
                place: None,
                clock_moves: None,
            }));
        };
        for timed @ (at, text) in &log.moves {
            run_clock(&mut session, *at, &mut steps);
            let clock_moves = session.time_left().map(|left| left.div_ceil(1000 * BOT_SECONDS_A_MOVE).max(1));
            session.extend(std::slice::from_ref(timed))?;
            listed += 1;
            steps.push(Step { made: text.parse().map_err(|cause| damaged(&cause))?, place: Some(listed), clock_moves });
        }
        run_clock(&mut session, log.clock, &mut steps);
        let mut end = session.referee().clone();
        for text in split_moves(line) {
            let (made, clock_moves) = (text.parse().map_err(|cause| damaged(&cause))?, untimed_moves(&end));
            end.play(made, &mut Quiet).map_err(|cause| damaged(&cause))?;
            listed += 1;
            steps.push(Step { made, place: Some(listed), clock_moves });
        }
        Ok(Record { start, steps, listed, end })
    }
}

/// The moves that a level's time limit leaves at a bot's pace.
pub(crate) fn untimed_moves<G: Game>(referee: &Referee<G>) -> Option<u32> {
    let in_all = referee.game().limit_seconds()?.div_ceil(BOT_SECONDS_A_MOVE);
    Some(in_all.saturating_sub(referee.moves_made()).max(UNTIMED_MOVES))
}
