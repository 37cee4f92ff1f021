//! A level's difficulty, measured by letting bots play it.

use tilefair_bots::{Bot, MoveOf, Skill, Strategy, Watch};
use tilefair_core::{Fault, Game, Keys, Seed, Status};
use tilefair_levels::{Level, Referee};

/// How a level is to be played, many times over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    pub skill: Skill,
    /// A game still going after this many moves is cut off, and is no win.
    pub max_moves: u32,
    /// Whether each game has a seed of its own. Otherwise only the bot's dice differ.
    pub vary_seed: bool,
    /// Whether to raise the level's `moves` out of the way, to learn how many a win takes.
    pub lift_limit: bool,
}

/// How one game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BotRun {
    pub status: Status,
    /// Those that count against a level's `moves`.
    pub moves: u32,
    pub score: Option<i64>,
    pub shuffles: u32,
}

/// One game in full.
pub struct Playout<S: Strategy> {
    pub outcome: BotRun,
    pub line: Vec<MoveOf<S>>,
    pub end: Referee<S::Game>,
}

/// Plays a trial's games. Each depends on its number alone, so they may be played in any order and on any thread.
pub struct Rater<'a, S: Strategy> {
    level: &'a Level,
    trial: Trial,
    start: Referee<S::Game>,
}

impl<'a, S: Strategy> Rater<'a, S> {
    pub fn new(level: &'a Level, trial: Trial) -> Result<Rater<'a, S>, Fault> {
        Ok(Rater { level, trial, start: start(level, trial)? })
    }

    /// Plays one game. If the watch says stop, the outcome is of a game left unfinished.
    pub fn play(&self, number: u32, watch: &dyn Watch) -> Result<BotRun, Fault> {
        Ok(self.play_in_full(number, watch)?.outcome)
    }

    pub fn play_in_full(&self, number: u32, watch: &dyn Watch) -> Result<Playout<S>, Fault> {
        let mut referee = if self.trial.vary_seed {
            start(&self.level.reseeded(&Seed::new(format!("{}/{number}", self.level.seed())))?, self.trial)?
        } else {
            self.start.clone()
        };
        let mut bot = Bot::<S>::new(self.trial.skill, number.into());
        let line = referee.play_out(self.trial.max_moves, |game| bot.choose_unless_stopped(game, watch));
        let free = line.iter().filter(|&&choice| S::is_free(choice)).count() as u32;
        let (game, moves) = (referee.game(), referee.moves_made() - free);
        let outcome = BotRun { status: referee.status(), moves, score: game.score(), shuffles: S::shuffles(game) };
        Ok(Playout { outcome, line, end: referee })
    }
}

fn start<G: Game>(level: &Level, trial: Trial) -> Result<Referee<G>, Fault> {
    match level.move_limit().filter(|_| trial.lift_limit) {
        Some(limit) => Referee::start(&level.with_move_limit(Trial::lifted(limit))?),
        None => Referee::start(level),
    }
}

/// A [`Rater`] of any game.
pub trait AnyRater: Sync {
    fn play(&self, number: u32, watch: &dyn Watch) -> Result<BotRun, Fault>;
}

impl<S: Strategy> AnyRater for Rater<'_, S> {
    fn play(&self, number: u32, watch: &dyn Watch) -> Result<BotRun, Fault> {
        Rater::play(self, number, watch)
    }
}

impl Trial {
    /// What a limit is lifted to: far enough to be out of the way, and near enough for a hopeless game to end.
    pub fn lifted(limit: u32) -> u32 {
        (limit * 4).max(limit + 40).min(*Keys::MOVES.end())
    }
}

/// The range in which a true share lies, with 95% confidence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

impl Interval {
    /// Wilson's score interval, which stays honest near 0 and 1, where the hardest and easiest levels are.
    pub fn wilson(successes: u32, trials: u32) -> Interval {
        const Z: f64 = 1.959_963_984_540_054;
        let (hits, misses, all) = (f64::from(successes), f64::from(trials - successes), f64::from(trials));
        let centre = (hits + Z * Z / 2.0) / (all + Z * Z);
        let reach = Z * (hits * misses / all.max(1.0) + Z * Z / 4.0).sqrt() / (all + Z * Z);
        let low = if successes == 0 { 0.0 } else { centre - reach };
        Interval { low, high: if successes == trials { 1.0 } else { centre + reach } }
    }
}

/// The sum of many games. It keeps whole numbers, so the order in which they are added changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RunSummary {
    games: u32,
    cut_off: u32,
    moves: u64,
    score: Option<i128>,
    shuffles: u64,
    /// How many games were won in exactly so many moves.
    wins_by_moves: Vec<u32>,
}

impl RunSummary {
    pub fn add(&mut self, outcome: BotRun) {
        self.games += 1;
        self.cut_off += u32::from(outcome.status == Status::Playing);
        self.moves += u64::from(outcome.moves);
        self.score = outcome.score.map(|score| self.score.unwrap_or(0) + i128::from(score));
        self.shuffles += u64::from(outcome.shuffles);
        if outcome.status == Status::Won {
            let moves = outcome.moves as usize;
            self.wins_by_moves.resize(self.wins_by_moves.len().max(moves + 1), 0);
            self.wins_by_moves[moves] += 1;
        }
    }

    pub fn games(&self) -> u32 {
        self.games
    }

    pub fn wins(&self) -> u32 {
        self.wins_by_moves.iter().sum()
    }

    /// The games that had not ended when the trial's moves ran out.
    pub fn cut_off(&self) -> u32 {
        self.cut_off
    }

    pub fn win_rate(&self) -> f64 {
        self.mean(self.wins().into())
    }

    pub fn interval(&self) -> Interval {
        Interval::wilson(self.wins(), self.games)
    }

    /// Over all games, won or not.
    pub fn mean_moves(&self) -> f64 {
        self.mean(self.moves as f64)
    }

    pub fn mean_score(&self) -> Option<f64> {
        self.score.map(|score| self.mean(score as f64))
    }

    pub fn mean_shuffles(&self) -> f64 {
        self.mean(self.shuffles as f64)
    }

    /// The median length of a win.
    pub fn moves_needed(&self) -> Option<u32> {
        self.moves_for(self.wins().div_ceil(2))
    }

    /// The lowest limit within which this share of all the games was won, if so many were.
    pub fn limit_for(&self, percent: u8) -> Option<u32> {
        self.moves_for((u64::from(self.games) * u64::from(percent)).div_ceil(100) as u32)
    }

    /// The games won within no move, one move, two moves and so on, up to the longest win.
    pub fn wins_within(&self) -> impl Iterator<Item = u32> {
        self.wins_by_moves.iter().scan(0, |so_far, wins| {
            *so_far += wins;
            Some(*so_far)
        })
    }

    fn moves_for(&self, wins: u32) -> Option<u32> {
        self.wins_within().position(|so_far| so_far >= wins).map(|moves| moves as u32)
    }

    fn mean(&self, sum: f64) -> f64 {
        sum / f64::from(self.games.max(1))
    }
}

impl FromIterator<BotRun> for RunSummary {
    fn from_iter<I: IntoIterator<Item = BotRun>>(outcomes: I) -> RunSummary {
        let mut tally = RunSummary::default();
        outcomes.into_iter().for_each(|outcome| tally.add(outcome));
        tally
    }
}
