//! Holds the browser's screen wake lock for as long as the app wants the screen on.

use js_sys::Promise;
use sycamore::prelude::*;
use tilefair_app::State;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::dom;
use crate::shell::Shell;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Promise;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel) -> Promise;
}

/// Some browsers lack it, and none offers it over plain HTTP.
pub fn is_supported() -> bool {
    dom::has(&dom::window().navigator(), "wakeLock")
}

/// A browser takes the lock from a hidden page. The app stops wanting it then too, so it is asked for again on return.
pub fn follow(shell: Shell) {
    let is_wanted = shell.select(State::keeps_screen_on);
    create_effect(move || {
        if is_wanted.get() && is_supported() {
            let lock = JsFuture::from(request("screen"));
            on_cleanup(move || spawn_local(release(lock)));
        }
    });
}

/// The request may still be under way, or have been refused, as it is on a low battery.
async fn release(lock: JsFuture) {
    if let Ok(sentinel) = lock.await {
        dom::ignore(sentinel.unchecked_into::<Sentinel>().release());
    }
}
