//! All the tests of Stars, in one binary because each binary takes time to link.

mod bots;
mod conformance;
mod import;
mod oracle;
mod rules;
mod view;

use tilefair_module::Games;

static GAMES: Games = Games::new(&[&tilefair_stars::MODULE]);
