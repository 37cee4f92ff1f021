//! The tools and the brushes.

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{div, input, label, p, span};
use tilefair_app::text::play;
use tilefair_editor::{Brush, BrushGroup};
use tilefair_sound::Sound;
use tilefair_studio::{BrushPlace, EditorMessage, EditorState, LevelEditor, PaintMessage, text};
use wasm_bindgen::JsValue;

use crate::studio::controls;
use crate::studio::shell::StudioShell;
use crate::widgets;

pub fn view(studio: StudioShell) -> View {
    let (groups, advice) = studio.read_editor(|editor| (editor.palette.groups.clone(), editor.spec.advice()));
    let (held, has_layers) = (studio.select_editor(|editor| editor.brush), groups.len() > 1);
    let layer = |(group, brushes): (usize, &BrushGroup)| {
        let is_held = create_selector(move || held.get().group == group);
        controls::toggle("layer", is_held, move || pick(studio, BrushPlace { group, index: 0 }))
            .children(brushes.title)
            .into()
    };
    let layers = has_layers.then(|| {
        let buttons: Vec<View> = groups.iter().enumerate().map(layer).collect();
        div().class("layers").role("group").attr("aria-label", text::layers()).children(buttons)
    });
    let swatches: Vec<View> =
        groups.iter().enumerate().map(|(group, brushes)| swatches(studio, held, group, brushes, has_layers)).collect();
    let advice = p().class("hint advice").children(advice);
    (tools(studio), widgets::maybe(layers), div().class("palette").children(swatches), advice).into()
}

fn pick(studio: StudioShell, place: BrushPlace) {
    studio.edit(EditorMessage::Paint(PaintMessage::PickBrush(place)));
}

fn tools(studio: StudioShell) -> View {
    let tool = |icon, name: &'static str, is_down: fn(&EditorState) -> bool, message| {
        let press = move || studio.edit(EditorMessage::Paint(message));
        widgets::named(controls::toggle("button round tool", studio.select_editor(is_down), press), name)
            .children(widgets::icon(icon))
    };
    let history = |icon, name, can: fn(&LevelEditor) -> bool, message: EditorMessage| {
        widgets::round("blue", icon, name, move || studio.edit(message.clone()))
            .disabled(studio.select_editor(move |editor| !can(editor.history())))
    };
    let held = studio.select_editor(|editor| editor.held_brush().map_or("", |brush| brush.name));
    div()
        .class("implements")
        .role("group")
        .attr("aria-label", text::tools())
        .children((
            tool("studio-brush", text::brush(), |editor| !editor.fills, PaintMessage::SetFill(false)),
            tool("studio-fill", text::fill(), |editor| editor.fills, PaintMessage::SetFill(true)),
            tool("studio-mirror", text::mirror(), |editor| editor.mirrors, PaintMessage::ToggleMirror),
            span().class("held").children(move || held.get()),
            history("ui-undo", play::undo(), LevelEditor::can_undo, EditorMessage::Undo),
            history("ui-redo", play::redo(), LevelEditor::can_redo, EditorMessage::Redo),
        ))
        .into()
}

fn swatches(
    studio: StudioShell,
    held: ReadSignal<BrushPlace>,
    group: usize,
    brushes: &BrushGroup,
    is_titled: bool,
) -> View {
    let swatch = |(index, brush): (usize, &Brush)| {
        let place = BrushPlace { group, index };
        let radio =
            input().r#type("radio").name("brush").attr("aria-label", brush.name).on(events::change, move |_| {
                studio.shell.play_sound(Sound::BUTTON);
                pick(studio, place);
            });
        let radio = radio.prop("checked", move || JsValue::from(held.get() == place));
        let swatch = label().class("swatch").attr("title", text::swatch(brush.name, brush.symbol));
        swatch.children((radio, widgets::icon(&brush.sprite))).into()
    };
    let swatches: Vec<View> = brushes.brushes.iter().enumerate().map(swatch).collect();
    let title = is_titled.then(|| span().class("hint").attr("aria-hidden", "true").children(brushes.title));
    div()
        .class(move || if held.get().group == group { "swatches chosen" } else { "swatches" })
        .role("group")
        .attr("aria-label", brushes.title)
        .children((widgets::maybe(title), div().children(swatches)))
        .into()
}
