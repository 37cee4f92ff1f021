//! A blocking client that speaks for numbered players.

use std::fmt::Display;
use std::net::Ipv6Addr;
use std::time::Duration;

use serde::de::DeserializeOwned;
use tilefair_contest::circle::{Circle, Joining, Table};
use tilefair_contest::sync::{ID_HEADER, Replacement};
use tilefair_contest::{API, Entry, KEY_HEADER, Placing, Spread, Standings, Submission};
use tilefair_session::Stored;
use ureq::http::{Request, Response};

use crate::Fallible;

pub struct Client {
    agent: ureq::Agent,
    url: String,
}

pub type ClientResponse = Response<Vec<u8>>;

pub fn key(player: u64) -> String {
    format!("{player:032x}")
}

impl Client {
    /// `url` is the site's, and ends in a slash.
    pub fn new(url: &str) -> Client {
        let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false);
        Client { agent: config.timeout_global(Some(Duration::from_secs(120))).build().into(), url: url.to_owned() }
    }

    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Fallible<ClientResponse> {
        let request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let (head, mut body) = self.agent.run(request.body(body)?)?.into_parts();
        Ok(Response::from_parts(head, body.read_to_vec()?))
    }

    /// Calls a route with a player's key, which also serves as their sync's id. A server behind a proxy sees each player at an address of their own.
    pub fn call(&self, player: u64, method: &str, route: &str, body: &str) -> Fallible<ClientResponse> {
        let address = Ipv6Addr::from_bits((0x2001_0db8 << 32 | u128::from(player)) << 64).to_string();
        let headers = [(KEY_HEADER, &*key(player)), (ID_HEADER, &*key(player)), ("x-forwarded-for", &address)];
        self.send(method, &format!("{API}/{route}"), &headers, body.as_bytes())
    }

    pub fn offer(&self, player: u64, name: &str, entry: &Entry) -> Fallible<ClientResponse> {
        self.call(player, "POST", "entries", &Submission { name: name.to_owned(), entry: entry.clone() }.to_json())
    }

    /// Posts as `Player 7`. A refusal is an error.
    pub fn post(&self, player: u64, entry: &Entry) -> Fallible<Placing> {
        success(&self.offer(player, &format!("Player {player}"), entry)?)
    }

    pub fn standings(&self, player: u64, contest: impl Display) -> Fallible<Standings> {
        success(&self.call(player, "GET", &format!("contests/{contest}"), "")?)
    }

    pub fn histogram(&self, player: u64, contest: impl Display) -> Fallible<Spread> {
        success(&self.call(player, "GET", &format!("histograms/{contest}"), "")?)
    }

    /// Joins the circle whose invitation has this number or, given a title, founds it.
    pub fn ask_to_join(&self, player: u64, invitation: u64, title: Option<&str>) -> Fallible<ClientResponse> {
        let joining =
            Joining { invitation: key(invitation), name: format!("Player {player}"), title: title.map(str::to_owned) };
        self.call(player, "POST", "circles", &serde_json::to_string(&joining)?)
    }

    /// Founds the circle if need be, and gives its id. A refusal is an error.
    pub fn join(&self, player: u64, invitation: u64) -> Fallible<i64> {
        Ok(success::<Circle>(&self.ask_to_join(player, invitation, Some("Friends"))?)?.circle)
    }

    pub fn table(&self, player: u64, circle: i64, date: impl Display) -> Fallible<Table> {
        success(&self.call(player, "GET", &format!("circles/{circle}/days/{date}"), "")?)
    }

    pub fn replace_sync(&self, player: u64, replaces: i64, data: &str) -> Fallible<ClientResponse> {
        self.call(player, "PUT", "sync", &serde_json::to_string(&Replacement { replaces, data: data.to_owned() })?)
    }
}

/// The body of an answer. A refusal is an error.
pub fn success<T: DeserializeOwned>(reply: &ClientResponse) -> Fallible<T> {
    if !reply.status().is_success() {
        return Err(format!("{}: {}", reply.status(), String::from_utf8_lossy(reply.body())).into());
    }
    Ok(serde_json::from_slice(reply.body())?)
}
