//! What a review asks of each game.

use serde::{Deserialize, Serialize};
use tilefair_bots::{MoveOf, Strategy};
use tilefair_core::{Chance, Game, Quiet, Status};
use tilefair_session::Turn;
use tilefair_text::Messages;

use crate::{Fact, text};

/// One move, point or win. A position's *merit* is counted in thousandths of its [`Unit`], and more is better.
pub const ONE: i64 = 1000;

/// The weights, in thousandths, of a constant, the slack over the root of the length, that root, and wins less losses.
pub type Odds = [i64; 4];

/// How far the general evaluation plays on, and the moves that it counts a win to be worth beyond that.
const HORIZON: i64 = 12;
const WIN: i64 = 4;
/// The work that a move of an unknown expert is taken to cost.
const EXPERT_WORK: u32 = 50;

/// How good a game's positions are, and why. The defaults play on with the expert, which suits a game whose expert is quick.
pub trait Judge: Strategy {
    /// The sentences of its [`Fact`]s, beyond those that all games share.
    const REASONS: &'static Messages = text::ALL;
    /// A longer game is sampled.
    const MOST_JUDGED: usize = 200;
    /// Fitted to the expert's results by the registry's example `review_evidence curve`.
    const ODDS: Odds = [0, 0, 0, 4000];

    /// It is asked once, of the opening position.
    fn scale(game: &Self::Game) -> Scale {
        match Self::has_goal(game) {
            true => Scale::sampled(Measure::Chance, Unit::Moves, ONE / 2),
            false => Scale::sampled(Measure::ScoreAhead, Unit::Points, ONE),
        }
    }

    /// What a move did that a player could foresee, the weightiest first. For one position the list always has the same
    /// keys in the same order. The turn was played with imagined chance, so whatever that decided must be left out.
    fn facts(turn: &Turn<Self::Game>) -> Vec<Fact> {
        vec![Fact::good("wins", turn.after.status() == Status::Won && !turn.before.has_hidden_chance())]
    }

    /// Whether a move can be taken back at no cost, and so is never a mistake.
    fn is_neutral(_choice: MoveOf<Self>) -> bool {
        false
    }

    /// For [`Method::Searched`]: the best line that can be found from `game`, which is `root` or follows it.
    fn plan(_root: &Self::Game, _game: &Self::Game, _depth: Depth) -> Option<Plan<MoveOf<Self>>> {
        None
    }

    /// For [`Method::Sampled`], as is all that follows: the choices worth comparing with the player's. Each is one move,
    /// after any neutral ones that it needs.
    fn candidates(root: &Root<Self::Game>, dice: &mut Chance) -> Vec<Vec<MoveOf<Self>>> {
        Self::hint(root.game, dice).into_iter().map(|hint| vec![hint]).collect()
    }

    /// The merit of a choice, in one imagined future.
    fn worth(root: &Root<Self::Game>, choice: &[MoveOf<Self>], trial: &mut Trial) -> i64 {
        let mut after = root.game.clone();
        choice.iter().for_each(|&made| after.apply(made, &mut trial.future, &mut Quiet));
        Self::worth_after(root, &after, trial)
    }

    /// The merit of a position one choice after `root`. It is compared only with others that follow the same root.
    fn worth_after(root: &Root<Self::Game>, after: &Self::Game, trial: &mut Trial) -> i64 {
        let (mut game, mut memory, mut moves) = (after.clone(), Self::Memory::default(), 0);
        while moves < HORIZON
            && !game.status().has_ended()
            && let Some(next) = Self::quick_move(&Root { game: &game, ..*root }, &mut memory, trial)
        {
            game.apply(next, &mut trial.future, &mut Quiet);
            moves += 1;
        }
        match game.status() {
            _ if !Self::has_goal(root.game) => game.score().unwrap_or(0).saturating_mul(ONE),
            Status::Won => (WIN + HORIZON - moves) * ONE,
            _ => 0,
        }
    }

    /// A good move that costs little to find, for playing a game out.
    fn quick_move(root: &Root<Self::Game>, memory: &mut Self::Memory, trial: &mut Trial) -> Option<MoveOf<Self>> {
        trial.spend(EXPERT_WORK);
        Self::expert(root.game, memory, &mut trial.future.fork())
    }

    /// For a game that has been played out: the moves that a win had to spare, or minus those that it still needed.
    fn slack(end: &Root<Self::Game>) -> i64 {
        if end.game.status() == Status::Won { WIN * ONE } else { -WIN * ONE }
    }
}

/// How one level is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub method: Method,
    pub measure: Measure,
    pub unit: Unit,
    /// The evaluation's own error. An estimated loss that is no greater is no mistake.
    pub margin: i64,
    /// The merit that is reported as one unit. It is not [`ONE`] where an evaluation misjudges a level's pace.
    pub merit_of_a_unit: i64,
}

impl Scale {
    pub fn sampled(measure: Measure, unit: Unit, margin: i64) -> Scale {
        Scale { method: Method::Sampled, measure, unit, margin, merit_of_a_unit: ONE }
    }

    pub fn searched(measure: Measure, unit: Unit, margin: i64) -> Scale {
        Scale { method: Method::Searched, measure, unit, margin, merit_of_a_unit: ONE }
    }

    pub(crate) fn reported(&self, merit: i64) -> i64 {
        (i128::from(merit) * i128::from(ONE) / i128::from(self.merit_of_a_unit)) as i64
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Choices are tried in the same imagined futures.
    Sampled,
    /// A search finds whole lines that draw on no chance.
    Searched,
}

/// What the curve shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// Of winning with good play, in thousandths.
    Chance,
    /// To expect at the end.
    Score,
    /// To expect some way on, in a game with no end in sight.
    ScoreAhead,
    MovesNeeded,
}

/// What losses, gains and luck are counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    Moves,
    Points,
    /// A merit of [`ONE`] is a win, and a lesser one tells how near a line comes.
    Wins,
}

/// A position as its player saw it.
#[derive(Debug)]
pub struct Root<'a, G> {
    pub game: &'a G,
    /// The moves that the clock leaves time for, in a level that has one.
    pub clock_moves: Option<u32>,
}

/// One imagined future, and the work that has gone into it.
pub struct Trial {
    pub future: Chance,
    pub(crate) work: u32,
}

impl Trial {
    pub(crate) fn new(future: Chance) -> Trial {
        Trial { future, work: 1 }
    }

    /// A unit of work is about a microsecond of an optimised native build.
    pub fn spend(&mut self, work: u32) {
        self.work = self.work.saturating_add(work);
    }
}

/// How hard a search tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Quick,
    /// Before a move is called a mistake.
    Thorough,
    /// As the expert would, for the line that the opening position is held to.
    Opening,
}

/// A line to the end, and what comes of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan<M> {
    pub moves: Vec<M>,
    /// That of the whole game, so it stays the same for as long as the line is followed.
    pub merit: i64,
    /// True only when it is proved that no line has more merit.
    pub is_proved: bool,
}
