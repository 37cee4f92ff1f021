//! Other programs' Same Game files.

mod samegame;
mod tatham;

use tilefair_levels::import::Importer;

pub const IMPORTERS: &[Importer] = &[samegame::IMPORTER, tatham::IMPORTER];
