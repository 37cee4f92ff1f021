//! What each game's presentation must offer.

use crate::text;
use tilefair_core::{Cell, Game};
use tilefair_session::Turn;

use crate::common::boosters::Target;
use crate::common::flourish;
use crate::timeline::Timeline;
use crate::{Counter, DisplayOptions, Draw, Input, Point, Rect, Reply, Tool};

/// The look and the controls of one game. It keeps only what the player is in the middle of, such as a selection;
/// the game's state is always handed to it.
pub trait Scene: Sized + 'static {
    type Game: Game;

    fn new(game: &Self::Game, options: &DisplayOptions) -> Self;

    /// Takes up changed options in the middle of a game.
    fn restyle(&mut self, _options: &DisplayOptions) {}

    /// Arranges the board for an area of this width over height.
    fn lay_out(&mut self, game: &Self::Game, aspect: f32) -> Layout;

    /// What never changes during a game. It is painted once, behind everything.
    fn backdrop(&self, game: &Self::Game) -> Vec<Draw>;

    /// The board at rest: a picture of the state alone. Every timeline starts from one of these and must end on one.
    fn pieces(&self, game: &Self::Game) -> Vec<Draw>;

    /// Adds what the player is in the middle of to a frame, and may alter its pieces. True while that needs frames.
    fn decorate(&mut self, game: &Self::Game, moment: FrameTime, frame: &mut Vec<Draw>) -> bool;

    fn input(&mut self, game: &Self::Game, input: Input, reply: &mut Reply<<Self::Game as Game>::Move>);

    /// Whether something is selected or armed, which Escape should drop rather than pause the game.
    fn is_holding(&self) -> bool;

    /// Shows a move. The timeline starts with the pieces of `turn.before`.
    fn animate(&mut self, turn: &Turn<Self::Game>, timeline: &mut Timeline);

    /// Shows that a move cannot be made, and tells a screen reader why.
    fn refuse(
        &mut self,
        game: &Self::Game,
        attempt: <Self::Game as Game>::Move,
        why: &<Self::Game as Game>::Refusal,
        timeline: &mut Timeline,
    );

    /// Brings on the pieces of a new game.
    fn open(&mut self, game: &Self::Game, timeline: &mut Timeline);

    fn counters(&self, game: &Self::Game) -> Vec<Counter>;

    /// What the level asks, a sentence for each goal, in a game whose mode does not say it all.
    fn aims(_game: &Self::Game) -> Vec<&'static str> {
        Vec::new()
    }

    fn tools(&self, _game: &Self::Game) -> Vec<Tool> {
        Vec::new()
    }

    /// Every place that the booster of this name can be pointed at. It needs the game's animation part.
    fn booster_targets(_game: &Self::Game, _booster: &str) -> Vec<Target> {
        Vec::new()
    }

    /// How a hand would make a legal move, for hints and tutorials.
    fn gesture(&self, game: &Self::Game, legal: <Self::Game as Game>::Move) -> Gesture;

    /// The cells that wiggle when an idle player is nudged towards a legal move.
    fn nudged(&self, _game: &Self::Game, _legal: <Self::Game as Game>::Move) -> Vec<Cell> {
        Vec::new()
    }

    /// A way in which a game that has just been lost could have gone on.
    fn lesson(_game: &Self::Game) -> Option<Lesson<<Self::Game as Game>::Move>> {
        None
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    /// All that must fit on the screen. Effects may spill outside it.
    pub bounds: Rect,
    /// Where the layers up to [`Layer::Covers`](crate::Layer::Covers) are cut off.
    pub well: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FrameTime {
    /// Milliseconds of real time, standing still in a pause.
    pub now: f64,
    /// Whether the frame's pieces are those of the present state, rather than on their way to it.
    pub at_rest: bool,
}

/// A move as a hand would make it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gesture {
    /// Where the finger comes down and where it lifts, which for a tap are the same; `None` for a move made with a
    /// tool alone.
    pub stroke: Option<(Point, Point)>,
    /// The tool that the move needs, by its place.
    pub tool: Option<usize>,
    /// What stays lit until the player moves.
    pub marks: Vec<Draw>,
    /// What the finger drags along, as it lies at the end of the stroke.
    pub carried: Vec<Draw>,
    /// The move in words.
    pub words: String,
    /// How to make this kind of move with the present options, as a tutorial says it.
    pub instruction: &'static str,
}

impl Gesture {
    /// A tap on one cell of a square grid, which lights others.
    pub fn tap(cell: Cell, lit: Vec<Cell>, words: String) -> Gesture {
        let at = Point::centre_of(cell);
        Gesture { stroke: Some((at, at)), marks: flourish::marked(lit), words, ..Gesture::default() }
    }

    pub fn taught_as(self, instruction: &'static str) -> Gesture {
        Gesture { instruction, ..self }
    }

    pub fn swap(from: Cell, to: Cell) -> Gesture {
        let stroke = Some((Point::centre_of(from), Point::centre_of(to)));
        Gesture { stroke, marks: flourish::marked([from, to]), words: text::swap_hint(from, to), ..Gesture::default() }
    }
}

/// Take back so many moves, then make these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson<M> {
    pub take_back: usize,
    pub moves: Vec<M>,
}
