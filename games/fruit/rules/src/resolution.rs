//! The order of things within a wave: matches, chains of powers, hits, new powers, settling.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use tilefair_core::{Cell, Chance, Colour, CompactSort, Sink};

use crate::board::Board;
use crate::booster::Booster;
use crate::cells::Cells;
use crate::classifier::{Runs, classify};
use crate::event::{Blast, Cause, Event, Group, Hit, Made, Part, Taken, Wave};
use crate::geometry::Firing;
use crate::hits::{self, Damage};
use crate::level_rules::Rules;
use crate::moves::Move;
use crate::steps::Journal;
use crate::tile::{COLOURS, Piece};
use crate::{landing, refill, settling};

const FRUIT_POINTS: i64 = 10;
const LAYER_POINTS: i64 = 20;
/// After this many waves, new fruit avoid matches so that the move ends.
const LAST_LUCKY_WAVE: u32 = 100;

/// What the player did to start a wave. The waves that follow by themselves have the default.
#[derive(Clone, Copy, Default)]
pub(super) struct Trigger {
    swapped: Cells,
    fired: Option<Fuse>,
    booster: Option<Booster>,
}

/// A power or a combo that is about to go off.
#[derive(Clone, Copy)]
struct Fuse {
    firing: Firing,
    origin: Cell,
    partner: Option<Cell>,
    /// The colour of the fruit that it was swapped with.
    swapped_with: Option<Colour>,
    struck_by: Option<u8>,
}

impl Fuse {
    fn at(board: &Board, origin: Cell) -> Option<Fuse> {
        let firing = Firing::Single(board.power(origin)?);
        Some(Fuse { firing, origin, partner: None, swapped_with: None, struck_by: None })
    }

    fn after_swap(board: &Board, upper: Cell, lower: Cell) -> Option<Fuse> {
        match (board.power(upper), board.power(lower)) {
            (Some(one), Some(other)) => {
                Some(Fuse { firing: Firing::combo(one, other), partner: Some(lower), ..Fuse::at(board, upper)? })
            }
            (Some(_), None) => Some(Fuse { swapped_with: board.colour(lower), ..Fuse::at(board, upper)? }),
            (None, _) => Some(Fuse { swapped_with: board.colour(upper), ..Fuse::at(board, lower)? }),
        }
    }

    fn own_cells(&self) -> Cells {
        self.partner.into_iter().chain([self.origin]).collect()
    }
}

/// Makes a move's swap, if it has one.
#[inline]
pub(super) fn begin(board: &mut Board, legal: Move) -> Trigger {
    match legal {
        Move::Swap(from, to) => {
            board.exchange(from, to);
            let swapped = Cells::of(from) | Cells::of(to);
            let has_power = (swapped & board.powers()).any();
            let fired = has_power.then(|| Fuse::after_swap(board, from.min(to), from.max(to))).flatten();
            Trigger { swapped, fired, booster: None }
        }
        Move::Fire(cell) => Trigger { fired: Fuse::at(board, cell), ..Trigger::default() },
        Move::Boost(Booster::Shuffle) => Trigger::default(),
        Move::Boost(booster) => Trigger { booster: Some(booster), ..Trigger::default() },
        Move::TimeUp => Trigger::default(),
    }
}

/// The waves of one move, which may come in several runs: the player's, then any that currents and crabs set off.
pub(super) struct Cascade {
    waves: u32,
    /// Whether a coconut is to enter with the next new fruit that leave it a place.
    pub cargo_is_due: bool,
}

impl Cascade {
    #[inline]
    pub fn new(cargo_is_due: bool) -> Cascade {
        Cascade { waves: 0, cargo_is_due }
    }

