//! Why a request is refused, as an HTTP response.

use std::fmt::Display;
use std::time::Duration;

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::http::StatusCode;
use axum::http::header::RETRY_AFTER;
use axum::response::{IntoResponse, Response};
use tilefair_contest::circle::{MOST_CIRCLES, MOST_MEMBERS};
use tilefair_contest::{BadName, Reason, Refusal, Rejection};

use crate::store::{CircleRefusal, NameRefusal, SyncRefusal};

pub(super) type ApiResult<T> = Result<T, ApiError>;

#[derive(Debug)]
pub(super) struct ApiError {
    refusal: Refusal,
    retry_after: Option<Duration>,
}

impl ApiError {
    pub(super) fn new(reason: Reason, message: impl ToString) -> ApiError {
        ApiError { refusal: reason.because(message), retry_after: None }
    }

    pub(super) fn retry_after(self, wait: Duration) -> ApiError {
        ApiError { retry_after: Some(wait), ..self }
    }

    /// A parser quotes what it met, which could be the whole request, so the cause is cut short.
    pub(super) fn malformed(cause: impl ToString) -> ApiError {
        ApiError::new(Reason::Malformed, format!("the request cannot be read: {:.200}", cause.to_string()))
    }

    /// The cause goes to the log, as it is the host's business and not the caller's.
    pub(super) fn unavailable(cause: impl Display) -> ApiError {
        tracing::error!("a request failed: {cause}");
        ApiError::new(Reason::Unavailable, "the leaderboards are out of reach; try again later")
    }
}

impl From<sqlx::Error> for ApiError {
    fn from(error: sqlx::Error) -> ApiError {
        ApiError::unavailable(error)
    }
}

impl From<Rejection> for ApiError {
    fn from(rejection: Rejection) -> ApiError {
        ApiError { refusal: rejection.into(), retry_after: None }
    }
}

impl From<BadName> for ApiError {
    fn from(fault: BadName) -> ApiError {
        ApiError::new(Reason::BadName, fault)
    }
}

impl From<NameRefusal> for ApiError {
    fn from(refusal: NameRefusal) -> ApiError {
        match refusal {
            NameRefusal::Taken => ApiError::new(Reason::NameTaken, "another player has that name, or one like it"),
            NameRefusal::OnlyMarks => BadName::Empty.into(),
        }
    }
}

impl From<CircleRefusal> for ApiError {
    fn from(refusal: CircleRefusal) -> ApiError {
        use CircleRefusal::*;
        match refusal {
            NotFound => ApiError::new(Reason::NotFound, "there is no such circle, invitation or member"),
            NotFounder => ApiError::new(Reason::NotFounder, "only the circle's founder may do that"),
            Full => ApiError::new(Reason::CircleFull, format!("a circle holds at most {MOST_MEMBERS} players")),
            TooMany => {
                ApiError::new(Reason::TooManyCircles, format!("a player may be in at most {MOST_CIRCLES} circles"))
            }
            InvitationTaken => ApiError::new(Reason::Conflict, "that invitation cannot be used; draw another"),
            Name(refusal) => refusal.into(),
        }
    }
}

impl From<SyncRefusal> for ApiError {
    fn from(refusal: SyncRefusal) -> ApiError {
        match refusal {
            SyncRefusal::NotFound => ApiError::new(Reason::NotFound, "there is no such sync; it may have expired"),
            SyncRefusal::Conflict => ApiError::new(Reason::Conflict, "the sync has changed; read it again, and merge"),
            SyncRefusal::OverQuota => ApiError::new(Reason::OverQuota, "this server has no more room for syncs"),
        }
    }
}

impl From<PathRejection> for ApiError {
    fn from(_: PathRejection) -> ApiError {
        ApiError::new(Reason::NotFound, "there is nothing of that name")
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let retry = self.retry_after.map(|wait| [(RETRY_AFTER, wait.as_millis().div_ceil(1000).to_string())]);
        (status(self.refusal.error), retry, Json(self.refusal)).into_response()
    }
}

fn status(reason: Reason) -> StatusCode {
    use Reason::*;
    match reason {
        Malformed | NewerFormat | BadKey | BadName => StatusCode::BAD_REQUEST,
        NotOpen | Closed | NotOver | NotFounder => StatusCode::FORBIDDEN,
        NotFound => StatusCode::NOT_FOUND,
        TooSlow => StatusCode::REQUEST_TIMEOUT,
        NameTaken | CircleFull | TooManyCircles | Conflict => StatusCode::CONFLICT,
        TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Assisted | Boosted | OtherLevel | Outdated | Illegal | FasterThanHands | Unfinished | Lost => {
            StatusCode::UNPROCESSABLE_ENTITY
        }
        TooFast => StatusCode::TOO_MANY_REQUESTS,
        OverQuota => StatusCode::INSUFFICIENT_STORAGE,
        Busy | Unavailable | Unknown => StatusCode::SERVICE_UNAVAILABLE,
    }
}
