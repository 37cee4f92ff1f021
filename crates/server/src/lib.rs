//! Serves the site. This crate is internal: its interface may change in any release.

mod address;
mod coding;
mod listen;
mod policy;
mod site;

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::routing::get;
use axum::{Json, Router, middleware};

pub use address::{DEFAULT_PORT, lan_addresses, url};
pub use listen::{CannotListen, Listener, stop_signal};

/// Everything that the server answers. `files` are the site's, by their path in it.
pub fn routes(files: BTreeMap<String, Vec<u8>>) -> Router {
    Router::new()
        .route("/api/v1/health", get(async || Json(serde_json::json!({ "status": "ok" }))))
        .fallback(get(site::file).with_state(Arc::new(site::Site::new(files))))
        .layer(middleware::from_fn(policy::apply))
}
