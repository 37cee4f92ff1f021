//! The expert looks two shots ahead, averaging over the bubble that it cannot see yet.
//!
//! A cost is the shots that are still needed, in 256ths, with a loss counting as many more.

use crate::rules::{Angle, Board, Bubbles, Landing, Move, Shot};
use tilefair_core::{Cell, Chance, Quiet};

use super::targets::{Target, targets};
use super::weights::WEIGHTS;
use super::{features, rescue};
use tilefair_bots::with_best_instructions;

pub const SHOT: i32 = 256;
const LOSS: i32 = 200 * SHOT;
pub const RAINBOW_IN_HAND: i32 = SHOT;
/// A dropped bubble scores more than a popped one, which settles choices that are otherwise level.
const DROP: i32 = 4;
const CAGE: i32 = SHOT / 3;
/// With fireflies to free, one part in this many of the work of clearing the board still counts: it keeps the board safe.
const TIDINESS: i32 = 2;
/// Sways close choices, so that two runs of one level differ.
const WHIM: u32 = 24;
/// What a hint holds against a shot that only one angle makes; half as much where two do, and so on.
const NARROW_WINDOW: i32 = SHOT / 2;

/// How many first shots are followed up: usually, with the deadline near, and for a hint.
const WIDTH: usize = 6;
const WIDTH_IN_DANGER: usize = 16;
pub const WIDTH_OF_A_HINT: usize = 24;
const DANGEROUS_HEADROOM: i32 = 2;

/// For a tall board on which every shot would come back down.
const LAST_RESORT: Move = Move::Shoot(Angle::UP);

/// The shot that the expert has swapped for, with the board that it was meant for.
#[derive(Default)]
pub struct Intention(Option<(Board, Shot, Angle)>);

impl Intention {
    pub fn next(&mut self, game: &Bubbles, dice: &mut Chance) -> Move {
        if let Some((board, shot, angle)) = self.0.take()
            && (&board, shot) == (game.board(), game.loaded())
        {
            return Move::Shoot(angle.within(game.max_angle()));
        }
        let width = if game.board().headroom() <= DANGEROUS_HEADROOM { WIDTH_IN_DANGER } else { WIDTH };
        let Some(choice) = best(weigh(game, width), |_| dice.below(WHIM) as i32) else { return LAST_RESORT };
        self.0 = (choice.shot != game.loaded()).then(|| (game.board().clone(), choice.shot, choice.target.angle));
        choice.first_move(game)
    }
}

/// It does not depend on which of the two bubbles is loaded, so the hint after a hinted swap is a shot.
pub fn hint(game: &Bubbles) -> Move {
    let choice = best(weigh(game, WIDTH_OF_A_HINT), |choice| NARROW_WINDOW / i32::from(choice.target.window));
    choice.map_or(LAST_RESORT, |choice| choice.first_move(game))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub shot: Shot,
    /// The other bubble.
    held: Shot,
    pub target: Target,
    pub cost: i32,
}

impl Choice {
    pub fn first_move(&self, game: &Bubbles) -> Move {
        if self.shot == game.loaded() { Move::Shoot(self.target.angle) } else { Move::Swap }
    }
}

fn best(choices: Vec<Choice>, mut bias: impl FnMut(&Choice) -> i32) -> Option<Choice> {
    choices.into_iter().min_by_key(|choice| choice.cost + bias(choice))
}

pub fn weigh(game: &Bubbles, width: usize) -> Vec<Choice> {
    with_best_instructions(
        #[inline(always)]
        || weigh_portably(game, width),
    )
}

/// The most promising first shots, each with its cost after the best second shot.
#[inline(always)]
fn weigh_portably(game: &Bubbles, width: usize) -> Vec<Choice> {
    let (now, mut choices) = (Prospect::of(game), first_shots(game, 1));
    choices.sort_unstable_by_key(|choice| (choice.cost, choice.target.cell, choice.shot.letter()));
    choices.truncate(width);
    for choice in &mut choices {
        choice.cost = now.after(choice.shot, choice.target.cell).cost_looking_ahead(choice.held, game.max_angle());
    }
    choices
}

/// Each bubble at each cell that one in so many angles reaches, with the cost of the board that it leaves.
#[inline(always)]
pub fn first_shots(game: &Bubbles, stride: usize) -> Vec<Choice> {
    let (now, mut choices) = (Prospect::of(game), Vec::new());
    let orders = [(game.loaded(), game.next()), (game.next(), game.loaded())];
    for target in targets(game.board(), game.max_angle().sweep().step_by(stride)) {
        for &(shot, held) in &orders[..if game.loaded() == game.next() { 1 } else { 2 }] {
            choices.push(Choice { shot, held, target, cost: now.after(shot, target.cell).cost(Some(held)) });
        }
    }
    choices
}

/// An imagined position, without its launcher. Of a tall board it has only the view, which it sets out to clear.
#[derive(Clone)]
pub struct Prospect {
    board: Board,
    /// The cost of getting here.
    spent: i32,
    earned_rainbow: bool,
    /// Whether freeing the fireflies in view wins.
    is_rescue: bool,
    shots_left: u32,
    until_ceiling: u32,
    until_row: u32,
}

