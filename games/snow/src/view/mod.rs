//! Snow: warm lanterns in a blue twilight.

mod animate;
mod picture;
mod presentation;

use crate::rules::{Mode, Move, Refusal, Snow, Tile};
use crate::sound;
use crate::text;
use tilefair_core::Cell;
use tilefair_scene::text as board;
use tilefair_session::Turn;
use tilefair_sound::Sound;

use tilefair_scene::common::{Intent, SwapRange, Swapping, flourish};
use tilefair_scene::timeline::{Ease, Timeline};
use tilefair_scene::{
    Counter, DisplayOptions, Draw, FrameTime, Gesture, Input, Layout, Point, Rect, Reply, Scene, Vibration,
};

pub struct SnowScene {
    swapping: Swapping,
}

impl Scene for SnowScene {
    type Game = Snow;

    fn new(game: &Snow, _: &DisplayOptions) -> SnowScene {
        let reach = match game.mode() {
            Mode::Slide => SwapRange::Neighbours,
            Mode::Leap => SwapRange::Anywhere,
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

    fn decorate(&mut self, _: &Snow, moment: FrameTime, frame: &mut Vec<Draw>) -> bool {
        self.swapping.decorate(moment.at_rest, frame);
        false
    }

    fn input(&mut self, game: &Snow, input: Input, reply: &mut Reply<Move>) {
        let is_movable = |cell| game.board().movable().contains(cell);
        if let Input::Press { at, .. } = input
            && let Some(fixed) = at.cell_in(game.size()).filter(|&cell| !is_movable(cell))
        {
            reply.sound(sound::THUD);
            reply.say(describe(game, fixed));
        }
        match self.swapping.input(input, is_movable) {
            Some(Intent::Touched(_)) => {
                reply.sound(sound::SELECT);
                reply.vibrate(Vibration::PickUp);
            }
            Some(Intent::Focused(cell) | Intent::Deselected(cell)) => reply.say(describe(game, cell)),
            Some(Intent::Selected { cell, .. }) => {
                reply.sound(sound::SELECT);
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
        let words = if let Refusal::Fixed(fixed) = *why {
            // Only back from where the finger left it.
            self.swapping.slide(timeline, attempt.from, attempt.from, Ease::There);
            animate::knock(timeline, attempt.from, fixed);
            text::stays_put()
        } else {
            self.swapping.slide(timeline, attempt.from, attempt.to, Ease::There);
            timeline.sound(0.0, Sound::REFUSE);
            if *why == Refusal::SameKind { text::same_kind() } else { text::too_far() }
        };
        flourish::remark(timeline, words, Point::centre_of(attempt.to), Rect::of(game.size()));
    }

    fn open(&mut self, game: &Snow, timeline: &mut Timeline) {
        animate::opening(game, timeline);
    }

    fn counters(&self, game: &Snow) -> Vec<Counter> {
        let par =
            game.par().map(|par| Counter::note(if par.proved { text::par() } else { text::best_known() }, par.moves));
        let dark = || Counter::goal(text::cabins(), Some(picture::CABIN), game.board().dark_cabins().len().into());
        let cabins = (!game.board().cabins().is_empty()).then(dark);
        [Some(Counter::note(board::moves(), game.moves_made())), par, cabins].into_iter().flatten().collect()
    }

    fn aims(game: &Snow) -> Vec<&'static str> {
        let aim = if game.mode() == Mode::Leap { text::aim_leap() } else { text::aim_slide() };
        let board = game.board();
        let more = [(board.cabins(), text::cabins_aim()), (board.thin_ice(), text::thin_ice_aim())];
        [aim].into_iter().chain(more.into_iter().filter(|(cells, _)| !cells.is_empty()).map(|(_, aim)| aim)).collect()
    }

    fn gesture(&self, game: &Snow, legal: Move) -> Gesture {
        let Move { from, to } = legal;
        let (from, to) = if game.tile(to) == Some(Tile::Lantern) { (to, from) } else { (from, to) };
        Gesture::swap(from, to).taught_as(if game.mode() == Mode::Leap { text::follow_leap() } else { text::follow() })
    }
}

fn describe(game: &Snow, cell: Cell) -> String {
    let is_on_ice = game.board().thin_ice().contains(cell);
    let contents = match game.tile(cell) {
        Some(Tile::Lantern) if is_on_ice => text::lantern_on_ice(),
        Some(Tile::Lantern) if game.board().unlit().contains(cell) => text::unlit_lantern(),
        Some(Tile::Lantern) => text::lantern(),
        Some(Tile::Fir) => text::fir(),
        Some(Tile::Rock) => text::rock(),
        Some(Tile::Ice) => text::ice(),
        Some(Tile::Boulder) => text::boulder(),
        Some(Tile::Cabin) if game.board().dark_cabins().contains(cell) => text::dark_cabin(),
        Some(Tile::Cabin) => text::lit_cabin(),
        None => board::empty(),
    };
    board::cell(cell, if is_on_ice { text::on_thin_ice(contents) } else { contents.to_owned() })
}
