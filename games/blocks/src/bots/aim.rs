//! What the expert wants in each mode. Costs are in the unit of the risk, where 1,024 multiplies it by e.

use crate::rules::{Blocks, Cells, Goal, Mode, Occupancy, Streak};
use tilefair_core::{Cell, Chance, Status};

use super::beam::{Judge, Position};
use super::network::Network;
use super::risk::linear_risk;
use super::shortfall::Shortfall;

/// Written by `--example fit_blocks_network -- 600`.
static NETWORK: Network = Network(include_bytes!("network/weights.bin"));
const FINALISTS: usize = 32;

/// The worth of a point with no streak. It falls as the streak that multiplies the points grows.
pub const POINT: i64 = 10;
const STREAK_THAT_HALVES_A_POINT: i64 = 10;
const STREAK_STEP: i32 = 400;
/// The worth of a streak that ends after so many more placements with no clear.
const STREAK_BREATH: [i32; 4] = [0, 0, 700, 1000];
/// The price of each block that a goal wants gone, and of each cell that the fuller of its lines lacks.
const TARGET: i32 = 1000;
const CELL_BESIDE_TARGET: i32 = 800;
/// A whole crate needs a second line, which is all but empty once the first has gone.
const WHOLE_CRATE: i32 = TARGET + 7 * CELL_BESIDE_TARGET;
/// The price of each cell that a fuse's line lacks, divided by the placements that it will have after this hand.
const CELL_BESIDE_FUSE: i32 = 12_000;
const BURNT_FUSE: i32 = 1 << 24;
/// The worth of a line and of a point that a goal still needs, and how many times over a streak then counts.
const GOAL_LINE: i32 = 1500;
const GOAL_POINT: i32 = 30;
const GOAL_STREAK: i32 = 3;

pub struct Aim {
    purpose: Purpose,
    fuses: Option<Fuses>,
    network: Option<Network<'static>>,
    /// Sways close choices, so that two runs of one level differ.
    whim: u64,
}

enum Purpose {
    Survive,
    /// The worth is in 65,536ths.
    Score {
        worth_of_a_point: i64,
    },
    Win(Needs),
}

/// What a puzzle's goals still ask for.
struct Needs {
    blocks: Cells,
    lines: u32,
    points: u32,
    /// The length to reach, or 0. A streak that gets there cannot also end within the same hand.
    streak: u32,
}

struct Fuses {
    /// The pieces in hand when the search begins.
    pieces: u8,
    counts: Vec<(Cell, u8)>,
}

impl Aim {
    pub fn new(game: &Blocks, dice: &mut Chance) -> Aim {
        Aim { whim: u64::from(dice.bits()) << 32 | u64::from(dice.bits()) | 1, ..Aim::steady(game, game) }
    }

    /// With no whim, for a search from `start` whose points and lines are counted from an earlier `game`.
    pub fn steady(game: &Blocks, start: &Blocks) -> Aim {
        let purpose = match game.mode() {
            Mode::Pure => Purpose::Survive,
            Mode::Puzzle => Purpose::Win(Needs::of(game)),
            Mode::Classic | Mode::Hard => {
                let shrinkage = STREAK_THAT_HALVES_A_POINT + i64::from(game.streak().length());
                Purpose::Score { worth_of_a_point: ((POINT * STREAK_THAT_HALVES_A_POINT) << 16) / shrinkage }
            }
        };
        // The network has learned only pure games, on boards with no gap or crate.
        let board = game.board().occupancy();
        let network = (game.mode() == Mode::Pure && board == Occupancy::plain(board.taken)).then_some(NETWORK);
        Aim { purpose, fuses: Fuses::of(start), network, whim: 0 }
    }

    /// How many of a search's best ends are worth comparing by their final cost.
    pub fn finalists(&self) -> usize {
        if self.network.is_some() { FINALISTS } else { 1 }
    }

    /// The cost by the best judgement there is, which is too slow to steer a search.
    #[inline(always)]
    pub fn final_cost(&self, position: &Position) -> i32 {
        let Some(network) = self.network else { return self.cost(position) };
        self.cost(position) + network.correction(position.board.taken)
    }

    /// All that meeting a puzzle's goals would take off its cost.
    pub fn work_left(game: &Blocks) -> i32 {
        let (needs, now) = (Needs::of(game), Position::of(game));
        let counted = GOAL_LINE * needs.lines.min(8) as i32 + GOAL_POINT * needs.points.min(1000) as i32;
        Needs { streak: 0, points: 0, ..needs }.work_left(&now)
            + counted
            + GOAL_STREAK * STREAK_STEP * game.left(Goal::Streak).min(3) as i32
    }

