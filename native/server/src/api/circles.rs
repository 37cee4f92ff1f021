//! Founding, joining, reading and leaving a circle.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use tilefair_contest::circle::{Circle, Circles, Joining, Renewal, Table};
use tilefair_levels::calendar::Date;

use super::body;
use super::caller::Caller;
use super::error::{ApiError, ApiResult};
use super::state::Api;
use crate::store::{CircleRefusal, Newcomer, secret};

type InPath<T> = Result<Path<T>, PathRejection>;

pub(super) async fn list(State(api): State<Arc<Api>>, caller: Caller) -> ApiResult<Json<Circles>> {
    api.reads.admit(caller.address)?;
    Ok(Json(Circles { circles: api.boards.store.circles_of(&caller.known()?).await? }))
}

pub(super) async fn join(State(api): State<Arc<Api>>, caller: Caller, body: Body) -> ApiResult<Json<Circle>> {
    api.writes.admit(caller.address)?;
    let (address, player) = (caller.address, caller.known()?);
    let (body, _slot) = body::read(&api, address, body).await?;
    let Joining { invitation, name, title } = serde_json::from_slice(&body).map_err(ApiError::malformed)?;
    let title = title.map(|title| title.parse()).transpose()?;
    let newcomer = Newcomer { player, name: name.parse()?, invitation: checked(&invitation)?, title };
    Ok(Json(api.boards.store.join_circle(&newcomer).await??))
}

pub(super) async fn table(
    State(api): State<Arc<Api>>,
    caller: Caller,
    path: InPath<(i64, Date)>,
) -> ApiResult<Json<Table>> {
    api.reads.admit(caller.address)?;
    let Path((circle, date)) = path?;
    let table = api.boards.store.circle_table(circle, &caller.known()?, api.boards.games, date).await?;
    Ok(Json(table.ok_or(CircleRefusal::NotFound)?))
}

pub(super) async fn renew(
    State(api): State<Arc<Api>>,
    caller: Caller,
    circle: InPath<i64>,
    body: Body,
) -> ApiResult<StatusCode> {
    api.writes.admit(caller.address)?;
    let (address, player) = (caller.address, caller.known()?);
    let (body, _slot) = body::read(&api, address, body).await?;
    let Renewal { invitation } = serde_json::from_slice(&body).map_err(ApiError::malformed)?;
    api.boards.store.renew_invitation(circle?.0, &player, &checked(&invitation)?).await??;
    Ok(StatusCode::NO_CONTENT)
}

pub(super) async fn remove(
    State(api): State<Arc<Api>>,
    caller: Caller,
    path: InPath<(i64, i64)>,
) -> ApiResult<StatusCode> {
    api.writes.admit(caller.address)?;
    let Path((circle, member)) = path?;
    api.boards.store.remove_member(circle, &caller.known()?, member).await??;
    Ok(StatusCode::NO_CONTENT)
}

fn checked(invitation: &str) -> ApiResult<String> {
    secret(invitation).ok_or_else(|| ApiError::malformed("an invitation is 32 hexadecimal digits"))
}
