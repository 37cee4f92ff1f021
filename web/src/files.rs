//! Picking and reading the player's files.

use js_sys::Uint8Array;
use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{HtmlInput, input, label, span};
use tilefair_app::ChosenFile;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, File, FileList, HtmlInputElement};

use crate::dom::document;
use crate::widgets;

pub fn show_drop_target(shown: bool) {
    if let Some(body) = document().body() {
        body.class_list().toggle_with_force("dropping", shown).ok();
    }
}

/// An unseen input that hands over the files chosen, even the same ones twice running.
pub fn picker(take: impl Fn(Vec<File>) + 'static) -> HtmlInput {
    input().r#type("file").multiple(true).class("unseen").on(events::change, move |event: Event| {
        let Some(picker) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) else { return };
        take(listed(picker.files()));
        picker.set_value("");
    })
}

pub fn button(tone: &str, words: &'static str, picker: HtmlInput) -> View {
    label().class(format!("button {tone}")).children((picker, widgets::icon("ui-open"), span().children(words))).into()
}

pub fn listed(files: Option<FileList>) -> Vec<File> {
    files.map_or(Vec::new(), |files| (0..files.length()).filter_map(|index| files.get(index)).collect())
}

pub async fn read(files: Vec<File>) -> Vec<ChosenFile> {
    let (mut chosen, mut total) = (Vec::new(), 0_u64);
    for file in files {
        let size = file.size() as u64;
        total = total.saturating_add(size);
        let buffer =
            if total <= ChosenFile::READ_LIMIT { JsFuture::from(file.array_buffer()).await.ok() } else { None };
        chosen.push(ChosenFile {
            name: file.name(),
            size,
            bytes: buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()),
        });
    }
    chosen
}
