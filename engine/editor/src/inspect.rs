//! What the studio's bots need to know of a game, beyond what rating a level needs.

use std::ops::{ControlFlow, Range};

use tilefair_analysis::{Analyzer, AnalyzerOf, BotRun, LevelDesign, Playout, Rater, Trial};
use tilefair_bots::{Effort, Strategy, Unwatched};
use tilefair_core::{Cell, Fault, Game, GameId, Status};
use tilefair_levels::{Level, Referee, split_moves};

type GameOf<I> = <<I as Inspector>::Bots as Strategy>::Game;

/// Reads a game's positions for the studio.
pub trait Inspector: Sync {
    type Bots: LevelDesign;

    /// Whether a maker wants its win rate, rather than its scores.
    fn is_played_to_win(game: &GameOf<Self>) -> bool {
        Self::Bots::has_goal(game)
    }

    /// The cells that still hold something to be cleared.
    fn cells_left(_game: &GameOf<Self>) -> Vec<Cell> {
        Vec::new()
    }

    /// In a game that can set several goals, those not met, each by the id of its field in the form.
    fn goals_missed(_game: &GameOf<Self>) -> Vec<String> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelTraits {
    pub is_played_to_win: bool,
    pub has_hidden_chance: bool,
    /// Whether a line is found by a search, rather than by repeated play.
    pub can_search: bool,
    pub goes_by_par: bool,
}

/// Where a line of legal moves leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineOutcome {
    pub status: Status,
    /// Those that count against a level's `moves`.
    pub moves: u32,
}

/// One game of a bot's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedGame {
    pub run: BotRun,
    pub winning_line: Option<String>,
    pub cells_left: Vec<Cell>,
    pub goals_missed: Vec<String>,
}

/// An [`Inspector`] of any game.
pub trait AnyInspector: Sync {
    fn game(&self) -> GameId;

    fn analyzer(&self) -> &'static dyn Analyzer;

    fn traits(&self, level: &Level) -> Result<LevelTraits, Fault>;

    /// `None` if one of the moves is refused.
    fn play_line(&self, level: &Level, line: &str) -> Option<LineOutcome>;

    /// Plays a trial's games of these numbers, in order, until `take` breaks off.
    fn play_games(
        &self,
        level: &Level,
        trial: Trial,
        numbers: Range<u32>,
        take: &mut dyn FnMut(PlayedGame) -> ControlFlow<()>,
    ) -> Result<(), Fault>;
}

impl<I: Inspector> AnyInspector for I {
    fn game(&self) -> GameId {
        GameId::of::<GameOf<I>>()
    }

    fn analyzer(&self) -> &'static dyn Analyzer {
        AnalyzerOf::<I::Bots>::ANALYZER
    }

    fn traits(&self, level: &Level) -> Result<LevelTraits, Fault> {
        let start = Referee::<GameOf<I>>::start(level)?;
        let (game, has_hidden_chance) = (start.game(), start.game().has_hidden_chance());
        Ok(LevelTraits {
            is_played_to_win: I::is_played_to_win(game),
            has_hidden_chance,
            can_search: !has_hidden_chance && I::Bots::search(game, &Effort::nodes(1)).is_some(),
            goes_by_par: I::Bots::par_bands(game).is_some(),
        })
    }

    fn play_line(&self, level: &Level, line: &str) -> Option<LineOutcome> {
        let mut referee = Referee::<GameOf<I>>::start(level).ok()?;
        referee.play_line(line).ok()?;
        let free = split_moves(line).filter(|text| text.parse().is_ok_and(I::Bots::is_free)).count();
        Some(LineOutcome { status: referee.status(), moves: referee.moves_made() - free as u32 })
    }

    fn play_games(
        &self,
        level: &Level,
        trial: Trial,
        numbers: Range<u32>,
        take: &mut dyn FnMut(PlayedGame) -> ControlFlow<()>,
    ) -> Result<(), Fault> {
        let rater = Rater::<I::Bots>::new(level, trial)?;
        for number in numbers {
            let Playout { outcome: run, line, end } = rater.play_in_full(number, &Unwatched)?;
            let written = || line.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
            let played = PlayedGame {
                run,
                winning_line: (run.status == Status::Won).then(written),
                cells_left: I::cells_left(end.game()),
                goals_missed: I::goals_missed(end.game()),
            };
            if take(played).is_break() {
                break;
            }
        }
        Ok(())
    }
}
