//! What currents and obstacles do by themselves, after a move's last wave.

use tilefair_core::{Chance, Sink};

use crate::board::Board;
use crate::cells::Cells;
use crate::event::{Event, Walk};
use crate::obstacles::{Action, GridKey, Obstacle, obstacles_where};
use crate::tile::Stack;

const WALKERS: &[Obstacle] = obstacles_where!(|spec| matches!(spec.when_missed, Some(Action::Walk)));
const SPREADERS: &[Obstacle] = obstacles_where!(|spec| matches!(spec.when_missed, Some(Action::Spread)));

/// The next thing that may move pieces, and so set off more waves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Currents,
    Walkers,
    Done,
}

impl Phase {
    /// Where a level with this starting board begins after each move.
    pub fn first(board: &Board) -> Phase {
        match (board.currents().cells().any(), board.holding_any(WALKERS).any()) {
            (true, _) => Phase::Currents,
            (false, true) => Phase::Walkers,
            (false, false) => Phase::Done,
        }
    }

    /// Plays this phase, and says whether any piece moved. `hit` is every cell that the move has hit so far.
    #[inline(always)]
    pub fn play<S: Sink<Event>>(&mut self, board: &mut Board, hit: Cells, sink: &mut S) -> bool {
        match self {
            Phase::Currents => {
                *self = Phase::Walkers;
                let (currents, fixed) = (*board.currents(), board.fixed());
                sink.emit(|| Event::Carried(currents.shifts(board.loose(), fixed)));
                board.rearrange(|plane| currents.carry(plane, fixed));
                true
            }
            Phase::Walkers => {
                *self = Phase::Done;
                walk(board, hit, sink)
            }
            Phase::Done => false,
        }
    }
}

/// Moves each walker that was missed, in reading order, and says whether any traded places.
fn walk<S: Sink<Event>>(board: &mut Board, hit: Cells, sink: &mut S) -> bool {
    let (mut walks, mut traded) = (Vec::new(), false);
    for &obstacle in WALKERS {
        for from in (board.holding(obstacle) - hit).iter() {
            let way = board.facing(from);
            let to = Some(way.next_to(from)).filter(|&to| board.loose_fruit().contains(to)).unwrap_or(from);
            if to == from {
                board.face(from, way.opposite());
            } else {
                board.exchange(from, to);
                board.layers.relocate(obstacle, from, to);
                traded = true;
            }
            if S::LISTENS {
                walks.extend(board.tile(to).stack(GridKey::Board).map(|walker| Walk { from, to, walker }));
            }
        }
    }
    if !walks.is_empty() {
        sink.emit(|| Event::Walked(walks));
    }
    traded
}

/// The cells of each obstacle that can spread, as a move begins.
pub(super) struct Spreaders([Cells; SPREADERS.len()]);

impl Spreaders {
    #[inline(always)]
    pub fn on(board: &Board) -> Spreaders {
        Spreaders(std::array::from_fn(|place| board.holding(SPREADERS[place])))
    }

    /// Lets each kind that the move missed altogether spread, in the order of [`Obstacle::ALL`].
    #[inline(always)]
    pub fn spread(self, board: &mut Board, hit: Cells, chance: &mut Chance, sink: &mut impl Sink<Event>) {
        for (&obstacle, cells) in SPREADERS.iter().zip(self.0) {
            if cells.any() && (cells & hit).is_empty() {
                spread(obstacle, board, chance, sink);
            }
        }
    }
}

/// Grows an obstacle over one of the loose fruit beside it, each as likely as another.
#[inline]
fn spread<S: Sink<Event>>(obstacle: Obstacle, board: &mut Board, chance: &mut Chance, sink: &mut S) -> Option<()> {
    let grown = board.holding(obstacle);
    let to = (grown.beside() & board.loose_fruit()).pick(chance)?;
    if S::LISTENS {
        let event = Event::Spread { obstacle, from: grown.nearest(to)?, to, colour: board.colour(to)? };
        sink.emit(|| event);
    }
    board.remove_pieces(Cells::of(to));
    board.add(to, Stack::thin(obstacle));
    Some(())
}
