//! What obstacles do by themselves, after a move's last wave.

use tilefair_core::{Chance, Sink};

use crate::board::Board;
use crate::cells::Cells;
use crate::event::Event;
use crate::obstacles::{Action, Obstacle, obstacles_where};
use crate::tile::Stack;

const ACTIVE: &[Obstacle] = obstacles_where!(|spec| spec.when_missed.is_some());

/// The layers of each obstacle that can act, as a move begins. Only a hit lowers them.
pub(super) struct LayersBefore([u32; ACTIVE.len()]);

impl LayersBefore {
    #[inline(always)]
    pub fn on(board: &Board) -> LayersBefore {
        LayersBefore(std::array::from_fn(|place| board.layers(ACTIVE[place])))
    }
}

/// Lets each obstacle that the move missed act, in the order of [`Obstacle::ALL`].
#[inline(always)]
pub(super) fn act(board: &mut Board, before: LayersBefore, chance: &mut Chance, sink: &mut impl Sink<Event>) {
    for (&obstacle, layers) in ACTIVE.iter().zip(before.0) {
        if layers > 0
            && board.layers(obstacle) == layers
            && let Some(action) = obstacle.spec().when_missed
            && let Some(event) = perform(action, obstacle, board, chance)
        {
            sink.emit(|| event);
        }
    }
}

#[inline(always)]
fn perform(action: Action, obstacle: Obstacle, board: &mut Board, chance: &mut Chance) -> Option<Event> {
    match action {
        Action::Spread => spread(obstacle, board, chance),
    }
}

/// Grows an obstacle over one of the loose fruit beside it, each as likely as another.
#[inline]
fn spread(obstacle: Obstacle, board: &mut Board, chance: &mut Chance) -> Option<Event> {
    let grown = board.holding(obstacle);
    let prey = grown.beside() & board.loose_fruit();
    let to = prey.any().then(|| prey.iter().nth(chance.below(prey.len()) as usize))??;
    let (from, colour) = (grown.nearest(to)?, board.colour(to)?);
    board.remove_pieces(Cells::of(to));
    board.add(to, Stack { obstacle, layers: 1 });
    Some(Event::Spread { obstacle, from, to, colour })
}
