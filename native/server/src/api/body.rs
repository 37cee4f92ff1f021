//! Reading a request's body, within limits of size and time.

use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use http_body_util::LengthLimitError;
use tilefair_runtime::contest::Reason;

use super::{Answer, Refused};

const MAX_BYTES: usize = 2 << 20;
const PATIENCE: Duration = Duration::from_secs(30);

/// A body that does not say its size counts as the largest.
pub(super) fn declared_size(body: &Body) -> Answer<usize> {
    let bytes = body.size_hint().upper().unwrap_or(MAX_BYTES as u64);
    if bytes > MAX_BYTES as u64 { Err(too_large()) } else { Ok(bytes as usize) }
}

pub(super) async fn read(body: Body) -> Answer<Bytes> {
    let too_slow = |_| Refused::new(Reason::TooSlow, format!("the request took too long: the limit is {PATIENCE:?}"));
    let read = tokio::time::timeout(PATIENCE, axum::body::to_bytes(body, MAX_BYTES)).await.map_err(too_slow)?;
    read.map_err(|error| match error.into_inner().is::<LengthLimitError>() {
        true => too_large(),
        false => Refused::malformed("it was cut short"),
    })
}

fn too_large() -> Refused {
    Refused::new(Reason::TooLarge, "the request is too large: the limit is 2 MiB")
}
