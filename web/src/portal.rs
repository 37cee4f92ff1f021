//! Joins a standalone site to the script that its export adds, `standalone.js`, through which a portal's kit hears and is heard.

use std::cell::RefCell;

use sycamore::prelude::*;
use sycamore::web::tags::{a, p};
use tilefair_app::text::standalone as text;
use tilefair_app::{Message, PortalEvent, PortalReporter, PortalRequest};
use wasm_bindgen::prelude::*;

use crate::shell::Shell;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = tilefairSite)]
    fn announce(name: &str, detail_json: &str) -> Result<(), JsValue>;
    /// It calls back at once, and then whenever the portal pauses or mutes.
    #[wasm_bindgen(catch, js_namespace = tilefairSite, js_name = onRequest)]
    fn on_request(obey: &JsValue) -> Result<(), JsValue>;
}

pub(crate) fn connect(shell: Shell) {
    let reporter = RefCell::new(PortalReporter::default());
    // The selector is wanted for being run after every change.
    shell.select(move |state| reporter.borrow_mut().events(state).into_iter().for_each(report));
    let obey = move |is_paused, is_muted| shell.send(Message::Portal(PortalRequest { is_paused, is_muted }));
    on_request(&Closure::<dyn Fn(bool, bool)>::new(obey).into_js_value()).ok();
}

fn report(event: PortalEvent) {
    let (name, detail) = match event {
        PortalEvent::Loaded => ("loaded", None),
        PortalEvent::Play => ("play", None),
        PortalEvent::Pause => ("pause", None),
        PortalEvent::LevelEnded { id, number, is_won, result } => {
            let (id, stars) = (serde_json::to_string(&id).unwrap_or_default(), result.stars);
            let score = result.score.map_or("null".to_owned(), |score| score.to_string());
            let detail = format!(r#"{{"id":{id},"number":{number},"won":{is_won},"stars":{stars},"score":{score}}}"#);
            ("level-ended", Some(detail))
        }
    };
    announce(name, detail.as_deref().unwrap_or("null")).ok();
}

/// Credits Tilefair, and leads to the licences.
pub(crate) fn about_line() -> View {
    let licences = a().href("licences.txt").target("_blank").children(text::licences());
    p().class("about").children((text::made_with(), " ", licences)).into()
}
