//! Tilefair in a browser. This crate is internal: its interface may change in any release.
//!
//! `app.js` calls [`run`] on the page, and `worker.js` calls [`answer`] on its own copy of the module.

mod adviser;
mod app;
mod art;
mod audio;
mod board;
mod canvas;
mod dialogs;
mod dom;
mod opening;
mod route;
mod screens;
mod settings;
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
    let art = art::Art::load().await?;
    sycamore::render(|| {
        app::App::install(art);
        opening::listen();
        screens::shell()
    });
    Ok(())
}

/// Answers a job, in JSON both ways.
#[wasm_bindgen]
pub fn answer(job: &str) -> String {
    adviser::answer_here(job)
}
