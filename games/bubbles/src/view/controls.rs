//! Aiming, firing and swapping.

use crate::rules::{Angle, Bubbles, Move};
use crate::text;
use tilefair_core::Game;
use tilefair_scene::text as board;

use super::aim::{self, Aim};
use super::{field, guide, picture, speech};
use tilefair_scene::common::flourish;
use tilefair_scene::{Choice, DisplayOptions, Draw, FrameTime, Ink, Input, Key, Point, Reply, Shape, Vibration};

pub(super) fn guide() -> Choice {
    Choice {
        id: "bubbles-guide",
        label: text::guide(),
        values: vec![("on", board::on(), None), ("off", board::off(), None)],
    }
}

pub(super) fn fire_button() -> Choice {
    Choice {
        id: "bubbles-fire-button",
        label: text::fire_button(),
        values: vec![("off", board::off(), None), ("on", board::on(), None)],
    }
}

const SWAP_TOOL: usize = 0;
pub(super) const FIRE_TOOL: usize = 1;

/// How far from the next bubble a tap still swaps.
const CRADLE_REACH: f32 = 0.8;
/// So near the pivot, a tremble of the finger would swing the launcher from side to side.
const DEAD_ZONE: f32 = 0.5;

/// What a pointer that is down is doing.
#[derive(Clone, Copy, PartialEq)]
enum Grip {
    /// It came down on the next bubble, and has not aimed.
    Cradle,
    /// It came down below the launcher, and has not aimed.
    Idle,
    Aiming,
    /// It has aimed, and gone back below the launcher.
    Withdrawn,
}

pub(super) struct Controls {
    aim: Aim,
    /// With the angle to go back to if it is cancelled.
    grip: Option<(Grip, Angle)>,
    /// Whether a pointer or the keys are choosing a shot.
    sighting: bool,
    has_guide: bool,
    has_fire_button: bool,
    is_left_handed: bool,
}

impl Controls {
    pub(super) fn new(game: &Bubbles, options: &DisplayOptions) -> Controls {
        let aim = Aim::new(game.max_angle());
        let mut controls = Controls {
            aim,
            grip: None,
            sighting: false,
            has_guide: true,
            has_fire_button: false,
            is_left_handed: false,
        };
        controls.restyle(options);
        controls
    }

    pub(super) fn restyle(&mut self, options: &DisplayOptions) {
        self.has_guide = options.picked(&guide()) == 0;
        self.has_fire_button = options.picked(&fire_button()) == 1;
        self.is_left_handed = options.is_left_handed();
    }

    pub(super) fn cradle(&self, game: &Bubbles) -> Point {
        field::cradle(game.layout(), self.is_left_handed)
    }

    fn is_on_cradle(&self, game: &Bubbles, at: Point) -> bool {
        (at - self.cradle(game)).length() < CRADLE_REACH
    }

    pub(super) fn has_fire_button(&self) -> bool {
        self.has_fire_button
    }

    /// Points along a shot, which may be a replayed one, and gives how many radians clockwise of it the launcher was.
    pub(super) fn follow_shot(&mut self, shot: Angle) -> f32 {
        let Some(was) = self.aim.resting() else { return 0.0 };
        self.aim.point(shot);
        field::radians(was) - field::radians(shot)
    }

    pub(super) fn input(&mut self, game: &Bubbles, input: Input, reply: &mut Reply<Move>) {
        match input {
            Input::Hover(at) => self.sighting = self.point_at(game, at),
            Input::Leave => self.sighting = false,
            Input::Press { at, .. } => self.press(game, at, reply),
            Input::Drag(at) => self.drag(game, at),
            Input::Release(at) => self.release(game, at, reply),
            Input::Cancel => {
                let back = self.grip.take().map_or(self.aim.at(reply.now), |(_, began)| began);
                self.aim.point(back);
                self.sighting = false;
            }
            Input::KeyDown { key, repeated: false } => self.key_down(game, key, reply),
            Input::KeyUp(key) if aim::step_of(key).is_some() => {
                self.aim.release(key, reply.now);
                reply.say(speech::aim(game, self.aim.at(reply.now)));
            }
            Input::Tilt(strength) => self.aim.tilt(strength, reply.now),
            Input::Tool(SWAP_TOOL) => reply.play(Move::Swap),
            Input::Tool(FIRE_TOOL) if self.has_fire_button => self.fire(reply),
            Input::KeyDown { .. } | Input::KeyUp(_) | Input::Tool(_) => {}
        }
    }

