//! The browser's offer to install the app, kept until the player asks for it.

use wasm_bindgen::JsCast;
use web_sys::Event;

use crate::app::app;
use crate::dom::{self, window};

pub fn listen() {
    dom::keep(dom::listen(&window(), "beforeinstallprompt", |offer: &Event| {
        offer.prevent_default();
        app().run(|| app().install_offer.set(Some(offer.clone())));
    }));
    dom::keep(dom::listen(&window(), "appinstalled", |_: &Event| app().run(|| app().install_offer.set(None))));
}

/// An offer can be taken up only once.
pub fn ask() {
    let Some(offer) = app().install_offer.take() else { return };
    let prompt = js_sys::Reflect::get(&offer, &"prompt".into()).and_then(JsCast::dyn_into::<js_sys::Function>);
    prompt.and_then(|prompt| prompt.call0(&offer)).map(|answer| dom::ignore(js_sys::Promise::resolve(&answer))).ok();
}
