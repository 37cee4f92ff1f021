//! The server, over real connections on loopback.

mod site;

use std::collections::BTreeMap;
use std::net::SocketAddr;

use axum::Router;
use tilefair_server::{Listener, url};
use tokio::runtime::Runtime;
use ureq::http::{Request, Response};

const SCRIPT: &str = "console.log('a line that repeats');\n";

fn files() -> BTreeMap<String, Vec<u8>> {
    let names = ["index.html", "app.wasm", "app.webmanifest", "face.woff2", "art/a.svg"];
    let small = names.map(|name| (name.to_owned(), name.as_bytes().to_vec()));
    small.into_iter().chain([("app.js".to_owned(), SCRIPT.repeat(100).into_bytes())]).collect()
}

/// A server that lasts as long as this does.
struct Running {
    address: SocketAddr,
    runtime: Runtime,
}

impl Running {
    fn start(runtime: Runtime, routes: Router) -> Running {
        let listener = runtime.block_on(Listener::bind("127.0.0.1", 0)).unwrap();
        let address = listener.address();
        runtime.spawn(listener.serve(routes, std::future::pending()));
        Running { address, runtime }
    }

    fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Response<Vec<u8>> {
        let request = Request::builder().method(method).uri(url(self.address) + path);
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let agent = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().new_agent();
        agent.run(request.body(body).unwrap()).unwrap().map(|mut body| body.read_to_vec().unwrap())
    }

    fn get(&self, path: &str, headers: &[(&str, &str)]) -> Response<Vec<u8>> {
        self.send("GET", path, headers, b"")
    }
}
