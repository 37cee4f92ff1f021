//! Blocks' events as motion. The board settles as soon as the piece has landed; the clear plays on as effects.

use crate::rules::{Block, Blocks, Booster, Cells, Event, Goal, Lines, Placement, Pose, SIZE, Slot};
use crate::sound;
use crate::text;
use tilefair_core::{Cell, Colour, Game, Status};
use tilefair_lazy::lazy;
use tilefair_scene::common::words::scored;
use tilefair_session::Turn;

use super::controls::Controls;
use super::picture::{self, FLASH, GEM};
use super::tray::{self, Perch};
use super::{crates, fuses, goals, speech, sweeps};
use tilefair_scene::common::boosters::{present, strike};
use tilefair_scene::common::flourish;
use tilefair_scene::common::words::Praise;
use tilefair_scene::text as board;
use tilefair_scene::timeline::{Burst, Cue, Ease, Ms, Timeline};
use tilefair_scene::{Draw, Ink, Layer, Point, Rect, Rgba, Sprite, Vibration};

/// How long the clearing wave takes to travel one cell.
const WAVE_STEP: Ms = 28.0;
/// How long a block swells before it bursts.
const SWELL: Ms = 70.0;

struct Director<'a> {
    timeline: &'a mut Timeline,
    controls: &'a mut Controls,
    game: &'a Blocks,
    /// The piece just placed: where its centre is, its colour, and when it lands.
    origin: Point,
    colour: Colour,
    landing: Ms,
    /// When the blocks that go take that colour.
    dyed: Ms,
    /// When the wave has reached the last block that it clears.
    swept: Ms,
    /// When the last thing so far has been seen, and the game's ending may begin.
    calm: Ms,
}

#[lazy(blocks, animation)]
pub(super) fn turn(turn: &Turn<Blocks>, controls: &mut Controls, praise: &mut Praise, timeline: &mut Timeline) {
    let (game, tray) = (&turn.after, controls.tray);
    let mut director = Director {
        timeline,
        controls,
        game,
        origin: Point::ZERO,
        colour: Colour::White,
        landing: 0.0,
        dyed: 0.0,
        swept: 0.0,
        calm: 0.0,
    };
    let empties = turn.events.iter().any(|event| matches!(event, Event::Emptied { .. }));
    for event in &turn.events {
        match *event {
            Event::Placed { placement, pose, .. } => director.place(placement, pose),
            Event::Cleared { lines, ref blocks, cracked, streak, .. } => {
                director.clear(lines, streak);
                director.sweep(blocks, cracked, lines.count());
                if (lines.count() > 1 || streak > 1 || empties) && game.status() != Status::Won {
                    let rank = (2 * lines.count() + streak).saturating_sub(4) as usize;
                    director.praise(if empties { text::emptied() } else { praise.word(rank) }, lines, streak);
                }
            }
            Event::Boosted { booster: Booster::Chisel(cell), ref blocks, cracked } => {
                director.chisel(cell, blocks, cracked)
            }
            Event::Boosted { booster: Booster::Redeal, .. } => director.discard(&turn.before),
            Event::Emptied { .. } => director.empty(),
            Event::StreakEnded { .. } => director.timeline.say(text::streak_ended().to_owned()),
            Event::FusesRanOut { cells } => {
                director.calm = fuses::blow_up(director.timeline, director.swept + 100.0, cells)
            }
            Event::Dealt { .. } => director.deal(),
            Event::Ended(_) => {}
        }
    }
    let cleared = turn.events.iter().any(|event| matches!(event, Event::Cleared { .. }));
    director.score(turn.events.iter().map(Event::points).sum(), cleared);
    goals::count(director.timeline, director.swept, turn);
    if !Blocks::is_booster(turn.made) {
        fuses::count_down(director.timeline, director.landing, game);
    }
    if game.status().has_ended() {
        director.end();
    }
    let landing = director.landing;
    timeline.dissolve_to(landing, 100.0, picture::pieces(game, tray));
}

