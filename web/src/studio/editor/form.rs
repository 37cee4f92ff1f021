//! The board's size, and the level's goals and limits.

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{HtmlInput, div, fieldset, h2, input, label, p, span};
use tilefair_editor::{FieldControl, FormField, FormSection};
use tilefair_studio::{BoardSide, EditorMessage, form, text};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, HtmlInputElement};

use crate::studio::controls;
use crate::studio::shell::{StudioShell, new_seed};
use crate::widgets;

pub fn view(studio: StudioShell) -> View {
    let spec = studio.read_editor(|editor| editor.spec);
    let sections: Vec<View> = spec.form().into_iter().map(|each| section(studio, each)).collect();
    let is_unreadable = studio.select_editor(|editor| editor.document().keys().is_none());
    let sides = [(BoardSide::Width, spec.widths()), (BoardSide::Height, spec.heights())];
    let sides: Vec<View> =
        sides.into_iter().filter(|(_, limits)| limits.len() > 1).map(|(each, _)| side(studio, each)).collect();
    let actions = div().class("ways").children((
        widgets::labelled("blue", "ui-dice", text::deal(), move || studio.edit(EditorMessage::Deal(new_seed()))),
        widgets::labelled("violet", "ui-bin", text::clear(), move || studio.edit(EditorMessage::Clear)),
    ));
    let board =
        div().class("part").children((h2().children(text::board()), sides, field(studio, form::seed_field()), actions));
    let chapter = section(studio, FormSection::new(text::in_a_pack(), [form::chapter_field()]));
    fieldset().bool_attr("disabled", is_unreadable).children((board, sections, chapter)).into()
}

fn side(studio: StudioShell, side: BoardSide) -> View {
    let shown = studio.select_editor(move |editor| {
        editor.grids.as_ref().map_or(String::new(), |grids| side.of(grids.size()).to_string())
    });
    let typed = number_box(side.label(), shown, move |typed| studio.edit(EditorMessage::SetSide(side, typed)));
    row(
        studio,
        side.label(),
        None,
        stepper(side.label(), typed, move |up| studio.edit(EditorMessage::StepSide { side, up })),
    )
}

fn section(studio: StudioShell, FormSection { title, fields }: FormSection) -> View {
    let are_switches = fields.iter().all(|field| matches!(field.control, FieldControl::Member { .. }));
    let fields: Vec<View> = fields.into_iter().map(|each| field(studio, each)).collect();
    let body = if are_switches {
        div().class("members").role("group").attr("aria-label", title).children(fields).into()
    } else {
        View::from(fields)
    };
    div().class("part").children((h2().children(title), body)).into()
}

fn field(studio: StudioShell, described: FormField) -> View {
    let (name, field) = (described.label, *create_signal(described.clone()));
    let shown = studio.select_editor(move |editor| field.with_untracked(|field| form::shown(field, editor.document())));
    let set = move |value: String| studio.edit(EditorMessage::SetField(field.get_clone_untracked(), value));
    let control = match described.control {
        FieldControl::Number { default, .. } => {
            let unset = default.map_or(text::unset().to_owned(), |default| default.to_string());
            let step = move |up| studio.edit(EditorMessage::StepField { field: field.get_clone_untracked(), up });
            stepper(name, number_box(name, shown, set).placeholder(unset), step)
        }
        FieldControl::StarScore(_) => number_box(name, shown, set).placeholder(text::unset()).into(),
        FieldControl::Text => controls::text_box(shown, set).attr("aria-label", name).placeholder(text::unset()).into(),
        FieldControl::Choice(values) => {
            let choice = |(value, words): (&'static str, &'static str)| {
                let is_picked = create_selector(move || shown.with(|shown| shown == value));
                controls::toggle("layer", is_picked, move || set(value.to_owned())).children(words).into()
            };
            let choices: Vec<View> = values.into_iter().map(choice).collect();
            div().class("layers").role("group").attr("aria-label", name).children(choices).into()
        }
        FieldControl::Member { word, .. } => {
            let is_in = move || shown.with(|shown| !shown.is_empty());
            let flip = move |_| set(if is_in() { String::new() } else { word.to_owned() });
            let switch =
                input().r#type("checkbox").prop("checked", move || JsValue::from(is_in())).on(events::change, flip);
            let face = (switch, widgets::maybe(described.sprite.map(widgets::icon)), span().children(name));
            return label().class("swatch member").children(face).into();
        }
    };
    row(studio, name, described.sprite, control)
}

/// What was typed and could not be read is told beneath it.
fn row(studio: StudioShell, name: &'static str, sprite: Option<String>, control: View) -> View {
    let complaint = studio.select_editor(move |editor| editor.unreadable.clone().filter(|(label, _)| *label == name));
    let complaint = move || {
        let (_, words) = complaint.get_clone()?;
        Some(View::from(p().class("remark fault").role("alert").children(controls::message(&words))))
    };
    let entry =
        div().class("entry").children((widgets::maybe(sprite.map(widgets::icon)), span().children(name), control));
    (entry, complaint).into()
}

/// It reports a number once it is whole, and then shows what was made of it.
fn number_box(name: &'static str, shown: ReadSignal<String>, typed: impl Fn(String) + 'static) -> HtmlInput {
    let take = move |event: Event| {
        // A browser may report a change as the box leaves the page.
        if let Some(target) = event.target().filter(|_| shown.is_alive()) {
            typed(controls::value_of(&event));
            target.unchecked_into::<HtmlInputElement>().set_value(&shown.get_clone_untracked());
        }
    };
    let field = input().r#type("text").class("box number").attr("inputmode", "numeric").attr("aria-label", name);
    field.attr("autocomplete", "off").prop("value", move || JsValue::from(shown.get_clone())).on(events::change, take)
}

fn stepper(name: &'static str, number: HtmlInput, step: impl Fn(bool) + Copy + 'static) -> View {
    let button = |icon, words: String, up| {
        widgets::named(widgets::pressable("quiet", move || step(up)), words).children(widgets::icon(icon))
    };
    let (less, more) = (button("ui-minus", text::fewer(name), false), button("ui-plus", text::more(name), true));
    div().class("stepper").children((less, number, more)).into()
}
