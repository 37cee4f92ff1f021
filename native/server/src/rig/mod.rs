//! What the benchmarks and the tests put round a server: a client, finished games, and databases to throw away.

mod client;
mod postgres;

use std::collections::BTreeMap;
use std::net::SocketAddr;

use tilefair_bots::{Bot, Skill, Strategy};
use tilefair_games::with_game;
use tilefair_levels::split_moves;
use tilefair_runtime::contest::{Course, Entry};
use tilefair_runtime::{Replay, Session};
use tokio::runtime::Runtime;

pub use self::client::{Client, Reply, key};
pub use self::postgres::Postgres;
use crate::{Database, Leaderboards, Listener, Store};

pub type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// A server on loopback that lasts as long as this does.
pub struct Running {
    pub address: SocketAddr,
    pub store: Store,
    pub runtime: Runtime,
}

impl Running {
    pub fn start(
        files: BTreeMap<String, Vec<u8>>,
        database: &Database,
        adjust: impl FnOnce(Leaderboards) -> Leaderboards,
    ) -> Outcome<Running> {
        let runtime = Runtime::new()?;
        let store = runtime.block_on(Store::open(database))?;
        let listener = runtime.block_on(Listener::bind("127.0.0.1", 0))?;
        let address = listener.address();
        let routes = crate::routes(files, Some(adjust(Leaderboards::new(store.clone()))));
        runtime.spawn(listener.serve(routes, std::future::pending()));
        Ok(Running { address, store, runtime })
    }

    pub fn client(&self) -> Client {
        Client::new(&crate::url(self.address))
    }
}

/// A game that will be ranked: the casual bot's with this number, or the level's solution where the bot falls short.
pub fn finished_game(course: &Course, number: u64) -> Outcome<Entry> {
    with_game!(course.level.game(), G => play::<G>(course, number))
}

fn play<G: Strategy>(course: &Course, number: u64) -> Outcome<Entry> {
    const LONGEST: u32 = 2000;
    let start = Session::<G>::start(course.level.clone())?;
    let entry = |line: &[G::Move]| {
        let Replay { moves, clock, .. } = start.continued(0, line);
        Entry { contest: course.contest, hash: course.hash.clone(), assisted: false, moves, clock }
    };
    let by_bot = entry(&start.referee().clone().play_bot(&mut Bot::new(Skill::Casual, number), LONGEST));
    match (course.judge(&by_bot), &course.level.about.solution) {
        (Ok(_), _) => Ok(by_bot),
        (Err(_), Some(line)) => Ok(entry(&split_moves(line).map(str::parse).collect::<Result<Vec<_>, _>>()?)),
        (Err(rejection), None) => Err(rejection.into()),
    }
}
