//! The board on show: its cells, its faults, its heat map and its cursor.

use sycamore::prelude::*;
use sycamore::web::tags::{div, p};
use tilefair_core::Named;
use tilefair_studio::{Report, Sketch, picture};
use tilefair_text::studio as text;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::Bench;
use crate::dom;

const SKELETON: &str = r#"<svg class="sketch" aria-hidden="true"><g/><g/><g/><g/><g/></svg>"#;

impl Bench {
    pub(super) fn easel(self) -> View {
        let node = create_node_ref();
        on_mount(move || {
            let holder: HtmlElement = node.get().unchecked_into();
            self.take_input(&holder);
            if let Some(svg) = holder.first_element_child() {
                self.keep_drawn(svg);
            }
        });
        let board = div().r#ref(node).class("canvas").tabindex("0").role("application").attr("aria-label", text::BOARD);
        let is_lost = create_selector(move || self.sketch.with(Option::is_none));
        let notice = move || is_lost.get().then(|| View::from(p().class("toast").children(text::NO_BOARD)));
        div()
            .class(move || if is_lost.get() { "easel unreadable" } else { "easel" })
            .children((
                board.attr("aria-describedby", "keys").dangerously_set_inner_html(SKELETON),
                div().id("keys").hidden(true).children(text::KEYS),
                notice,
            ))
            .into()
    }

    fn keep_drawn(self, svg: Element) {
        let Ok([frame, cells, heat, faults, cursor]) = <[Element; 5]>::try_from(children(&svg)) else { return };
        self.keep_cells_drawn(svg, cells);
        self.keep_layer(frame, picture::frame);
        self.keep_layer(heat, move |sketch| {
            let shares = self.shows_heat.get().then(|| self.fresh(Report::heat)).flatten();
            picture::heat(sketch, &shares.unwrap_or_default())
        });
        self.keep_layer(faults, move |sketch| {
            let cells = self.read(|document| document.level().err().map(|fault| fault.cells.clone()));
            picture::marks(sketch, cells.unwrap_or_default(), "at-fault")
        });
        self.keep_layer(cursor, move |sketch| {
            let twin = self.cursor.get().filter(|_| self.mirrors.get()).map(|cell| sketch.mirrored(cell));
            picture::marks(sketch, twin, "cursor twin") + &picture::marks(sketch, self.cursor.get(), "cursor")
        });
    }

    /// While the text cannot be read, the last picture stays.
    fn keep_layer(self, layer: Element, markup: impl Fn(&Sketch) -> String + 'static) {
        let mut shown = String::new();
        create_effect(move || {
            if let Some(new) = self.sketch.with(|sketch| sketch.as_ref().map(&markup)).filter(|new| *new != shown) {
                layer.set_inner_html(&new);
                shown = new;
            }
        });
    }

    fn keep_cells_drawn(self, svg: Element, layer: Element) {
        let (mut shown, mut dealt) = (Vec::<(Element, String)>::new(), None);
        create_effect(move || {
            self.text.track();
            let (is_stroking, Some(sketch)) = (self.is_stroking.get(), self.sketch.get_clone()) else { return };
            // Any change deals all the random cells afresh, which under a moving brush would only flicker.
            if !is_stroking {
                dealt = untrack(|| self.read(Sketch::dealt)).or(dealt.take());
            }
            for (name, value) in [("viewBox", picture::view_box(&sketch).as_str()), ("data-game", sketch.game().name())]
            {
                if svg.get_attribute(name).as_deref() != Some(value) {
                    dom::set_attribute(&svg, name, value);
                }
            }
            if shown.len() != sketch.cells().count() {
                layer.set_inner_html(&"<g/>".repeat(sketch.cells().count()));
                shown = children(&layer).into_iter().map(|group| (group, String::new())).collect();
            }
            for (cell, (group, markup)) in sketch.cells().zip(&mut shown) {
                let new = picture::cell(&sketch, dealt.as_ref(), cell);
                if new != *markup {
                    group.set_inner_html(&new);
                    *markup = new;
                }
            }
        });
    }
}

fn children(parent: &Element) -> Vec<Element> {
    std::iter::successors(parent.first_element_child(), Element::next_element_sibling).collect()
}
