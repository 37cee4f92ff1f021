//! Fruit: swap to match three.
//!
//! | question | owner |
//! |---|---|
//! | Which moves are there? | `moves` |
//! | Which power does this match make? | `classifier` |
//! | Which cells does a power or a combo reach? | `geometry` |
//! | Which cells does a booster hit? | `booster_hits` |
//! | What is this obstacle? | its file in `obstacles` |
//! | What does one hit do to a cell? | `hits` |
//! | In what order do hits, chains and falls happen? | `resolution` |
//! | Where do pieces come to rest, and what colour are new ones? | `settling`, `refill` |
//! | What do obstacles and currents do after a move? | `actions`, `currents` |
//! | Where does a coconut leave, and where does the next enter? | `landing` |
//! | What happens when no move is left? | `shuffle` |
//! | When is a level won or lost? | `goals`, `game` |

mod actions;
mod board;
mod booster;
mod booster_hits;
mod cells;
mod classifier;
mod currents;
mod direction;
mod event;
mod game;
mod geometry;
mod goals;
mod hits;
mod landing;
mod layers;
mod layout;
mod level_rules;
mod moves;
mod obstacles;
mod refill;
mod resolution;
mod settling;
mod setup;
mod shuffle;
mod steps;
mod tile;

pub use board::Board;
pub use booster::Booster;
pub use cells::Cells;
pub use currents::Currents;
pub use direction::Direction;
pub use event::{Blast, Cause, Event, Group, Hit, Made, Motion, Part, Shift, Shuffled, Step, Taken, Walk, Wave};
pub use game::Fruit;
pub use geometry::{Firing, Shape};
pub use goals::{Goal, GoalSet, Goals, ImpossibleGoal, Progress};
pub use level_rules::{Limit, Refill, Rules};
pub use moves::{Move, Refusal};
pub use obstacles::{Action, Form, GridKey, HitBy, Obstacle, ObstacleSpec, Placement, Wear};
pub use setup::Setup;
pub use tile::{COLOURS, Occupant, Piece, Power, Powers, Stack, Tile};
