//! A theme's own sounds. A standalone site's `standalone.js` decodes them, and keeps them by name in a global.

use js_sys::Reflect;
use tilefair_sound::Sound;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::AudioBuffer;

const GLOBAL: &str = "tilefairSounds";

/// `None` unless the theme has it and it has been decoded.
pub fn effect(sound: Sound) -> Option<AudioBuffer> {
    find(&[sound.0.owner, sound.0.name].join("-"))?
}

/// `Some(None)` while the theme's music is on its way, so that ours does not start in its place.
pub fn music() -> Option<Option<AudioBuffer>> {
    find("music")
}

fn find(name: &str) -> Option<Option<AudioBuffer>> {
    let get = |object: &JsValue, key: &str| Reflect::get(object, &key.into()).ok().filter(|it| !it.is_undefined());
    let found = get(&get(&js_sys::global(), GLOBAL)?, name)?;
    Some((!found.is_null()).then(|| found.unchecked_into()))
}
