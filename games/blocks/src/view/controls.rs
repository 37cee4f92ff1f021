//! Dragging, tap-then-tap and keys, and the glide of a piece between them.

use crate::rules::{Blocks, Move, Refusal, SIZE, Slot};
use crate::sound;
use crate::text;

use super::grip::{self, Drag, Grip, Hold};
use super::speech;
use super::tray::{Perch, Tray};
use tilefair_scene::timeline::Ease;
use tilefair_scene::{Input, Key, Point, Rect, Reply, Vibration};

const PICK_UP_TIME: f64 = 130.0;
const FLY_BACK_TIME: f64 = 260.0;

/// How far a piece trails where it should be. The gap closes with time, so that no change of grip makes it jump.
#[derive(Clone, Copy, Default)]
struct Glide {
    gap: Perch,
    until: f64,
    length: f64,
}

pub(super) struct Controls {
    pub(super) tray: Tray,
    /// Whether the next drag is expected from a finger, as the last was.
    pub(super) by_touch: bool,
    grip: Option<Grip>,
    glides: [Glide; 3],
    /// Where the piece was when it was last put to the rules.
    released: Option<Perch>,
    /// Where the keys last had a piece, near which the next one starts.
    steered_to: Point,
}

impl Controls {
    pub(super) fn new(by_touch: bool) -> Controls {
        let steered_to = Rect::of(SIZE).centre();
        Controls { tray: Tray::Below, by_touch, grip: None, glides: Default::default(), released: None, steered_to }
    }

    pub(super) fn lay_out(&mut self, tray: Tray) {
        if std::mem::replace(&mut self.tray, tray) != tray {
            self.drop_everything();
        }
    }

    pub(super) fn grip(&self) -> Option<Grip> {
        self.grip
    }

    pub(super) fn is_gliding(&self, slot: Slot, now: f64) -> bool {
        now < self.glides[slot.index()].until
    }

    /// Where a slot's piece is drawn.
    pub(super) fn shown(&self, slot: Slot, now: f64) -> Perch {
        let (target, Glide { gap, until, length }) = (self.target(slot), self.glides[slot.index()]);
        let left = if now < until { 1.0 - Ease::Out.at(1.0 - ((until - now) / length) as f32) } else { 0.0 };
        Perch { centre: target.centre + gap.centre * left, scale: target.scale + gap.scale * left }
    }

    /// Gives up a piece that the rules have placed, and says where it starts from.
    pub(super) fn hand_over(&mut self, slot: Slot) -> Perch {
        (self.grip, self.glides[slot.index()]) = (None, Glide::default());
        self.released.take().unwrap_or(self.tray.perch(slot))
    }

    /// Forgets a release that placed nothing.
    pub(super) fn take_back(&mut self) {
        self.released = None;
    }

    pub(super) fn drop_everything(&mut self) {
        *self = Controls { tray: self.tray, ..Controls::new(self.by_touch) };
    }

    fn target(&self, slot: Slot) -> Perch {
        self.grip.filter(|grip| grip.slot == slot).map_or(self.tray.perch(slot), |grip| grip.perch(self.tray))
    }

    fn regrip(&mut self, grip: Option<Grip>, now: f64) {
        let shown = Slot::ALL.map(|slot| self.shown(slot, now));
        let old = std::mem::replace(&mut self.grip, grip);
        for (changed, length) in [(old, FLY_BACK_TIME), (grip, PICK_UP_TIME)] {
            let Some(Grip { slot, .. }) = changed else { continue };
            let (from, to) = (shown[slot.index()], self.target(slot));
            let gap = Perch { centre: from.centre - to.centre, scale: from.scale - to.scale };
            self.glides[slot.index()] = Glide { gap, until: now + length, length };
        }
    }

    pub(super) fn input(&mut self, game: &Blocks, input: Input, reply: &mut Reply<Move>) {
        match input {
            Input::Press { at, by_touch } => self.press(game, at, by_touch, reply),
            Input::Hover(at) | Input::Drag(at) => self.point(game, at),
            Input::Release(at) => {
                self.point(game, at);
                self.release(reply);
            }
            Input::Leave => {
                if let Some(Grip { hold: Hold::Tapped(corner), .. }) = &mut self.grip {
                    *corner = None;
                }
            }
            Input::Cancel => self.regrip(None, reply.now),
            Input::KeyDown { key, repeated } if !repeated || key.step().is_some() => self.key(game, key, reply),
            Input::KeyDown { .. } | Input::KeyUp(_) | Input::Tilt(_) | Input::Tool(_) => {}
        }
    }

