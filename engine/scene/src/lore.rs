//! What is told of a game away from its board: its how-to-play page and its statistics.

use tilefair_core::{Cell, Game, Size};
use tilefair_levels::Level;
use tilefair_runtime::{Feat, Measure, Session, Turn};

use crate::{Draw, Layer, Look, Point, Rect, Scene, Shown, Sprite, Still};

pub trait Lore: Game {
    const PANELS: &[Panel];
    const STATISTICS: &[Statistic];
    /// Sprites that stand beside the road on its map.
    const TRINKETS: &[&str];

    /// What a move did that is worth counting.
    fn feats(turn: &Turn<Self>) -> Vec<Feat>;

    fn combo_table() -> Option<ComboTable> {
        None
    }
}

/// One point of a how-to-play page: a heading, a sentence or two, and a picture.
#[derive(Clone, Copy, Debug)]
pub struct Panel(pub &'static str, pub &'static str, pub Illustration);

#[derive(Clone, Copy, Debug)]
pub enum Illustration {
    /// A level with these keys, before and after this move.
    Move(&'static str, &'static str),
    Sprites(&'static [&'static str]),
}

/// A figure with its label.
pub type Statistic = (&'static str, Measure);

/// What each power reaches, alone and paired with each other.
#[derive(Clone, Debug)]
pub struct ComboTable {
    pub powers: Vec<(Sprite, Reach)>,
    /// A row for each power, in the same order both ways.
    pub pairs: Vec<Vec<Reach>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reach {
    pub name: &'static str,
    pub size: Size,
    pub origin: Cell,
    pub cells: Vec<Cell>,
}

impl Still {
    /// A level before a move, with the hand that makes it, and after. The rules play the move, so it cannot lie.
    pub fn around_move<G: Shown>(keys: &str, made: &str, look: &Look) -> Option<[Still; 2]> {
        let level = Level::parse(&format!("format = 1\ngame = \"{}\"\n{keys}", G::NAME)).ok()?;
        let turn = Session::<G>::start(level).ok()?.play(made.parse().ok()?).ok()?;
        let mut scene = G::Scene::new(&turn.before, look);
        let bounds = scene.lay_out(&turn.before, 0.6).bounds;
        let gesture = scene.gesture(&turn.before, turn.made);
        let hand = gesture.stroke.into_iter().map(|(from, _)| hand(from, bounds));
        let still = |game: &G, more: Vec<Draw>| {
            let mut pieces = [scene.pieces(game), more].concat();
            Draw::stack(&mut pieces);
            Still { bounds, draws: [scene.backdrop(game), pieces].concat() }
        };
        Some([still(&turn.before, gesture.marks.iter().cloned().chain(hand).collect()), still(&turn.after, Vec::new())])
    }
}

fn hand(at: Point, bounds: Rect) -> Draw {
    let size = bounds.size().x / 5.0;
    Draw::sprite(Sprite::new("fx-hand"), at + Point::new(0.1, 0.2)).scaled(size).on(Layer::Top)
}
