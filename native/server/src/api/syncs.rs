//! Reading, replacing and deleting a sync. Its id is in a header, so that no log of addresses holds it.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use tilefair_contest::Reason;
use tilefair_contest::sync::{ID_HEADER, MOST_BYTES, Replacement, SyncRecord};

use super::body;
use super::caller::Caller;
use super::error::{ApiError, ApiResult};
use super::state::Api;
use crate::store::{KeyHash, SyncRefusal};

pub(super) async fn read(
    State(api): State<Arc<Api>>,
    caller: Caller,
    headers: HeaderMap,
) -> ApiResult<Json<SyncRecord>> {
    api.reads.admit(caller.address)?;
    let kept = api.boards.store.sync(&id(&headers)?, (api.boards.clock)()).await?.ok_or(SyncRefusal::NotFound)?;
    api.reads.charge_bytes(caller.address, 0..kept.data.len());
    Ok(Json(kept))
}

pub(super) async fn replace(
    State(api): State<Arc<Api>>,
    caller: Caller,
    headers: HeaderMap,
    body: Body,
) -> ApiResult<Json<SyncRecord>> {
    api.writes.admit(caller.address)?;
    let id = id(&headers)?;
    let (body, _slot) = body::read(&api, caller.address, body).await?;
    let replacement: Replacement = serde_json::from_slice(&body).map_err(ApiError::malformed)?;
    let is_base64 = |letter: u8| letter.is_ascii_alphanumeric() || b"+/-_=".contains(&letter);
    if replacement.data.len() > MOST_BYTES {
        return Err(ApiError::new(Reason::TooLarge, "the sync is too large: the limit is 512 KiB"));
    } else if replacement.data.is_empty() || !replacement.data.bytes().all(is_base64) {
        return Err(ApiError::malformed("`data` must be in Base64"));
    } else if replacement.replaces == 0 {
        api.new_syncs.admit(caller.address)?;
    }
    Ok(Json(api.boards.store.replace_sync(&id, &replacement, (api.boards.clock)(), api.boards.sync_quota).await??))
}

pub(super) async fn delete(State(api): State<Arc<Api>>, caller: Caller, headers: HeaderMap) -> ApiResult<StatusCode> {
    api.writes.admit(caller.address)?;
    api.boards.store.delete_sync(&id(&headers)?).await?;
    Ok(StatusCode::NO_CONTENT)
}

fn id(headers: &HeaderMap) -> ApiResult<KeyHash> {
    let id = headers.get(ID_HEADER).and_then(|id| KeyHash::of(id.to_str().ok()?));
    id.ok_or_else(|| ApiError::new(Reason::BadKey, "send the sync's id as `Tilefair-Sync: ` and 32 hexadecimal digits"))
}
