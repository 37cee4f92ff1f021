//! The level's text, beside its board.

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{p, textarea};
use tilefair_studio::{EditorMessage, text};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlTextAreaElement};

use crate::studio::controls;
use crate::studio::shell::StudioShell;
use crate::{dom, widgets};

pub fn view(studio: StudioShell) -> View {
    let (node, written) = (create_node_ref(), studio.select_editor(|editor| editor.document().text().to_owned()));
    let area = move || node.get().unchecked_into::<HtmlTextAreaElement>();
    on_mount(move || {
        // Setting it to what was just typed would cost the browser's own undo.
        create_effect(move || {
            written.with(|text| (area().value() != *text).then(|| area().set_value(text))).unwrap_or(())
        });
        dom::keep(dom::listen(&area(), "blur", move |_: &Event| studio.edit(EditorMessage::EndTyping)));
    });
    let fault = studio.select_editor(|editor| editor.document().level().err().cloned());
    let source = textarea().r#ref(node).class("source").attr("aria-label", text::level_text()).attr("wrap", "off");
    let source = source.attr("spellcheck", "false").attr("autocapitalize", "off").attr("autocorrect", "off");
    let source = source.attr("aria-invalid", move || fault.with(Option::is_some).to_string());
    let complaint = move || {
        let fault = fault.get_clone()?;
        let Some(line) = fault.line else {
            return Some(p().class("remark fault").children(controls::message(&fault.cause)).into());
        };
        let show = widgets::pressable("remark fault", move || select_line(&area(), line));
        Some(View::from(show.children(controls::message(&text::at_line(&fault.cause, line)))))
    };
    let typed = move |event: Event| studio.edit(EditorMessage::Type(controls::value_of(&event)));
    (source.on(events::input, typed), complaint).into()
}

/// Lines count from 1, and places in a text area are in UTF-16.
fn select_line(area: &HtmlTextAreaElement, line: u32) {
    let text = area.value();
    let end_of =
        |lines: u32| text.split_inclusive('\n').take(lines as usize).flat_map(str::encode_utf16).count() as u32;
    area.set_selection_range(end_of(line.saturating_sub(1)), end_of(line)).ok();
    area.focus().ok();
}
