//! Stars' events as motion.

use crate::rules::{Booster, Ending, Event, Piece, Placed, Power, Shift, Stars};
use crate::sound;
use crate::text;
use tilefair_core::{Cell, Colour, Game, Status};
use tilefair_lazy::lazy;
use tilefair_scene::text as board;
use tilefair_session::Turn;
use tilefair_sound::Sound;

use super::picture::{self, Style};
use super::{obstacles, score_to_reach};
use tilefair_scene::common::boosters::{strike, sweep};
use tilefair_scene::common::flourish::{self, POP_TIME};
use tilefair_scene::common::words::{self, Praise};
use tilefair_scene::timeline::{Burst, Clip, Cue, Ease, Ms, Timeline};
use tilefair_scene::{Draw, Ink, Layer, Point, Rect, Sprite, Vibration};

/// A pop of this many shakes the board and is praised.
const BIG_POP: usize = 8;
/// However large a group, its last star starts to go within this time of its first.
const RIPPLE: Ms = 120.0;

struct Director<'a> {
    timeline: &'a mut Timeline,
    style: Style,
    game: &'a Stars,
    bounds: Rect,
    /// When the next event may start.
    now: Ms,
    /// When the last moon lands, before which no column closes.
    landed: Ms,
    origin: Point,
    /// The score so far in this move, and the one that it must reach.
    score: i64,
    target: Option<i64>,
}

#[lazy(stars, animation)]
pub(super) fn turn(turn: &Turn<Stars>, style: Style, praise: &mut Praise, timeline: &mut Timeline) {
    let bounds = Rect::of(turn.after.size());
    let (score, target) = (turn.before.score().unwrap_or(0), score_to_reach(&turn.before));
    let mut director = Director {
        timeline,
        style,
        game: &turn.after,
        bounds,
        now: 0.0,
        landed: 0.0,
        origin: bounds.centre(),
        score,
        target,
    };
    let ends = turn.after.status().has_ended() || turn.after.total_needed() != turn.before.total_needed();
    for event in &turn.events {
        if !matches!(event, Event::Fell { .. }) {
            director.now = director.now.max(director.landed);
        }
        match event {
            Event::Popped { origin, colour, cells, combo, points } => {
                let word = (cells.len() >= BIG_POP && !ends).then(|| praise.word((cells.len() - BIG_POP) / 3));
                director.pop(*origin, *colour, cells, *combo, *points, word);
            }
            Event::Thawed { cells } => director.beside(cells, obstacles::thaw, sound::THAW, text::thawed(cells.len())),
            Event::Broke { cells } => {
                director.beside(cells, obstacles::break_meteor, sound::CRACK, text::broke(cells.len()));
            }
            Event::Landed { cells, points } => director.land(cells, *points),
            Event::Spared { points } => director.reckon(*points, &[]),
            Event::Earned { power, .. } => director.earn(*power),
            Event::Blasted { power, origin, pieces, points } => director.blast(*power, *origin, pieces, *points),
            Event::Boosted { booster, pieces, points } => director.boost(*booster, pieces, *points),
            Event::Shuffled { shifts } => director.shuffle(shifts),
            Event::Fell { shifts } => director.shift(shifts, &flourish::fall),
            Event::Closed { shifts } => director.shift(shifts, &slide),
            Event::Rose { shifts, row } => director.rise(shifts, row),
            Event::Overflowed { cells } => director.overflow(cells),
            Event::Dealt { swept, stars } => director.deal(swept, stars),
            Event::ComboEnded { .. } => {}
            Event::Reckoned { points, left } => director.reckon(*points, left),
            Event::Ended { status, ending } => director.end(*status, *ending),
        }
    }
    if turn.after.needs_power() && !turn.before.needs_power() {
        flourish::remark(timeline, text::needs_power(), bounds.centre(), bounds);
    }
    if !turn.before.columns_in_danger().is_empty() || turn.after.in_danger() {
        timeline.dissolve_to(0.0, 250.0, style.pieces(&turn.after));
    }
}

/// Drops a star in from above the board, column by column.
pub(super) fn rain(clip: &mut Clip, start: Ms, game: &Stars) -> Ms {
    let (home, size) = (clip.draw.at, Point::from(game.size()));
    clip.draw.at.y -= size.y + 0.5;
    let start = start + 130.0 * home.x / size.x + 170.0 * (1.0 - home.y / size.y);
    clip.move_to(start, 330.0, home, Ease::In);
    flourish::bounce(clip, start + 330.0);
    start + 330.0
}

fn slide(clip: &mut Clip, start: Ms, from: Point, to: Point) -> Ms {
    let length = 130.0 * (to - from).length().sqrt();
    clip.move_to(start, length, to, Ease::InOut);
    start + length
}

