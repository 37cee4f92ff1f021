//! Pointing at a group, popping it, and aiming a power-up.

use crate::rules::{Move, Power, Stars};
use crate::sound;
use crate::text;
use tilefair_core::Cell;
use tilefair_scene::text as board;

use super::{obstacles, picture};
use tilefair_scene::common::{Cursor, flourish, words};
use tilefair_scene::timeline::Ease;
use tilefair_scene::{Draw, FrameTime, Ink, Input, Key, Layer, Point, Rect, Reply, Rgba, Vibration};

/// How long a lit group takes to swell.
const SWELL: f64 = 140.0;

pub(super) struct Controls {
    cursor: Cursor,
    pointed: Option<Cell>,
    /// When the cell in focus last changed to another group.
    lit_since: f64,
    armed: Option<Power>,
}

impl Controls {
    pub(super) fn new(game: &Stars) -> Controls {
        Controls { cursor: Cursor::new(game.size()), pointed: None, lit_since: 0.0, armed: None }
    }

    pub(super) fn armed(&self) -> Option<Power> {
        self.armed
    }

    fn focus(&self) -> Option<Cell> {
        self.cursor.cell().or(self.pointed)
    }

    pub(super) fn input(&mut self, game: &Stars, input: Input, reply: &mut Reply<Move>) {
        let group = |controls: &Controls| controls.focus().and_then(|cell| game.group_at(cell));
        let lit = group(self);
        match input {
            Input::Hover(at) | Input::Drag(at) => self.point(game, at),
            Input::Press { at, .. } => {
                self.point(game, at);
                if group(self).is_some() {
                    reply.sound(sound::SELECT);
                    reply.vibrate(Vibration::PickUp);
                }
            }
            Input::Release(at) => self.act(at.cell_in(game.size()), reply),
            Input::Leave => self.pointed = None,
            Input::Cancel => (self.pointed, self.armed) = (None, None),
            Input::KeyDown { key: Key::Act, repeated: false } if self.cursor.cell().is_some() => {
                self.act(self.cursor.cell(), reply);
            }
            Input::KeyDown { key: Key::NEXT, repeated: false } => self.arm_next(game, reply),
            Input::KeyDown { key: Key::Character(_), .. } | Input::KeyUp(_) | Input::Tilt(_) => {}
            Input::KeyDown { key, .. } => reply.say(describe(game, self.cursor.press(key))),
            Input::Tool(place) => self.pick(game, Power::ALL.get(place).copied(), reply),
        }
        if group(self) != lit {
            self.lit_since = reply.now;
        }
    }

    fn point(&mut self, game: &Stars, at: Point) {
        self.cursor.follow_pointer(at);
        self.pointed = at.cell_in(game.size());
    }

    fn act(&mut self, cell: Option<Cell>, reply: &mut Reply<Move>) {
        let Some(cell) = cell else { return };
        reply.play(match self.armed.take() {
            Some(Power::Bomb) => Move::Bomb(cell),
            Some(Power::ColourBomb) => Move::ColourBomb(cell),
            Some(Power::Shuffle) => Move::Shuffle,
            None => Move::Pop(cell),
        });
    }

    fn pick(&mut self, game: &Stars, power: Option<Power>, reply: &mut Reply<Move>) {
        let was_armed = self.armed.take();
        match power.filter(|&power| game.can_use(power)) {
            Some(Power::Shuffle) => reply.play(Move::Shuffle),
            Some(power) if was_armed != Some(power) => {
                self.armed = Some(power);
                reply.say(prompt(power));
            }
            _ => {}
        }
    }

    /// Each that can be used in turn, and then none. Even a shuffle waits for a press, so that passing it spends nothing.
    fn arm_next(&mut self, game: &Stars, reply: &mut Reply<Move>) {
        let passed = Power::ALL.iter().position(|&power| Some(power) == self.armed).map_or(0, |place| place + 1);
        self.armed = Power::ALL.into_iter().skip(passed).find(|&power| game.can_use(power));
        if let Some(power) = self.armed {
            self.cursor.press(Key::NEXT);
            reply.say(prompt(power));
        }
    }

    /// Lights what a tap would remove, and shows what it would score.
    pub(super) fn decorate(&self, game: &Stars, moment: FrameTime, frame: &mut Vec<Draw>) -> bool {
        frame.extend(self.cursor.draw());
        let bounds = Rect::of(game.size());
        let size = flourish::lettering(bounds);
        if let Some(power) = self.armed {
            frame.push(Draw::shaded(bounds, 0.2, [Rgba(0xffb0_2030); 2], Rgba(0xffd5_2eff)).on(Layer::Marks));
            let words = prompt(power);
            frame.push(Draw::text(&words, Point::new(bounds.centre().x, 0.6 * size), 0.55 * size, Ink::Gold));
        }
        let Some((cells, points, tone)) =
            self.focus().filter(|_| moment.at_rest).and_then(|cell| self.preview(game, cell))
        else {
            return false;
        };
        let grown = ((moment.now - self.lit_since) / SWELL) as f32;
        for star in frame.iter_mut().filter(|draw| draw.cell.is_some_and(|cell| cells.binary_search(&cell).is_ok())) {
            (star.scale, star.layer) = (Point::both(1.04 + 0.08 * Ease::Back.at(grown)), Layer::Held);
        }
        let top = cells.first().map_or(Point::ZERO, |&cell| Point::centre_of(cell));
        frame.push(Draw::patch(cells.iter().copied(), 0.03, 0.3, Rgba(0xffff_ffd0)));
        frame.push(Draw::patch(cells, -0.02, 0.26, tone.with_alpha(0xb0)));
        let above = Point::new(bounds.grown(-size).nearest(top).x, (top.y - 0.5 - 0.4 * size).max(0.2));
        frame.push(Draw::text(&words::signed(points), above, 0.62 * size, Ink::White));
        grown < 1.0
    }

    fn preview(&self, game: &Stars, cell: Cell) -> Option<(Vec<Cell>, i64, Rgba)> {
        match self.armed {
            Some(Power::Shuffle) => None,
            Some(power) => Some((reached(game, power, cell), game.reach(power, cell)?.points, Rgba(0xff8f_1fff))),
            None => game.group_at(cell).map(|group| (group.cells, group.points, Rgba::of(group.colour))),
        }
    }
}

fn prompt(armed: Power) -> String {
    let name = picture::power_name(armed);
    if armed == Power::Shuffle { name.to_owned() } else { text::aim(name) }
}

/// The cells of the pieces that a power-up would remove.
pub(super) fn reached(game: &Stars, power: Power, cell: Cell) -> Vec<Cell> {
    game.reach(power, cell).into_iter().flat_map(|reach| reach.pieces).map(|placed| placed.cell).collect()
}

fn describe(game: &Stars, cell: Cell) -> String {
    let contents = match (game.group_at(cell), game.piece_at(cell)) {
        (Some(group), _) => text::group(
            words::colour(group.colour),
            group.cells.len(),
            text::worth(tilefair_text::number(group.points)),
        ),
        (None, Some(piece)) => obstacles::describe(piece),
        (None, None) => board::empty().to_owned(),
    };
    board::cell(cell, contents)
}
