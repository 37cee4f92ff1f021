//! What each game's presentation must offer.

use tilefair_core::{Cell, Game};
use tilefair_runtime::Turn;
use tilefair_sound::Place;
use tilefair_text::board;

use crate::kit::flourish;
use crate::timeline::Timeline;
use crate::{Choice, Counter, Draw, Input, Look, Lore, Point, Rect, Reply, Still, Tool};

/// A game that can be shown.
pub trait Shown: Game + Lore {
    type Scene: Scene<Self>;
}

/// The look and the controls of one game. It keeps only what the player is in the middle of, such as a selection;
/// the game's state is always handed to it.
pub trait Scene<G: Game>: 'static {
    const CARD: Card;

    fn new(game: &G, look: &Look) -> Self;

    /// Takes up changed options in the middle of a game.
    fn restyle(&mut self, _look: &Look) {}

    /// Arranges the board for an area of this width over height.
    fn lay_out(&mut self, game: &G, aspect: f32) -> Layout;

    /// What never changes during a game. It is painted once, behind everything.
    fn backdrop(&self, game: &G) -> Vec<Draw>;

    /// The board at rest: a picture of the state alone. Every timeline starts from one of these and must end on one.
    fn pieces(&self, game: &G) -> Vec<Draw>;

    /// Adds what the player is in the middle of to a frame, and may alter its pieces. True while that needs frames.
    fn decorate(&mut self, game: &G, moment: Moment, frame: &mut Vec<Draw>) -> bool;

    fn input(&mut self, game: &G, input: Input, reply: &mut Reply<G::Move>);

    /// Whether something is selected or armed, which Escape should drop rather than pause the game.
    fn is_holding(&self) -> bool;

    /// Shows a move. The timeline starts with the pieces of `turn.before`.
    fn animate(&mut self, turn: &Turn<G>, timeline: &mut Timeline);

    /// Shows that a move cannot be made, and tells a screen reader why.
    fn refuse(&mut self, game: &G, attempt: G::Move, why: &G::Refusal, timeline: &mut Timeline);

    /// Brings on the pieces of a new game.
    fn open(&mut self, game: &G, timeline: &mut Timeline);

    fn counters(&self, game: &G) -> Vec<Counter>;

    fn tools(&self, _game: &G) -> Vec<Tool> {
        Vec::new()
    }

    /// How a hand would make a legal move, for hints and tutorials.
    fn gesture(&self, game: &G, legal: G::Move) -> Gesture;

    /// The cells that wiggle when an idle player is nudged towards a legal move.
    fn nudged(&self, _game: &G, _legal: G::Move) -> Vec<Cell> {
        Vec::new()
    }

    /// A way in which a game that has just been lost could have gone on.
    fn lesson(_game: &G) -> Option<Lesson<G::Move>> {
        None
    }
}

/// What the shell shows of a game outside its board.
#[derive(Clone, Copy, Debug)]
pub struct Card {
    pub title: &'static str,
    pub tagline: &'static str,
    /// How to play with keys, which a screen reader hears on reaching the board.
    pub keys: &'static str,
    pub place: Place,
    /// The name of its background in `assets/worlds/`.
    pub world: fn(&Look) -> &'static str,
    pub choices: &'static [Choice],
    /// Whether an idle player is nudged; see [`Scene::nudged`].
    pub nudges: bool,
    /// A small picture of its board, for its stall on the home screen. It is about square.
    pub showcase: fn(&Look) -> Still,
    /// Finds a mode's name by its id, and the line under the name by that id and `_blurb`.
    pub text: fn(&str) -> Option<&'static str>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    /// All that must fit on the screen. Effects may spill outside it.
    pub bounds: Rect,
    /// Where the layers up to [`Layer::Covers`](crate::Layer::Covers) are cut off.
    pub well: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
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
}

impl Gesture {
    /// A tap on one cell of a square grid, which lights others.
    pub fn tap(cell: Cell, lit: Vec<Cell>, words: String) -> Gesture {
        let at = Point::centre_of(cell);
        Gesture { stroke: Some((at, at)), marks: flourish::marked(lit), words, ..Gesture::default() }
    }

    pub fn swap(from: Cell, to: Cell) -> Gesture {
        let stroke = Some((Point::centre_of(from), Point::centre_of(to)));
        Gesture { stroke, marks: flourish::marked([from, to]), words: board::swap_hint(from, to), ..Gesture::default() }
    }
}

/// Take back so many moves, then make these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson<M> {
    pub take_back: usize,
    pub moves: Vec<M>,
}
