//! Handing text to other apps: through the device's own sheet where there is one, else the clipboard.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ShareData, Url};

use crate::dom::{self, window};

/// It leads to the players' page, even from the studio's.
pub fn address_of(fragment: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    let page = if here.split(['?', '#']).next().is_some_and(|path| path.ends_with('/')) { "./" } else { "index.html" };
    Url::new_with_base(page, &here).map_or(String::new(), |site| site.href()) + fragment
}

/// Whether the site's address means something else on any other device.
pub fn is_local() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    ["localhost", "127.0.0.1", "[::1]"].contains(&host.as_str())
}

pub fn has_sheet() -> bool {
    dom::has(&window().navigator(), "share")
}

/// Opens the sheet at once, and says whether it worked. A player who closes it has not asked for anything else.
pub fn send(data: &ShareData) -> impl Future<Output = bool> + use<> {
    let sending = JsFuture::from(window().navigator().share_with_data(data));
    async { !sending.await.is_err_and(|error| error.unchecked_into::<js_sys::Error>().name() != "AbortError") }
}

/// Copies at once, and says whether it worked. A page that came over plain HTTP has no clipboard.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let navigator = window().navigator();
    let writing = dom::has(&navigator, "clipboard").then(|| JsFuture::from(navigator.clipboard().write_text(text)));
    async { if let Some(writing) = writing { writing.await.is_ok() } else { false } }
}