    /// Plays waves until the board is at rest and holds no match, and gives their points. `collect` is shown the
    /// frozen board and the cells hit in each.
    #[inline]
    pub fn run<S: Sink<Event>>(
        &mut self,
        board: &mut Board,
        mut trigger: Trigger,
        rules: &Rules,
        chance: &mut Chance,
        sink: &mut S,
        mut collect: impl FnMut(&Board, Cells),
    ) -> i64 {
        let (mut points, mut is_settled) = (0, false);
        loop {
            let mut wave = S::LISTENS.then(Wave::default);
            let scored =
                strike(board, std::mem::take(&mut trigger), self.waves + 1, rules, wave.as_mut(), &mut collect);
            match scored {
                Some(scored) => (points, self.waves) = (points + scored, self.waves + 1),
                None if is_settled || board.empty().is_empty() => return points,
                None => {}
            }
            let mut journal = S::LISTENS.then(Journal::default);
            settling::settle(board, rules.refill, journal.as_mut());
            is_settled = true;
            self.cargo_is_due = self.cargo_is_due && landing::enter(board, chance).is_none();
            if self.waves <= LAST_LUCKY_WAVE {
                refill::paint_at_random(board, rules.colours, chance);
            } else {
                refill::paint_to_end_cascade(board, rules.colours, chance);
            }
            if let (Some(wave), Some(journal)) = (wave, journal) {
                let steps = journal.into_steps(board);
                if scored.is_some() {
                    sink.emit(|| Event::Wave(Wave { steps, ..wave }));
                } else if !steps.is_empty() {
                    sink.emit(|| Event::Settled(steps));
                }
            }
        }
    }
}

/// A wave up to its settling, which needs no chance. Gives its points, or `None` if there is nothing to hit.
#[inline(always)]
pub(super) fn strike(
    board: &mut Board,
    trigger: Trigger,
    number: u32,
    rules: &Rules,
    mut report: Option<&mut Wave>,
    collect: &mut impl FnMut(&Board, Cells),
) -> Option<i64> {
    let runs = Runs::on(board);
    let landed = if board.loose_obstacles().any() { landing::landed(board) } else { Cells::NONE };
    if !runs.any() && trigger.fired.is_none() && trigger.booster.is_none() && landed.is_empty() {
        return None;
    }
    let mut hit = runs.cells() | hits::beside_match(board, runs.cells()) | landed;
    if let Some(fuse) = trigger.fired {
        let blasts = report.as_deref_mut().map(|wave| &mut wave.blasts);
        hit |= chain(board, Some(fuse), fuse.own_cells(), blasts) - hits::immune(board);
    } else if let Some(booster) = trigger.booster {
        hit |= boost(board, booster, report.as_deref_mut());
    }
    let mut made = ArrayVec::<Made, { Cells::MOST / 4 }>::new();
    if runs.may_make_power() {
        made.extend(runs.groups().filter_map(|group| classify(group, board, trigger.swapped, rules.powers)));
    }
    collect(board, hit);
    let (frozen, by_matches) = (report.is_some().then_some(*board), made.len());
    let scored =
        points(hits::take_hits(board, hit, &mut |cell| made.push(Made { cell, power: rules.chest_power })), number);
    if let (Some(wave), Some(frozen)) = (report, frozen) {
        (wave.number, wave.points, wave.made) = (number, scored, made.to_vec());
        wave.made.order_by_key(|made| made.cell);
        wave.opened = made[by_matches..].iter().map(|made| made.cell).collect();
        wave.groups = runs.groups().filter_map(|group| describe_group(group, &frozen, &made)).collect();
        wave.hits = describe_hits(hit, &frozen, board, wave);
    }
    for made in &made {
        board.put(made.cell, Piece::Power(made.power));
    }
    Some(scored)
}

fn points(damage: Damage, wave: u32) -> i64 {
    FRUIT_POINTS * i64::from(wave) * i64::from(damage.fruit) + LAYER_POINTS * i64::from(damage.layers)
}

/// The cells that a booster hits, with all that the powers among them reach.
#[cold]
fn boost(board: &Board, booster: Booster, report: Option<&mut Wave>) -> Cells {
    let reach = booster.reach(board);
    let blasts = report.map(|wave| {
        wave.boosted = reach.to_vec();
        &mut wave.blasts
    });
    chain(board, None, reach, blasts) - hits::immune(board)
}

