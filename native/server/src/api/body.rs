//! Reading the body of a write, within limits of size, time, rate and memory.

use std::net::IpAddr;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use http_body_util::BodyExt;
use tilefair_contest::Reason;

use super::error::{ApiError, ApiResult};
use super::queue::{QueueSlot, SMALL};
use super::state::Api;

const MAX_BYTES: usize = 2 << 20;
const TIMEOUT: Duration = Duration::from_secs(30);

/// Charges the sender for the bytes that arrive, whether or not they make a whole body.
pub(super) async fn read(api: &Api, sender: IpAddr, body: Body) -> ApiResult<(Vec<u8>, QueueSlot)> {
    let too_slow = |_| ApiError::new(Reason::TooSlow, format!("the request took too long: the limit is {TIMEOUT:?}"));
    tokio::time::timeout(TIMEOUT, receive(api, sender, body)).await.map_err(too_slow)?
}

async fn receive(api: &Api, sender: IpAddr, mut body: Body) -> ApiResult<(Vec<u8>, QueueSlot)> {
    // A body that does not say its size counts as small until it proves larger.
    let mut reserved = within_limit(body.size_hint().lower())?.max(SMALL);
    let (mut bytes, mut slot) = (Vec::new(), api.queues.reserve(reserved)?);
    while let Some(frame) = body.frame().await {
        let Ok(chunk) = frame.map_err(|_| ApiError::malformed("it was cut short"))?.into_data() else { continue };
        let size = within_limit((bytes.len() + chunk.len()) as u64)?;
        api.writes.charge_bytes(sender, bytes.len()..size);
        if size > reserved {
            (reserved, slot) = (MAX_BYTES, api.queues.reserve(MAX_BYTES)?);
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok((bytes, slot))
}

fn within_limit(bytes: u64) -> ApiResult<usize> {
    let too_large = || ApiError::new(Reason::TooLarge, "the request is too large: the limit is 2 MiB");
    usize::try_from(bytes).ok().filter(|&bytes| bytes <= MAX_BYTES).ok_or_else(too_large)
}
