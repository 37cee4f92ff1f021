//! The addresses of circles and of sync. Their secrets are in the fragment, which no server sees.

use crate::route::Route;

const INVITATION: &str = "circles/join/";
const PAIRING: &str = "sync/";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    Circles,
    Circle(i64),
    Invitation(String),
    Sync,
    /// With the sync's id and its key.
    Pairing(String, String),
    /// An invitation or a pairing that is not whole.
    BrokenLink,
}

impl Page {
    pub(super) fn parse(path: &str) -> Page {
        if let Some(code) = path.strip_prefix(INVITATION) {
            secret(code, 32).map_or(Page::BrokenLink, Page::Invitation)
        } else if let Some(code) = path.strip_prefix(PAIRING) {
            secret(code, 64).map_or(Page::BrokenLink, |both| Page::Pairing(both[..32].into(), both[32..].into()))
        } else if let Some(id) = path.strip_prefix("circles") {
            id.trim_start_matches('/').parse().map_or(Page::Circles, Page::Circle)
        } else {
            Page::Sync
        }
    }

    pub(super) fn pairing_route(&self) -> Option<Route> {
        if let Page::Pairing(id, key) = self { Some(pairing_route(id, key)) } else { None }
    }
}

/// So many hexadecimal digits. Whatever a chat app has added after them is ignored.
fn secret(code: &str, length: usize) -> Option<String> {
    code.get(..length).filter(|code| code.bytes().all(|digit| digit.is_ascii_hexdigit())).map(str::to_ascii_lowercase)
}

pub(super) fn hexadecimal(random: [u8; 16]) -> String {
    format!("{:032x}", u128::from_be_bytes(random))
}

pub(super) fn circle_route(circle: i64) -> Route {
    Route::Online(format!("circles/{circle}"))
}

pub fn invitation_route(invitation: &str) -> Route {
    Route::Online(format!("{INVITATION}{invitation}"))
}

pub(super) fn pairing_route(id: &str, key: &str) -> Route {
    Route::Online(format!("{PAIRING}{id}{key}"))
}

/// The invitation or the pairing in some pasted text. An installed app on iOS can be given a link in no other way.
pub fn link_in(text: &str) -> Option<Route> {
    [INVITATION, PAIRING].into_iter().find_map(|kind| {
        let code = text.split_once(&format!("#/{kind}"))?.1.chars().take_while(char::is_ascii_hexdigit).take(64);
        Some(Route::Online(kind.chars().chain(code).collect()))
    })
}
