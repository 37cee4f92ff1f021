//! Bubbles' events as motion.

mod boosters;
mod clearing;
mod covers;
mod ending;
mod launcher;
mod pressure;
mod tall;

use std::collections::BTreeMap;

use crate::rules::{Bubbles, Event, Layout, Move};
use tilefair_core::{Cell, Game};
use tilefair_lazy::lazy;
use tilefair_scene::common::words::scored;
use tilefair_session::Turn;

pub(super) use self::pressure::inflate;
pub(super) use self::tall::tour;
use super::{field, picture};
use tilefair_scene::common::flourish;
use tilefair_scene::common::words::Praise;
use tilefair_scene::timeline::{Actor, Ms, Timeline};
use tilefair_scene::{Ink, Point, Rect};

/// A shot that takes this many bubbles off the board is praised.
const BIG_SHOT: usize = 8;

/// The pieces of one bubble on the board.
#[derive(Clone, Copy)]
struct Hanging {
    bubble: Actor,
    cover: Option<Actor>,
}

impl Hanging {
    fn bare(bubble: Actor) -> Hanging {
        Hanging { bubble, cover: None }
    }

    fn parts(self) -> impl Iterator<Item = Actor> {
        std::iter::once(self.bubble).chain(self.cover)
    }
}

struct Director<'a> {
    timeline: Timeline,
    turn: &'a Turn<Bubbles>,
    /// The grid as the events so far have left it.
    layout: Layout,
    well: Rect,
    cradle: Point,
    /// When the next event may start.
    now: Ms,
    /// How far the barrel leans for this move, in radians.
    lean: f32,
    /// Where the shot came to rest.
    impact: Point,
    /// When the last pop or drop began to take its bubbles away.
    emptied: Ms,
    /// The bubbles that are in the picture at any time in the move.
    hanging: BTreeMap<Cell, Hanging>,
    /// The parts of [`picture::machinery`], until they are sent to their new places.
    machinery: Vec<Actor>,
    barrel: Actor,
    /// The bubble in the launcher and the one in the cradle, as far as there are any.
    loaded: Option<Actor>,
    next: Option<Actor>,
}

/// The whole of a move. The barrel starts `swing` radians clockwise of its shot.
#[lazy(bubbles, animation)]
pub(super) fn turn(turn: &Turn<Bubbles>, swing: f32, cradle: Point, praise: &mut Praise) -> Timeline {
    let mut director = Director::new(turn, cradle);
    director.swing(swing);
    turn.events.iter().for_each(|event| director.show(event));
    director.move_rig(director.now);
    if matches!(turn.made, Move::Shoot(_)) && !turn.after.status().has_ended() {
        director.praise(praise);
        director.warn();
    }
    let points: u32 = turn.events.iter().map(Event::points).sum();
    if points > 0 {
        director.timeline.say(scored(points.into(), turn.after.score().unwrap_or(0)));
    }
    director.timeline
}

impl Director<'_> {
    /// Brings on the pieces of the board before the move, keeping hold of those that have no cell to be found by.
    fn new(turn: &Turn<Bubbles>, cradle: Point) -> Director<'_> {
        let (game, layout, mut timeline) = (&turn.before, turn.before.layout(), Timeline::default());
        let mut enter = |draw| timeline.enter(0.0, draw);
        let machinery = picture::machinery(game).into_iter().map(&mut enter).collect();
        let mut hanging = BTreeMap::new();
        for each in game.bubbles().into_iter().filter(|(cell, _)| cell.row >= picture::first_row(turn.after.layout())) {
            let mut parts = picture::hanging(game, each).map(&mut enter);
            hanging.extend(parts.next().map(|bubble| (each.0, Hanging { bubble, cover: parts.next() })));
        }
        let [_, _, barrel] = picture::launcher(layout, cradle).map(&mut enter);
        let loaded = Some(enter(picture::shot(game.loaded(), field::pivot(layout))));
        let next = Some(enter(picture::waiting(game.next(), cradle)));
        let lean = if let Move::Shoot(angle) = turn.made { field::radians(angle) } else { 0.0 };
        let (well, impact) = (field::well(game), field::pivot(layout));
        Director {
            timeline,
            turn,
            layout,
            well,
            cradle,
            now: 0.0,
            lean,
            impact,
            emptied: 0.0,
            hanging,
            machinery,
            barrel,
            loaded,
            next,
        }
    }

    fn show(&mut self, event: &Event) {
        match event {
            Event::Swapped { loaded, next } => self.swap(*loaded, *next),
            Event::Boosted(booster) => self.boost(*booster),
            Event::Transformed { loaded } => self.transform(*loaded),
            Event::Flew { shot, flight } => self.fire(*shot, flight),
            Event::Popped { cause, origin, bubbles, points } => self.pop(*cause, *origin, bubbles, *points),
            Event::Dropped { bubbles, points } => self.drop(bubbles, *points),
            Event::Opened { cells } => self.open_cages(cells),
            Event::Freed { cells, points } => self.free_fireflies(cells, *points),
            Event::Turned { chameleons } => self.turn_chameleons(chameleons),
            Event::ViewRaised { layout } => self.raise_view(*layout),
            Event::RainbowEarned => self.earn_rainbow(),
            Event::Cleared { spare_shots, points } => self.celebrate(*spare_shots, *points),
            Event::Refilled { swept, layout, bubbles } => self.refill(swept, *layout, bubbles),
            Event::RowPushed { layout, row } => self.push_row(*layout, row),
            Event::CeilingLowered { layout } => self.lower_ceiling(*layout),
            Event::Recoloured { to, .. } => self.recolour(*to),
            Event::Reloaded { loaded, next } => self.reload(*loaded, *next),
            Event::Ended(status) => self.end(*status),
        }
    }

    /// What happens above a tall board's view makes no show, as effects are not cut off at the frame.
    fn is_in_view(&self, cell: Cell) -> bool {
        cell.row >= picture::first_row(self.layout)
    }

    fn score(&mut self, at: Ms, points: u32, place: Point, ink: Ink) {
        flourish::score(&mut self.timeline, at, points.into(), place, ink, self.well);
    }

    /// Praises a big shot, unless the board that it cleared has a banner of its own.
    fn praise(&mut self, praise: &mut Praise) {
        let mut removed = 0;
        for event in &self.turn.events {
            match event {
                Event::Popped { bubbles, .. } | Event::Dropped { bubbles, .. } => removed += bubbles.len(),
                Event::Cleared { .. } => return,
                _ => {}
            }
        }
        if let Some(extra) = removed.checked_sub(BIG_SHOT) {
            let area = Rect::new(self.well.min + Point::new(0.0, 2.5), self.well.size());
            let start = (self.now - 150.0).max(0.0);
            flourish::banner(&mut self.timeline, start, area, praise.word(extra / 4), Ink::White, None);
        }
    }
}
