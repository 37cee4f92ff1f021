//! All progress as one file, out and in.

use sycamore::prelude::*;
use sycamore::web::tags::{div, p};
use tilefair_runtime::{Backup, Stored, Unreadable};
use tilefair_text::{app as app_text, keeping as text};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use crate::app::app;
use crate::storage::Local;
use crate::{calendar, dialogs, dom, opening, widgets};

pub fn panel() -> View {
    let load = opening::file_button("blue", text::IMPORT, opening::picker(|files| files.into_iter().for_each(import)));
    let actions = div()
        .class("actions wrapping")
        .children((widgets::labelled("green", "ui-download", text::EXPORT, export), load));
    widgets::panel(text::TITLE, (p().class("blurb").children(text::ABOUT), actions))
}

fn export() {
    if let Some(blob) = dom::blob_of(&Backup::of(&Local).to_json(), "application/json") {
        dom::download(&blob, &text::file_name(calendar::today()));
    }
}

pub fn is_backup(file: &File) -> bool {
    file.name().to_lowercase().ends_with(".json")
}

pub fn import(file: File) {
    wasm_bindgen_futures::spawn_local(async move {
        let imported = read(&file).await.and_then(|backup| backup.import(&Local));
        app().run(|| match imported {
            Ok(()) => {
                app().catch_up();
                dialogs::message(text::IMPORTED_TITLE, text::IMPORTED.to_owned());
            }
            Err(why) => dialogs::message(text::NOT_IMPORTED_TITLE, text::not_imported(why, file.name())),
        });
    });
}

async fn read(file: &File) -> Result<Backup, Unreadable> {
    Backup::check_size(file.size() as u64)?;
    let contents = JsFuture::from(file.text()).await.ok().and_then(|contents| contents.as_string());
    Backup::from_json(&contents.ok_or_else(|| Unreadable::Damaged(app_text::UNREADABLE_FILE.to_owned()))?)
}