/// Fires the player's power, or else those in the cells `reached` so far, then each that is struck, once. Gives all
/// that is reached.
fn chain(board: &Board, first: Option<Fuse>, mut reached: Cells, mut report: Option<&mut Vec<Blast>>) -> Cells {
    let mut fuses = ArrayVec::<Fuse, { Cells::MOST }>::new();
    match first {
        Some(first) => fuses.push(first),
        None => reached.iter().filter_map(|cell| Fuse::at(board, cell)).for_each(|fuse| fuses.push(fuse)),
    }
    let (mut taken, mut next) = (Cells::NONE, 0);
    while let Some(&fuse) = fuses.get(usize::from(next)) {
        let colour =
            fuse.firing.takes_colour().then(|| fuse.swapped_with.or_else(|| commonest(board, taken))).flatten();
        let targets = colour.map_or(Cells::NONE, |colour| board.fruit_of(colour));
        let (mut reach, mut parts) = (fuse.own_cells(), Vec::new());
        fuse.firing.shapes(fuse.origin, targets, board.size(), &mut |shape| {
            let cells = shape.cells(targets) & board.cells();
            reach |= cells;
            if report.is_some() {
                parts.push(Part { shape, cells: cells.to_vec() });
            }
        });
        if let Some(blasts) = &mut report {
            let (Fuse { firing, origin, partner, .. }, struck_by) = (fuse, fuse.struck_by.map(usize::from));
            blasts.push(Blast { firing, origin, partner, colour, struck_by, parts, cells: reach.to_vec() });
        }
        let struck = ((reach & board.powers()) - reached).iter().filter_map(|cell| Fuse::at(board, cell));
        fuses.extend(struck.map(|fuse| Fuse { struck_by: Some(next), ..fuse }));
        (reached, taken, next) = (reached | reach, taken | targets, next + 1);
    }
    reached
}

/// Solar's own choice: the commonest colour among the fruit that can match and that no other Solar has `taken`.
fn commonest(board: &Board, taken: Cells) -> Option<Colour> {
    let counted = board.matchable() - taken;
    let counts = COLOURS.into_iter().map(|colour| (Reverse((board.fruit_of(colour) & counted).len()), colour));
    counts.min().filter(|&(Reverse(count), _)| count > 0).map(|(_, colour)| colour)
}

fn describe_group(group: Runs, frozen: &Board, made: &[Made]) -> Option<Group> {
    let cells = group.cells();
    let made = made.iter().copied().find(|made| cells.contains(made.cell));
    Some(Group { cells: cells.to_vec(), colour: frozen.colour(cells.first()?)?, made })
}

fn describe_hits(hit: Cells, frozen: &Board, after: &Board, wave: &Wave) -> Vec<Hit> {
    let set = |cells: &[Cell]| cells.iter().copied().collect::<Cells>();
    let groups = wave.groups.iter().map(|group| set(&group.cells)).enumerate();
    let inside = groups.clone().map(|(index, cells)| (Cause::Group(index), cells));
    let beside = groups.map(|(index, cells)| (Cause::Beside(index), hits::beside_match(frozen, cells)));
    let blasts = wave.blasts.iter().enumerate().map(|(index, blast)| (Cause::Blast(index), set(&blast.cells)));
    let direct = [(Cause::Landed, landing::landed(frozen)), (Cause::Booster, set(&wave.boosted))];
    let causes: Vec<(Cause, Cells)> = direct.into_iter().chain(inside).chain(beside).chain(blasts).collect();
    let describe = |cell| {
        let (cause, _) = *causes.iter().find(|(_, cells)| cells.contains(cell))?;
        let (before, left) = (frozen.tile(cell), after.tile(cell));
        let took = hits::top_layer(before);
        let floor = before.floor.filter(|_| left.floor != before.floor).map(|stack| stack.obstacle);
        let fruit = matches!(took, Some(Taken::Piece(Piece::Fruit(_)))).into();
        let layers = (floor.is_some() || matches!(took, Some(Taken::Layer(_)))).into();
        Some(Hit {
            cell,
            cause,
            took,
            floor,
            found: before,
            left,
            points: points(Damage { fruit, layers }, wave.number),
        })
    };
    hit.iter().filter_map(describe).collect()
}
