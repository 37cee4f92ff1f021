//! Requests to the routes of `docs/routes.md`, and the reading of their answers.

use serde::de::DeserializeOwned;
use tilefair_contest::{API, Contest, Entry, KEY_HEADER, Naming, Reason, Refusal, Submission};
use tilefair_session::Stored;

use super::entrant::Entrant;
use crate::effect::{HttpRequest, HttpResponse};

pub(crate) fn standings(contest: Contest, asker: Option<&Entrant>) -> HttpRequest {
    request("GET", &format!("contests/{contest}"), asker, None)
}

pub(crate) fn replay(entry: i64) -> HttpRequest {
    request("GET", &format!("entries/{entry}"), None, None)
}

pub(super) fn own_entry(owner: &Entrant, contest: Contest) -> HttpRequest {
    request("GET", &format!("player/entries/{contest}"), Some(owner), None)
}

pub(super) fn post(entrant: &Entrant, entry: &Entry) -> HttpRequest {
    let body = Submission { name: entrant.name().to_owned(), entry: entry.clone() }.to_json();
    request("POST", "entries", Some(entrant), Some(body))
}

pub(super) fn claim_name(entrant: &Entrant) -> HttpRequest {
    request("PUT", "player", Some(entrant), serde_json::to_string(&Naming { name: entrant.name().to_owned() }).ok())
}

pub(super) fn delete_entry(owner: &Entrant, entry: i64) -> HttpRequest {
    request("DELETE", &format!("entries/{entry}"), Some(owner), None)
}

pub(super) fn delete_player(entrant: &Entrant) -> HttpRequest {
    request("DELETE", "player", Some(entrant), None)
}

pub(crate) fn request(
    method: &'static str,
    route: &str,
    player: Option<&Entrant>,
    body: Option<String>,
) -> HttpRequest {
    let key = player.map(|player| (KEY_HEADER, player.key().to_owned()));
    let content_type = body.is_some().then(|| ("content-type", "application/json".to_owned()));
    HttpRequest { method, path: format!("{API}/{route}"), headers: key.into_iter().chain(content_type).collect(), body }
}

/// The body of a success. No answer at all, or one that is not our server's, is [`Reason::Unavailable`].
pub(crate) fn body(response: Option<HttpResponse>) -> Result<String, Reason> {
    match response.ok_or(Reason::Unavailable)? {
        HttpResponse { is_success: true, body } => Ok(body),
        HttpResponse { body, .. } => Err(parse::<Refusal>(&body)?.reason()),
    }
}

pub(crate) fn json<T: DeserializeOwned>(response: Option<HttpResponse>) -> Result<T, Reason> {
    parse(&body(response)?)
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Reason> {
    serde_json::from_str(text).map_err(|_| Reason::Unavailable)
}
