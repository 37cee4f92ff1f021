//! The tools and the brushes.

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{div, input, label, p, span};
use tilefair_sound::Sound;
use tilefair_studio::{Brush, Editor, Kit, Swatches};
use tilefair_text::{play, studio as text};
use wasm_bindgen::JsValue;

use super::Bench;
use crate::app::app;
use crate::studio::controls;
use crate::widgets;

impl Bench {
    pub(super) fn palette(self, kit: &'static Kit) -> View {
        let groups = || kit.palette.iter().enumerate();
        let layer = |(group, swatches): (usize, &Swatches)| {
            controls::toggle("layer", move || self.brush.get().0 == group, move || self.brush.set((group, 0)))
                .children(swatches.title)
                .into()
        };
        let has_layers = kit.palette.len() > 1;
        let layers = has_layers.then(|| {
            div()
                .class("layers")
                .role("group")
                .attr("aria-label", text::LAYERS)
                .children(groups().map(layer).collect::<Vec<View>>())
        });
        let swatches: Vec<View> =
            groups().map(|(group, swatches)| self.swatches(group, swatches, has_layers)).collect();
        let advice = p().class("hint advice").children(kit.advice);
        (self.tools(), widgets::maybe(layers), div().class("palette").children(swatches), advice).into()
    }

    fn tools(self) -> View {
        let tool = |icon, name, state: Signal<bool>, is_down: bool, is_switch: bool| {
            let press = move || state.set(if is_switch { !state.get() } else { is_down });
            widgets::named(controls::toggle("button round tool", move || state.get() == is_down, press), name)
                .children(widgets::icon(icon))
        };
        let history = |icon, name, can: fn(&Editor) -> bool, go: fn(&mut Editor)| {
            widgets::round("blue", icon, name, move || self.edit(go))
                .disabled(create_selector(move || !self.editor.with(can)))
        };
        div()
            .class("implements")
            .role("group")
            .attr("aria-label", text::TOOLS)
            .children((
                tool("studio-brush", text::BRUSH, self.fills, false, false),
                tool("studio-fill", text::FILL, self.fills, true, false),
                tool("studio-mirror", text::MIRROR, self.mirrors, true, true),
                span().class("held").children(move || self.held_brush().map_or("", |brush| brush.name)),
                history("ui-undo", play::UNDO, Editor::can_undo, Editor::undo),
                history("ui-redo", play::REDO, Editor::can_redo, Editor::redo),
            ))
            .into()
    }

    fn swatches(self, group: usize, swatches: &'static Swatches, is_titled: bool) -> View {
        let swatch = |(place, brush): (usize, &Brush)| {
            let pick = move |_| {
                app().sound(Sound::Button);
                self.brush.set((group, place));
            };
            let radio = input().r#type("radio").name("brush").attr("aria-label", brush.name).on(events::change, pick);
            let radio = radio.prop("checked", move || JsValue::from(self.brush.get() == (group, place)));
            let swatch = label().class("swatch").attr("title", text::swatch(brush.name, brush.symbol));
            swatch.children((radio, widgets::icon(brush.sprite))).into()
        };
        let brushes: Vec<View> = swatches.brushes.iter().enumerate().map(swatch).collect();
        let title = is_titled.then(|| span().class("hint").attr("aria-hidden", "true").children(swatches.title));
        div()
            .class(move || if self.brush.get().0 == group { "swatches chosen" } else { "swatches" })
            .role("group")
            .attr("aria-label", swatches.title)
            .children((widgets::maybe(title), div().children(brushes)))
            .into()
    }
}