/// The area for a banner that keeps to the half of the board that a point is not in.
fn away_from(point: Point) -> Rect {
    let whole = Rect::of(SIZE);
    Rect::new(Point::new(0.0, if point.y < whole.centre().y { 2.4 } else { -1.6 }), whole.size())
}

impl Director<'_> {
    fn place(&mut self, Placement { slot, corner }: Placement, pose: Pose) {
        let from = self.controls.hand_over(slot);
        (self.origin, self.colour) = (Perch::on_board(pose, corner).centre, pose.colour());
        self.landing = (45.0 + 30.0 * (self.origin - from.centre).length()).min(190.0);
        let (landing, cells) = (self.landing, pose.at(corner));
        for ((part, cell), block) in pose.cells().iter().zip(cells.iter()).zip(picture::piece(pose, from)) {
            if let Some(lying) = self.timeline.take(Layer::Pieces, tray::name_of(slot, part)) {
                self.timeline.clip(lying).end(0.0);
            }
            let (actor, home) = (self.timeline.enter(0.0, block.of(cell)), Point::centre_of(cell));
            self.timeline.put(Layer::Pieces, cell, actor);
            let clip = self.timeline.clip(actor);
            clip.move_to(0.0, landing, home, Ease::InOut).scale_to(0.0, landing, 1.0, Ease::Out);
            clip.lift(landing, Layer::Pieces).scale_to(landing, 100.0, 0.9, Ease::There);
            if self.game.board().filled().contains(cell) {
                self.timeline.effect(landing, Draw::sprite(FLASH, home).faded(0.6)).fade_to(
                    landing,
                    260.0,
                    0.0,
                    Ease::Out,
                );
                let glint = Burst::sparks(Sprite::coloured("fx-spark", self.colour), home, 2);
                self.timeline.burst(landing, Burst { size: 0.4, life: 360.0, ..glint });
            }
        }
        self.timeline.sound(landing, sound::PLACE);
        self.timeline.say(text::placed(corner));
        (self.swept, self.calm) = (landing, landing + 250.0);
    }

    fn chisel(&mut self, cell: Cell, blocks: &[(Cell, Block)], cracked: Cells) {
        self.origin = Point::centre_of(cell);
        self.landing = strike(self.timeline, Sprite::new("blocks_boosters-chisel"), self.origin, Rect::of(SIZE));
        if let [(_, Block::Coloured(colour))] = blocks {
            self.colour = *colour;
        }
        self.dyed = self.landing;
        self.timeline.sound(self.landing, sound::CHISEL);
        self.timeline.say(text::chiselled(cell));
        (self.swept, self.calm) = (self.landing, self.landing + 400.0);
        self.sweep(blocks, cracked, 1);
    }

    /// The pieces that are left in the hand shrink away.
    fn discard(&mut self, before: &Blocks) {
        let (tray, picture) = (self.controls.tray, Sprite::new("blocks_boosters-redeal"));
        self.landing = present(self.timeline, picture, tray.area().centre(), Rect::of(SIZE));
        for name in
            Slot::ALL.into_iter().flat_map(|slot| picture::in_tray(before, tray, slot)).flat_map(|draw| draw.cell)
        {
            if let Some(actor) = self.timeline.take(Layer::Pieces, name) {
                self.timeline.clip(actor).scale_to(0.0, self.landing, 0.0, Ease::In).end(self.landing);
            }
        }
        self.timeline.sound(0.0, sound::REDEAL);
        (self.swept, self.calm) = (self.landing, self.landing + 400.0);
    }

    /// When the wave, spreading from the piece, reaches a cell.
    fn reaches(&self, cell: Cell) -> Ms {
        self.landing + WAVE_STEP * (Point::centre_of(cell) - self.origin).length()
    }

    fn clear(&mut self, lines: Lines, streak: u32) {
        let (landing, count) = (self.landing, lines.count());
        picture::line_areas(lines, self.game.board().gaps()).for_each(|(line, is_row)| self.beam(line, is_row));
        self.timeline.sound_up(landing, sound::CLEAR, streak.saturating_sub(1));
        self.timeline.vibrate(landing, if count > 1 { Vibration::Power } else { Vibration::Clear });
        self.timeline.shake(landing, (0.05 * count as f32 + 0.01 * streak as f32).min(0.3));
        if count > 1 {
            let reach = 1.6 + 0.3 * count as f32;
            flourish::bloom(self.timeline, landing, 360.0, Sprite::new("fx-ring"), self.origin, [0.4, reach]);
        }
        self.timeline.say(text::cleared(count, streak));
        self.calm = landing + 500.0;
    }

    /// Sends the wave through the blocks that go and the crates that stay.
    fn sweep(&mut self, blocks: &[(Cell, Block)], cracked: Cells, lines: u32) {
        // Thinner in a large clear, so that every jewel has a place in the pool of particles.
        let jewels = match lines {
            1 => 6,
            2 | 3 => 5,
            _ => 4,
        };
        let (landing, [mut gems, mut smashed, mut put_out]) = (self.landing, [Cells::NONE; 3]);
        for &(cell, block) in blocks {
            let reached = self.reaches(cell);
            self.swept = self.swept.max(reached);
            match block {
                Block::CrackedCrate => {
                    crates::smash(self.timeline, cell, landing, reached);
                    smashed = smashed | Cells::only(cell);
                    continue;
                }
                Block::Gem => gems = gems | Cells::only(cell),
                Block::Fuse(_) => {
                    fuses::put_out(self.timeline, cell, landing, reached);
                    put_out = put_out | Cells::only(cell);
                }
                Block::Coloured(_) | Block::Plain | Block::Crate => {}
            }
            self.shatter(cell, jewels);
        }
        for cell in cracked.iter() {
            let reached = self.reaches(cell);
            crates::crack(self.timeline, cell, reached);
        }
        gems.iter().zip(0..).for_each(|(cell, earlier)| self.free_gem(cell, earlier));
        if !gems.is_empty() {
            self.timeline.say(text::gems_left(self.game.left(Goal::Gems)));
        }
        crates::announce(self.timeline, landing + 2.0 * SWELL, cracked, smashed);
        fuses::announce_put_out(self.timeline, landing + 2.0 * SWELL, put_out);
    }

    /// Hands a block over to an effect, which waits for the wave and bursts.
    fn shatter(&mut self, cell: Cell, jewels: u8) {
        let (block, centre, reached) = (picture::jewel(self.colour), Point::centre_of(cell), self.reaches(cell));
        if let Some(actor) = self.timeline.take(Layer::Pieces, cell) {
            self.timeline.clip(actor).become_(self.dyed, block).end(self.landing);
        }
        let clip = self.timeline.effect(self.landing, Draw::piece(block, cell));
        clip.lift(reached, Layer::Held).scale_to(reached, SWELL, 1.18, Ease::Out).become_(reached + 0.6 * SWELL, FLASH);
        clip.scale_to(reached + SWELL, 90.0, 0.0, Ease::Out);
        let shards = Burst::crumbs(Sprite::coloured("blocks-shard", self.colour), centre, jewels);
        self.timeline.burst(reached + SWELL, Burst { size: 0.52, speed: 4.8, life: 720.0, ..shards });
    }

    /// A bar of light along a line, which narrows away.
    fn beam(&mut self, line: Rect, is_row: bool) {
        let thin = if is_row { Point::new(1.04, 0.0) } else { Point::new(0.0, 1.04) };
        for (grow, tone) in [(0.08, Rgba::of(self.colour)), (-0.3, Rgba::WHITE)] {
            let bar = Draw::panel(line.grown(grow), 0.2, tone).on(Layer::Marks);
            self.timeline.effect(self.landing, bar).stretch_to(self.landing + 90.0, 260.0, thin, Ease::In);
        }
    }

    /// A gem springs from its block and flies to its counter.
    fn free_gem(&mut self, cell: Cell, earlier: u32) {
        let (centre, freed) = (Point::centre_of(cell), self.reaches(cell) + SWELL);
        if let Some(actor) = self.timeline.take(Layer::Covers, cell) {
            self.timeline.clip(actor).end(self.landing);
        }
        let leaves = freed + 220.0;
        let clip = self.timeline.effect(self.landing, Draw::sprite(GEM, centre).on(Layer::Top));
        clip.scale_to(freed, 220.0, 1.3, Ease::Back).end(leaves);
        self.timeline.fly_to_goal(leaves, text::gems(), centre);
        flourish::bloom(self.timeline, freed, 380.0, Sprite::coloured("fx-glow", Colour::Cyan), centre, [0.8, 1.7]);
        self.timeline.cue(freed, Cue::Goal(text::gems(), 1));
        if earlier < 3 {
            self.timeline.sound_up(freed + 70.0 * earlier as f32, sound::GEM, earlier);
        }
    }

    fn praise(&mut self, word: &str, lines: Lines, streak: u32) {
        let start = self.landing + 120.0;
        let under = if streak > 1 { text::streak_times(streak) } else { text::lines(lines.count()) };
        let gone = flourish::banner(self.timeline, start, away_from(self.origin), word, Ink::White, Some(&under));
        self.timeline.sound_up(start, sound::PRAISE, streak.saturating_sub(1));
        self.calm = gone - 300.0;
    }

    fn empty(&mut self) {
        sweeps::gleam(self.timeline, self.landing + 320.0, self.game.board().gaps());
        self.timeline.say(text::emptied().to_owned());
    }

    fn deal(&mut self) {
        let (tray, start) = (self.controls.tray, self.landing);
        for slot in Slot::ALL {
            for block in picture::in_tray(self.game, tray, slot) {
                let actor = self.timeline.enter(start, block);
                sweeps::slide_in(self.timeline.clip(actor), start, tray, slot);
            }
        }
        self.timeline.sound(start + 60.0, sound::DEAL);
        self.timeline.say(speech::hand(self.game));
    }

    fn score(&mut self, points: u32, cleared: bool) {
        if points > 0 {
            let ink = if cleared { Ink::Gold } else { Ink::White };
            flourish::score(self.timeline, self.swept, points.into(), self.origin, ink, Rect::of(SIZE));
            self.timeline.say(scored(points.into(), self.game.score().unwrap_or(0)));
        }
    }

    fn end(&mut self) {
        self.controls.drop_everything();
        let (whole, start) = (Rect::of(SIZE), self.calm);
        let (word, ink) = match self.game.status() {
            Status::Won => (goals::word_for_a_win(self.game), Ink::Gold),
            _ if !self.game.burnt_fuses().is_empty() => (text::fuse_ran_out(), Ink::White),
            _ if self.game.moves_left() == Some(0) => (board::out_of_moves(), Ink::White),
            _ if self.game.is_stuck() => (text::stuck(), Ink::White),
            _ => (board::time_up(), Ink::White),
        };
        if self.game.status() == Status::Won {
            flourish::confetti(self.timeline, start, whole);
        } else {
            sweeps::silver(self.timeline, start, self.game.board().filled() - self.game.burnt_fuses());
            self.timeline.sound(start, sound::OVER);
        }
        self.timeline.say(word.to_owned());
        let culprit = self.game.burnt_fuses().iter().next().map(Point::centre_of);
        let gone = flourish::banner(self.timeline, start, culprit.map_or(whole, away_from), word, ink, None);
        self.timeline.hold_until(gone - 100.0);
    }
}
