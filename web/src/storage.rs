//! The browser's local storage. Keys hold the site's path, so that two sites on one host keep apart.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use tilefair_runtime::{Store, Trouble};
use web_sys::{Storage, StorageEvent};

use crate::banners;
use crate::dom::{self, window};

pub struct Local;

thread_local! {
    /// What the browser would not keep. It lasts as long as the page, so that play goes on and can be exported.
    static UNKEPT: RefCell<BTreeMap<String, String>> = RefCell::default();
}

fn local() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

pub fn key(name: &str) -> String {
    let path = window().location().pathname().unwrap_or_default();
    format!("tilefair:{}/:{name}", path.rsplit_once('/').map_or("", |(folder, _)| folder))
}

impl Store for Local {
    fn get(&self, name: &str) -> Option<String> {
        UNKEPT.with_borrow(|unkept| unkept.get(name).cloned()).or_else(|| local()?.get_item(&key(name)).ok()?)
    }

    fn set(&self, name: &str, text: &str) -> bool {
        let kept = local().is_some_and(|storage| storage.set_item(&key(name), text).is_ok());
        UNKEPT
            .with_borrow_mut(|unkept| if kept { unkept.remove(name) } else { unkept.insert(name.into(), text.into()) });
        kept
    }

    fn remove(&self, name: &str) {
        UNKEPT.with_borrow_mut(|unkept| unkept.remove(name));
        if let Some(storage) = local() {
            storage.remove_item(&key(name)).ok();
        }
    }

    fn names(&self) -> Vec<String> {
        let (prefix, mut names) =
            (key(""), UNKEPT.with_borrow(|unkept| unkept.keys().cloned().collect::<BTreeSet<_>>()));
        if let Some(storage) = local() {
            let keys = (0..storage.length().unwrap_or(0)).filter_map(|place| storage.key(place).ok()?);
            names.extend(keys.filter_map(|key| key.strip_prefix(&prefix).map(str::to_owned)));
        }
        names.into_iter().collect()
    }

    fn report(&self, trouble: Trouble) {
        banners::explain(trouble);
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

/// Asks the browser never to evict the saves. Some browsers ask the player, so it waits until there is something to lose.
pub fn ask_to_persist() {
    thread_local! {
        static ASKED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
    }
    let navigator = window().navigator();
    if !ASKED.replace(true) && dom::has(&navigator, "storage") && dom::has(&navigator.storage(), "persist") {
        navigator.storage().persist().map(dom::ignore).ok();
    }
}
