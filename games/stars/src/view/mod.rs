//! Stars: plump stars in a night sky.

mod animate;
mod boosters;
mod controls;
pub mod obstacles;
mod picture;
mod presentation;

use crate::rules::{Mode, Move, Power, Refusal, Stars};
use crate::text;
use tilefair_core::{Cell, Game};
use tilefair_scene::text as board;
use tilefair_session::Turn;
use tilefair_sound::Sound;

use self::controls::Controls;
use self::picture::Style;
use tilefair_scene::common::boosters::Target;
use tilefair_scene::common::flourish;
use tilefair_scene::common::words::Praise;
use tilefair_scene::timeline::Timeline;
use tilefair_scene::{
    Counter, CounterKind, DisplayOptions, Draw, FrameTime, Gesture, Input, Layer, Layout, Point, Rect, Reply, Scene,
    Sprite, Tool, ToolState,
};

pub struct StarsScene {
    style: Style,
    controls: Controls,
    praise: Praise,
}

/// A challenge's target, or the total of a board of `galaxy`.
fn score_to_reach(game: &Stars) -> Option<i64> {
    game.target().or(game.total_needed())
}

impl Scene for StarsScene {
    type Game = Stars;

    fn new(game: &Stars, options: &DisplayOptions) -> StarsScene {
        StarsScene { style: Style::of(options), controls: Controls::new(game), praise: Praise::default() }
    }

    fn restyle(&mut self, options: &DisplayOptions) {
        self.style = Style::of(options);
    }

    fn lay_out(&mut self, game: &Stars, _: f32) -> Layout {
        let board = Rect::of(game.size());
        Layout { bounds: board.grown(picture::BORDER + 0.04), well: board.grown(picture::PADDING) }
    }

    fn backdrop(&self, game: &Stars) -> Vec<Draw> {
        self.style.backdrop(game)
    }

    fn pieces(&self, game: &Stars) -> Vec<Draw> {
        self.style.pieces(game)
    }

    fn decorate(&mut self, game: &Stars, moment: FrameTime, frame: &mut Vec<Draw>) -> bool {
        self.controls.decorate(game, moment, frame)
    }

    fn input(&mut self, game: &Stars, input: Input, reply: &mut Reply<Move>) {
        self.controls.input(game, input, reply);
    }

    fn is_holding(&self) -> bool {
        self.controls.armed().is_some()
    }

    fn animate(&mut self, turn: &Turn<Stars>, timeline: &mut Timeline) {
        animate::turn(turn, self.style, &mut self.praise, timeline);
    }

    fn refuse(&mut self, game: &Stars, _: Move, why: &Refusal, timeline: &mut Timeline) {
        let bounds = Rect::of(game.size());
        let (words, cell) = match *why {
            Refusal::Empty(_) | Refusal::OffBoard(_) => return,
            Refusal::Alone(cell) => (text::needs_two(), Some(cell)),
            Refusal::Frosted(cell) => (text::needs_thawing(), Some(cell)),
            Refusal::Meteor(cell) => (text::needs_breaking(), Some(cell)),
            Refusal::Moon(cell) => (text::needs_lowering(), Some(cell)),
            _ => (text::nothing_there(), None),
        };
        flourish::remark(timeline, words, cell.map_or(bounds.centre(), Point::centre_of), bounds);
        for layer in [Layer::Pieces, Layer::Covers] {
            if let Some(actor) = cell.and_then(|cell| timeline.find(layer, cell)) {
                flourish::wiggle(timeline.clip(actor), 0.0, 320.0);
            }
        }
        timeline.sound(0.0, Sound::REFUSE);
    }

    fn open(&mut self, game: &Stars, timeline: &mut Timeline) {
        for clip in timeline.clips().filter(|clip| matches!(clip.draw.layer, Layer::Pieces | Layer::Covers)) {
            animate::rain(clip, 0.0, game);
        }
    }

    fn counters(&self, game: &Stars) -> Vec<Counter> {
        let score = game.score().unwrap_or(0);
        let is_clear = game.mode() == Mode::Clear;
        let goal = |label, sprite, left: u32| Counter::goal(label, Some(Sprite::new(sprite)), left.into());
        let counters = [
            game.moves_left().map(|left| Counter::limit(text::pops(), left)),
            game.total_needed()
                .map(|_| Counter { kind: CounterKind::Round, ..Counter::note(text::board(), game.board_number()) }),
            score_to_reach(game).map(|target| Counter::goal(text::target(), None, target - score)),
            is_clear.then(|| Counter::goal(text::left(), None, game.stars_left().into())),
            (is_clear && game.began_with_meteors())
                .then(|| goal(text::meteors(), obstacles::METEOR, game.meteors_left())),
            (game.mode() == Mode::Moons).then(|| goal(text::moons(), obstacles::MOON, game.moons_left())),
            game.pops_until_rise().map(|pops| Counter {
                kind: CounterKind::Limit { low: game.in_danger() },
                ..Counter::note(text::next_row(), pops)
            }),
            game.scoring().has_combo().then(|| Counter {
                kind: CounterKind::Chain,
                ..Counter::note(board::combo(), game.scoring().counted_combo(game.combo()))
            }),
        ];
        counters.into_iter().flatten().collect()
    }

    fn tools(&self, game: &Stars) -> Vec<Tool> {
        let tool = |(power, key): (Power, char)| Tool {
            label: picture::power_name(power),
            icon: picture::power_sprite(power),
            key,
            count: Some(game.held(power)),
            state: match self.controls.armed() {
                Some(armed) if armed == power => ToolState::Armed,
                _ if game.can_use(power) && game.needs_power() => ToolState::Suggested,
                _ if game.can_use(power) => ToolState::Ready,
                _ => ToolState::Off,
            },
        };
        Power::ALL.into_iter().zip('1'..).filter(|_| game.mode().has_powers()).map(tool).collect()
    }

    fn booster_targets(game: &Stars, booster: &str) -> Vec<Target> {
        boosters::targets(game, booster)
    }

    fn gesture(&self, game: &Stars, legal: Move) -> Gesture {
        let tool = |power| Power::ALL.iter().position(|&listed| listed == power);
        let aimed = |power: Power, cell: Cell, words: String| Gesture {
            tool: tool(power),
            instruction: text::follow_power(),
            ..Gesture::tap(cell, controls::reached(game, power, cell), words)
        };
        match legal {
            Move::Pop(cell) => {
                Gesture::tap(cell, self.nudged(game, legal), text::pop_hint(cell)).taught_as(text::follow())
            }
            Move::Bomb(cell) => aimed(Power::Bomb, cell, text::bomb_hint(cell)),
            Move::ColourBomb(cell) => aimed(Power::ColourBomb, cell, text::colour_bomb_hint(cell)),
            _ => Gesture { tool: tool(Power::Shuffle), words: text::shuffle_hint().into(), ..Gesture::default() }
                .taught_as(text::follow_shuffle()),
        }
    }

    fn nudged(&self, game: &Stars, legal: Move) -> Vec<Cell> {
        let Move::Pop(cell) = legal else { return Vec::new() };
        game.group_at(cell).map(|group| group.cells).unwrap_or_default()
    }
}
