//! Bubbles: glass bubbles and a brass launcher under an evening sky.
//!
//! A cell is one bubble's diameter, and the origin is where the left wall meets the unlowered ceiling.

mod aim;
mod animate;
mod controls;
mod field;
mod guide;
mod lore;
mod picture;
mod speech;

use tilefair_games::bubbles::{Bubbles, Move, Refusal};
use tilefair_runtime::Turn;
use tilefair_sound::{Place, Sound};
use tilefair_text::bubbles as text;

use self::controls::{Controls, FIRE_BUTTON, FIRE_TOOL, GUIDE};
use crate::kit::flourish;
use crate::kit::words::Praise;
use crate::timeline::Timeline;
use crate::{
    Card, Counter, CounterKind, Draw, Gesture, Input, Layer, Layout, Look, Moment, Reply, Scene, Shown, Sprite, Tool,
    ToolState,
};

pub struct BubblesScene {
    controls: Controls,
    praise: Praise,
}

impl Shown for Bubbles {
    type Scene = BubblesScene;
}

impl Scene<Bubbles> for BubblesScene {
    const CARD: Card = Card {
        title: text::TITLE,
        tagline: text::TAGLINE,
        keys: text::KEYS,
        place: Place::Bubbles,
        world: |_| "bubbles",
        choices: &[GUIDE, FIRE_BUTTON],
        nudges: false,
        showcase: |_| picture::showcase(),
        text: text::get,
    };

    fn new(game: &Bubbles, look: &Look) -> BubblesScene {
        BubblesScene { controls: Controls::new(game, look), praise: Praise::default() }
    }

    fn restyle(&mut self, look: &Look) {
        self.controls.restyle(look);
    }

    fn lay_out(&mut self, game: &Bubbles, _: f32) -> Layout {
        let well = field::well(game.layout());
        Layout { bounds: well.grown(picture::BORDER + 0.04), well }
    }

    fn backdrop(&self, game: &Bubbles) -> Vec<Draw> {
        picture::backdrop(game.layout())
    }

    fn pieces(&self, game: &Bubbles) -> Vec<Draw> {
        picture::pieces(game)
    }

    fn decorate(&mut self, game: &Bubbles, moment: Moment, frame: &mut Vec<Draw>) -> bool {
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
            Move::Swap | Move::TimeUp => 0.0,
        };
        *timeline = animate::turn(turn, swing, &mut self.praise);
    }

    fn refuse(&mut self, game: &Bubbles, _: Move, why: &Refusal, timeline: &mut Timeline) {
        let words = match why {
            Refusal::TooWide { .. } => text::TOO_WIDE,
            Refusal::NoTimeLimit => text::NO_CLOCK,
        };
        flourish::remark(timeline, words, field::pivot(game.layout()), field::well(game.layout()));
        timeline.sound(0.0, Sound::Refuse);
    }

    fn open(&mut self, game: &Bubbles, timeline: &mut Timeline) {
        for clip in timeline.clips().filter(|clip| clip.draw.layer == Layer::Pieces) {
            animate::inflate(clip, 0.0, game.layout());
        }
        timeline.say(speech::launcher(game.loaded(), game.next()));
    }

    fn counters(&self, game: &Bubbles) -> Vec<Counter> {
        let countdown =
            |label, left: u32| Counter { kind: CounterKind::Limit { low: game.warns() }, ..Counter::note(label, left) };
        let counters = [
            game.moves_left().map(|left| Counter::limit(text::SHOTS, left)),
            game.shots_until_ceiling().map(|left| countdown(text::CEILING, left)),
            game.misses_until_row().map(|left| countdown(text::NEXT_ROW, left)),
        ];
        counters.into_iter().flatten().collect()
    }

    fn tools(&self, _: &Bubbles) -> Vec<Tool> {
        let tool =
            |label, icon, key| Tool { label, icon: Sprite::new(icon), key, count: None, state: ToolState::Ready };
        let fire = self.controls.has_fire_button().then(|| tool(text::FIRE, "ui-fire", 'f'));
        [tool(text::SWAP, "ui-swap", 's')].into_iter().chain(fire).collect()
    }

    fn gesture(&self, game: &Bubbles, legal: Move) -> Gesture {
        let Move::Shoot(angle) = legal else {
            let cradle = field::cradle(game.layout());
            let (stroke, words) = (Some((cradle, cradle)), text::SWAP_HINT.to_owned());
            return Gesture { stroke, words, ..Gesture::default() };
        };
        let flight = game.flight(angle);
        Gesture {
            stroke: Some(guide::stroke(&flight)),
            tool: self.controls.has_fire_button().then_some(FIRE_TOOL),
            marks: guide::hint(game, &flight),
            words: text::shoot_hint(flight.cell, speech::direction(angle)),
            ..Gesture::default()
        }
    }
}
