//! Posting an entry: admit it, read it, judge it, keep it.

use std::sync::Arc;

use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::State;
use tilefair_runtime::contest::{Placing, Reason, Submission};
use tilefair_runtime::{Stored, Unreadable};

use super::{Answer, Api, Caller, Refused, Shared, body, rate};
use crate::store::{Judged, Kept, Player};

pub(super) async fn entry(State(api): Shared, caller: Caller, body: Body) -> Answer<Json<Placing>> {
    let bytes = body::declared_size(&body)?;
    api.writes.charge(caller.address, 1 + rate::surcharge(bytes))?;
    let (player, room) = (caller.known()?, api.judge.admit(bytes)?);
    let body = body::read(body).await?;
    // A task of its own, so that the room stays taken for as long as the work lasts, whatever the caller does.
    let task = tokio::spawn(async move {
        let _room = room;
        rank(api, player, body).await
    });
    task.await.map_err(Refused::unavailable)?.map(Json)
}

async fn rank(api: Arc<Api>, player: Player, body: Bytes) -> Answer<Placing> {
    let (for_judge, entrant) = (api.clone(), player.clone());
    let judged = api.judge.work(move || judge(&for_judge, entrant, &body)).await?;
    let contest = judged.course.contest;
    match api.boards.store.keep(judged).await {
        Some(Kept::OnBoard(board)) => Ok(api.boards.store.placing(contest, board, Some(&player)).await?),
        Some(Kept::NameTaken) => Err(Refused::name_taken()),
        None => Err(Refused::unavailable("an entry was not stored")),
    }
}

fn judge(api: &Api, player: Player, body: &[u8]) -> Answer<Judged> {
    let text = str::from_utf8(body).map_err(Refused::malformed)?;
    let Submission { name, entry } = Submission::from_json(text).map_err(|fault| match fault {
        Unreadable::Newer(_) => Refused::new(Reason::NewerFormat, format!("the entry cannot be read: {fault}")),
        _ => Refused::malformed(fault),
    })?;
    let (name, posted) = (name.parse()?, (api.boards.clock)());
    let course = api.judge.course(entry.contest, posted)?;
    let (ending, entry) = course.judge(&entry)?;
    Ok(Judged { course, player, name, ending, posted, replay: entry.to_json() })
}
