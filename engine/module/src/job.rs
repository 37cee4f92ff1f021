//! Work that is too slow for a frame. The browser sends it to a worker, as JSON. Every budget is a count of nodes.

use std::any::Any;

use serde::{Deserialize, Serialize};
use tilefair_bots::{Effort, Strategy};
use tilefair_core::{Chance, Named, Seed, Status};
use tilefair_games::{GameId, with_game};
use tilefair_levels::daily::{Date, Week, daily, weekly};
use tilefair_levels::{Level, Preset, solve, split_moves};

use crate::{Replay, Session, Unreadable};

/// For a shown solution: the positions that a search may look at, or the moves that repeated play may make.
const SEARCH_NODES: u64 = 1_500_000;
const PLAYED_MOVES: u64 = 400;
const PROOF_NODES: u64 = 150_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// A new level of a preset.
    Deal {
        game: String,
        preset: String,
        round: u32,
        seed: String,
    },
    Daily {
        game: String,
        date: Date,
    },
    Weekly {
        game: String,
        preset: String,
        week: Week,
    },
    /// Something about the position that a record has reached.
    Advise {
        replay: Replay,
        want: Want,
    },
    /// What `tilefair play` and `tilefair solve --nodes` make of a record, to show that platforms agree.
    Audit {
        replay: Replay,
        nodes: Option<u64>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Want {
    Hint,
    /// A move that anyone might see, which therefore does not count as help.
    Nudge,
    Solution,
    /// Whether the level is proved no longer winnable.
    Verdict,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Level(String),
    Move(String),
    Line(ShownLine),
    ProvedLost(bool),
    Refused(String),
    Audit { position: serde_json::Value, line: Option<String> },
}

/// The best line found, as a record to watch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShownLine {
    pub replay: Replay,
    /// How many of the player's own moves it keeps: all of them, or none if only a fresh start could be won.
    pub from: usize,
    /// Whether the level has a goal that the line falls short of.
    pub falls_short: bool,
    pub optimal: bool,
    /// How many games it is the best of. `None` for the result of a search.
    pub tries: Option<u64>,
}

/// Answers jobs. It keeps the last game it was asked about, so that a long one is not played again for every hint.
#[derive(Default)]
pub struct Adviser {
    last: Option<(Replay, Box<dyn Any>)>,
}

impl Adviser {
    pub fn answer(&mut self, job: Job) -> Answer {
        let answer = match job {
            Job::Deal { game, preset, round, seed } => find_preset(&game, &preset)
                .and_then(|preset| preset.deal(round, &Seed::new(seed)).map_err(|fault| fault.to_string()))
                .map(written),
            Job::Daily { game, date } => find_game(&game).map(|game| written(daily(game, date))),
            Job::Weekly { game, preset, week } => {
                find_preset(&game, &preset).map(|preset| written(weekly(preset, week)))
            }
            Job::Advise { replay, want } => self.advise(replay, want).map_err(|why| why.to_string()),
            Job::Audit { replay, nodes } => audit(&replay, nodes).map_err(|why| why.to_string()),
        };
        answer.unwrap_or_else(Answer::Refused)
    }

    fn advise(&mut self, replay: Replay, want: Want) -> Result<Answer, Unreadable> {
        with_game!(replay.level()?.game(), G => {
            let session = self.catch_up::<G>(&replay)?;
            let answer = advise(&session, want);
            self.last = Some((replay, Box::new(session)));
            Ok(answer)
        })
    }

    fn catch_up<G: Strategy>(&mut self, replay: &Replay) -> Result<Session<G>, Unreadable> {
        let resumed = self.last.take().filter(|(last, _)| last.level == replay.level).and_then(|(last, session)| {
            let mut session = *session.downcast::<Session<G>>().ok()?;
            let shared = last.moves.iter().zip(&replay.moves).take_while(|(old, new)| old == new).count();
            session.seek(shared);
            session.extend(&replay.moves[shared..]).ok()?;
            session.advance(replay.clock);
            Some(session)
        });
        resumed.map_or_else(|| Session::replay(replay), Ok)
    }
}

fn find_game(name: &str) -> Result<GameId, String> {
    GameId::from_name(name).ok_or_else(|| format!("there is no game {name}"))
}

fn find_preset(game: &str, id: &str) -> Result<&'static Preset, String> {
    Preset::find(find_game(game)?, id).ok_or_else(|| format!("{game} has no mode {id}"))
}

fn written(level: Level) -> Answer {
    Answer::Level(level.to_text())
}

fn advise<G: Strategy>(session: &Session<G>, want: Want) -> Answer {
    let (game, mut dice) = (session.game(), Chance::imagined(session.moves_made() as u64));
    let choice = match want {
        Want::Hint => game.hint(&mut dice),
        Want::Nudge => game.casual(&mut dice),
        Want::Solution => return Answer::Line(best_line(session)),
        Want::Verdict => return Answer::ProvedLost(game.proved_lost(PROOF_NODES)),
    };
    choice.map_or_else(|| Answer::Refused("there is no move".to_owned()), |choice| Answer::Move(choice.to_string()))
}

fn best_line<G: Strategy>(session: &Session<G>) -> ShownLine {
    let onward = (!session.status().has_ended()).then(|| line_from(session));
    if let Some(line) = onward.filter(|line| !line.falls_short || line.from == 0) {
        return line;
    }
    let mut fresh = session.clone();
    fresh.seek(0);
    line_from(&fresh)
}

/// The winning line that a level carries, if it has one that plays.
pub fn written_solution(level: &Level) -> Option<Replay> {
    with_game!(level.game(), G => {
        let line = split_moves(level.about.solution.as_deref()?).map(str::parse).collect::<Result<Vec<_>, _>>().ok()?;
        Some(Session::<G>::start(level.clone()).ok()?.continued(0, &line)).filter(|replay| !replay.moves.is_empty())
    })
}

fn line_from<G: Strategy>(session: &Session<G>) -> ShownLine {
    let nodes = if session.game().has_hidden_chance() { PLAYED_MOVES } else { SEARCH_NODES };
    let (solution, from) = (solve(session.referee(), &Effort::nodes(nodes)), session.moves_made());
    ShownLine {
        replay: session.continued(from, &solution.moves),
        from,
        falls_short: session.game().has_goal() && solution.status != Status::Won,
        optimal: solution.optimal,
        tries: solution.tries,
    }
}

fn audit(replay: &Replay, nodes: Option<u64>) -> Result<Answer, Unreadable> {
    with_game!(replay.level()?.game(), G => {
        let session = Session::<G>::replay(replay)?;
        let line = nodes.map(|nodes| solve(session.referee(), &Effort::nodes(nodes)).line());
        Ok(Answer::Audit { position: session.referee().fields(&[]).into_iter().collect(), line })
    })
}
