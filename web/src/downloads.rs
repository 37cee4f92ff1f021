//! The site's files, by way of `downloads.js`, which checks that they are of this page's version.

use js_sys::{Promise, Uint8Array};
use tilefair_app::LoadError;
use tilefair_module::Part;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(raw_module = "./downloads.js")]
extern "C" {
    fn download(name: &str) -> Promise;
    #[wasm_bindgen(js_name = downloadText)]
    fn download_text(name: &str) -> Promise;
    #[wasm_bindgen(js_name = loadParts)]
    fn load_parts(names: &str) -> Promise;
    #[wasm_bindgen(js_name = loadMenuStyles)]
    fn load_menu_styles() -> Promise;
    #[wasm_bindgen(js_name = isOutdated)]
    fn is_outdated() -> bool;
}

/// The request starts at once, not when it is awaited.
pub fn text(name: &str) -> impl Future<Output = Option<String>> + use<> {
    let request = JsFuture::from(download_text(name));
    async { request.await.ok()?.as_string() }
}

/// As `downloads.js` takes them.
pub fn names_of(parts: &[Part]) -> String {
    parts.iter().map(Part::to_string).collect::<Vec<_>>().join(" ")
}

/// Gives its bytes, if it is data.
pub async fn part(part: Part) -> Result<Vec<u8>, LoadError> {
    if !part.is_data() {
        return load(&[part]).await.map(|()| Vec::new());
    }
    let bytes = JsFuture::from(download(&part.to_string())).await.map_err(|_| latest_error())?;
    Ok(bytes.unchecked_into::<Uint8Array>().to_vec())
}

/// Loads parts of the program.
pub async fn load(parts: &[Part]) -> Result<(), LoadError> {
    JsFuture::from(load_parts(&names_of(parts))).await.map(drop).map_err(|_| latest_error())
}

/// The request starts at once, not when it is awaited.
pub fn menu_styles() -> impl Future<Output = Result<(), LoadError>> {
    let request = JsFuture::from(load_menu_styles());
    async { request.await.map(drop).map_err(|_| latest_error()) }
}

/// Why the last download that failed did so.
pub fn latest_error() -> LoadError {
    if is_outdated() { LoadError::Outdated } else { LoadError::Network }
}
