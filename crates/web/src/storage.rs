//! The browser's local storage. Keys hold the site's path, so that two sites on one host keep apart.

use tilefair_runtime::{Stored, Unreadable};
use web_sys::Storage;

use crate::dom::window;

pub const SETTINGS: &str = "settings";
pub const PROGRESS: &str = "progress";

fn local() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

fn key(name: &str) -> String {
    let path = window().location().pathname().unwrap_or_default();
    format!("tilefair:{}/:{name}", path.rsplit_once('/').map_or("", |(folder, _)| folder))
}

pub fn load<T: Stored>(name: &str) -> Result<Option<T>, Unreadable> {
    local().and_then(|storage| storage.get_item(&key(name)).ok().flatten()).map(|text| T::from_json(&text)).transpose()
}

/// Says whether the text was kept. Storage may be full or blocked, and play goes on regardless.
pub fn store(name: &str, text: &str) -> bool {
    local().is_some_and(|storage| storage.set_item(&key(name), text).is_ok())
}

pub fn remove(name: &str) {
    if let Some(storage) = local() {
        storage.remove_item(&key(name)).ok();
    }
}
