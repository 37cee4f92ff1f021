//! The browser's offer to install the app, kept until the player asks for it.

use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Event;

use crate::dom::{self, window};

#[derive(Clone, Copy)]
pub struct InstallOffer(Signal<Option<Event>>);

impl InstallOffer {
    pub fn listen() -> InstallOffer {
        let offer = create_signal(None);
        dom::keep(dom::listen(&window(), "beforeinstallprompt", move |event: &Event| {
            event.prevent_default();
            offer.set(Some(event.clone()));
        }));
        dom::keep(dom::listen(&window(), "appinstalled", move |_: &Event| offer.set(None)));
        InstallOffer(offer)
    }

    pub fn is_open(self) -> bool {
        self.0.with(Option::is_some)
    }

    /// An offer can be taken up only once.
    pub fn accept(self) {
        let Some(offer) = self.0.take() else { return };
        let prompt = js_sys::Reflect::get(&offer, &"prompt".into()).and_then(JsCast::dyn_into::<js_sys::Function>);
        prompt
            .and_then(|prompt| prompt.call0(&offer))
            .map(|answer| dom::ignore(js_sys::Promise::resolve(&answer)))
            .ok();
    }
}