impl Director<'_> {
    fn pop(&mut self, origin: Cell, colour: Colour, cells: &[Cell], combo: u32, points: i64, word: Option<&str>) {
        self.origin = Point::centre_of(origin);
        let stars: Vec<Placed> = cells.iter().map(|&cell| Placed { cell, piece: Piece::Star(colour) }).collect();
        let big = cells.len() >= BIG_POP;
        self.timeline.sound_up(0.0, if big { sound::BIG_POP } else { sound::POP }, if big { 0 } else { combo });
        self.timeline.vibrate(0.0, if big { Vibration::Power } else { Vibration::Clear });
        if combo > 0 {
            self.timeline.sound_up(60.0, sound::COMBO, combo - 1);
        }
        if big {
            self.timeline.shake(0.0, (0.012 * cells.len() as f32).min(0.35));
            let reach = 0.7 * (cells.len() as f32).sqrt();
            flourish::bloom(self.timeline, 0.0, 380.0, Sprite::new("fx-ring"), self.origin, [0.3, reach]);
        }
        self.timeline.say(text::popped(words::colour(colour), cells.len()));
        let last = self.remove(&stars, 0.0, RIPPLE.min(22.0 * cells.len() as f32));
        self.score(last, points, self.origin, Ink::Of(colour));
        if let Some(word) = word {
            // The meter shows the combo that this pop has made.
            let chain = (combo > 0).then(|| board::combo_times(self.game.scoring().counted_combo(combo + 1)));
            flourish::banner(self.timeline, last, self.bounds, word, Ink::White, chain.as_deref());
        }
    }

    /// When a wave that takes `spread` to cross these stars reaches each.
    fn wave<'s>(&self, stars: &'s [Placed], start: Ms, spread: Ms) -> impl Iterator<Item = (Placed, Ms)> + use<'s> {
        let origin = self.origin;
        let distance = move |star: &Placed| (Point::centre_of(star.cell) - origin).length();
        let farthest = stars.iter().map(distance).fold(1.0, f32::max);
        stars.iter().map(move |star| (*star, start + spread * distance(star) / farthest))
    }

    /// Pops stars outward from the origin, and gives the time that the last starts to go.
    fn remove(&mut self, stars: &[Placed], start: Ms, spread: Ms) -> Ms {
        for (star, at) in self.wave(stars, start, spread) {
            let Some(colour) = star.piece.colour() else {
                obstacles::break_meteor(self.timeline, star.cell, at);
                continue;
            };
            obstacles::thaw(self.timeline, star.cell, at);
            if let Some(actor) = self.timeline.take(Layer::Pieces, star.cell) {
                flourish::pop(self.timeline.clip(actor), at);
            }
            let (centre, burst_at) = (Point::centre_of(star.cell), at + 0.35 * POP_TIME);
            flourish::sparkle(self.timeline, burst_at, centre, colour, stars.len());
            let crumbs = (40 / stars.len()).clamp(1, 3) as u8;
            self.timeline.burst(burst_at, Burst::crumbs(self.style.sprite(colour), centre, crumbs));
            self.timeline.cue(at, Cue::Goal(text::left(), 1));
        }
        self.now = start + spread + 0.75 * POP_TIME;
        start + spread
    }

    fn score(&mut self, at: Ms, points: i64, place: Point, ink: Ink) {
        flourish::score(self.timeline, at, points, place, ink, self.bounds);
        let was_short = self.to_go() > 0;
        self.count(at, self.score + points, self.target);
        self.timeline.say(words::scored(points, self.score));
        if was_short && self.to_go() == 0 && self.game.total_needed() == self.target && !self.game.status().has_ended()
        {
            self.timeline.sound(at, sound::EARN);
            flourish::remark(self.timeline, text::total_reached(), self.bounds.min, self.bounds);
        }
    }

    fn to_go(&self) -> i64 {
        self.target.map_or(0, |target| (target - self.score).max(0))
    }

    /// Moves the counter of points to go.
    fn count(&mut self, at: Ms, score: i64, target: Option<i64>) {
        let before = self.to_go();
        (self.score, self.target) = (score, target);
        self.timeline.cue(at, Cue::Goal(text::target(), before - self.to_go()));
    }

    /// What a pop does to the pieces beside it, as its ripple ends.
    fn beside(&mut self, cells: &[Cell], effect: fn(&mut Timeline, Cell, Ms), sound: Sound, words: String) {
        let start = self.now - 0.75 * POP_TIME;
        cells.iter().for_each(|&cell| effect(self.timeline, cell, start));
        self.timeline.sound(start + 60.0, sound);
        self.timeline.say(words);
    }

    /// Moons drop with the pieces that fall, so they hold up only what comes after.
    fn land(&mut self, cells: &[Cell], points: i64) {
        self.timeline.say(text::landed(self.game.moons_left()));
        for &cell in cells {
            let (at, place) = obstacles::land(self.timeline, cell, self.now, self.bounds);
            self.score(at, points / cells.len() as i64, place, Ink::Gold);
            self.landed = self.landed.max(at);
        }
    }

    /// The power-up swells where it was earned, and drops out of the board towards its button.
    fn earn(&mut self, power: Power) {
        let (start, size) = (self.now, flourish::lettering(self.bounds));
        let away = Point::new(self.bounds.centre().x, self.bounds.max.y + size);
        flourish::bloom(self.timeline, start, 500.0, Sprite::new("fx-flash"), self.origin, [0.5 * size, 1.6 * size]);
        let clip =
            self.timeline.effect(start, Draw::sprite(picture::power_sprite(power), self.origin).scaled(1.9 * size));
        flourish::appear(clip, start, 260.0);
        clip.move_to(start + 480.0, 340.0, away, Ease::In).scale_to(start + 480.0, 340.0, 0.6 * size, Ease::In);
        self.timeline.sound(start, sound::EARN);
        self.timeline.say(text::earned(picture::power_name(power)));
    }

    fn blast(&mut self, power: Power, origin: Cell, stars: &[Placed], points: i64) {
        const FUSE: Ms = 170.0;
        self.origin = Point::centre_of(origin);
        let device = self.timeline.effect(0.0, Draw::sprite(picture::power_sprite(power), self.origin).scaled(1.1));
        device.scale_to(0.0, FUSE, 2.0, Ease::In).turn_to(0.0, FUSE, 0.3, Ease::Wobble);
        flourish::bloom(self.timeline, FUSE, 320.0, Sprite::new("fx-flash"), self.origin, [1.0, 2.4]);
        let (sound, spread) = if power == Power::Bomb { (sound::BOMB, 70.0) } else { (sound::COLOUR_BOMB, 260.0) };
        if power == Power::Bomb {
            flourish::bloom(self.timeline, FUSE, 360.0, Sprite::new("fx-ring"), self.origin, [0.5, 2.6]);
            self.timeline.burst(FUSE, Burst { size: 1.5, ..Burst::sparks(Sprite::new("fx-smoke"), self.origin, 8) });
        } else {
            for (star, arrives) in self.wave(stars, FUSE, spread) {
                let comet = Draw::sprite(
                    Sprite::coloured("fx-spark", star.piece.colour().unwrap_or(Colour::White)),
                    self.origin,
                )
                .scaled(1.1);
                let leaves = FUSE - 60.0;
                self.timeline.effect(leaves, comet).move_to(
                    leaves,
                    arrives - leaves,
                    Point::centre_of(star.cell),
                    Ease::Linear,
                );
            }
        }
        self.timeline.sound(FUSE, sound);
        self.timeline.vibrate(FUSE, Vibration::Power);
        self.timeline.shake(FUSE, 0.25);
        self.timeline.say(text::blasted(stars.len()));
        let last = self.remove(stars, FUSE, spread);
        self.score(last, points, self.origin, Ink::Gold);
    }

    fn boost(&mut self, booster: Booster, pieces: &[Placed], points: i64) {
        let (Booster::Wand(cell) | Booster::Comet(cell)) = booster;
        let aim = Point::centre_of(cell);
        let last = if let Booster::Wand(_) = booster {
            let lands = strike(self.timeline, Sprite::new("stars_boosters-wand"), aim, self.bounds);
            self.timeline.sound(lands, sound::WAND);
            self.timeline.say(text::wand_used(cell));
            self.remove(pieces, lands, 0.0)
        } else {
            let reaches = sweep(self.timeline, Sprite::new("stars_boosters-comet"), aim.y, self.bounds);
            self.timeline.sound(reaches(0.0), sound::COMET);
            self.timeline.say(text::comet_used(cell.row + 1));
            let remove = |_, piece: &Placed| self.remove(&[*piece], reaches(piece.cell.col.into()), 0.0);
            pieces.iter().fold(0.0, remove)
        };
        self.score(last, points, aim, Ink::Gold);
    }

    /// Moves pieces and their frost all at once. `motion` animates one from a time, and says when it arrives.
    fn shift(&mut self, shifts: &[Shift], motion: &dyn Fn(&mut Clip, Ms, Point, Point) -> Ms) {
        let start = self.now;
        for layer in [Layer::Pieces, Layer::Covers] {
            let actors: Vec<_> = shifts.iter().map(|shift| self.timeline.take(layer, shift.from)).collect();
            for (shift, actor) in shifts.iter().zip(actors) {
                let Some(actor) = actor else { continue };
                let (from, to) = (Point::centre_of(shift.from), Point::centre_of(shift.to));
                self.now = self.now.max(motion(self.timeline.clip(actor), start, from, to));
                self.timeline.put(layer, shift.to, actor);
            }
        }
    }

    fn shuffle(&mut self, shifts: &[Shift]) {
        const LENGTH: Ms = 500.0;
        let centre = self.bounds.centre();
        self.timeline.sound(0.0, sound::SHUFFLE);
        self.shift(shifts, &|clip, start, from, to| {
            let outward = from - centre;
            clip.move_to(start, LENGTH, to, Ease::InOut).scale_to(start, LENGTH, 0.65, Ease::There);
            clip.move_by(start, LENGTH, Point::new(-outward.y, outward.x) * 0.35, Ease::There);
            clip.turn_to(start, LENGTH, 2.5, Ease::There);
            start + LENGTH
        });
    }

    fn rise(&mut self, shifts: &[Shift], row: &[Placed]) {
        const LENGTH: Ms = 240.0;
        let start = self.now;
        self.timeline.sound(start, sound::RISE);
        self.shift(shifts, &|clip, start, _, to| clip.move_to(start, LENGTH, to, Ease::Back).last_change());
        for &star in row {
            let home = Point::centre_of(star.cell);
            let actor = self.timeline.enter(start, Draw { at: home + Point::new(0.0, 1.1), ..self.style.piece(star) });
            self.timeline.clip(actor).move_to(start, LENGTH, home, Ease::Back);
        }
        self.now = start + LENGTH;
    }

    fn overflow(&mut self, cells: &[Cell]) {
        self.timeline.shake(self.now, 0.3);
        for &cell in cells {
            let glow = Sprite::coloured("fx-glow", Colour::Red);
            flourish::bloom(self.timeline, self.now, 700.0, glow, Point::centre_of(cell), [1.0, 2.4]);
            if let Some(star) = self.timeline.find(Layer::Pieces, cell) {
                flourish::wiggle(self.timeline.clip(star), self.now, 500.0);
            }
        }
    }

    fn deal(&mut self, swept: &[Placed], stars: &[Placed]) {
        let total = self.game.total_needed();
        // The bonus is read before its board goes.
        let start = self.now + if total.is_some() { 600.0 } else { 0.0 };
        for (piece, layer) in swept.iter().flat_map(|piece| [(piece, Layer::Pieces), (piece, Layer::Covers)]) {
            if let Some(actor) = self.timeline.take(layer, piece.cell) {
                self.timeline.clip(actor).scale_to(start, 180.0, 0.0, Ease::In).end(start + 180.0);
            }
        }
        self.timeline.sound(start, sound::SHUFFLE);
        if let Some(needed) = total {
            let heading = text::board_number(self.game.board_number());
            let aim = text::reach(tilefair_text::number(needed));
            self.count(start, self.score, total);
            self.timeline.sound(start, sound::EARN);
            flourish::banner(self.timeline, start, self.bounds, &heading, Ink::White, Some(&aim));
            self.timeline.say(board::headed(heading, aim));
        } else {
            self.timeline.say(text::new_board().to_owned());
        }
        for &star in stars {
            let actor = self.timeline.enter(start, self.style.piece(star));
            self.now = self.now.max(rain(self.timeline.clip(actor), start, self.game));
        }
    }

    fn reckon(&mut self, points: i64, left: &[Placed]) {
        for star in left {
            if let Some(actor) = self.timeline.find(Layer::Pieces, star.cell) {
                flourish::wiggle(self.timeline.clip(actor), self.now, 450.0);
            }
        }
        let below_banner = self.bounds.centre() + Point::new(0.0, 0.15 * self.bounds.size().y);
        self.score(self.now + 250.0, points, below_banner, if points > 0 { Ink::Gold } else { Ink::Of(Colour::Red) });
    }

    fn end(&mut self, status: Status, ending: Ending) {
        let word = match ending {
            Ending::Emptied => text::emptied(),
            Ending::TargetReached => text::target_reached(),
            Ending::MoonsDown => text::moons_down(),
            Ending::ShortOfTotal => text::short_of_total(),
            Ending::NoGroupLeft => text::no_groups(),
            Ending::OutOfMoves => board::out_of_moves(),
            Ending::OutOfTime => board::time_up(),
            Ending::Overflow => text::overflow(),
        };
        let won = status == Status::Won;
        if won {
            flourish::confetti(self.timeline, self.now, self.bounds);
        } else {
            self.timeline.sound(self.now, sound::OVER);
        }
        self.timeline.say(word.to_owned());
        let gone = flourish::banner(
            self.timeline,
            self.now,
            self.bounds,
            word,
            if won { Ink::Gold } else { Ink::White },
            None,
        );
        self.timeline.hold_until(gone - 200.0);
    }
}
