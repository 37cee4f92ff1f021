//! The routes of leaderboards, circles and sync, as `docs/routes.md` describes them.

mod body;
mod caller;
mod circles;
mod entries;
mod error;
mod players;
mod queue;
mod rate_limit;
mod state;
mod syncs;
mod verifier;

use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::routing::{delete, get, post, put};
use axum::{Json, Router};
use serde_json::{Value, json};
use tilefair_contest::{Contest, Reason, Spread, Standings};

use self::caller::Caller;
use self::error::{ApiError, ApiResult};
use self::state::Api;
pub use self::state::Leaderboards;

pub(crate) fn routes(boards: Leaderboards) -> Router {
    Router::new()
        .route("/health", get(health))
        .route("/contests/{*contest}", get(standings))
        .route("/entries", post(entries::post))
        .route("/entries/{id}", get(entries::replay).delete(entries::delete))
        .route("/player", put(players::rename).delete(players::delete))
        .route("/player/entries/{*contest}", get(entries::own))
        .route("/histograms/{*contest}", get(histogram))
        .route("/entries/{id}/ghost", get(entries::ghost))
        .route("/circles", get(circles::list).post(circles::join))
        .route("/circles/{id}/days/{date}", get(circles::table))
        .route("/circles/{id}/invitation", put(circles::renew))
        .route("/circles/{id}/members/{member}", delete(circles::remove))
        .route("/sync", get(syncs::read).put(syncs::replace).delete(syncs::delete))
        .fallback(async || ApiError::new(Reason::NotFound, "there is no such route"))
        .with_state(Arc::new(Api::new(boards)))
}

async fn health(State(api): State<Arc<Api>>) -> ApiResult<Json<Value>> {
    api.boards.store.check_writable().await?;
    Ok(Json(json!({ "status": "ok", "leaderboards": true })))
}

async fn standings(
    State(api): State<Arc<Api>>,
    caller: Caller,
    contest: Result<Path<String>, PathRejection>,
) -> ApiResult<Json<Standings>> {
    api.reads.admit(caller.address)?;
    let contest = named_contest(&api, &contest?)?;
    let phase = contest.phase((api.boards.clock)());
    Ok(Json(api.boards.store.standings(contest, phase, caller.player.as_ref()).await?))
}

async fn histogram(
    State(api): State<Arc<Api>>,
    caller: Caller,
    contest: Result<Path<String>, PathRejection>,
) -> ApiResult<Json<Spread>> {
    api.reads.admit(caller.address)?;
    Ok(Json(api.boards.store.spread(named_contest(&api, &contest?)?, caller.player.as_ref()).await?))
}

fn named_contest(api: &Api, name: &str) -> ApiResult<Contest> {
    Contest::parse(name, api.boards.games).map_err(|fault| ApiError::new(Reason::NotFound, fault))
}
