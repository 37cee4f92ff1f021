//! Other programs' Same Game files.

mod letters;
mod samegame;
mod tatham;
mod tatham_save;

use tilefair_levels::import::Importer;

pub const IMPORTERS: &[Importer] = &[samegame::IMPORTER, letters::IMPORTER, tatham::IMPORTER, tatham_save::IMPORTER];