    /// Turns towards a place, if it is one that can be aimed at.
    fn point_at(&mut self, game: &Bubbles, at: Point) -> bool {
        let direction = at - field::pivot(game.layout());
        let aims = direction.y < 0.0 && direction.length() > DEAD_ZONE && !self.is_on_cradle(game, at);
        if aims {
            self.aim.point(field::angle_of(direction));
        }
        aims
    }

    fn press(&mut self, game: &Bubbles, at: Point, reply: &mut Reply<Move>) {
        let grip = if self.is_on_cradle(game, at) { Grip::Cradle } else { Grip::Idle };
        self.grip = Some((grip, self.aim.at(reply.now)));
        self.drag(game, at);
        if self.sighting || grip == Grip::Cradle {
            reply.vibrate(Vibration::PickUp);
        }
    }

    fn drag(&mut self, game: &Bubbles, at: Point) {
        let Some((grip, began)) = self.grip else { return };
        self.sighting = self.point_at(game, at);
        if self.sighting {
            self.grip = Some((Grip::Aiming, began));
        } else if grip == Grip::Aiming {
            self.grip = Some((Grip::Withdrawn, began));
            self.aim.point(began);
        }
    }

    fn release(&mut self, game: &Bubbles, at: Point, reply: &mut Reply<Move>) {
        self.drag(game, at);
        match self.grip.take() {
            Some((Grip::Aiming, _)) if !self.has_fire_button => self.fire(reply),
            Some((Grip::Cradle, _)) if self.is_on_cradle(game, at) => reply.play(Move::Swap),
            _ => {}
        }
    }

    fn key_down(&mut self, game: &Bubbles, key: Key, reply: &mut Reply<Move>) {
        match key {
            Key::Act => self.fire(reply),
            Key::NEXT => reply.play(Move::Swap),
            Key::Up => {
                self.aim.point(Angle::UP);
                reply.say(speech::aim(game, Angle::UP));
            }
            _ if aim::step_of(key).is_some() => self.aim.press(key, reply.now),
            _ => return,
        }
        self.sighting = true;
    }

    fn fire(&self, reply: &mut Reply<Move>) {
        reply.play(Move::Shoot(self.aim.at(reply.now)));
    }

    /// Turns the barrel and adds the guide.
    pub(super) fn decorate(&self, game: &Bubbles, moment: FrameTime, frame: &mut Vec<Draw>) -> bool {
        let angle = self.aim.at(moment.now);
        for barrel in frame.iter_mut().filter(|draw| draw.shape == Shape::Sprite(picture::BARREL)) {
            barrel.turn += field::radians(angle);
        }
        if game.status().has_ended() {
            return false;
        }
        let (grip, turning) = (self.grip.map(|(grip, _)| grip), self.aim.is_turning(moment.now));
        if grip == Some(Grip::Withdrawn) {
            let (layout, above) = (game.layout(), Point::new(0.0, field::MUZZLE + 0.5));
            let height = 0.48 * flourish::lettering(field::well(game));
            frame.push(Draw::text(text::let_go(), field::pivot(layout) - above, height, Ink::White));
        } else if self.has_guide && moment.at_rest && (self.sighting || self.has_fire_button) {
            frame.extend(guide::whole(game, &game.flight(angle)));
        } else if self.has_guide && (grip == Some(Grip::Aiming) || turning) {
            frame.extend(guide::faint(game, &game.flight(angle)));
        }
        turning
    }
}
