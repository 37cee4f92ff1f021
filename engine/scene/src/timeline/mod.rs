//! The picture of one move, laid out whole before its first frame and then sampled by time.

mod clip;
mod ease;
mod particles;
mod player;

use std::collections::BTreeMap;

pub use clip::Clip;
pub use ease::Ease;
pub use particles::Burst;
pub(crate) use player::Player;
use tilefair_core::Cell;
use tilefair_sound::Sound;

use crate::{Draw, Layer, StageEvent, Vibration};

/// Milliseconds from the start of a timeline, at nominal speed.
pub type Ms = f32;

/// Something that happens at an instant.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Event(StageEvent),
    Burst(Burst),
    /// The shown score changes by this much.
    Score(i64),
    /// The goal with this label needs this many fewer.
    Goal(&'static str, i64),
}

/// One of a timeline's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Actor(usize);

/// Pieces *are* the board, and end as the board at rest. Effects decorate it, and may outlast it.
#[derive(Clone, Debug, Default)]
pub struct Timeline {
    pieces: Vec<Clip>,
    places: BTreeMap<(Layer, Cell), Actor>,
    effects: Vec<Clip>,
    cues: Vec<(Ms, Cue)>,
    least_length: Ms,
}

impl Timeline {
    /// A timeline on which these pieces stand still.
    pub fn new(pieces: Vec<Draw>) -> Timeline {
        let mut timeline = Timeline::default();
        for draw in pieces {
            timeline.enter(0.0, draw);
        }
        timeline
    }

    /// Brings on a piece. If it names a cell, it now stands there.
    pub fn enter(&mut self, at: Ms, draw: Draw) -> Actor {
        let actor = Actor(self.pieces.len());
        self.places.extend(draw.cell.map(|cell| ((draw.layer, cell), actor)));
        self.pieces.push(Clip::new(draw, at));
        actor
    }

    /// The piece that stands in a cell.
    pub fn find(&self, layer: Layer, cell: Cell) -> Option<Actor> {
        self.places.get(&(layer, cell)).copied()
    }

    /// Finds a piece and frees its cell, because it is about to move or go.
    pub fn take(&mut self, layer: Layer, cell: Cell) -> Option<Actor> {
        self.places.remove(&(layer, cell))
    }

    /// Notes that a piece now stands in a cell. It does not move the picture.
    pub fn put(&mut self, layer: Layer, cell: Cell, actor: Actor) {
        self.places.insert((layer, cell), actor);
    }

    pub fn clip(&mut self, actor: Actor) -> &mut Clip {
        &mut self.pieces[actor.0]
    }

    /// Every piece brought on so far.
    pub fn clips(&mut self) -> impl Iterator<Item = &mut Clip> {
        self.pieces.iter_mut()
    }

    /// Adds an effect, which lasts until its `end` or else its last change.
    pub fn effect(&mut self, at: Ms, draw: Draw) -> &mut Clip {
        self.effects.push_mut(Clip::new(draw, at))
    }

    /// Cross-fades from wherever the pieces have got to into these. Those that already look right are left alone.
    pub fn dissolve_to(&mut self, at: Ms, length: Ms, mut wanted: Vec<Draw>) {
        for clip in &mut self.pieces {
            let Some(last) = clip.at(Ms::MAX) else { continue };
            match wanted.iter().position(|draw| draw.looks_like(&last)) {
                Some(same) => drop(wanted.remove(same)),
                None => drop(clip.fade_to(at, length, 0.0, Ease::In).end(at + length)),
            }
        }
        for draw in wanted {
            let alpha = draw.alpha;
            let actor = self.enter(at, draw.faded(0.0));
            self.clip(actor).fade_to(at, length, alpha, Ease::Out);
        }
    }

    pub fn cue(&mut self, at: Ms, cue: Cue) {
        self.cues.push((at, cue));
    }

    /// Sends a piece from the board to the counter of the goal with this label. Gives the time that it arrives.
    pub fn fly_to_goal(&mut self, at: Ms, goal: &'static str, from: crate::Point) -> Ms {
        const MILLIS: u16 = 520;
        self.cue(at, Cue::Event(StageEvent::Fly(crate::Flight { goal, from, millis: MILLIS.into() })));
        at + Ms::from(MILLIS)
    }

    pub fn sound(&mut self, at: Ms, sound: Sound) {
        self.sound_up(at, sound, 0);
    }

    /// A sound so many steps up the scale.
    pub fn sound_up(&mut self, at: Ms, sound: Sound, steps: u32) {
        self.cue(at, Cue::Event(StageEvent::Sound(sound, steps.try_into().unwrap_or(u8::MAX))));
    }

    pub fn vibrate(&mut self, at: Ms, vibration: Vibration) {
        self.cue(at, Cue::Event(StageEvent::Vibrate(vibration)));
    }

    pub fn shake(&mut self, at: Ms, cells: f32) {
        self.cue(at, Cue::Event(StageEvent::Shake(cells)));
    }

    pub fn burst(&mut self, at: Ms, burst: Burst) {
        self.cue(at, Cue::Burst(burst));
    }

    /// Tells a screen reader at once, as it has no picture to wait for.
    pub fn say(&mut self, words: String) {
        self.cue(0.0, Cue::Event(StageEvent::Say(words)));
    }

    /// Keeps the board from counting as settled before this time.
    pub fn hold_until(&mut self, at: Ms) {
        self.least_length = self.least_length.max(at);
    }

    /// When the pieces have come to rest and the last point has been counted.
    pub fn length(&self) -> Ms {
        let counted = self.cues.iter().filter(|(_, cue)| matches!(cue, Cue::Score(_) | Cue::Goal(..)));
        self.pieces.iter().map(Clip::last_change).chain(counted.map(|(at, _)| *at)).fold(self.least_length, Ms::max)
    }

    pub fn pieces(&self) -> &[Clip] {
        &self.pieces
    }

    pub fn effects(&self) -> &[Clip] {
        &self.effects
    }

    pub fn cues(&self) -> &[(Ms, Cue)] {
        &self.cues
    }
}
