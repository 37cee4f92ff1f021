//! The board's size, and the level's goals and limits.

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{HtmlInput, div, fieldset, h2, input, label, span};
use tilefair_core::Size;
use tilefair_studio::{Control, Editor, Field, Kit, Section, Sketch};
use tilefair_text::studio as text;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, HtmlInputElement};

use super::Bench;
use crate::app::app;
use crate::studio::{controls, new_seed};
use crate::widgets;

impl Bench {
    pub(super) fn rules(self, kit: &'static Kit) -> View {
        let sections: Vec<View> = kit.sections.iter().map(|section| self.section(section)).collect();
        let is_unreadable = self.watch(|document| document.keys().is_none());
        fieldset().bool_attr("disabled", is_unreadable).children((self.board_section(kit), sections)).into()
    }

    fn board_section(self, kit: &'static Kit) -> View {
        let sides = (kit.widths.len() > 1).then(|| {
            View::from((
                self.side(text::WIDTH, |size| &mut size.width),
                self.side(text::HEIGHT, |size| &mut size.height),
            ))
        });
        let actions = div().class("ways").children((
            widgets::labelled("blue", "ui-dice", text::DEAL, move || self.edit(|editor| editor.deal(&new_seed()))),
            widgets::labelled("violet", "ui-bin", text::CLEAR, move || self.edit(Editor::clear)),
        ));
        div()
            .class("part")
            .children((h2().children(text::BOARD), widgets::maybe(sides), self.field(&Kit::SEED), actions))
            .into()
    }

    fn side(self, name: &'static str, of: fn(&mut Size) -> &mut u8) -> View {
        let size = move || self.sketch.with(|sketch| sketch.as_ref().map(Sketch::size));
        let shown = create_selector(move || size().map_or(String::new(), |mut size| of(&mut size).to_string()));
        let resize = move |change: &dyn Fn(u8) -> u8| {
            if let Some(mut size) = size() {
                *of(&mut size) = change(*of(&mut size));
                self.edit(|editor| editor.resize(size));
            }
        };
        let typed = number_box(name, shown, move |typed| resize(&|old| typed.trim().parse().unwrap_or(old)));
        row(name, None, stepper(name, typed, move |up| resize(&|old| if up { old + 1 } else { old - 1 })))
    }

    fn section(self, section: &'static Section) -> View {
        let fields: Vec<View> = section.fields.iter().map(|field| self.field(field)).collect();
        let are_switches = section.fields.iter().all(|field| matches!(field.control, Control::Member { .. }));
        let body = if are_switches {
            div().class("members").role("group").attr("aria-label", section.title).children(fields).into()
        } else {
            View::from(fields)
        };
        div().class("part").children((h2().children(section.title), body)).into()
    }

    fn field(self, field: &'static Field) -> View {
        let (name, shown) = (field.label, self.watch(|document| field.read(document)));
        let set = move |value: String| self.edit(|editor| editor.set(field, &value));
        let control = match field.control {
            Control::Number { default, .. } => {
                let unset = default.map_or(text::UNSET.to_owned(), |default| default.to_string());
                let step = move |up| set(self.read(|document| field.stepped(document, up)));
                stepper(name, number_box(name, shown, set).placeholder(unset), step)
            }
            Control::StarScore(_) => number_box(name, shown, set).placeholder(text::UNSET).into(),
            Control::Text => controls::text_box(shown, set).attr("aria-label", name).placeholder(text::UNSET).into(),
            Control::Choice(values) => {
                let choice = |&(value, words): &(&'static str, &'static str)| {
                    let is_picked = move || shown.with(|shown| shown == value);
                    controls::toggle("layer", is_picked, move || set(value.to_owned())).children(words).into()
                };
                let choices: Vec<View> = values.iter().map(choice).collect();
                div().class("layers").role("group").attr("aria-label", name).children(choices).into()
            }
            Control::Member { word, .. } => {
                let is_in = move || shown.with(|shown| !shown.is_empty());
                let flip = move |_| app().run(|| set(if is_in() { String::new() } else { word.to_owned() }));
                let switch =
                    input().r#type("checkbox").prop("checked", move || JsValue::from(is_in())).on(events::change, flip);
                let face = (switch, widgets::maybe(field.sprite.map(widgets::icon)), span().children(name));
                return label().class("swatch member").children(face).into();
            }
        };
        row(name, field.sprite, control)
    }
}

fn row(name: &'static str, sprite: Option<&str>, control: View) -> View {
    div().class("entry").children((widgets::maybe(sprite.map(widgets::icon)), span().children(name), control)).into()
}

/// It reports a number once it is whole, and then shows what was made of it.
fn number_box(name: &'static str, shown: ReadSignal<String>, typed: impl Fn(String) + 'static) -> HtmlInput {
    let take = move |event: Event| {
        app().run(|| typed(controls::value_of(&event)));
        if let Some(target) = event.target() {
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
