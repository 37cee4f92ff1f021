//! Serves the latest build, with a script in each page that reloads it.

use std::net::TcpListener;
use std::process;

use anyhow::Result;
use axum::body::Bytes;
use axum::extract::{self, Path};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};
use tilefair_bundle::SERVICE_WORKER;
use tokio::sync::watch::Receiver;

use crate::state::State;

const RELOAD_SCRIPT: &str = include_str!("reload.js");
/// It replaces any service worker that this address had before, and handles no request.
const NO_CACHING: &str = "self.addEventListener(\"install\", () => self.skipWaiting());";
const NOT_BUILT_YET: &[u8] = b"<!doctype html><title>Tilefair</title><p>Building Tilefair.</p>";

pub(crate) fn serve(listener: TcpListener, state: Receiver<State>) -> Result<()> {
    let router = Router::new().route("/watch/after/{builds}", get(next_build)).fallback(get(file)).with_state(state);
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    Ok(runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await })?)
}

/// Long polling: it answers once the count of builds is not the one that the page has seen.
async fn next_build(extract::State(mut state): extract::State<Receiver<State>>, Path(seen): Path<u64>) -> Json<Value> {
    state.wait_for(|state| state.builds != seen).await.ok();
    let state = state.borrow();
    Json(json!({ "builds": state.builds, "version": version_of(&state), "errors": state.errors() }))
}

async fn file(extract::State(state): extract::State<Receiver<State>>, uri: Uri) -> Response {
    let name = if uri.path() == "/" { "index.html" } else { uri.path().trim_start_matches('/') };
    let Some(body) = body_of(&state.borrow(), name) else { return StatusCode::NOT_FOUND.into_response() };
    let kind = mime_guess::from_path(name).first_raw().unwrap_or("text/plain");
    ([(CONTENT_TYPE, kind), (CACHE_CONTROL, "no-store")], body).into_response()
}

fn body_of(state: &State, name: &str) -> Option<Bytes> {
    if name == SERVICE_WORKER {
        Some(NO_CACHING.into())
    } else if name.ends_with(".html") {
        let page = if state.is_complete() { state.file(name)? } else { NOT_BUILT_YET.into() };
        let script = format!("<script data-version=\"{}\">{RELOAD_SCRIPT}</script>", version_of(state));
        Some([&page, script.as_bytes()].concat().into())
    } else {
        state.file(name)
    }
}

/// The process is part of it, so that a page also reloads when the server has been restarted.
fn version_of(state: &State) -> String {
    format!("{}-{}", process::id(), state.version)
}
