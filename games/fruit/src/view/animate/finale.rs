//! The end of a game: spare moves as a chain of explosions, and the last word.

use crate::rules::{Blast, Board, Cells, Firing, Move, Part, Power};
use crate::sound;
use crate::text;
use tilefair_core::{Cell, Colour, Status};
use tilefair_scene::text as board;

use super::{Contacts, Director};
use crate::view::picture;
use tilefair_scene::common::flourish;
use tilefair_scene::timeline::{Burst, Cue, Ease, Ms};
use tilefair_scene::{Draw, Ink, Layer, Point, Sprite};

/// With more spare moves than this, each power of the chain stands for several.
const MOST_LINKS: u32 = 10;
/// Between one comet and the next, and from the counter to the board.
const VOLLEY: Ms = 70.0;
const FLIGHT: Ms = 260.0;
/// How long a power swells between being struck and going off.
const FUSE: Ms = 90.0;
const REGROW: Ms = 260.0;
/// A prime above the number of cells on any board, so that its multiples visit every cell, far apart.
const SCATTER: usize = 149;

/// Powers on up to so many loose pieces. Wherever it can, each lies in the reach of the one before.
fn plan_chain(board: &Board, links: u32) -> Vec<Blast> {
    let (mut free, mut reached, mut chain) = (board.loose(), Cells::NONE, Vec::<Blast>::new());
    for (power, link) in [Power::Wind, Power::Water, Power::Volcano].into_iter().cycle().zip(1..=links as usize) {
        let struck = chain.last().map_or(Cells::NONE, |last| last.cells.iter().copied().collect()) & free;
        // One that an earlier link has passed would have gone off too soon.
        let Some(places) = [struck - reached, free - reached - struck, free].into_iter().find(|cells| cells.any())
        else {
            break;
        };
        let Some(origin) = places.iter().nth(link * SCATTER % places.len() as usize) else { break };
        reached |= struck;
        free -= Cells::of(origin);
        let (firing, mut parts) = (Firing::Single(power), Vec::new());
        firing.shapes(origin, Cells::NONE, board.size(), &mut |shape| {
            parts.push(Part { shape, cells: (shape.cells(Cells::NONE) & board.cells()).to_vec() });
        });
        let cells = parts.iter().flat_map(|part| part.cells.iter().copied()).collect();
        chain.push(Blast { firing, origin, partner: None, colour: None, struck_by: None, parts, cells });
    }
    chain
}

impl Director<'_> {
    /// Each spare move leaves its counter as a comet and lands as a power. They set one another off, each for its
    /// share of the points. It is only a show, so the pieces that burst grow back.
    pub(super) fn cash_in(&mut self, spare_moves: u32, points: i64) {
        let chain = plan_chain(self.turn.after.board(), spare_moves.min(MOST_LINKS));
        let start = self.now.max(self.timeline.length() - 100.0);
        self.now = start;
        if chain.is_empty() {
            self.timeline.cue(start, Cue::Goal(board::moves(), spare_moves.into()));
            return self.score(start, points, self.bounds.centre(), Ink::Gold);
        }
        let links = chain.len() as i64;
        let share = |total: i64, link: u8| total * i64::from(link + 1) / links - total * i64::from(link) / links;
        let (mut contacts, mut launch) = (Contacts::default(), start + VOLLEY * links as f32 + FLIGHT + FUSE);
        let mut burst = Vec::new();
        for (blast, link) in chain.iter().zip(0u8..) {
            let leaves = start + VOLLEY * f32::from(link);
            let struck = contacts.at(blast.origin).map_or(launch, |touched| touched.max(launch));
            launch = struck + FUSE;
            self.timeline.cue(leaves, Cue::Goal(board::moves(), share(spare_moves.into(), link)));
            self.comet(leaves, blast.origin);
            self.timeline.sound_up(leaves + FLIGHT, sound::GOAL, link.into());
            self.plant(blast, leaves + FLIGHT, struck);
            burst.push((blast.origin, leaves + FLIGHT));
            self.discharge(blast, launch, &mut contacts);
            self.score(launch, share(points, link), Point::centre_of(blast.origin), Ink::Gold);
        }
        let others = contacts.0.iter().filter(|(cell, _)| chain.iter().all(|blast| blast.origin != **cell));
        burst.extend(others.map(|(&cell, &at)| (cell, at)));
        self.now = burst.iter().map(|&(_, at)| at).fold(launch, Ms::max) + 2.0 * FUSE;
        for (cell, at) in burst {
            self.burst_and_regrow(cell, at);
        }
        self.offer_to_skip(start);
        self.now += REGROW;
    }

    fn comet(&mut self, leaves: Ms, cell: Cell) {
        let (from, to) = (Point::new(self.bounds.centre().x, self.bounds.min.y - 1.0), Point::centre_of(cell));
        let spark = Sprite::coloured("fx-spark", Colour::Yellow);
        for (lag, size) in [(44.0, 0.55), (22.0, 0.85), (0.0, 1.3)] {
            let clip = self.timeline.effect(leaves + lag, Draw::sprite(spark, from).scaled(size));
            clip.move_to(leaves + lag, FLIGHT, to, Ease::In).turn_to(leaves + lag, FLIGHT, 3.0, Ease::Linear);
        }
        flourish::bloom(self.timeline, leaves + FLIGHT, 300.0, Sprite::new("fx-flash"), to, [0.4, 1.1]);
    }

    /// It is a piece rather than an effect, so that it goes when the show is skipped.
    fn plant(&mut self, blast: &Blast, lands: Ms, struck: Ms) {
        let Firing::Single(power) = blast.firing else { return };
        let draw = Draw::sprite(picture::power(power), Point::centre_of(blast.origin)).on(Layer::Held);
        let actor = self.timeline.enter(lands, draw);
        let clip = self.timeline.clip(actor);
        flourish::appear(clip, lands, 2.0 * FUSE);
        clip.scale_to(struck, FUSE, 1.55, Ease::Out)
            .scale_to(struck + FUSE, FUSE, 0.0, Ease::In)
            .end(struck + 2.0 * FUSE);
    }

    fn burst_and_regrow(&mut self, cell: Cell, at: Ms) {
        let board = self.turn.after.board();
        let Some(actor) = self.timeline.find(Layer::Pieces, cell).filter(|_| board.loose().contains(cell)) else {
            return;
        };
        let clip = self.timeline.clip(actor).scale_to(at, 0.6 * FUSE, 1.3, Ease::Out);
        clip.scale_to(at + 0.6 * FUSE, 1.4 * FUSE, 0.0, Ease::Out).scale_to(self.now, REGROW, 1.0, Ease::Back);
        if let Some(colour) = board.colour(cell) {
            let juice = Burst::crumbs(Sprite::coloured("fruit-juice", colour), Point::centre_of(cell), 3);
            self.timeline.burst(at, Burst { size: 0.36, life: 420.0, ..juice });
        }
    }

    fn offer_to_skip(&mut self, start: Ms) {
        let height = 0.42 * flourish::lettering(self.bounds);
        let at = Point::new(self.bounds.centre().x, self.bounds.max.y - 0.5 * height);
        let actor = self.timeline.enter(start, Draw::text(text::skip(), at, height, Ink::White).faded(0.0));
        self.timeline.clip(actor).fade_to(start, 200.0, 1.0, Ease::Out).end(self.now);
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