impl Prospect {
    pub fn of(game: &Bubbles) -> Prospect {
        Prospect {
            board: game.board().clone(),
            spent: 0,
            earned_rainbow: false,
            is_rescue: game.fireflies_left() == Some(game.board().firefly_count()),
            shots_left: game.moves_left().unwrap_or(u32::MAX),
            until_ceiling: game.shots_until_ceiling().unwrap_or(u32::MAX),
            until_row: game.misses_until_row().unwrap_or(u32::MAX),
        }
    }

    #[inline(always)]
    fn after(&self, shot: Shot, cell: Cell) -> Prospect {
        self.after_flight(shot, Some(cell))
    }

    /// A shot with no cell has come back down.
    #[inline(always)]
    pub fn after_flight(&self, shot: Shot, cell: Option<Cell>) -> Prospect {
        let mut next = self.clone();
        let outcome = if let Some(cell) = cell { next.board.land(cell, shot, &mut Quiet) } else { Landing::default() };
        next.spent += SHOT - DROP * outcome.dropped as i32;
        next.spent += RAINBOW_IN_HAND * (i32::from(shot == Shot::Rainbow) - i32::from(outcome.earns_rainbow()));
        next.earned_rainbow = outcome.earns_rainbow();
        next.shots_left -= 1;
        next.until_ceiling -= 1;
        next.until_row -= u32::from(outcome.popped == 0);
        // A new row's colours cannot be known, so it counts as a fall of the ceiling.
        for countdown in [&mut next.until_ceiling, &mut next.until_row] {
            if *countdown == 0 {
                next.board.lower_ceiling();
                *countdown = u32::MAX;
            }
        }
        next
    }

    /// A pin takes no shot.
    pub fn after_pin(mut self, in_view: Cell) -> Prospect {
        self.board.prick(in_view, &mut Quiet);
        self
    }

    /// The cost of a position where the game has ended.
    #[inline(always)]
    fn verdict(&self) -> Option<i32> {
        if self.board.coloured().is_empty() || self.is_rescue && self.board.fireflies().is_empty() {
            Some(self.spent)
        } else {
            (self.board.headroom() < 0 || self.shots_left == 0).then_some(self.spent + LOSS)
        }
    }

    #[inline(always)]
    pub fn cost_looking_ahead(&self, held: Shot, max_angle: Angle) -> i32 {
        match self.verdict() {
            Some(cost) => cost,
            None => self.cost_after_next_shot(held, max_angle),
        }
    }

    /// The shots that the board needs, whatever the limit and the deadline.
    pub fn work_left(mut self) -> i32 {
        while self.board.headroom() < 0 {
            let lowest =
                self.board.occupied() - self.board.layout().rows(self.board.occupied().height().saturating_sub(1));
            if lowest.is_empty() {
                return LOSS;
            }
            self.board.remove(lowest);
        }
        Prospect { shots_left: u32::MAX, ..self }.cost(None)
    }

    #[inline(always)]
    fn cost(&self, held: Option<Shot>) -> i32 {
        if let Some(cost) = self.verdict() {
            return cost;
        }
        let (mut work, respite) = (0, self.until_ceiling.min(self.until_row));
        features::each(&self.board, held, respite, |place, amount| work += i32::from(WEIGHTS[place]) * amount);
        if !self.board.cages().is_empty() {
            work += CAGE * self.board.cages().count() as i32;
        }
        if self.is_rescue {
            work = work / TIDINESS + rescue::work(&self.board);
        }
        self.spent + work.max(SHOT)
    }

    /// The mean, over the bubbles that may arrive, of the best shot with that one or the one that is held.
    #[inline(always)]
    fn cost_after_next_shot(&self, held: Shot, max_angle: Angle) -> i32 {
        let targets = targets(&self.board, max_angle.sweep().step_by(2));
        if targets.is_empty() {
            return self.spent + LOSS;
        }
        let mut shots: Vec<Shot> = match self.earned_rainbow {
            true => vec![Shot::Rainbow],
            false => self.board.colours().into_iter().map(Shot::Coloured).collect(),
        };
        let arrivals = shots.len();
        let is_gone = matches!(held, Shot::Coloured(colour) if !self.board.colours().contains(&colour));
        if !is_gone && !shots.contains(&held) {
            shots.push(held);
        }
        let mut costs = vec![i32::MAX; shots.len()];
        for (&shot, least) in shots.iter().zip(&mut costs) {
            for target in &targets {
                *least = self.after(shot, target.cell).cost(None).min(*least);
            }
        }
        let with_held = shots.iter().position(|&shot| shot == held).map_or(i32::MAX, |place| costs[place]);
        costs[..arrivals].iter().map(|&cost| cost.min(with_held)).sum::<i32>() / arrivals as i32
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::Setup;
    use tilefair_core::{Game, Keys, Revision, Setup as _};

    use super::*;

    #[test]
    fn the_portable_search_gives_the_same_costs() {
        let mut chance = Chance::imagined(1);
        for _ in 0..10 {
            let game =
                Bubbles::start(&Setup::read(&Keys::default(), Revision::FIRST, &mut chance).unwrap(), &mut chance);
            assert_eq!(weigh(&game, WIDTH), weigh_portably(&game, WIDTH));
        }
    }
}
