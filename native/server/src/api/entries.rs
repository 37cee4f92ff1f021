//! Posting, watching and deleting an entry.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use tilefair_contest::{Contest, Entry, Ghost, Phase, Placing, Reason};
use tilefair_session::Stored;

use super::body;
use super::caller::Caller;
use super::error::{ApiError, ApiResult};
use super::state::Api;

type EntryId = Result<Path<i64>, PathRejection>;

pub(super) async fn post(State(api): State<Arc<Api>>, caller: Caller, body: Body) -> ApiResult<Json<Placing>> {
    api.writes.admit(caller.address)?;
    let (address, player) = (caller.address, caller.known()?);
    let (body, slot) = body::read(&api, address, body).await?;
    let for_queue = api.clone();
    let verify = move || for_queue.verifier.verify(player, &body, (for_queue.boards.clock)());
    // A task of its own, so that the slot stays taken until the entry is stored, whatever the caller does.
    let task = tokio::spawn(async move {
        let (entry, _slot) = slot.run(verify).await?;
        Ok(Json(api.boards.store.insert(entry).await??))
    });
    task.await.map_err(ApiError::unavailable)?
}

pub(super) async fn replay(State(api): State<Arc<Api>>, caller: Caller, id: EntryId) -> ApiResult<impl IntoResponse> {
    api.reads.admit(caller.address)?;
    let (stored, level) = api.boards.store.replay(id?.0).await?.ok_or_else(no_such_entry)?;
    api.reads.charge_bytes(caller.address, 0..stored.len());
    let (slot, games, now) = (api.queues.reserve(stored.len())?, api.boards.games, (api.boards.clock)());
    let to_replay = move || {
        let entry = Entry::from_json(&stored).map_err(ApiError::unavailable)?;
        if Contest::parse(&entry.contest, games).map_err(ApiError::unavailable)?.phase(now) <= Phase::Open {
            return Err(ApiError::new(
                Reason::NotOver,
                "a game can be watched once its day or week is over everywhere",
            ));
        }
        Ok(entry.into_replay(level).to_json())
    };
    Ok(([(CONTENT_TYPE, "application/json")], slot.run(to_replay).await?.0))
}

/// It shows no move, so a friend may have it while the contest is open.
pub(super) async fn ghost(State(api): State<Arc<Api>>, caller: Caller, id: EntryId) -> ApiResult<Json<Ghost>> {
    api.reads.admit(caller.address)?;
    let (id, address, store, games) = (id?.0, caller.address, &api.boards.store, api.boards.games);
    if !store.is_friends_entry(id, &caller.known()?).await? {
        return Err(no_such_entry());
    }
    let (stored, level) = store.replay(id).await?.ok_or_else(no_such_entry)?;
    api.reads.charge_bytes(address, 0..stored.len());
    let slot = api.queues.reserve(stored.len())?;
    let run = move || {
        let replay = Entry::from_json(&stored)?.into_replay(level);
        let level = replay.level(&games)?;
        Ghost::of(games[level.game()].rules(), &level, &replay.log())
    };
    Ok(Json(slot.run(|| run().map_err(ApiError::unavailable)).await?.0))
}

/// Its owner knows the game already, so may have it while the contest is open.
pub(super) async fn own(
    State(api): State<Arc<Api>>,
    caller: Caller,
    contest: Result<Path<String>, PathRejection>,
) -> ApiResult<impl IntoResponse> {
    api.reads.admit(caller.address)?;
    let contest = Contest::parse(&contest?, api.boards.games).map_err(|_| no_such_entry())?;
    let address = caller.address;
    let stored = api.boards.store.own_entry(contest, &caller.known()?).await?.ok_or_else(no_such_entry)?;
    api.reads.charge_bytes(address, 0..stored.len());
    Ok(([(CONTENT_TYPE, "application/json")], stored))
}

pub(super) async fn delete(State(api): State<Arc<Api>>, caller: Caller, id: EntryId) -> ApiResult<StatusCode> {
    api.writes.admit(caller.address)?;
    let was_there = api.boards.store.remove_entry_of(id?.0, Some(&caller.known()?)).await?;
    was_there.then_some(StatusCode::NO_CONTENT).ok_or_else(no_such_entry)
}

fn no_such_entry() -> ApiError {
    ApiError::new(Reason::NotFound, "there is no such entry")
}
