//! Serves the site and keeps the leaderboards. This crate is internal: its interface may change in any release.

mod address;
mod api;
mod headers;
mod listen;
mod site;
mod store;

use std::sync::Arc;

use axum::routing::get;
use axum::{Json, Router, middleware};
use serde_json::json;
use tilefair_contest::API;

pub use address::{DEFAULT_PORT, lan_addresses, url};
pub use api::Leaderboards;
pub use listen::{CannotListen, Listener, stop_signal};
pub use site::{MakeSite, Site, SiteSource};
pub use store::{BadDatabase, CannotOpen, Database, LeaderboardStore};

/// Everything that the server answers.
pub fn routes(site: Site, leaderboards: Option<Leaderboards>) -> Router {
    let files = get(site::file).with_state(Arc::new(site::FileServer::new(site, leaderboards.is_some())));
    let health = async || Json(json!({ "status": "ok", "leaderboards": false }));
    let api = leaderboards.map_or_else(|| Router::new().route("/health", get(health)), api::routes);
    Router::new().nest(&format!("/{API}"), api).fallback(files).layer(middleware::from_fn(headers::apply))
}
