//! Refusals as HTTP.

use std::fmt::Display;
use std::time::Duration;

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::http::StatusCode;
use axum::http::header::RETRY_AFTER;
use axum::response::{IntoResponse, Response};
use tilefair_runtime::contest::{BadName, Reason, Refusal, Rejection};

pub(super) type Answer<T> = Result<T, Refused>;

#[derive(Debug)]
pub(super) struct Refused {
    refusal: Refusal,
    retry_after: Option<Duration>,
}

impl Refused {
    pub(super) fn new(reason: Reason, message: impl ToString) -> Refused {
        Refused { refusal: reason.because(message), retry_after: None }
    }

    pub(super) fn retry_after(self, wait: Duration) -> Refused {
        Refused { retry_after: Some(wait), ..self }
    }

    /// A parser quotes what it met, which could be the whole request, so the cause is cut short.
    pub(super) fn malformed(cause: impl ToString) -> Refused {
        Refused::new(Reason::Malformed, format!("the request cannot be read: {:.200}", cause.to_string()))
    }

    pub(super) fn name_taken() -> Refused {
        Refused::new(Reason::NameTaken, "another player has that name")
    }

    /// The cause goes to the log, as it is the host's business and not the caller's.
    pub(super) fn unavailable(cause: impl Display) -> Refused {
        tracing::error!("a request failed: {cause}");
        Refused::new(Reason::Unavailable, "the leaderboards are out of reach; try again later")
    }
}

impl From<sqlx::Error> for Refused {
    fn from(error: sqlx::Error) -> Refused {
        Refused::unavailable(error)
    }
}

impl From<Rejection> for Refused {
    fn from(rejection: Rejection) -> Refused {
        Refused { refusal: rejection.into(), retry_after: None }
    }
}

impl From<BadName> for Refused {
    fn from(fault: BadName) -> Refused {
        Refused::new(Reason::BadName, fault)
    }
}

impl From<PathRejection> for Refused {
    fn from(_: PathRejection) -> Refused {
        Refused::new(Reason::NotFound, "there is nothing of that name")
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let retry = self.retry_after.map(|wait| [(RETRY_AFTER, wait.as_millis().div_ceil(1000).to_string())]);
        (status(self.refusal.error), retry, Json(self.refusal)).into_response()
    }
}

fn status(reason: Reason) -> StatusCode {
    use Reason::*;
    match reason {
        Malformed | NewerFormat | BadKey | BadName => StatusCode::BAD_REQUEST,
        NotOpen | Closed | NotOver => StatusCode::FORBIDDEN,
        NotFound => StatusCode::NOT_FOUND,
        TooSlow => StatusCode::REQUEST_TIMEOUT,
        NameTaken => StatusCode::CONFLICT,
        TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Assisted | OtherLevel | Illegal | Unfinished | Lost => StatusCode::UNPROCESSABLE_ENTITY,
        TooFast => StatusCode::TOO_MANY_REQUESTS,
        Busy | Unavailable | Unknown => StatusCode::SERVICE_UNAVAILABLE,
    }
}
