//! The level's text, beside its board.

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{p, textarea};
use tilefair_studio::Editor;
use tilefair_text::studio as text;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlTextAreaElement};

use super::Bench;
use crate::app::app;
use crate::studio::controls;
use crate::widgets;

impl Bench {
    pub(super) fn source(self) -> View {
        let node = create_node_ref();
        let area = move || node.get().unchecked_into::<HtmlTextAreaElement>();
        on_mount(move || {
            // Setting it to what was just typed would cost the browser's own undo.
            create_effect(move || {
                self.text.with(|text| (area().value() != *text).then(|| area().set_value(text))).unwrap_or(())
            });
        });
        let leave = move |_| {
            if self.editor.is_alive() {
                self.edit(Editor::end_step);
                app().run(|| self.is_typing.set(false));
            }
        };
        let typed = move |event: Event| {
            app().run(|| self.is_typing.set(true));
            self.edit(|editor| editor.type_text(&controls::value_of(&event)));
        };
        let fault = self.watch(|document| document.level().err().cloned());
        let written = textarea().r#ref(node).class("source").attr("aria-label", text::LEVEL_TEXT).attr("wrap", "off");
        let written = written.attr("spellcheck", "false").attr("autocapitalize", "off").attr("autocorrect", "off");
        let written = written.attr("aria-invalid", move || fault.with(Option::is_some).to_string());
        let complaint = move || {
            let fault = fault.get_clone()?;
            let Some(line) = fault.line else {
                return Some(p().class("remark fault").children(controls::message(&fault.cause)).into());
            };
            let show = widgets::pressable("remark fault", move || select_line(&area(), line));
            Some(View::from(show.children(controls::message(&text::at_line(&fault.cause, line)))))
        };
        (written.on(events::input, typed).on(events::blur, leave), complaint).into()
    }
}

/// Lines count from 1, and places in a text area are in UTF-16.
fn select_line(area: &HtmlTextAreaElement, line: u32) {
    let text = area.value();
    let end_of =
        |lines: u32| text.split_inclusive('\n').take(lines as usize).flat_map(str::encode_utf16).count() as u32;
    area.set_selection_range(end_of(line.saturating_sub(1)), end_of(line)).ok();
    area.focus().ok();
}
