//! What a game shows and counts away from its board.

use tilefair_core::{Cell, Keys, Size};
use tilefair_session::{StatEvent, Turn};
use tilefair_sound::Soundtrack;

use crate::{Choice, DisplayOptions, Scene, Sprite, StaticPicture};

pub trait Presentation: Scene {
    const SOUNDTRACK: Soundtrack;
    /// Whether an idle player is nudged; see [`Scene::nudged`].
    const NUDGES: bool = false;

    /// The name of the background behind its screens.
    fn world(options: &DisplayOptions) -> &'static str;

    /// The options of its own.
    fn choices() -> Vec<Choice> {
        Vec::new()
    }

    /// A small picture of its board, for the home screen. It is about square.
    fn showcase(options: &DisplayOptions) -> StaticPicture;

    /// Its how-to-play page. The first panel says how to make a move.
    fn help(options: &DisplayOptions) -> Vec<HelpPanel>;

    /// The headings of the panels of [`Presentation::help`] that tell of this game's own pieces and goals.
    fn help_topics(_game: &Self::Game) -> Vec<&'static str> {
        Vec::new()
    }

    fn combo_table() -> Option<ComboTable> {
        None
    }

    /// What a move did that the statistics count.
    fn stat_events(_turn: &Turn<Self::Game>) -> Vec<StatEvent> {
        Vec::new()
    }
}

/// One point of a how-to-play page: a heading, a sentence or two, and a picture.
#[derive(Clone, Debug)]
pub struct HelpPanel {
    pub heading: &'static str,
    pub body: &'static str,
    pub illustration: Illustration,
}

#[derive(Clone, Debug)]
pub enum Illustration {
    BeforeAfter([StaticPicture; 2]),
    Sprites(&'static [&'static str]),
}

impl HelpPanel {
    pub fn new(heading: &'static str, body: &'static str, illustration: Illustration) -> HelpPanel {
        HelpPanel { heading, body, illustration }
    }
}

impl Illustration {
    /// The level with these keys, before and after a move. Both pictures are empty if the rules refuse either.
    pub fn of_move<S: Scene>(keys: Keys, made: &str, options: &DisplayOptions) -> Illustration {
        Illustration::BeforeAfter(StaticPicture::around_move::<S>(keys, made, options).unwrap_or_default())
    }
}

/// What each power reaches, alone and paired with each other.
#[derive(Clone, Debug)]
pub struct ComboTable {
    pub powers: Vec<(Sprite, ReachDiagram)>,
    /// A row for each power, in the same order both ways.
    pub pairs: Vec<Vec<ReachDiagram>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReachDiagram {
    pub name: &'static str,
    pub size: Size,
    pub origin: Cell,
    pub cells: Vec<Cell>,
}
