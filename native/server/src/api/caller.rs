//! Who a request is from.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::HeaderMap;
use axum::http::request::Parts;
use tilefair_contest::{KEY_HEADER, Reason};

use super::error::{ApiError, ApiResult};
use super::state::Api;
use crate::store::KeyHash;

pub(super) struct Caller {
    pub(super) address: IpAddr,
    pub(super) player: Option<KeyHash>,
}

impl Caller {
    pub(super) fn known(self) -> ApiResult<KeyHash> {
        self.player.ok_or_else(bad_key)
    }
}

impl FromRequestParts<Arc<Api>> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(request: &mut Parts, api: &Arc<Api>) -> ApiResult<Caller> {
        let peer = request.extensions.get().map(|ConnectInfo::<SocketAddr>(peer)| peer.ip());
        let forwarded = forwarded_for(&request.headers).filter(|_| api.boards.behind_proxy);
        let player = request.headers.get(KEY_HEADER).map(|key| key.to_str().unwrap_or_default());
        let player = player.map(|key| KeyHash::of(key).ok_or_else(bad_key)).transpose()?;
        Ok(Caller { address: forwarded.or(peer).unwrap_or(Ipv4Addr::UNSPECIFIED.into()), player })
    }
}

/// The last address is the one that our own proxy saw. Those before it are the caller's word.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let last = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?.rsplit(',').next()?.trim();
    last.parse().or_else(|_| last.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

fn bad_key() -> ApiError {
    ApiError::new(Reason::BadKey, "send the player's key as `Tilefair-Key: ` and 32 hexadecimal digits")
}
