//! Renaming and deleting a player.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::StatusCode;
use tilefair_contest::Naming;

use super::body;
use super::caller::Caller;
use super::error::{ApiError, ApiResult};
use super::state::Api;

pub(super) async fn rename(State(api): State<Arc<Api>>, caller: Caller, body: Body) -> ApiResult<StatusCode> {
    api.writes.admit(caller.address)?;
    let (address, player) = (caller.address, caller.known()?);
    let (body, _slot) = body::read(&api, address, body).await?;
    let Naming { name } = serde_json::from_slice(&body).map_err(ApiError::malformed)?;
    api.boards.store.rename(&player, &name.parse()?).await??;
    Ok(StatusCode::NO_CONTENT)
}

pub(super) async fn delete(State(api): State<Arc<Api>>, caller: Caller) -> ApiResult<StatusCode> {
    api.writes.admit(caller.address)?;
    api.boards.store.remove_player(&caller.known()?).await?;
    Ok(StatusCode::NO_CONTENT)
}
