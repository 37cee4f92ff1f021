//! What a game must offer. Undo, replays, saves, bots and the command line are built on this alone.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use crate::{Chance, Fault, Keys, Mechanic, Revision, Sink};

/// The state of a game: everything its player can see, and nothing else. It is small and cheap to clone.
pub trait Game: Clone + Debug + PartialEq + Send + Sync + Sized + 'static {
    /// The value of `game` in a level file.
    const NAME: &'static str;
    /// The newest revision of the rules. Every earlier one stays playable.
    const REVISION: Revision = Revision::FIRST;
    /// The move that a clock makes when a chain lapses. The rules accept it but never list it.
    const WAIT: Option<Self::Move> = None;
    /// The move that a clock makes when the time limit is reached. The rules accept it but never list it.
    const TIME_UP: Option<Self::Move> = None;

    type Setup: Setup;
    /// Its text has no spaces or commas, and is read in either letter case.
    type Move: Copy + Debug + Eq + Display + FromStr<Err = BadMove> + Send + Sync;
    /// The events of a move are enough to rebuild the board and the score from those before it.
    type Event: Clone + Debug + PartialEq;
    /// Why a move is not legal, as a phrase that a player would understand.
    type Refusal: std::error::Error + PartialEq + Send + Sync;

    /// The opening position. `chance` is the play stream, which deals the first hand or loads the launcher.
    fn start(setup: &Self::Setup, chance: &mut Chance) -> Self;

    fn status(&self) -> Status;

    /// `None` in a game that keeps no score.
    fn score(&self) -> Option<i64>;

    /// Replaces the buffer's contents with each distinct legal move, in a fixed order; none once the game has ended.
    fn legal_moves(&self, moves: &mut Vec<Self::Move>);

    /// Judges a move in a game that is still going. A legal move comes back as `legal_moves` spells it.
    fn check(&self, candidate: Self::Move) -> Result<Self::Move, Self::Refusal>;

    /// Makes a move that `legal_moves` listed or `check` passed.
    fn apply<S: Sink<Self::Event>>(&mut self, legal: Self::Move, chance: &mut Chance, sink: &mut S);

    /// Checks a move and makes it. A refused move changes nothing.
    fn play<S: Sink<Self::Event>>(
        &mut self,
        candidate: Self::Move,
        chance: &mut Chance,
        sink: &mut S,
    ) -> Result<(), Illegal<Self::Refusal>> {
        if self.status().has_ended() {
            return Err(Illegal::Ended);
        }
        self.check(candidate).map_err(Illegal::Rule)?;
        self.apply(candidate, chance, sink);
        Ok(())
    }

    /// Whether a move is a booster's. It costs no turn, and the rules accept it but never list it. Who may make one
    /// is not for the rules to say. It is written as a [`BoosterText`](crate::BoosterText).
    fn is_booster(_candidate: Self::Move) -> bool {
        false
    }

    /// Whether this level's moves can draw on chance, so that an undo would show the player the future.
    fn has_hidden_chance(&self) -> bool;

    /// The rows, top first, in the level's characters, upper case, without spaces.
    fn rows(&self) -> Vec<String>;

    /// The game's own fields of `play --json`, given the events of the last move.
    fn fields(&self, _last_move: &[Self::Event]) -> Vec<Field> {
        Vec::new()
    }

    /// `None` without a limit on moves.
    fn moves_left(&self) -> Option<u32> {
        None
    }

    /// What a win still needs: each goal's name in `play --json`, and how much of it. The list keeps its order.
    fn goals_left(&self) -> Vec<(String, i64)> {
        Vec::new()
    }

    /// The stars that a win earns, in a game that does not award them by score.
    fn award(&self) -> Option<u8> {
        None
    }

    /// The level's time limit.
    fn limit_seconds(&self) -> Option<u32> {
        None
    }

    /// How long the board may rest before [`Game::WAIT`] is due; `None` when there is no chain to lapse.
    fn lapse_millis(&self) -> Option<u32> {
        None
    }

    /// What the clocks allow for the move with these events.
    fn pace(_events: &[Self::Event]) -> Pace {
        Pace::default()
    }
}

/// Names a game at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(&'static str);

impl GameId {
    pub const fn of<G: Game>() -> GameId {
        GameId(G::NAME)
    }

    /// The value of `game` in a level file.
    pub const fn name(self) -> &'static str {
        self.0
    }
}

/// A level that has been checked and resolved: its board is written out, and nothing is left to the setup stream.
pub trait Setup: Clone + Debug + PartialEq + Send + Sync + Sized {
    /// Every top-level key that `read` looks at. Any other is refused before `read` is called.
    const KEYS: &'static [&'static str];

    /// Checks a level's keys, generating whatever they leave open from the setup stream.
    ///
    /// `revision` is at most [`Game::REVISION`]. A game that has several keeps it in the setup, where `start` finds it.
    fn read(keys: &Keys, revision: Revision, chance: &mut Chance) -> Result<Self, Fault>;

    /// The keys from which `read` gives this setup again, whatever the stream. Defaults other than `mode` are left out.
    fn write(&self) -> Keys;

    /// What the level uses, each once and in a fixed order.
    fn mechanics(&self) -> Vec<Mechanic> {
        Vec::new()
    }

    /// About how many microseconds `read` takes, in a game whose generator searches. It bounds the work of opening a
    /// pack, and so is a limit of the format: it may be lowered but never raised.
    fn generation_cost(_keys: &Keys) -> Result<u64, Fault> {
        Ok(0)
    }

    /// The scripted start of the play stream; see [`Chance::scripted`].
    fn script(&self) -> Vec<u8> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    Playing,
    Won,
    Lost,
    /// A game played for score has ended.
    Over,
}

impl Status {
    pub fn has_ended(self) -> bool {
        self != Status::Playing
    }

    pub fn name(self) -> &'static str {
        match self {
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
            Status::Over => "over",
        }
    }
}

/// A move's claim on the clocks. It decides when `wait` and `timeup` fall, so its figures are rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pace {
    /// The nominal time that the board takes to settle, whatever the speed setting.
    pub settle_millis: u32,
    /// Whether the move starts the chain's lapse afresh.
    pub renews_chain: bool,
}

/// A name and a value in `play --json`.
pub type Field = (&'static str, serde_json::Value);

/// Text that is no move of this game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that is not a move; a move looks like {examples}")]
pub struct BadMove {
    pub examples: &'static str,
}

/// Why a well-formed move was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal<R: std::error::Error> {
    #[error("the game has already ended")]
    Ended,
    #[error(transparent)]
    Rule(R),
}
