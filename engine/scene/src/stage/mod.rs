//! A game on show: its session, its scene and its timeline, behind one interface for all five games.

mod hand;
mod table;
mod tally;

use tilefair_core::Fault;
use tilefair_games::{GameId, with_game};
use tilefair_levels::Level;
use tilefair_runtime::{Origin, Outcome, Replay, Save, Session, Unreadable};

use self::table::Table;
use crate::{Card, Draw, Hud, Input, Layout, Look, PointerId, Scene, Shown, Signal};

/// All that the shell can do with a game. Call [`Stage::tick`] before anything else at each new moment.
pub trait Stage {
    /// Brings the clocks and the animation up to this reading of a steady clock, in milliseconds.
    fn tick(&mut self, now: f64);

    /// How long the shell may sleep, when no frames are wanted, before it must tick again.
    fn wake_in(&self) -> Option<f64>;

    fn take_signals(&mut self) -> Vec<Signal>;

    fn lay_out(&mut self, aspect: f32) -> Layout;

    fn restyle(&mut self, look: &Look);

    fn backdrop(&self) -> Vec<Draw>;

    /// The board as it will be at rest, from the back.
    fn pieces(&self) -> Vec<Draw>;

    /// Replaces `frame` with the present picture, from the back, and says whether another frame is wanted.
    fn paint(&mut self, frame: &mut Vec<Draw>) -> bool;

    fn hud(&self) -> Hud;

    /// How long the chain has left, counting the wait for the board to settle, and how long a whole lapse is.
    fn chain(&self) -> Option<(u32, u32)>;

    /// Takes input. A drag belongs to the pointer that began it, and others are ignored until it ends.
    fn input(&mut self, pointer: Option<PointerId>, input: Input);

    fn is_holding(&self) -> bool;

    fn is_at_rest(&self) -> bool;

    /// Stops the clocks and the animation, or lets them run again.
    fn set_paused(&mut self, paused: bool);

    fn undo(&mut self);

    fn redo(&mut self);

    /// Winds a watched record to just after so many moves.
    fn seek(&mut self, moves: usize);

    /// Starts or stops a watched record playing by itself.
    fn set_rolling(&mut self, rolling: bool);

    /// How many moves stand, and how many there are with those that could be redone.
    fn place_in_line(&self) -> (usize, usize);

    /// Points at a move until the player makes one, and says it in words. `None` if it is not legal.
    fn point_at(&mut self, move_text: &str) -> Option<String>;

    /// Points at a move as a tutorial does: the clock waits, and only a move with the same result is taken.
    fn insist_on(&mut self, move_text: &str) -> Option<String>;

    fn stop_pointing(&mut self);

    /// Gives the pieces of a legal move one gentle wiggle.
    fn nudge(&mut self, move_text: &str);

    fn mark_assisted(&mut self);

    /// Whether an undo would show the player the future, and so make the game assisted.
    fn has_hidden_chance(&self) -> bool;

    /// A record of how a game that has ended could have gone on, and the move at which it parts from what was played.
    fn lesson(&self) -> Option<(Replay, usize)>;

    fn level(&self) -> &Level;

    fn rows(&self) -> Vec<String>;

    fn outcome(&self) -> Outcome;

    fn record(&self) -> Replay;

    fn save(&self, origin: Origin) -> Save;
}

pub fn card(game: GameId) -> Card {
    with_game!(game, G => <G as Shown>::Scene::CARD)
}

/// A new game, about to play its opening.
pub fn start(level: Level, look: &Look) -> Result<Box<dyn Stage>, Fault> {
    with_game!(level.game(), G => Ok(Box::new(Table::<G>::opening(Session::start(level)?, look))))
}

/// A saved game, just as it was left.
pub fn resume(save: &Save, look: &Look) -> Result<Box<dyn Stage>, Unreadable> {
    with_game!(save.replay.level()?.game(), G => Ok(Box::new(Table::<G>::new(Session::resume(save)?, look))))
}

/// A record to be watched, wound to just after so many moves.
pub fn watch(replay: &Replay, from: usize, look: &Look) -> Result<Box<dyn Stage>, Unreadable> {
    with_game!(replay.level()?.game(), G => Ok(Box::new(Table::<G>::watching(Session::replay(replay)?, from, look))))
}
