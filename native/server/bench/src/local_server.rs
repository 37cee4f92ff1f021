//! A server in this process.

use std::net::SocketAddr;

use tilefair_registry::GAMES;
use tilefair_server::{Database, LeaderboardStore, Leaderboards, Listener, Site};
use tokio::runtime::Runtime;

use crate::{Client, Fallible};

/// It listens on loopback until it is dropped.
pub struct LocalServer {
    pub address: SocketAddr,
    pub store: LeaderboardStore,
    pub runtime: Runtime,
}

impl LocalServer {
    pub fn start(
        site: Site,
        database: &Database,
        adjust: impl FnOnce(Leaderboards) -> Leaderboards,
    ) -> Fallible<LocalServer> {
        let runtime = Runtime::new()?;
        let store = runtime.block_on(LeaderboardStore::open(database))?;
        let listener = runtime.block_on(Listener::bind("127.0.0.1", 0))?;
        let address = listener.address();
        let routes = tilefair_server::routes(site, Some(adjust(Leaderboards::new(GAMES, store.clone()))));
        runtime.spawn(listener.serve(routes, std::future::pending()));
        Ok(LocalServer { address, store, runtime })
    }

    pub fn client(&self) -> Client {
        Client::new(&tilefair_server::url(self.address))
    }
}
