//! The site's files, served from memory.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use tilefair_core::stable_hash;
use tokio::sync::OnceCell;

use crate::coding::Coding;

pub(crate) struct Site(BTreeMap<String, Arc<File>>);

struct File {
    bytes: Bytes,
    media_type: &'static str,
    /// Weak, because it stands for every coding of the file.
    tag: String,
    /// By coding, each made when first asked for. `None` where it would be no smaller.
    compressed: [OnceCell<Option<Bytes>>; Coding::ALL.len()],
}

impl Site {
    pub(crate) fn new(files: BTreeMap<String, Vec<u8>>) -> Site {
        let file = |(path, bytes): (String, Vec<u8>)| {
            let (media_type, tag) = (media_type(&path), format!("W/\"{:016x}\"", stable_hash(bytes.iter().copied())));
            (path, Arc::new(File { bytes: bytes.into(), media_type, tag, compressed: Default::default() }))
        };
        Site(files.into_iter().map(file).collect())
    }
}

impl File {
    fn is_held_by(&self, request: &HeaderMap) -> bool {
        let held = request.get(IF_NONE_MATCH).and_then(|tags| tags.to_str().ok()).unwrap_or_default();
        held.split(',').map(str::trim).any(|tag| tag == "*" || tag.trim_start_matches("W/") == &self.tag[2..])
    }

    /// A task of its own, so that a visitor who hangs up cannot make the work start over.
    async fn compressed(self: Arc<File>, coding: Coding) -> Option<Bytes> {
        let once = async move {
            let bytes = self.bytes.clone();
            let work = move || coding.compress(&bytes).ok().filter(|less| less.len() < bytes.len()).map(Bytes::from);
            let make = async move || tokio::task::spawn_blocking(work).await.ok().flatten();
            self.compressed[coding as usize].get_or_init(make).await.clone()
        };
        tokio::spawn(once).await.ok().flatten()
    }
}

pub(crate) async fn file(State(site): State<Arc<Site>>, uri: Uri, request: HeaderMap) -> Response {
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or("index.html");
    let Some(file) = site.0.get(path) else {
        return (StatusCode::NOT_FOUND, "There is no such page. The games are at the site's root.\n").into_response();
    };
    // Names carry no hash, so a browser must always ask. The service worker is what spares it the asking.
    let caching = [(ETAG, file.tag.as_str()), (CACHE_CONTROL, "no-cache"), (VARY, "Accept-Encoding")];
    if file.is_held_by(&request) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    let kind = [(CONTENT_TYPE, file.media_type)];
    if let Some(coding) = Coding::accepted(&request)
        && let Some(bytes) = file.clone().compressed(coding).await
    {
        return (caching, kind, [(CONTENT_ENCODING, coding.name())], bytes).into_response();
    }
    (caching, kind, file.bytes.clone()).into_response()
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit_once('.').map_or("", |(_, extension)| extension) {
        "css" => "text/css; charset=utf-8",
        "html" => "text/html; charset=utf-8",
        "ico" => "image/x-icon",
        "js" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "toml" | "txt" => "text/plain; charset=utf-8",
        "wasm" => "application/wasm",
        "webmanifest" => "application/manifest+json",
        "webp" => "image/webp",
        "woff2" => "font/woff2",
        _ => "application/octet-stream",
    }
}
