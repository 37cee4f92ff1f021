//! One file as an HTTP response.
//!
//! `tower_http::services::ServeDir` is not used: its `ETag` comes from a file's time, which an embedded file lacks and
//! several servers would not share, and its media types name no charset.

use axum::body::Bytes;
use axum::http::header::{CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use tilefair_core::stable_hash;

use super::compression::CompressionCache;

pub(crate) struct StaticFile {
    bytes: Bytes,
    media_type: &'static str,
    /// Weak, because it stands for every coding of the file.
    etag: String,
    compressed: Option<CompressionCache>,
}

impl StaticFile {
    /// A file for one response, which is not worth compressing.
    pub(super) fn uncompressed(path: &str, bytes: Vec<u8>) -> StaticFile {
        let etag = format!("W/\"{:016x}\"", stable_hash(bytes.iter().copied()));
        StaticFile { bytes: bytes.into(), media_type: media_type(path), etag, compressed: None }
    }

    pub(super) fn new(path: &str, bytes: Vec<u8>, brotli: Option<&'static [u8]>) -> StaticFile {
        StaticFile { compressed: Some(CompressionCache::new(brotli)), ..StaticFile::uncompressed(path, bytes) }
    }

    pub(super) async fn respond(&self, request: HeaderMap) -> Response {
        // Names carry no hash, so a browser must always ask. The service worker is what spares it the asking.
        let caching = [(ETAG, self.etag.as_str()), (CACHE_CONTROL, "no-cache"), (VARY, "Accept-Encoding")];
        if self.is_cached_by(&request) {
            return (StatusCode::NOT_MODIFIED, caching).into_response();
        }
        let kind = [(CONTENT_TYPE, self.media_type)];
        if let Some(cache) = &self.compressed
            && let Some((coding, bytes)) = cache.get(&self.bytes, request).await
        {
            return (caching, kind, [(CONTENT_ENCODING, coding)], bytes).into_response();
        }
        (caching, kind, self.bytes.clone()).into_response()
    }

    fn is_cached_by(&self, request: &HeaderMap) -> bool {
        let held = request.get(IF_NONE_MATCH).and_then(|tags| tags.to_str().ok()).unwrap_or_default();
        held.split(',').map(str::trim).any(|tag| tag == "*" || tag.trim_start_matches("W/") == &self.etag[2..])
    }
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit_once('.').map_or("", |(_, extension)| extension) {
        "css" => "text/css; charset=utf-8",
        "html" => "text/html; charset=utf-8",
        "ico" => "image/x-icon",
        "jpg" => "image/jpeg",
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
