//! What a game gives the suite.

use tilefair_analysis::LevelDesign;
use tilefair_analysis::daily::Dailies;
use tilefair_core::Game;
use tilefair_module::GameModule;
use tilefair_review::Judge;
use tilefair_scene::Presentation;

/// A sample level is the text of its keys, other than `format`, `game` and `seed`.
pub trait Samples {
    type Game: Game;
    type Bots: Dailies<Game = Self::Game> + LevelDesign + Judge;
    type Scene: Presentation<Game = Self::Game>;

    const MODULE: &GameModule;

    /// Levels that cover every mode and special piece, on boards that are not square where the rules allow it.
    /// Games of each are recorded.
    const LEVELS: &[&str];

    /// Levels that between them make every kind of event happen within 45 casual moves.
    const ANIMATED_LEVELS: &[&str] = Self::LEVELS;

    /// A level of each mode, small enough for the expert to play quickly.
    const BOT_LEVELS: &[&str] = Self::LEVELS;

    /// Keys that fix what chance deals before the first move, in a game where few seeds deal alike by luck.
    const FIXED_OPENING: &str = "";

    /// The text of every move that could be legal here, and of some that cannot, such as those just off the board.
    fn candidates(game: &Self::Game) -> Vec<String>;

    /// The rows and the score after these events, worked out from the position before them and the events alone.
    fn follow(game: &Self::Game, events: &[<Self::Game as Game>::Event]) -> (Vec<String>, Option<i64>);

    /// A row of the board as the rule cases write it.
    fn row_in_cases(row: &str) -> String {
        row.to_owned()
    }
}