    fn press(&mut self, game: &Blocks, at: Point, by_touch: bool, reply: &mut Reply<Move>) {
        self.by_touch = by_touch;
        if let Some((slot, pose)) = self.tray.slot_at(at).and_then(|slot| Some((slot, game.hand().get(slot)?))) {
            let was_chosen = self.grip.is_some_and(|grip| grip.slot == slot);
            let drag = Drag::begin(self.tray, slot, pose, at, by_touch).again(was_chosen);
            self.pick_up(Grip { slot, pose, hold: Hold::Dragged(drag) }, reply);
        } else {
            let chosen = self.grip.and_then(|grip| Some(grip.with(Hold::Tapped(Some(grip.corner_under(game, at)?)))));
            self.regrip(chosen, reply.now);
        }
    }

    fn pick_up(&mut self, grip: Grip, reply: &mut Reply<Move>) {
        self.regrip(Some(grip), reply.now);
        reply.sound(sound::PICK_UP);
        reply.vibrate(Vibration::PickUp);
    }

    fn point(&mut self, game: &Blocks, at: Point) {
        self.grip = self.grip.map(|grip| match grip.hold {
            Hold::Dragged(drag) => grip.with(Hold::Dragged(drag.moved_to(at))),
            Hold::Tapped(_) => grip.with(Hold::Tapped(grip.corner_under(game, at))),
            Hold::Steered(_) => grip,
        });
    }

    fn release(&mut self, reply: &mut Reply<Move>) {
        let Some(grip) = self.grip else { return };
        match grip.hold {
            Hold::Dragged(drag) if drag.is_tap() && drag.was_chosen => self.regrip(None, reply.now),
            Hold::Dragged(drag) if drag.is_tap() => {
                self.regrip(Some(grip.with(Hold::Tapped(None))), reply.now);
                reply.say(speech::piece(grip.slot, grip.pose));
            }
            Hold::Dragged(_) => {
                if grip.aim().is_none() {
                    reply.sound(sound::BAD_DROP);
                    reply.say(speech::refusal(Refusal::OffBoard));
                }
                self.offer(grip, reply);
                self.regrip(None, reply.now);
            }
            Hold::Tapped(_) => self.offer(grip, reply),
            Hold::Steered(_) => {}
        }
    }

    fn offer(&mut self, grip: Grip, reply: &mut Reply<Move>) {
        if let Some(placement) = grip.aim() {
            self.released = Some(self.shown(grip.slot, reply.now));
            reply.play(Move::Place(placement));
        }
    }

    fn key(&mut self, game: &Blocks, key: Key, reply: &mut Reply<Move>) {
        let held = self.grip.map(|grip| grip.slot);
        match (key, self.grip) {
            (_, Some(Grip { hold: Hold::Dragged(_), .. })) => {}
            (Key::NEXT, _) => {
                let later = game.hand().pieces().find(|&(slot, _)| Some(slot) > held);
                self.choose(game, later.or(game.hand().pieces().next()).map(|(slot, _)| slot), reply);
            }
            (Key::Character(digit), _) => {
                let numbered = Slot::ALL.into_iter().zip('1'..).find(|&(_, number)| number == digit);
                self.choose(game, numbered.map(|(slot, _)| slot), reply);
            }
            (_, Some(grip @ Grip { hold: Hold::Steered(corner), .. })) => match key.step() {
                Some((right, down)) => {
                    let next = SIZE.step(corner, right, down).filter(|&next| grip.pose.corners().contains(next));
                    let grip = grip.with(Hold::Steered(next.unwrap_or(corner)));
                    self.regrip(Some(grip), reply.now);
                    self.steered_to = grip.perch(self.tray).centre;
                    reply.say(speech::aim(game, grip));
                }
                None => self.offer(grip, reply),
            },
            _ => {
                let first_that_fits = Slot::ALL.into_iter().find(|&slot| !game.spots(slot).is_empty());
                self.choose(game, held.or(first_that_fits), reply);
            }
        }
    }

    /// Brings a piece over the board, to a place where it fits if there is one.
    fn choose(&mut self, game: &Blocks, slot: Option<Slot>, reply: &mut Reply<Move>) {
        let Some(slot) = slot else { return };
        let Some(pose) = game.hand().get(slot) else { return reply.say(speech::refusal(Refusal::SlotUsed(slot))) };
        let fits = !game.spots(slot).is_empty();
        let corners = if fits { game.spots(slot) } else { pose.corners() };
        let Some(corner) = grip::nearest(pose, corners.iter(), self.steered_to) else { return };
        let grip = Grip { slot, pose, hold: Hold::Steered(corner) };
        self.pick_up(grip, reply);
        reply.say(speech::piece(slot, pose));
        reply.say(if fits { speech::aim(game, grip) } else { text::fits_nowhere().to_owned() });
    }
}
