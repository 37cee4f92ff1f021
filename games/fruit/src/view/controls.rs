//! Swipes, taps and keys as Fruit's moves.

use crate::rules::{Fruit, Move};
use crate::sound;
use crate::text;
use tilefair_core::Cell;
use tilefair_scene::text as board;

use super::words;
use tilefair_scene::common::{Intent, SwapRange, Swapping};
use tilefair_scene::timeline::{Ease, Ms, Timeline};
use tilefair_scene::{Draw, Input, Reply, Rgba, Vibration};

pub(super) struct Controls {
    swapping: Swapping,
    /// The piece that a pointer last came down on, until it lifts or swipes.
    pressed: Option<Cell>,
    /// The piece that led the last swap. The rules name a swap's cells in reading order.
    leader: Option<Cell>,
}

impl Controls {
    pub(super) fn new(game: &Fruit) -> Controls {
        Controls { swapping: Swapping::new(game.board().size(), SwapRange::Neighbours), pressed: None, leader: None }
    }

    pub(super) fn is_holding(&self) -> bool {
        self.swapping.selected().is_some()
    }

    pub(super) fn input(&mut self, game: &Fruit, input: Input, reply: &mut Reply<Move>) {
        if matches!(input, Input::Release(_) | Input::Cancel) {
            self.pressed = None;
        }
        let board = game.board();
        match self.swapping.input(input, |cell| board.loose().contains(cell)) {
            Some(Intent::Touched(cell)) => {
                self.pressed = Some(cell);
                reply.sound(sound::SELECT);
                reply.vibrate(Vibration::PickUp);
            }
            Some(Intent::Focused(cell)) => reply.say(words::cell(board, cell)),
            Some(Intent::Selected { cell, by_key: false } | Intent::Deselected(cell))
                if board.powers().contains(cell) =>
            {
                self.swapping.deselect();
                reply.play(Move::Fire(cell));
            }
            Some(Intent::Selected { cell, by_key }) => {
                if by_key {
                    reply.sound(sound::SELECT);
                }
                let power = board.power(cell).map(words::power);
                reply.say(power.map_or_else(|| board::selected(cell), text::power_selected));
            }
            Some(Intent::Deselected(cell)) => reply.say(words::cell(board, cell)),
            Some(Intent::Swap(from, to)) => {
                (self.pressed, self.leader) = (None, Some(from));
                reply.play(Move::Swap(from, to));
            }
            None => {}
        }
    }

    /// Lights what is picked up and, under a power, what it would reach.
    pub(super) fn decorate(&self, game: &Fruit, at_rest: bool, frame: &mut Vec<Draw>) {
        let picked = self.swapping.selected().or(self.pressed).filter(|_| at_rest);
        let wave = picked.and_then(|cell| game.preview(Move::Fire(cell)).ok());
        if let Some(blast) = wave.as_ref().and_then(|wave| wave.blasts.first()) {
            frame.push(Draw::patch(blast.cells.iter().copied(), -0.03, 0.2, Rgba(0x9ff4_ff48)));
        }
        self.swapping.decorate(at_rest, frame);
    }

    /// Slides two pieces past each other, with the one that the player moved on top. Gives the time that it ends.
    pub(super) fn slide(&mut self, timeline: &mut Timeline, one: Cell, other: Cell, ease: Ease) -> Ms {
        let (from, to) = if self.leader.take() == Some(other) { (other, one) } else { (one, other) };
        timeline.sound(0.0, sound::SWAP);
        self.swapping.slide(timeline, from, to, ease)
    }
}

/// The pieces that a move would match or fire, where they stand now.
pub(super) fn taking_part(game: &Fruit, legal: Move) -> Vec<Cell> {
    let Ok(wave) = game.preview(legal) else { return Vec::new() };
    let fired = wave.blasts.first().into_iter().flat_map(|blast| blast.partner.into_iter().chain([blast.origin]));
    let before_swap = |cell| match legal {
        Move::Swap(from, to) if cell == from => to,
        Move::Swap(from, to) if cell == to => from,
        _ => cell,
    };
    wave.groups.iter().flat_map(|group| group.cells.iter().copied()).chain(fired).map(before_swap).collect()
}

/// A swap's cells in the order that a hand would take them: first the piece that does the work.
pub(super) fn leading(game: &Fruit, one: Cell, other: Cell) -> (Cell, Cell) {
    if taking_part(game, Move::Swap(one, other)).contains(&one) { (one, other) } else { (other, one) }
}
