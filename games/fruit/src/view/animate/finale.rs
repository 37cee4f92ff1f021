//! The end of a game: spare moves cashed in, and the last word.

use crate::rules::Move;
use crate::sound;
use crate::text;
use tilefair_core::{Cell, Colour, Status};
use tilefair_scene::text as board;

use super::Director;
use tilefair_scene::common::flourish;
use tilefair_scene::timeline::{Burst, Cue, Ease, Ms};
use tilefair_scene::{Draw, Ink, Layer, Point, Sprite, Vibration};

/// With more spare moves than this, each comet carries several.
const MOST_COMETS: u32 = 20;
/// The longest that all the comets take to leave.
const VOLLEY: Ms = 950.0;
const FLIGHT: Ms = 260.0;
/// A prime above the number of cells on any board, so that its multiples visit every cell, far apart.
const SCATTER: usize = 149;

impl Director<'_> {
    /// Each spare move leaves its counter as a comet, and bursts into points on the board.
    pub(super) fn cash_in(&mut self, spare_moves: u32, points: i64) {
        let (cells, comets) = (self.turn.after.board().cells().to_vec(), spare_moves.min(MOST_COMETS));
        let (start, gap) = (self.now.max(self.timeline.length() - 100.0), (VOLLEY / comets as f32).min(130.0));
        let share = |total: i64, comet: u32| {
            let up_to = |comet: u32| total * i64::from(comet) / i64::from(comets);
            up_to(comet + 1) - up_to(comet)
        };
        let targets = cells.iter().cycle().skip(cells.len() / 3).step_by(SCATTER);
        for (comet, &cell) in (0..comets).zip(targets) {
            let leaves = start + gap * comet as f32;
            self.timeline.cue(leaves, Cue::Goal(board::moves(), share(spare_moves.into(), comet)));
            self.comet(leaves, cell);
            self.now = leaves + FLIGHT;
            self.score(self.now, share(points, comet), Point::centre_of(cell), Ink::Gold);
            self.timeline.sound_up(self.now, sound::GOAL, comet);
            self.timeline.vibrate(self.now, Vibration::Clear);
        }
        self.now += 200.0;
    }

    fn comet(&mut self, leaves: Ms, cell: Cell) {
        let (from, to) = (Point::new(self.bounds.centre().x, self.bounds.min.y - 1.0), Point::centre_of(cell));
        let (spark, lands) = (Sprite::coloured("fx-spark", Colour::Yellow), leaves + FLIGHT);
        for (lag, size) in [(44.0, 0.55), (22.0, 0.85), (0.0, 1.3)] {
            let clip = self.timeline.effect(leaves + lag, Draw::sprite(spark, from).scaled(size));
            clip.move_to(leaves + lag, FLIGHT, to, Ease::In).turn_to(leaves + lag, FLIGHT, 3.0, Ease::Linear);
        }
        flourish::bloom(self.timeline, lands, 300.0, Sprite::new("fx-flash"), to, [0.4, 1.1]);
        self.timeline.burst(lands, Burst::sparks(spark, to, 4));
        if let Some(actor) = self.timeline.find(Layer::Pieces, cell) {
            self.timeline.clip(actor).scale_to(lands, 240.0, 1.35, Ease::There);
        }
    }

    pub(super) fn end(&mut self, status: Status) {
        let (word, ink) = match status {
            Status::Won => (text::won(), Ink::Gold),
            _ if self.turn.made == Move::TimeUp => (board::time_up(), Ink::White),
            _ if self.turn.after.moves_left() == Some(0) => (board::out_of_moves(), Ink::White),
            _ => (text::no_moves(), Ink::White),
        };
        if status == Status::Won {
            self.celebrate();
        }
        self.timeline.say(word.to_owned());
        let gone = flourish::banner(self.timeline, self.now, self.bounds, word, ink, None);
        self.timeline.hold_until(gone - 200.0);
    }

    /// Confetti, and a hop that runs across the pieces.
    fn celebrate(&mut self) {
        // The counter of moves is now held back as a goal is, so the winning move has to be taken off it too.
        if self.turn.after.moves_left().is_some() {
            self.timeline.cue(0.0, Cue::Goal(board::moves(), 1));
        }
        flourish::confetti(self.timeline, self.now, self.bounds);
        self.timeline.sound(self.now, sound::PRAISE);
        for cell in self.turn.after.board().loose().iter() {
            let Some(actor) = self.timeline.find(Layer::Pieces, cell) else { continue };
            let start = self.now + 20.0 * f32::from(cell.col + cell.row);
            self.timeline.clip(actor).move_by(start, 260.0, Point::new(0.0, -0.18), Ease::There);
        }
    }
}
