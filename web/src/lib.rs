//! Tilefair in a browser. This crate is internal: its interface may change in any release.
//!
//! It shows the state of `tilefair-app` and carries out its effects. `app.js` calls [`run`] on the page, and
//! `worker.js` calls [`answer`] on its own copy of the module.

mod art;
mod audio;
mod badges;
mod banners;
mod board;
mod boosters;
mod canvas;
mod cipher;
mod dialogs;
mod dom;
mod downloads;
mod files;
mod gamepad;
mod host;
mod http;
mod hud;
mod installing;
mod link_box;
mod locale;
mod online;
mod page_events;
mod parts;
mod portal;
mod scenery;
mod screens;
mod sharing;
mod shell;
mod storage;
mod studio;
mod wake_lock;
mod widgets;
mod worker;

use tilefair_app::{CampaignId, Route, Slot, Startup, Storage};
use tilefair_registry::GAMES;
use wasm_bindgen::prelude::*;

use crate::art::Art;
use crate::locale::Words;
use crate::shell::Shell;
use crate::storage::BrowserStore;

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// Loads the text and the icons, and shows the app.
#[wasm_bindgen]
pub async fn run(has_studio: bool) -> Result<(), JsValue> {
    let own_pack = downloads::text(tilefair_levels::publish::OWN_PACK);
    let host = downloads::text(tilefair_contest::Host::FILE);
    let storage = Storage::new(BrowserStore::Local);
    let text = locale::load_text(match Route::parse(&dom::fragment(), GAMES) {
        _ if has_studio => Words::Studio,
        Route::Play(game, Slot::Level(CampaignId::Game(_), _)) if storage.is_empty() => Words::FirstLevel(game),
        _ => Words::Player,
    });
    let icons = Art::fetch(Art::ICONS).await.ok_or("the icons could not be loaded")?;
    text.await.map_err(|_| "the text could not be loaded")?;
    let (own_pack, host) = (own_pack.await, host.await);
    let startup = Startup {
        games: GAMES,
        storage,
        tab_store: Box::new(BrowserStore::Session),
        dates: Box::<locale::Dates>::default(),
        now: shell::now_at(dom::now()),
        seed: (js_sys::Math::random() * js_sys::Number::MAX_SAFE_INTEGER) as u64,
        fragment: dom::fragment(),
        own_pack,
        host,
        has_studio,
        is_standalone: dom::page_attribute("data-standalone").is_some(),
        is_hidden: dom::document().hidden(),
        has_touch: dom::matches_media("(pointer: coarse)"),
        // Some desktop browsers have the function, but nothing to shake.
        can_vibrate: dom::has(&dom::window().navigator(), "vibrate") && dom::matches_media("(any-pointer: coarse)"),
        can_encrypt: dom::has(&dom::window(), "isSecureContext"),
        prefers_reduced_motion: dom::prefers_reduced_motion(),
    };
    sycamore::render(|| {
        let shell = Shell::new(startup, Art::new(icons));
        page_events::listen(shell);
        screens::root(shell)
    });
    Ok(())
}

/// A worker's side of the page's requests, which are JSON both ways. It keeps what it has worked out between them.
#[wasm_bindgen]
pub struct Runner(worker::Answerer);

#[wasm_bindgen]
impl Runner {
    /// It needs each job's parts.
    pub fn of_jobs() -> Runner {
        Runner(worker::answerer(GAMES))
    }

    /// It needs every part.
    pub fn of_studies() -> Runner {
        Runner(studio::answerer())
    }

    pub fn answer(&mut self, request: &str) -> String {
        self.0(request)
    }
}
