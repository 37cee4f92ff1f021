//! Games in progress, and all that is kept of them.

mod backups;
mod credit;
mod format_1;
mod links;
mod merging;
mod sessions;
mod shelves;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use proptest::test_runner::{Config, RngSeed};
use tilefair_bots::Strategy;
use tilefair_core::{Chance, Game, Seed};
use tilefair_games::GameId;
use tilefair_games::stars::Stars;
use tilefair_levels::Level;
use tilefair_runtime::{Origin, Save, Session, Store, Trouble};

/// Storage that can be made to fill up, and that notes what it was asked to report.
#[derive(Default)]
struct Memory {
    texts: RefCell<BTreeMap<String, String>>,
    is_full: Cell<bool>,
    troubles: RefCell<Vec<Trouble>>,
}

impl Store for Memory {
    fn get(&self, name: &str) -> Option<String> {
        self.texts.borrow().get(name).cloned()
    }

    fn set(&self, name: &str, text: &str) -> bool {
        if !self.is_full.get() {
            self.texts.borrow_mut().insert(name.to_owned(), text.to_owned());
        }
        !self.is_full.get()
    }

    fn remove(&self, name: &str) {
        self.texts.borrow_mut().remove(name);
    }

    fn names(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn report(&self, trouble: Trouble) {
        self.troubles.borrow_mut().push(trouble);
    }
}

fn seeded() -> Config {
    Config { cases: 200, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() }
}

fn level(game: &str, keys: &str) -> Level {
    Level::parse(&format!("format = 1\ngame = \"{game}\"\n{keys}")).unwrap()
}

/// Four groups in a row, any of which can go first.
fn pairs(keys: &str) -> Session<Stars> {
    Session::start(level("stars", &format!("{keys}\nboard = \"RGBY\\nRGBY\""))).unwrap()
}

/// Makes moves half a second apart.
fn play<G: Game>(session: &mut Session<G>, moves: &str) {
    for made in moves.split_whitespace() {
        session.advance(session.now() + 500);
        assert!(session.play(made.parse().ok().unwrap()).is_ok(), "{made}");
    }
}

fn save_after(moves: &str) -> Save {
    let mut session = pairs("");
    play(&mut session, moves);
    session.save(Origin::Opened { place: 0 })
}

/// A game's default level after some casual moves, made at an uneven pace.
fn casual_game<G: Strategy>(game: GameId, moves: u32) -> Session<G> {
    let mut session = Session::<G>::start(Level::generate(game, None, &Seed::new("kept")).unwrap()).unwrap();
    let mut dice = Chance::imagined(1);
    for count in 0..moves {
        session.advance(session.now() + 700 * (count % 7));
        if let Some(choice) = session.game().casual(&mut dice).filter(|_| !session.status().has_ended()) {
            assert!(session.play(choice).is_ok());
        }
    }
    session
}
