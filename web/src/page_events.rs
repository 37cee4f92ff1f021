//! What happens to the page as a whole, as messages.

use tilefair_app::Message;
use tilefair_sound::Sound;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Element, Event};

use crate::dom::{self, document, window};
use crate::shell::Shell;
use crate::{files, storage};

/// Our buttons, and links within the app.
const CLICKS: &str = "button[type=button], a[href^='#']";

pub fn listen(shell: Shell) {
    let on_window = |name, message: fn() -> Message| {
        dom::keep(dom::listen(&window(), name, move |_: &Event| shell.send(message())))
    };
    on_window("hashchange", || Message::AddressChanged(dom::fragment()));
    on_window("focus", || Message::Focused);
    on_window("pagehide", || Message::Unloading);
    on_window("online", || Message::CameOnline);
    dom::keep(dom::listen(&document(), "visibilitychange", move |_: &Event| {
        shell.send(Message::VisibilityChanged { is_hidden: document().hidden() });
    }));
    storage::on_change_elsewhere(move |name| shell.send(Message::StorageChanged(name.to_owned())));
    listen_for_sound(shell);
    listen_for_files(shell);
}

fn listen_for_sound(shell: Shell) {
    // Browsers differ in which of these counts as the gesture that lets sound start.
    for gesture in ["pointerdown", "pointerup", "click", "keydown"] {
        dom::keep(dom::intercept(&window(), gesture, move |_: &Event| shell.audio().wake()));
    }
    // It goes by the event's path, because the click may have taken its target out of the page.
    dom::keep(dom::listen(&document(), "click", move |event: &Event| {
        let is_control = |node: &Element| node.matches(CLICKS).unwrap_or(false);
        if event.composed_path().iter().any(|node| node.dyn_ref().is_some_and(is_control)) {
            shell.play_sound(Sound::BUTTON);
        }
    }));
}

/// Takes a drop or a paste on any screen.
fn listen_for_files(shell: Shell) {
    dom::keep(dom::listen(&document(), "dragover", |event: &DragEvent| {
        event.prevent_default();
        files::show_drop_target(true);
    }));
    dom::keep(dom::listen(&document(), "dragleave", |_: &Event| files::show_drop_target(false)));
    dom::keep(dom::listen(&document(), "drop", move |event: &DragEvent| {
        event.prevent_default();
        files::show_drop_target(false);
        open_transfer(shell, event.data_transfer());
    }));
    dom::keep(dom::listen(&document(), "paste", move |event: &ClipboardEvent| {
        if !dom::is_typing(event) {
            open_transfer(shell, event.clipboard_data());
        }
    }));
}

fn open_transfer(shell: Shell, transfer: Option<DataTransfer>) {
    let Some(transfer) = transfer else { return };
    match files::listed(transfer.files()) {
        listed if listed.is_empty() => {
            shell.send(Message::OpenText(transfer.get_data("text/plain").unwrap_or_default()))
        }
        listed => spawn_local(async move { shell.send(Message::OpenFiles(files::read(listed).await)) }),
    }
}
