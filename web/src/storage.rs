//! The browser's storage. Keys hold the site's id or else its path, so that two sites on one host keep apart.

use tilefair_app::Store;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Storage, StorageEvent};

use crate::dom::{self, window};

#[derive(Clone, Copy)]
pub enum BrowserStore {
    Local,
    /// The tab's own.
    Session,
}

impl BrowserStore {
    /// `None` where storage is blocked.
    fn open(self) -> Option<Storage> {
        match self {
            BrowserStore::Local => window().local_storage().ok()?,
            BrowserStore::Session => window().session_storage().ok()?,
        }
    }
}

fn key(name: &str) -> String {
    if let Some(id) = dom::page_attribute("data-site-id") {
        return format!("tilefair:{id}:{name}");
    }
    let path = window().location().pathname().unwrap_or_default();
    format!("tilefair:{}/:{name}", path.rsplit_once('/').map_or("", |(folder, _)| folder))
}

impl Store for BrowserStore {
    fn get(&self, name: &str) -> Option<String> {
        self.open()?.get_item(&key(name)).ok()?
    }

    fn set(&self, name: &str, text: &str) -> bool {
        self.open().is_some_and(|storage| storage.set_item(&key(name), text).is_ok())
    }

    fn remove(&self, name: &str) {
        if let Some(storage) = self.open() {
            storage.remove_item(&key(name)).ok();
        }
    }

    fn names(&self) -> Vec<String> {
        let (Some(storage), prefix) = (self.open(), key("")) else { return Vec::new() };
        let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        keys.filter_map(|key| key.strip_prefix(&prefix).map(str::to_owned)).collect()
    }
}

/// Tells of each name that another tab changes, for as long as the current view lasts.
pub fn on_change_elsewhere(changed: impl Fn(&str) + 'static) {
    dom::keep(dom::listen(&window(), "storage", move |event: &StorageEvent| {
        if let Some(name) = event.key().as_deref().and_then(|changed| changed.strip_prefix(&key(""))) {
            changed(name);
        }
    }));
}

/// Asks the browser never to evict what is stored.
pub fn request_persistence(on_refusal: impl FnOnce() + 'static) {
    let navigator = window().navigator();
    let can_ask = dom::has(&navigator, "storage") && dom::has(&navigator.storage(), "persist");
    let asked = can_ask.then(|| navigator.storage().persist().ok()).flatten();
    spawn_local(async move {
        let is_granted = match asked {
            Some(answer) => JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy()),
            None => false,
        };
        if !is_granted {
            on_refusal();
        }
    });
}
