//! What the player does, and a scene's immediate answer.

use tilefair_sound::Sound;

use crate::{Point, StageEvent, Vibration};

/// Tells one finger or mouse from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PointerId(pub i32);

/// A scene sees one pointer at a time: each `Press` is followed by its own `Drag`s, then `Release` or `Cancel`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Hover(Point),
    /// The mouse has left, or a finger has lifted.
    Leave,
    Press {
        at: Point,
        by_touch: bool,
    },
    Drag(Point),
    Release(Point),
    /// Drop whatever is being held, pressed or aimed: the pointer was lost, the game was paused, or a move was undone.
    Cancel,
    /// `repeated` is set when the key is only being held down.
    KeyDown {
        key: Key,
        repeated: bool,
    },
    KeyUp(Key),
    /// How hard the arrow that is down is pushed, from 0 to 1, if it is a gamepad's stick. A key is pushed all the way.
    Tilt(f32),
    Tool(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    /// Space or Enter.
    Act,
    /// A letter in lower case, or a digit.
    Character(char),
}

impl Key {
    /// Takes the next of whatever a game deals or offers: a piece, a bubble, a power-up. A gamepad has a button for it.
    pub const NEXT: Key = Key::Character('n');

    /// Columns right and rows down, for an arrow.
    pub fn step(self) -> Option<(i8, i8)> {
        match self {
            Key::Left => Some((-1, 0)),
            Key::Right => Some((1, 0)),
            Key::Up => Some((0, -1)),
            Key::Down => Some((0, 1)),
            Key::Act | Key::Character(_) => None,
        }
    }
}

/// Collects a scene's answer to one input.
#[derive(Debug)]
pub struct Reply<M> {
    /// The time of the input, on the clock of [`FrameTime::now`](crate::FrameTime::now).
    pub now: f64,
    pub(crate) attempt: Option<M>,
    pub(crate) events: Vec<StageEvent>,
}

impl<M> Reply<M> {
    pub(crate) fn at(now: f64) -> Reply<M> {
        Reply { now, attempt: None, events: Vec::new() }
    }

    /// Puts a move to the rules, which answer through the scene's `animate` or `refuse`.
    pub fn play(&mut self, attempt: M) {
        self.attempt = Some(attempt);
    }

    pub fn sound(&mut self, sound: Sound) {
        self.events.push(StageEvent::Sound(sound, 0));
    }

    pub fn vibrate(&mut self, vibration: Vibration) {
        self.events.push(StageEvent::Vibrate(vibration));
    }

    /// Tells a screen reader.
    pub fn say(&mut self, words: String) {
        self.events.push(StageEvent::Say(words));
    }
}
