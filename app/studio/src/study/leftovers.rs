//! What stood between a lost game and a win.

use tilefair_bots::Strategy;
use tilefair_core::Cell;
use tilefair_games::blocks::Blocks;
use tilefair_games::bubbles::Bubbles;
use tilefair_games::fruit::{Fruit, Goal};
use tilefair_games::snow::{self, Snow};
use tilefair_games::stars::{self, Stars};
use tilefair_text::{fruit as words, studio as text};

pub(super) trait Leftovers: Strategy {
    /// Whether a maker wants its win rate, rather than its scores.
    fn is_played_to_win(&self) -> bool {
        self.has_goal()
    }

    /// The cells that still hold something to be cleared.
    fn cells_left(&self) -> Vec<Cell>;

    /// The names of the goals not met, in a game that can set several.
    fn goals_missed(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// The mode of a game that cannot be lost, and so goes by par.
    fn par_mode(&self) -> Option<snow::Mode> {
        None
    }
}

impl Leftovers for Fruit {
    fn cells_left(&self) -> Vec<Cell> {
        let holding = |goal| if let Goal::Clear(obstacle) = goal { Some(self.board().holding(obstacle)) } else { None };
        let cells = self.rules().goals.iter().filter_map(holding).reduce(|one, other| one | other);
        cells.into_iter().flat_map(|cells| cells.iter()).collect()
    }

    fn goals_missed(&self) -> Vec<&'static str> {
        let name = |goal| match goal {
            Goal::Collect(colour) => words::FRUIT_GOALS[colour.index()],
            Goal::Clear(obstacle) => words::OBSTACLE_GOALS[obstacle as usize],
            Goal::Score => text::POINTS,
        };
        self.progress().filter(|progress| progress.left > 0).map(|progress| name(progress.goal)).collect()
    }
}

impl Leftovers for Stars {
    fn is_played_to_win(&self) -> bool {
        matches!(self.mode(), stars::Mode::Clear | stars::Mode::Challenge)
    }

    fn cells_left(&self) -> Vec<Cell> {
        self.stars().into_iter().map(|star| star.cell).collect()
    }
}

impl Leftovers for Blocks {
    fn cells_left(&self) -> Vec<Cell> {
        self.board().gems().iter().collect()
    }
}

impl Leftovers for Bubbles {
    fn cells_left(&self) -> Vec<Cell> {
        self.board().coloured().iter().collect()
    }
}

impl Leftovers for Snow {
    fn cells_left(&self) -> Vec<Cell> {
        Vec::new()
    }

    fn par_mode(&self) -> Option<snow::Mode> {
        Some(self.mode())
    }
}
