//! Opening a level, a pack or a foreign file: by picker, by drop or by paste.

use std::rc::Rc;

use js_sys::Uint8Array;
use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{HtmlInput, div, input, label, p, span, textarea};
use tilefair_core::Fault;
use tilefair_levels::{FileFault, Pack};
use tilefair_runtime::Link;
use tilefair_text::app as text;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ClipboardEvent, DragEvent, Event, File, FileList, HtmlInputElement, HtmlTextAreaElement};

use crate::app::app;
use crate::dom::{self, document};
use crate::route::Route;
use crate::{backups, campaigns, dialogs, screens, widgets};

/// The levels of the file that was last opened.
pub type Opened = Rc<Pack>;

/// Takes a drop or a paste on any screen.
pub fn listen() {
    dom::keep(dom::listen(&document(), "dragover", |event: &DragEvent| {
        event.prevent_default();
        show_drop_target(true);
    }));
    dom::keep(dom::listen(&document(), "dragleave", |_: &Event| show_drop_target(false)));
    dom::keep(dom::listen(&document(), "drop", |event: &DragEvent| {
        event.prevent_default();
        show_drop_target(false);
        open_transfer(event.data_transfer());
    }));
    dom::keep(dom::listen(&document(), "paste", |event: &ClipboardEvent| {
        if !dom::is_typing(event) {
            open_transfer(event.clipboard_data());
        }
    }));
}

pub fn show_drop_target(shown: bool) {
    if let Some(body) = document().body() {
        body.class_list().toggle_with_force("dropping", shown).ok();
    }
}

pub fn show_dialog() {
    dialogs::show("open", text::OPEN, || {
        let pasted = create_node_ref();
        let open_pasted = move || open_text(&pasted.get().unchecked_into::<HtmlTextAreaElement>().value());
        let paste_box =
            textarea().r#ref(pasted).attr("rows", "3").attr("spellcheck", "false").placeholder(text::PASTE_HERE);
        (
            p().class("prose").children(text::OPEN_HELP),
            file_button("green", text::CHOOSE_FILE, picker(open_files).bool_attr("autofocus", true)),
            div().class("paste").children((
                paste_box.attr("aria-label", text::PASTE_HERE),
                widgets::labelled("blue", "ui-paste", text::OPEN_PASTED, open_pasted),
            )),
        )
            .into()
    });
}

fn open_transfer(transfer: Option<web_sys::DataTransfer>) {
    let Some(transfer) = transfer else { return };
    let files = listed(transfer.files());
    if files.is_empty() { open_text(&transfer.get_data("text/plain").unwrap_or_default()) } else { open_files(files) }
}

/// An unseen input that hands over the files chosen, even the same ones twice running.
pub fn picker(take: impl Fn(Vec<File>) + 'static) -> HtmlInput {
    input().r#type("file").multiple(true).class("unseen").on(events::change, move |event: Event| {
        let Some(picker) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) else { return };
        take(listed(picker.files()));
        picker.set_value("");
    })
}

pub fn file_button(tone: &str, words: &'static str, picker: HtmlInput) -> View {
    label().class(format!("button {tone}")).children((picker, widgets::icon("ui-open"), span().children(words))).into()
}

pub fn listed(files: Option<FileList>) -> Vec<File> {
    files.map_or(Vec::new(), |files| (0..files.length()).filter_map(|place| files.get(place)).collect())
}

fn open_text(pasted: &str) {
    if Link::is_in(pasted) {
        app().run(|| match Link::read(pasted) {
            Ok(link) => Route::Link(link.to_fragment()).go(),
            Err(why) => dialogs::message(text::COULD_NOT_OPEN, tilefair_text::sharing::refused(why)),
        });
    } else if !pasted.trim().is_empty() {
        present(tilefair_levels::open(pasted.as_bytes()).map_err(|fault| FileFault::new(text::PASTED_TEXT, fault)));
    }
}

fn open_files(files: Vec<File>) {
    match files.as_slice() {
        [] => {}
        [file] if backups::is_backup(file) => backups::import(file.clone()),
        _ => wasm_bindgen_futures::spawn_local(async move { present(read(files).await) }),
    }
}

/// Each file's name and bytes.
pub async fn contents(files: Vec<File>) -> Result<Vec<(String, Vec<u8>)>, FileFault> {
    let (mut contents, mut total) = (Vec::new(), 0.0);
    for file in files {
        let refuse = |fault| FileFault::new(file.name(), fault);
        total += file.size();
        Pack::check_size(total as u64).map_err(refuse)?;
        let buffer =
            JsFuture::from(file.array_buffer()).await.map_err(|_| refuse(Fault::new(None, text::UNREADABLE_FILE)))?;
        contents.push((file.name(), Uint8Array::new(&buffer).to_vec()));
    }
    Ok(contents)
}

async fn read(files: Vec<File>) -> Result<Pack, FileFault> {
    let contents = contents(files).await?;
    match contents.as_slice() {
        [(name, bytes)] => tilefair_levels::open(bytes).map_err(|fault| FileFault::new(name, fault)),
        _ => Pack::from_files(contents),
    }
}

fn present(opened: Result<Pack, FileFault>) {
    app().run(|| match opened {
        Err(refusal) => dialogs::message(text::COULD_NOT_OPEN, refusal.to_string()),
        Ok(pack) if campaigns::is_campaign(&pack) => campaigns::open(pack, Route::Home),
        Ok(pack) => {
            let is_single = pack.levels.len() == 1;
            app().opened.set(Some(Rc::new(pack)));
            if is_single { screens::play_opened(0) } else { Route::Levels.go() }
        }
    });
}
