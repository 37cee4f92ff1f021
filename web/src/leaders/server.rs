//! Calls to the routes of `docs/routes.md`.

use std::cell::RefCell;

use js_sys::Promise;
use serde::de::DeserializeOwned;
use tilefair_runtime::contest::{
    API, Contest, Entrant, Entry, KEY_HEADER, Naming, Placing, Reason, Refusal, Standings, Submission,
};
use tilefair_runtime::{Replay, Stored};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{AbortSignal, Headers, RequestInit, Response};

use crate::dom::window;

/// Longer than the server waits for a request's body.
const PATIENCE_MILLIS: u32 = 45_000;

/// No answer at all, or one that is not our server's, is [`Reason::Unavailable`].
pub(super) type Answer<T> = Result<T, Reason>;

pub(super) async fn standings(contest: Contest, asker: Option<&Entrant>) -> Answer<Standings> {
    json(&call("GET", &format!("contests/{contest}"), asker, None).await?)
}

pub(super) async fn replay(entry: i64) -> Answer<Replay> {
    Replay::from_json(&call("GET", &format!("entries/{entry}"), None, None).await?).map_err(|_| Reason::Unknown)
}

pub(super) async fn post(entrant: &Entrant, entry: &Entry) -> Answer<Placing> {
    let body = Submission { name: entrant.name().to_owned(), entry: entry.clone() }.to_json();
    json(&call("POST", "entries", Some(entrant), Some(body)).await?)
}

pub(super) async fn claim_name(entrant: &Entrant) -> Answer<()> {
    let body = serde_json::to_string(&Naming { name: entrant.name().to_owned() }).ok();
    call("PUT", "player", Some(entrant), body).await.map(drop)
}

pub(super) async fn delete_entry(owner: &Entrant, entry: i64) -> Answer<()> {
    call("DELETE", &format!("entries/{entry}"), Some(owner), None).await.map(drop)
}

pub(super) async fn delete_player(entrant: &Entrant) -> Answer<()> {
    call("DELETE", "player", Some(entrant), None).await.map(drop)
}

/// Runs changes one after another, so that an entry on its way cannot arrive after the request to delete it.
pub(super) fn in_turn(change: impl Future<Output = ()> + 'static) {
    thread_local! {
        static LAST: RefCell<Option<Promise>> = const { RefCell::new(None) };
    }
    let earlier = LAST.take();
    LAST.set(Some(future_to_promise(async move {
        if let Some(earlier) = earlier {
            JsFuture::from(earlier).await.ok();
        }
        change.await;
        Ok(JsValue::UNDEFINED)
    })));
}

fn json<T: DeserializeOwned>(text: &str) -> Answer<T> {
    serde_json::from_str(text).map_err(|_| Reason::Unavailable)
}

async fn call(method: &str, route: &str, player: Option<&Entrant>, body: Option<String>) -> Answer<String> {
    // A request that is sure to fail would only put an error in the console.
    if !window().navigator().on_line() {
        return Err(Reason::Unavailable);
    }
    match exchange(method, route, player, body).await.map_err(|_| Reason::Unavailable)? {
        (true, text) => Ok(text),
        (false, text) => Err(json::<Refusal>(&text)?.error),
    }
}

/// Whether the answer was a success, and its text.
async fn exchange(
    method: &str,
    route: &str,
    player: Option<&Entrant>,
    body: Option<String>,
) -> Result<(bool, String), JsValue> {
    let (request, headers) = (RequestInit::new(), Headers::new()?);
    if let Some(player) = player {
        headers.set(KEY_HEADER, player.key())?;
    }
    if let Some(body) = body {
        headers.set("content-type", "application/json")?;
        request.set_body(&body.into());
    }
    request.set_method(method);
    request.set_headers(&headers);
    request.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MILLIS)));
    let response = JsFuture::from(window().fetch_with_str_and_init(&format!("{API}/{route}"), &request)).await?;
    let response: Response = response.unchecked_into();
    Ok((response.ok(), JsFuture::from(response.text()?).await?.as_string().unwrap_or_default()))
}
