//! Tilefair in a browser. This crate is internal: its interface may change in any release.
//!
//! `app.js` calls [`run`] on the page, and `worker.js` calls [`answer`] on its own copy of the module.

mod adviser;
mod app;
mod art;
mod audio;
mod backups;
mod badges;
mod banners;
mod board;
mod calendar;
mod campaigns;
mod canvas;
mod dialogs;
mod dom;
mod installing;
mod leaders;
mod ledger;
mod opening;
mod route;
mod screens;
mod settings;
mod sharing;
mod storage;
#[cfg(feature = "studio")]
mod studio;
mod widgets;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// Loads the art and shows the app.
#[wasm_bindgen]
pub async fn run() -> Result<(), JsValue> {
    let own_pack = dom::fetch_text(tilefair_levels::publish::OWN_PACK);
    let host = dom::fetch_text(tilefair_runtime::contest::Host::FILE);
    let art = art::Art::load().await?;
    let has_own_pack = own_pack.await.is_some_and(|pack| pack.starts_with("format"));
    let host = host.await;
    sycamore::render(|| {
        app::App::install(art, has_own_pack);
        leaders::install(host);
        opening::listen();
        installing::listen();
        screens::shell()
    });
    Ok(())
}

/// Answers a job, in JSON both ways.
#[wasm_bindgen]
pub fn answer(job: &str) -> String {
    adviser::answer_here(job)
}

/// Does a slice of the studio's work, in JSON both ways.
#[cfg(feature = "studio")]
#[wasm_bindgen]
pub fn study(request: &str) -> String {
    studio::study_here(request)
}
