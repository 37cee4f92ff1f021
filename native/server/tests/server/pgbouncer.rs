//! Servers that reach PostgreSQL through PgBouncer.

use std::thread::scope;

use tilefair_server_test_support::{LocalServer, pgbouncer, postgres};

use crate::{FRUIT, TestServer, game, site};

const IGNORE: &str = "ignore_startup_parameters = extra_float_digits";
const NO_CACHE: &str = "?statement-cache-capacity=0";

fn two_servers_take_entries(url: &str) {
    let (database, entry) = (url.parse().unwrap(), &game(FRUIT, 0));
    let servers =
        scope(|scope| [(); 2].map(|()| scope.spawn(|| TestServer::start(&database))).map(|it| it.join().unwrap()));
    scope(|scope| {
        for (server, first) in servers.iter().cycle().zip([10, 20, 30, 40]) {
            scope
                .spawn(move || (first..first + 10).for_each(|player| drop(server.client.post(player, entry).unwrap())));
        }
    });
    for server in &servers {
        assert_eq!(server.names(FRUIT).len(), 40);
        assert_eq!(server.client.call(1, "GET", "health", "").unwrap().status(), 200);
    }
}

#[test]
fn session_pooling_works() {
    let Some(postgres) = postgres() else { return };
    let Some(pooler) = pgbouncer(&postgres, IGNORE) else { return };
    two_servers_take_entries(&pooler.url);
}

#[test]
fn transaction_pooling_works_when_transactions_keep_changing_connection() {
    let Some(postgres) = postgres() else { return };
    let settings = format!("{IGNORE}\npool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1");
    let Some(pooler) = pgbouncer(&postgres, &settings) else { return };
    two_servers_take_entries(&format!("{}{NO_CACHE}", pooler.url));
}

#[test]
fn a_missing_setting_is_named_at_start() {
    let Some(postgres) = postgres() else { return };
    for (settings, remedy) in [(String::new(), IGNORE), (format!("{IGNORE}\npool_mode = transaction"), NO_CACHE)] {
        let Some(pooler) = pgbouncer(&postgres, &settings) else { return };
        match LocalServer::start(site(), &pooler.url.parse().unwrap(), |boards| boards) {
            Err(error) => assert!(error.to_string().contains(remedy), "{error}"),
            // A newer PgBouncer needs neither setting.
            Ok(_) => two_servers_take_entries(&pooler.url),
        }
    }
}
