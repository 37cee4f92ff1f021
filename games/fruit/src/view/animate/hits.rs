//! How each cell reacts when it is touched, and the rewards that follow.

use crate::rules::{Cause, Goal, Group, Hit, Made, Obstacle, Piece, Taken, Wave, Wear};
use crate::sound;
use tilefair_core::{Cell, Colour, CompactSort};
use tilefair_sound::Sound;

use super::{Contacts, Director};
use crate::view::obstacles::{Removal, view_of};
use crate::view::{picture, words};
use tilefair_scene::common::flourish;
use tilefair_scene::timeline::{Burst, Cue, Ease, Ms};
use tilefair_scene::{Draw, Ink, Layer, Point, Sprite, Vibration};

const POP: Ms = 220.0;
/// How long matched fruit take to gather into their power.
const GATHER: Ms = 170.0;
/// The delay for each cell between a group's heart and its fruit.
const RIPPLE: Ms = 26.0;
/// A sound is not repeated within this time, so that a burst of many cells is one sound.
const ONE_SOUND: Ms = 90.0;

/// Where a group clears from: its power, or else its middle.
fn heart(group: &Group) -> Point {
    let middle = group.cells.get(group.cells.len() / 2).copied();
    group.made.map(|made| made.cell).or(middle).map_or(Point::ZERO, Point::centre_of)
}

