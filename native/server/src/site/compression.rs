//! `tower-http` chooses a coding and compresses. The result is kept, because its layer would compress the WebAssembly
//! afresh for every visitor, on the threads that answer requests.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex, PoisonError};

use axum::body::{Body, Bytes};
use axum::http::header::CONTENT_ENCODING;
use axum::http::{HeaderMap, HeaderValue, Request, Response};
use http_body_util::BodyExt;
use tokio::runtime::Handle;
use tokio::sync::OnceCell;
use tower::{ServiceExt, service_fn};
use tower_http::compression::predicate::SizeAbove;
use tower_http::compression::{Compression, CompressionLevel};

/// The first visitor waits while a file is compressed, so one larger than this is compressed lightly.
const LARGE: usize = 6 << 20;

/// One file in each coding that has been asked for. `None` where it would be no smaller.
pub(super) struct CompressionCache(Mutex<HashMap<HeaderValue, Arc<OnceCell<Option<Bytes>>>>>);

impl CompressionCache {
    pub(super) fn new(brotli: Option<&'static [u8]>) -> CompressionCache {
        let ready = |bytes| (HeaderValue::from_static("br"), Arc::new(OnceCell::from(Some(Bytes::from_static(bytes)))));
        CompressionCache(Mutex::new(brotli.map(ready).into_iter().collect()))
    }

    /// The best coding that a request accepts, and the file in it.
    pub(super) async fn get(&self, plain: &Bytes, headers: HeaderMap) -> Option<(HeaderValue, Bytes)> {
        let (mut request, plain_size) = (Request::new(()), plain.len());
        *request.headers_mut() = headers;
        let file = service_fn(|_| std::future::ready(Ok::<_, Infallible>(Response::new(Body::from(plain.clone())))));
        let quality = CompressionLevel::Precise(if plain_size > LARGE { 1 } else { 6 });
        // Nothing is compressed until the body is read.
        let Ok(response) =
            Compression::new(file).quality(quality).compress_when(SizeAbove::new(0)).oneshot(request).await;
        let coding = response.headers().get(CONTENT_ENCODING)?.clone();
        let cell = self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(coding.clone()).or_default().clone();
        let compress = async move || {
            let work = move || Handle::current().block_on(response.into_body().collect()).ok();
            let bytes = tokio::task::spawn_blocking(work).await.ok()??.to_bytes();
            (bytes.len() < plain_size).then_some(bytes)
        };
        // A task of its own, so that a visitor who hangs up cannot make the work start over.
        let bytes = tokio::spawn(async move { cell.get_or_init(compress).await.clone() }).await.ok()??;
        Some((coding, bytes))
    }
}
