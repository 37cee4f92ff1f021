//! The leaderboards' routes, as `docs/routes.md` describes them.

mod body;
mod caller;
mod judge;
mod post;
mod rate;
mod refusal;

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use axum::body::Body;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::{get, post, put};
use axum::{Json, Router};
use serde_json::{Value, json};
use tilefair_runtime::Stored;
use tilefair_runtime::contest::{Contest, Entry, Naming, Phase, Reason, Seconds, Standings};

use self::caller::Caller;
use self::judge::Judge;
use self::rate::Limiter;
use self::refusal::{Answer, Refused};
use crate::Store;

/// What the server needs to keep leaderboards.
#[derive(Clone)]
pub struct Leaderboards {
    pub store: Store,
    /// Whether a request's address is the last in `X-Forwarded-For`, which anyone could forge without a proxy.
    pub behind_proxy: bool,
    pub clock: Arc<dyn Fn() -> Seconds + Send + Sync>,
}

impl Leaderboards {
    pub fn new(store: Store) -> Leaderboards {
        let now = || SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_secs() as Seconds);
        Leaderboards { store, behind_proxy: false, clock: Arc::new(now) }
    }
}

struct Api {
    boards: Leaderboards,
    judge: Judge,
    reads: Limiter,
    writes: Limiter,
}

type Shared = State<Arc<Api>>;
type Named<T> = Result<Path<T>, PathRejection>;

pub(crate) fn routes(boards: Leaderboards) -> Router {
    let api = Api { boards, judge: Judge::new(), reads: Limiter::new(rate::READS), writes: Limiter::new(rate::WRITES) };
    Router::new()
        .route("/health", get(health))
        .route("/contests/{*contest}", get(standings))
        .route("/entries", post(post::entry))
        .route("/entries/{id}", get(replay).delete(delete_entry))
        .route("/player", put(rename_player).delete(delete_player))
        .fallback(async || Refused::new(Reason::NotFound, "there is no such route"))
        .with_state(Arc::new(api))
}

async fn health(State(api): Shared) -> Answer<Json<Value>> {
    api.boards.store.check_health().await?;
    Ok(Json(json!({ "status": "ok", "leaderboards": true })))
}

async fn standings(State(api): Shared, caller: Caller, contest: Named<String>) -> Answer<Json<Standings>> {
    api.reads.charge(caller.address, 1)?;
    let contest: Contest = contest?.parse().map_err(|fault| Refused::new(Reason::NotFound, fault))?;
    let phase = contest.phase((api.boards.clock)());
    Ok(Json(api.boards.store.standings(contest, phase, caller.player.as_ref()).await?))
}

async fn replay(State(api): Shared, caller: Caller, id: Named<i64>) -> Answer<impl IntoResponse> {
    api.reads.charge(caller.address, 1)?;
    let (envelope, level) = api.boards.store.replay(id?.0).await?.ok_or_else(no_such_entry)?;
    api.reads.charge(caller.address, rate::surcharge(envelope.len()))?;
    let now = (api.boards.clock)();
    let unseal = move || {
        let entry = Entry::from_json(&envelope).map_err(Refused::unavailable)?;
        if entry.contest.phase(now) <= Phase::Open {
            return Err(Refused::new(Reason::NotOver, "a game can be watched once its day or week is over everywhere"));
        }
        Ok(entry.into_replay(level).to_json())
    };
    Ok(([(CONTENT_TYPE, "application/json")], api.judge.work(unseal).await?))
}

async fn delete_entry(State(api): Shared, caller: Caller, id: Named<i64>) -> Answer<StatusCode> {
    api.writes.charge(caller.address, 1)?;
    let was_there = api.boards.store.remove_entry_of(id?.0, Some(&caller.known()?)).await?;
    was_there.then_some(StatusCode::NO_CONTENT).ok_or_else(no_such_entry)
}

async fn rename_player(State(api): Shared, caller: Caller, body: Body) -> Answer<StatusCode> {
    api.writes.charge(caller.address, 1)?;
    let (player, _room) = (caller.known()?, api.judge.admit(body::declared_size(&body)?)?);
    let Naming { name } = serde_json::from_slice(&body::read(body).await?).map_err(Refused::malformed)?;
    let is_free = api.boards.store.rename(&player, &name.parse()?).await?;
    is_free.then_some(StatusCode::NO_CONTENT).ok_or_else(Refused::name_taken)
}

async fn delete_player(State(api): Shared, caller: Caller) -> Answer<StatusCode> {
    api.writes.charge(caller.address, 1)?;
    api.boards.store.remove_player(&caller.known()?).await?;
    Ok(StatusCode::NO_CONTENT)
}

fn no_such_entry() -> Refused {
    Refused::new(Reason::NotFound, "there is no such entry")
}