impl Director<'_> {
    /// Lands a wave's hits. Its matches clear from `start`, unless a blast is there first.
    pub(super) fn clear(&mut self, wave: &Wave, start: Ms, mut contacts: Contacts) {
        self.touch_matches(wave, start, &mut contacts);
        let mut hits: Vec<(Ms, &Hit)> =
            wave.hits.iter().map(|hit| (contacts.at(hit.cell).unwrap_or(start), hit)).collect();
        hits.order_by(|one, other| one.0.total_cmp(&other.0));
        for &(at, hit) in &hits {
            self.react(wave, hit, at);
        }
        if !wave.groups.is_empty() {
            self.timeline.sound_up(start, sound::MATCH, wave.number - 1);
            self.timeline.vibrate(start, Vibration::Clear);
        }
        self.reward(wave, &hits);
        self.now = hits.last().map_or(start, |&(at, _)| at) + 0.85 * POP * self.tempo;
        for &made in &wave.made {
            let is_from_chest = wave.opened.contains(&made.cell);
            let ready = hits.iter().rfind(|(_, hit)| is_from_chest && picture::home(hit.found, hit.cell) == made.cell);
            self.make(made, ready.map_or(start, |&(at, _)| at) + GATHER * self.tempo);
        }
    }

    fn touch_matches(&self, wave: &Wave, start: Ms, contacts: &mut Contacts) {
        for hit in &wave.hits {
            let (Cause::Group(place) | Cause::Beside(place)) = hit.cause else { continue };
            let group = &wave.groups[place];
            let gathers = group.made.is_some() && hit.cause == Cause::Group(place);
            let away = if gathers { 0.0 } else { (Point::centre_of(hit.cell) - heart(group)).length() };
            contacts.touch(hit.cell, start + RIPPLE * self.tempo * away);
        }
    }

    fn react(&mut self, wave: &Wave, hit: &Hit, at: Ms) {
        let crowd = wave.hits.len();
        match hit.took {
            Some(Taken::Piece(Piece::Fruit(colour))) => {
                let made = if let Cause::Group(place) = hit.cause { wave.groups[place].made } else { None };
                match made {
                    Some(made) => self.gather(hit.cell, made.cell, at),
                    None => self.squash(hit.cell, colour, at, crowd),
                }
                self.collect(Goal::Collect(colour), hit.cell, at);
            }
            Some(Taken::Layer(obstacle) | Taken::Piece(Piece::Obstacle(obstacle))) => {
                self.chip(hit, obstacle, at, crowd)
            }
            // A power has already been spent by its own blast.
            Some(Taken::Piece(Piece::Power(_))) | None => {}
        }
        if let Some(floor) = hit.floor {
            self.chip(hit, floor, at, crowd);
        }
    }

    fn gather(&mut self, cell: Cell, into: Cell, at: Ms) {
        let Some(actor) = self.timeline.take(Layer::Pieces, cell) else { return };
        let length = GATHER * self.tempo;
        let clip = self.timeline.clip(actor).lift(at, Layer::Held);
        clip.move_to(at, length, Point::centre_of(into), Ease::In).scale_to(at, length, 0.7, Ease::In).end(at + length);
    }

    fn squash(&mut self, cell: Cell, colour: Colour, at: Ms, crowd: usize) {
        let Some(actor) = self.timeline.take(Layer::Pieces, cell) else { return };
        let (length, centre) = (POP * self.tempo, Point::centre_of(cell));
        let bursts = at + 0.3 * length;
        let clip = self.timeline.clip(actor).lift(at, Layer::Held);
        clip.stretch_to(at, 0.3 * length, Point::new(1.3, 1.12), Ease::Out);
        clip.scale_to(bursts, 0.7 * length, 0.0, Ease::Out).end(at + length);
        if crowd <= 24 {
            flourish::bloom(
                self.timeline,
                bursts,
                280.0,
                Sprite::coloured("fruit-splash", colour),
                centre,
                [0.5, 1.15],
            );
        }
        let drops = (40 / crowd).clamp(1, 6) as u8;
        let juice = Burst::crumbs(Sprite::coloured("fruit-juice", colour), centre, drops);
        self.timeline.burst(bursts, Burst { size: 0.36, life: if crowd > 40 { 380.0 } else { 560.0 }, ..juice });
    }

    /// Whatever a goal still wants flies to its counter, and is counted as it arrives.
    fn collect(&mut self, goal: Goal, cell: Cell, at: Ms) {
        if !self.goals.iter().any(|progress| progress.goal == goal && progress.left > 0) {
            return;
        }
        let arrives = self.timeline.fly_to_goal(at, words::goal(goal), Point::centre_of(cell));
        self.advance(goal, 1, arrives);
        self.sound_once(arrives, sound::GOAL);
    }

    /// Takes one layer off an obstacle, leaving its next stage or nothing.
    fn chip(&mut self, hit: &Hit, obstacle: Obstacle, at: Ms, crowd: usize) {
        let (view, layer, length) = (view_of(obstacle), picture::layer_of(obstacle), POP * self.tempo);
        let crumbs = Burst::crumbs(Sprite::new(view.crumb), Point::centre_of(hit.cell), (48 / crowd).clamp(1, 6) as u8);
        self.timeline.burst(at, Burst { size: 0.5, ..crumbs });
        self.sound_once(at, view.hit_sound);
        let home = if layer == Layer::Pieces { picture::home(hit.found, hit.cell) } else { hit.cell };
        let Some(actor) = self.timeline.take(layer, home) else { return };
        let next = picture::sprite_on(layer, hit.left);
        if let Some(next) = next {
            let clip = self.timeline.clip(actor).become_(at, next).scale_to(at, length, 0.86, Ease::There);
            if layer != Layer::Floor {
                flourish::wiggle(clip, at, length);
            }
            self.timeline.put(layer, home, actor);
        } else {
            (view.removal)(self.timeline, Removal { actor, start: at, length });
        }
        if obstacle.spec().wear == Wear::YieldsPearl {
            self.collect(Goal::Pearls, hit.cell, at);
        } else if obstacle.spec().is_layered() || next.is_none() {
            self.collect(Goal::Clear(obstacle), home, at);
        }
    }

    fn make(&mut self, made: Made, at: Ms) {
        let centre = Point::centre_of(made.cell);
        let actor = self.timeline.enter(at, Draw::piece(picture::power(made.power), made.cell));
        let (clip, length) = (self.timeline.clip(actor), 260.0 * self.tempo);
        flourish::appear(clip, at, 0.4 * length);
        clip.scale_to(at, length, 1.5, Ease::There).lift(at, Layer::Top).lift(at + length, Layer::Pieces);
        flourish::bloom(self.timeline, at, 320.0, Sprite::new("fx-flash"), centre, [0.5, 1.3]);
        flourish::bloom(self.timeline, at, 360.0, Sprite::new("fx-ring"), centre, [0.3, 1.0]);
        self.timeline.burst(at, Burst::sparks(Sprite::coloured("fx-spark", Colour::Yellow), centre, 6));
        self.sound_once(at, sound::MAKE);
        self.now = self.now.max(at + 0.6 * length);
    }

    /// Shows the points of each match and each blast once the last of its cells has reacted.
    fn reward(&mut self, wave: &Wave, hits: &[(Ms, &Hit)]) {
        let groups = wave.groups.iter().enumerate().map(|(place, group)| {
            let above = Point::new(0.0, if group.made.is_some() { 0.8 } else { 0.0 });
            ([Cause::Group(place), Cause::Beside(place)], heart(group) - above, Ink::Of(group.colour))
        });
        let blasts = wave.blasts.iter().enumerate();
        let blasts = blasts.map(|(place, blast)| ([Cause::Blast(place); 2], Point::centre_of(blast.origin), Ink::Gold));
        for (at, hit) in hits.iter().filter(|(_, hit)| hit.cause == Cause::Landed) {
            self.score(*at, hit.points, Point::centre_of(hit.cell), Ink::Gold);
        }
        let middle = wave.boosted.get(wave.boosted.len() / 2);
        let booster = middle.map(|&cell| ([Cause::Booster; 2], Point::centre_of(cell), Ink::Gold));
        for (causes, place, ink) in groups.chain(booster).chain(blasts) {
            let own = hits.iter().filter(|(_, hit)| causes.contains(&hit.cause));
            let (last, points) = own.fold((0.0, 0), |(_, points), &(at, hit)| (at, points + hit.points));
            self.score(last + 0.3 * POP * self.tempo, points, place, ink);
        }
    }

    pub(super) fn score(&mut self, at: Ms, points: i64, place: Point, ink: Ink) {
        flourish::score(self.timeline, at, points, place, ink, self.bounds);
        self.advance(Goal::Score, points, at);
    }

    /// Moves a goal's counter, if the level has that goal and it has room to move.
    pub(super) fn advance(&mut self, goal: Goal, by: i64, at: Ms) -> bool {
        let Some(progress) = self.goals.iter_mut().find(|progress| progress.goal == goal) else { return false };
        let by = by.min(progress.left);
        progress.left -= by;
        if by != 0 {
            self.timeline.cue(at, Cue::Goal(words::goal(goal), by));
        }
        by != 0
    }

    pub(super) fn sound_once(&mut self, at: Ms, sound: Sound) {
        let same = Cue::Event(tilefair_scene::StageEvent::Sound(sound, 0));
        if !self.timeline.cues().iter().any(|(other, cue)| *cue == same && (at - other).abs() < ONE_SOUND) {
            self.timeline.cue(at, same);
        }
    }
}
