//! Bubbles: glass bubbles and a brass launcher under an evening sky.
//!
//! A cell is one bubble's diameter, and the origin is where the left wall meets the unlowered ceiling.

mod aim;
mod animate;
mod boosters;
mod controls;
mod field;
mod guide;
mod picture;
mod presentation;
mod showcase;
mod speech;

use crate::rules::{Bubbles, Mode, Move, Refusal};
use crate::text;
use tilefair_session::Turn;
use tilefair_sound::Sound;

use self::controls::{Controls, FIRE_TOOL};
use tilefair_scene::common::boosters::Target;
use tilefair_scene::common::flourish;
use tilefair_scene::common::words::Praise;
use tilefair_scene::timeline::Cue;
use tilefair_scene::timeline::Timeline;
use tilefair_scene::{
    Counter, CounterKind, DisplayOptions, Draw, FrameTime, Gesture, Input, Layer, Layout, Reply, Scene, Sprite, Tool,
    ToolState,
};

pub struct BubblesScene {
    controls: Controls,
    praise: Praise,
}

/// The coloured bubbles, in a game that is won by clearing them all.
fn left_to_pop(game: &Bubbles) -> Option<i64> {
    let must_clear = game.mode() == Mode::Puzzle && game.fireflies_left().is_none();
    must_clear.then(|| game.board().coloured().count().into())
}

impl Scene for BubblesScene {
    type Game = Bubbles;

    fn new(game: &Bubbles, options: &DisplayOptions) -> BubblesScene {
        BubblesScene { controls: Controls::new(game, options), praise: Praise::default() }
    }

    fn restyle(&mut self, options: &DisplayOptions) {
        self.controls.restyle(options);
    }

    fn lay_out(&mut self, game: &Bubbles, _: f32) -> Layout {
        let well = field::well(game);
        Layout { bounds: well.grown(picture::BORDER + 0.04), well }
    }

    fn backdrop(&self, game: &Bubbles) -> Vec<Draw> {
        picture::backdrop(game)
    }

    fn pieces(&self, game: &Bubbles) -> Vec<Draw> {
        picture::pieces(game, self.controls.cradle(game))
    }

    fn decorate(&mut self, game: &Bubbles, moment: FrameTime, frame: &mut Vec<Draw>) -> bool {
        self.controls.decorate(game, moment, frame)
    }

    fn input(&mut self, game: &Bubbles, input: Input, reply: &mut Reply<Move>) {
        self.controls.input(game, input, reply);
    }

    fn is_holding(&self) -> bool {
        false
    }

    fn animate(&mut self, turn: &Turn<Bubbles>, timeline: &mut Timeline) {
        let swing = match turn.made {
            Move::Shoot(angle) => self.controls.follow_shot(angle),
            Move::Swap | Move::Boost(_) | Move::TimeUp => 0.0,
        };
        *timeline = animate::turn(turn, swing, self.controls.cradle(&turn.before), &mut self.praise);
        if let [Some(before), Some(after)] = [&turn.before, &turn.after].map(left_to_pop) {
            timeline.cue(timeline.length(), Cue::Goal(text::to_pop(), before - after));
        }
    }

    fn refuse(&mut self, game: &Bubbles, _: Move, why: &Refusal, timeline: &mut Timeline) {
        let words = match why {
            Refusal::TooWide { .. } => text::too_wide(),
            Refusal::NoTimeLimit => text::no_clock(),
            Refusal::NothingToHit(_) | Refusal::RainbowLoaded => return,
        };
        flourish::remark(timeline, words, field::pivot(game.layout()), field::well(game));
        timeline.sound(0.0, Sound::REFUSE);
    }

    fn open(&mut self, game: &Bubbles, timeline: &mut Timeline) {
        if game.layout().hidden_rows() > 0 {
            animate::tour(game, timeline);
        } else {
            for clip in timeline.clips().filter(|clip| clip.draw.layer == Layer::Pieces) {
                animate::inflate(clip, 0.0, game.layout());
            }
        }
        timeline.say(speech::launcher(game.loaded(), game.next()));
    }

    fn counters(&self, game: &Bubbles) -> Vec<Counter> {
        let countdown =
            |label, left: u32| Counter { kind: CounterKind::Limit { low: game.warns() }, ..Counter::note(label, left) };
        let counters = [
            game.moves_left().map(|left| Counter::limit(text::shots(), left)),
            game.fireflies_left().map(|left| Counter::goal(text::fireflies(), Some(picture::FIREFLY), left.into())),
            left_to_pop(game).map(|left| Counter::goal(text::to_pop(), None, left)),
            game.is_tall().then(|| Counter::note(text::rows_above(), game.layout().hidden_rows())),
            game.shots_until_ceiling().map(|left| countdown(text::ceiling(), left)),
            game.misses_until_row().map(|left| countdown(text::next_row(), left)),
        ];
        counters.into_iter().flatten().collect()
    }

    fn aims(game: &Bubbles) -> Vec<&'static str> {
        game.fireflies_left().map(|_| text::aim_firefly()).into_iter().collect()
    }

    fn tools(&self, _: &Bubbles) -> Vec<Tool> {
        let tool =
            |label, icon, key| Tool { label, icon: Sprite::new(icon), key, count: None, state: ToolState::Ready };
        let fire = self.controls.has_fire_button().then(|| tool(text::fire(), "ui-fire", 'f'));
        [tool(text::swap(), "ui-swap", 's')].into_iter().chain(fire).collect()
    }

    fn booster_targets(game: &Bubbles, booster: &str) -> Vec<Target> {
        boosters::targets(game, booster)
    }

    fn gesture(&self, game: &Bubbles, legal: Move) -> Gesture {
        let Move::Shoot(angle) = legal else {
            let cradle = self.controls.cradle(game);
            let (stroke, words) = (Some((cradle, cradle)), text::swap_hint().to_owned());
            return Gesture { stroke, words, instruction: text::follow_swap(), ..Gesture::default() };
        };
        let flight = game.flight(angle);
        Gesture {
            stroke: Some(guide::stroke(&flight)),
            tool: self.controls.has_fire_button().then_some(FIRE_TOOL),
            instruction: if self.controls.has_fire_button() { text::follow_fire_button() } else { text::follow() },
            marks: guide::hint(game, &flight),
            words: match flight.cell {
                Some(cell) => text::shoot_hint(cell, speech::direction(angle)),
                None => text::shoot_away_hint(speech::direction(angle)),
            },
            ..Gesture::default()
        }
    }
}