    /// A number below 32 that depends on the board and this hand's whim.
    #[inline(always)]
    fn sway(&self, taken: Cells) -> i32 {
        (taken.0.wrapping_mul(self.whim) >> 59) as i32
    }
}

impl Judge for Aim {
    #[inline(always)]
    fn cost(&self, position: &Position) -> i32 {
        let taken = position.board.taken;
        let risk = linear_risk(taken) + self.fuses.as_ref().map_or(0, |fuses| fuses.danger(position));
        match &self.purpose {
            Purpose::Survive => risk + self.sway(taken),
            Purpose::Score { worth_of_a_point } => {
                let points = ((i64::from(position.points) * worth_of_a_point) >> 16) as i32;
                risk + self.sway(taken) - points - worth_of_streak(position.streak)
            }
            Purpose::Win(needs) if needs.are_met(position) => i32::MIN / 2 - position.points as i32,
            Purpose::Win(needs) => risk + 8 * self.sway(taken) + needs.work_left(position),
        }
    }

    #[inline(always)]
    fn status(&self, position: &Position) -> Status {
        match (&self.purpose, &self.fuses) {
            (Purpose::Win(needs), _) if needs.are_met(position) => Status::Won,
            (_, Some(fuses)) if fuses.have_run_out(position) => Status::Lost,
            _ => Status::Playing,
        }
    }

    /// Points and streaks do not help a game to survive, and would fill the beam with copies of a board.
    fn are_alike(&self, first: &Position, second: &Position) -> bool {
        match self.purpose {
            Purpose::Survive => (first.board, first.targets) == (second.board, second.targets),
            _ => first == second,
        }
    }
}

impl Needs {
    fn of(game: &Blocks) -> Needs {
        let streak = if game.left(Goal::Streak) > 0 { game.goals().wanted(Goal::Streak) } else { 0 };
        Needs { blocks: game.goal_blocks(), lines: game.left(Goal::Lines), points: game.left(Goal::Score), streak }
    }

    #[inline(always)]
    fn are_met(&self, position: &Position) -> bool {
        (position.targets & self.blocks).is_empty()
            && position.lines >= self.lines
            && position.points >= self.points
            && position.streak.length() >= self.streak
    }

    #[inline(always)]
    fn work_left(&self, position: &Position) -> i32 {
        let (blocks, shortfall) = (position.targets & self.blocks, Shortfall::of(position.board.taken));
        let mut work: i32 = blocks.iter().map(|block| TARGET + CELL_BESIDE_TARGET * shortfall.at(block)).sum();
        if !position.board.crates.is_empty() {
            work += WHOLE_CRATE * (blocks & position.board.crates).count() as i32;
        }
        if self.streak > 0 || self.points > 0 {
            work -= GOAL_STREAK * worth_of_streak(position.streak);
        }
        work - GOAL_LINE * position.lines.min(self.lines) as i32 - GOAL_POINT * position.points.min(self.points) as i32
    }
}

impl Fuses {
    fn of(game: &Blocks) -> Option<Fuses> {
        let counts: Vec<_> = game.board().fuse_counts().collect();
        (!counts.is_empty()).then(|| Fuses { pieces: game.hand().pieces().count() as u8, counts })
    }

    fn burning(&self, position: &Position) -> impl Iterator<Item = (Cell, u8)> {
        let targets = position.targets;
        self.counts.iter().copied().filter(move |&(fuse, _)| targets.contains(fuse))
    }

    fn have_run_out(&self, position: &Position) -> bool {
        let placed = self.pieces - position.hand.pieces().count() as u8;
        self.burning(position).any(|(_, count)| count <= placed)
    }

    fn danger(&self, position: &Position) -> i32 {
        let shortfall = Shortfall::of(position.board.taken);
        let price = |(fuse, count): (Cell, u8)| {
            CELL_BESIDE_FUSE * (1 + shortfall.at(fuse)) / i32::from(count.saturating_sub(self.pieces).max(1))
        };
        self.burning(position).map(price).sum::<i32>() + BURNT_FUSE * i32::from(self.have_run_out(position))
    }
}

#[inline(always)]
fn worth_of_streak(streak: Streak) -> i32 {
    match streak.length() {
        0 => 0,
        length => STREAK_STEP * length as i32 + STREAK_BREATH[usize::from(streak.placements_left())],
    }
}

#[cfg(test)]
mod tests {
    use super::super::network::{HIDDEN, OUTPUT_ROW};
    use super::*;

    #[test]
    fn the_fitted_network_has_a_row_for_every_input() {
        assert_eq!(NETWORK.0.len(), (OUTPUT_ROW + 1) * HIDDEN);
    }
}
