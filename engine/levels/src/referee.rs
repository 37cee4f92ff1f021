//! The referee holds a level's real chance, and checks every move made against it.

use tilefair_core::{Chance, Fault, Field, Game, Illegal, Keys, Quiet, Seed, Setup, Sink, Status};

use crate::Level;

/// What a bot spends on a move in a level with a time limit.
pub const BOT_SECONDS_A_MOVE: u32 = 2;

/// A level being played. Players and bots are shown [`Referee::game`]; the chance stream never leaves here.
#[derive(Clone, Debug, PartialEq)]
pub struct Referee<G: Game> {
    game: G,
    chance: Chance,
    moves_made: u32,
    is_boosted: bool,
}

/// What `tilefair play` prints.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub status: Status,
    pub score: Option<i64>,
    pub moves_made: u32,
    pub rows: Vec<String>,
    /// The fields of `play --json` that only this game has.
    pub own_fields: Vec<Field>,
}

impl Position {
    /// All the fields of `play --json`.
    pub fn into_fields(self) -> Vec<Field> {
        let mut fields: Vec<Field> = vec![("status", self.status.name().into())];
        fields.extend(self.score.map(|score| ("score", score.into())));
        fields.push(("board", self.rows.into()));
        fields.extend(self.own_fields);
        fields
    }
}

/// A move in a written line that could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {place}, {}: {cause}", Fault::quote(.text))]
pub struct LineFault {
    /// Counted from 1.
    pub place: usize,
    pub text: String,
    pub cause: String,
}

/// The moves of a written line, which blanks or commas part.
pub fn split_moves(line: &str) -> impl Iterator<Item = &str> {
    line.split(|letter: char| letter.is_whitespace() || letter == ',').filter(|text| !text.is_empty())
}

impl<G: Game> Referee<G> {
    /// Any game is over after this many moves, which bounds the size of a replay.
    pub const MAX_MOVES: u32 = *Keys::MOVES.end();

    pub fn start(level: &Level) -> Result<Referee<G>, Fault> {
        Ok(Referee::from_setup(&level.setup::<G>()?, level.seed()))
    }

    pub fn from_setup(setup: &G::Setup, seed: &Seed) -> Referee<G> {
        let mut chance = Chance::for_play(seed, setup.script());
        Referee { game: G::start(setup, &mut chance), chance, moves_made: 0, is_boosted: false }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// A copy whose chance is a guess, and tells nothing of the real one.
    pub fn imagine(&self, guess: u64) -> Referee<G> {
        Referee { chance: Chance::imagined(guess), ..self.clone() }
    }

    /// The moves so far, not counting the clock's.
    pub fn moves_made(&self) -> u32 {
        self.moves_made
    }

    /// Whether any move so far was a booster's.
    pub fn is_boosted(&self) -> bool {
        self.is_boosted
    }

    pub fn status(&self) -> Status {
        match self.game.status() {
            Status::Playing if self.moves_made >= Self::MAX_MOVES => Status::Over,
            status => status,
        }
    }

    /// Checks a move and makes it. A refused move changes nothing.
    pub fn play(&mut self, candidate: G::Move, sink: &mut impl Sink<G::Event>) -> Result<(), Illegal<G::Refusal>> {
        if self.status().has_ended() {
            return Err(Illegal::Ended);
        }
        self.game.play(candidate, &mut self.chance, sink)?;
        self.moves_made += u32::from(![G::WAIT, G::TIME_UP].contains(&Some(candidate)));
        self.is_boosted |= G::is_booster(candidate);
        Ok(())
    }

    /// Plays a written line up to its first bad move, and gives the events of its last move.
    pub fn play_line(&mut self, line: &str) -> Result<Vec<G::Event>, LineFault> {
        let mut events = Vec::new();
        for (text, place) in split_moves(line).zip(1..) {
            let fault = |cause: &dyn ToString| LineFault { place, text: text.to_owned(), cause: cause.to_string() };
            let candidate = text.parse().map_err(|cause| fault(&cause))?;
            events.clear();
            self.play(candidate, &mut events).map_err(|cause| fault(&cause))?;
        }
        Ok(events)
    }

    /// Plays until the game ends, `cap` more moves are made or `choose` gives no legal move, and gives the line.
    ///
    /// Every move of the game so far counts as [`BOT_SECONDS_A_MOVE`], and the line has `timeup` where that falls.
    pub fn play_out(&mut self, cap: u32, mut choose: impl FnMut(&G) -> Option<G::Move>) -> Vec<G::Move> {
        let mut line = Vec::new();
        while !self.status().has_ended() {
            let has_room = line.len() < cap as usize;
            let next = self.time_up().or_else(|| has_room.then(|| choose(self.game())).flatten());
            match next {
                Some(next) if self.play(next, &mut Quiet).is_ok() => line.push(next),
                _ => break,
            }
        }
        line
    }

    fn time_up(&self) -> Option<G::Move> {
        let limit = self.game().limit_seconds()?;
        G::TIME_UP.filter(|_| self.moves_made() * BOT_SECONDS_A_MOVE >= limit)
    }

    pub fn position(&self, last_move: &[G::Event]) -> Position {
        Position {
            status: self.status(),
            score: self.game.score(),
            moves_made: self.moves_made,
            rows: self.game.rows(),
            own_fields: self.game.fields(last_move),
        }
    }

    /// The position as the fields of `play --json`.
    pub fn fields(&self, last_move: &[G::Event]) -> Vec<Field> {
        self.position(last_move).into_fields()
    }

    /// The stars earned so far, from 0 to 3, given the level's scores for the second and third.
    pub fn stars(&self, scores: Option<[i64; 2]>) -> u8 {
        if self.status() != Status::Won {
            return 0;
        }
        let by_score = || match (scores, self.game.score()) {
            (Some(scores), Some(score)) => 1 + scores.iter().filter(|&&needed| score >= needed).count() as u8,
            _ => 3,
        };
        self.game.award().unwrap_or_else(by_score)
    }
}
