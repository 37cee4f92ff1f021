//! What every answer carries, and its line in the log.

use std::time::Instant;

use axum::extract::Request;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::http::{HeaderName, HeaderValue};
use axum::middleware::Next;
use axum::response::Response;

const PAGE_POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; \
    style-src 'self'; img-src 'self' blob: data:; font-src 'self'; connect-src 'self'; manifest-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// A drawing carries its own styles, such as its animations, and may do nothing else.
const DRAWING_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";
const DATA_POLICY: &str = "default-src 'none'; frame-ancestors 'none'";

const ALWAYS: &[(&str, &str)] = &[("referrer-policy", "no-referrer"), ("x-content-type-options", "nosniff")];

/// The log holds no visitor's address, and nothing of a request but its method and path.
pub(crate) async fn apply(request: Request, next: Next) -> Response {
    let (started, method, uri) = (Instant::now(), request.method().clone(), request.uri().clone());
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    let policy = match headers.get(CONTENT_TYPE).map_or(&[][..], HeaderValue::as_bytes) {
        b"image/svg+xml" => DRAWING_POLICY,
        // A worker has the policy of its script.
        kind if kind.starts_with(b"text/html") || kind.starts_with(b"text/javascript") => PAGE_POLICY,
        _ => DATA_POLICY,
    };
    headers.insert(CONTENT_SECURITY_POLICY, HeaderValue::from_static(policy));
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    for (name, value) in ALWAYS {
        headers.insert(HeaderName::from_static(name), HeaderValue::from_static(value));
    }
    tracing::debug!(status = response.status().as_u16(), took = ?started.elapsed(), "{method} {:?}", uri.path());
    response
}
