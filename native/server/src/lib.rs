//! Serves the site and keeps the leaderboards. This crate is internal: its interface may change in any release.

mod address;
mod api;
pub mod bench;
mod coding;
mod listen;
mod policy;
pub mod rig;
mod site;
mod store;

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::routing::get;
use axum::{Json, Router, middleware};
use serde_json::json;
use tilefair_levels::publish;
use tilefair_runtime::contest::{API, Host};

pub use address::{DEFAULT_PORT, lan_addresses, url};
pub use api::Leaderboards;
pub use listen::{CannotListen, Listener, stop_signal};
pub use store::{BadDatabase, CannotOpen, Database, Store};

/// Everything that the server answers. `files` are the site's, by their path in it.
pub fn routes(mut files: BTreeMap<String, Vec<u8>>, leaderboards: Option<Leaderboards>) -> Router {
    if leaderboards.is_some() {
        publish::replace_file(&mut files, Host::FILE, json!(Host { leaderboards: true }).to_string());
    }
    let health = async || Json(json!({ "status": "ok", "leaderboards": false }));
    let api = leaderboards.map_or_else(|| Router::new().route("/health", get(health)), api::routes);
    let site = get(site::file).with_state(Arc::new(site::Site::new(files)));
    Router::new().nest(&format!("/{API}"), api).fallback(site).layer(middleware::from_fn(policy::apply))
}
