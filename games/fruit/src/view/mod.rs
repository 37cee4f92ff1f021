//! Fruit: a tray of fruit on a lagoon.

mod animate;
mod boosters;
mod controls;
pub(crate) mod current;
mod help;
pub(crate) mod obstacles;
pub(crate) mod picture;
mod presentation;
mod words;

use crate::rules::{Fruit, Move, Progress, Refusal};
use crate::text;
use tilefair_core::{Cell, Game, Status};
use tilefair_scene::text as board;
use tilefair_session::Turn;

use self::controls::Controls;
use tilefair_scene::common::boosters::Target;
use tilefair_scene::common::flourish;
use tilefair_scene::common::words::Praise;
use tilefair_scene::timeline::Timeline;
use tilefair_scene::{Counter, DisplayOptions, Draw, FrameTime, Gesture, Input, Layout, Rect, Reply, Scene};

pub struct FruitScene {
    controls: Controls,
    praise: Praise,
}

impl Scene for FruitScene {
    type Game = Fruit;

    fn new(game: &Fruit, _: &DisplayOptions) -> FruitScene {
        FruitScene { controls: Controls::new(game), praise: Praise::default() }
    }

    fn lay_out(&mut self, game: &Fruit, _: f32) -> Layout {
        let board = Rect::of(game.board().size());
        Layout { bounds: board.grown(picture::BORDER + 0.03), well: board.grown(picture::PADDING) }
    }

    fn backdrop(&self, game: &Fruit) -> Vec<Draw> {
        [picture::backdrop(game.board()), picture::exits(game)].concat()
    }

    fn pieces(&self, game: &Fruit) -> Vec<Draw> {
        picture::pieces(game.board())
    }

    fn decorate(&mut self, game: &Fruit, moment: FrameTime, frame: &mut Vec<Draw>) -> bool {
        self.controls.decorate(game, moment.at_rest, frame);
        false
    }

    fn input(&mut self, game: &Fruit, input: Input, reply: &mut Reply<Move>) {
        self.controls.input(game, input, reply);
    }

    fn is_holding(&self) -> bool {
        self.controls.is_holding()
    }

    fn animate(&mut self, turn: &Turn<Fruit>, timeline: &mut Timeline) {
        animate::turn(turn, &mut self.controls, &mut self.praise, timeline);
        timeline.say(words::outcome(turn));
    }

    fn refuse(&mut self, game: &Fruit, attempt: Move, why: &Refusal, timeline: &mut Timeline) {
        animate::refusal(game, attempt, *why, &mut self.controls, timeline);
    }

    fn open(&mut self, game: &Fruit, timeline: &mut Timeline) {
        let size = Rect::of(game.board().size()).size();
        for clip in timeline.clips() {
            let start = 380.0 * (clip.draw.at.x + clip.draw.at.y) / (size.x + size.y);
            flourish::appear(clip, start, 260.0);
        }
    }

    fn counters(&self, game: &Fruit) -> Vec<Counter> {
        // A win cashes in the spare moves, which then count down on the finale's cues as a goal does.
        let moves = game.moves_left().map(|left| match game.status() {
            Status::Won => Counter::goal(board::moves(), None, 0),
            _ => Counter::limit(board::moves(), left),
        });
        let goal = |Progress { goal, left, .. }| Counter::goal(words::goal(goal), picture::goal_icon(goal), left);
        moves.into_iter().chain(game.progress().map(goal)).collect()
    }

    fn booster_targets(game: &Fruit, booster: &str) -> Vec<Target> {
        boosters::targets(game, booster)
    }

    fn gesture(&self, game: &Fruit, legal: Move) -> Gesture {
        match legal {
            Move::Swap(from, to) => {
                let (from, to) = controls::leading(game, from, to);
                Gesture::swap(from, to).taught_as(text::follow())
            }
            Move::Fire(cell) => {
                let name = game.board().power(cell).map_or("", words::power);
                Gesture::tap(cell, vec![cell], text::fire_hint(cell, name)).taught_as(text::follow_power())
            }
            Move::Boost(_) => Gesture::default(),
            Move::TimeUp => Gesture { words: board::time_up().into(), ..Gesture::default() },
        }
    }

    fn nudged(&self, game: &Fruit, legal: Move) -> Vec<Cell> {
        controls::taking_part(game, legal)
    }
}

pub(crate) fn listed(names: Vec<&'static str>, place: usize) -> &'static str {
    names.get(place).copied().unwrap_or_default()
}
