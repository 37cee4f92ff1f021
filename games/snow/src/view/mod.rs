//! Snow: warm lanterns in a blue twilight.

mod animate;
mod lore;
mod picture;

use tilefair_core::Cell;
use tilefair_games::snow::{Mode, Move, Refusal, Snow, Tile};
use tilefair_runtime::Turn;
use tilefair_sound::{Place, Sound};
use tilefair_text::{board, snow as text};

use crate::kit::{Intent, Reach, Swapping, flourish};
use crate::timeline::{Ease, Timeline};
use crate::{Buzz, Card, Counter, Draw, Gesture, Input, Layout, Look, Moment, Point, Rect, Reply, Scene, Shown, Still};

pub struct SnowScene {
    swapping: Swapping,
}

impl Shown for Snow {
    type Scene = SnowScene;
}

const SHOWCASE: &str = r#"board = "ABCAB\nB**CA\nCA**B\nA*BAC\nBCA*A""#;

impl Scene<Snow> for SnowScene {
    const CARD: Card = Card {
        title: text::TITLE,
        tagline: text::TAGLINE,
        keys: text::KEYS,
        place: Place::Snow,
        world: |_| "snow",
        choices: &[],
        nudges: false,
        showcase: |look| Still::showing::<Snow>(SHOWCASE, look),
        text: text::get,
    };

    fn new(game: &Snow, _: &Look) -> SnowScene {
        let reach = match game.mode() {
            Mode::Slide => Reach::Neighbours,
            Mode::Leap => Reach::Anywhere,
        };
        SnowScene { swapping: Swapping::new(game.size(), reach) }
    }

    fn lay_out(&mut self, game: &Snow, _: f32) -> Layout {
        let board = Rect::of(game.size());
        Layout { bounds: board.grown(picture::BORDER + 0.06), well: board.grown(picture::BORDER) }
    }

    fn backdrop(&self, game: &Snow) -> Vec<Draw> {
        picture::backdrop(game.board())
    }

    fn pieces(&self, game: &Snow) -> Vec<Draw> {
        picture::pieces(game.board())
    }

    fn decorate(&mut self, _: &Snow, moment: Moment, frame: &mut Vec<Draw>) -> bool {
        self.swapping.decorate(moment.at_rest, frame);
        false
    }

    fn input(&mut self, game: &Snow, input: Input, reply: &mut Reply<Move>) {
        match self.swapping.input(input, |_| true) {
            Some(Intent::Touched(_)) => {
                reply.sound(Sound::SnowSelect);
                reply.buzz(Buzz::PickUp);
            }
            Some(Intent::Focused(cell) | Intent::Deselected(cell)) => reply.say(describe(game, cell)),
            Some(Intent::Selected { cell, .. }) => {
                reply.sound(Sound::SnowSelect);
                reply.say(board::selected(cell));
            }
            Some(Intent::Swap(from, to)) => reply.play(Move::new(from, to)),
            None => {}
        }
    }

    fn is_holding(&self) -> bool {
        self.swapping.selected().is_some()
    }

    fn animate(&mut self, turn: &Turn<Snow>, timeline: &mut Timeline) {
        let arrived = self.swapping.slide(timeline, turn.made.from, turn.made.to, Ease::InOut);
        animate::after_swap(turn, arrived, timeline);
    }

    fn refuse(&mut self, game: &Snow, attempt: Move, why: &Refusal, timeline: &mut Timeline) {
        self.swapping.slide(timeline, attempt.from, attempt.to, Ease::There);
        timeline.sound(0.0, Sound::Refuse);
        let words = if *why == Refusal::SameKind { text::SAME_KIND } else { text::TOO_FAR };
        flourish::remark(timeline, words, Point::centre_of(attempt.to), Rect::of(game.size()));
    }

    fn open(&mut self, game: &Snow, timeline: &mut Timeline) {
        animate::opening(game, timeline);
    }

    fn counters(&self, game: &Snow) -> Vec<Counter> {
        let par = game.par().map(|par| Counter::note(if par.proved { text::PAR } else { text::BEST_KNOWN }, par.moves));
        [Some(Counter::note(board::MOVES, game.moves_made())), par].into_iter().flatten().collect()
    }

    fn gesture(&self, game: &Snow, legal: Move) -> Gesture {
        let Move { from, to } = legal;
        let (from, to) = if game.tile(to) == Some(Tile::Lantern) { (to, from) } else { (from, to) };
        Gesture::swap(from, to)
    }
}

fn describe(game: &Snow, cell: Cell) -> String {
    let contents = match game.tile(cell) {
        Some(Tile::Lantern) if game.board().unlit().contains(cell) => text::UNLIT_LANTERN,
        Some(Tile::Lantern) => text::LANTERN,
        Some(Tile::Fir) => text::FIR,
        Some(Tile::Rock) => text::ROCK,
        Some(Tile::Ice) => text::ICE,
        None => board::EMPTY,
    };
    board::cell(cell, contents)
}
