//! The board on show: its cells, its faults, its heat map and its cursor.

use sycamore::prelude::*;
use sycamore::web::tags::{div, p};
use tilefair_studio::{EditorState, LevelGrids, picture, text};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::board_input;
use crate::dom;
use crate::studio::shell::StudioShell;

const SKELETON: &str = r#"<svg class="sketch" aria-hidden="true"><g/><g/><g/><g/><g/></svg>"#;

type Grids = ReadSignal<Option<LevelGrids>>;

pub fn view(studio: StudioShell) -> View {
    let (node, grids) = (create_node_ref(), studio.select_editor(|editor| editor.grids.clone()));
    on_mount(move || {
        let holder: HtmlElement = node.get().unchecked_into();
        board_input::listen(studio, &holder);
        if let Some(svg) = holder.first_element_child() {
            keep_drawn(studio, grids, svg);
        }
    });
    let board = div().r#ref(node).class("canvas").tabindex("0").role("application").attr("aria-label", text::board());
    let is_lost = create_selector(move || grids.with(Option::is_none));
    let notice = move || is_lost.get().then(|| View::from(p().class("toast").children(text::no_board())));
    div()
        .class(move || if is_lost.get() { "easel unreadable" } else { "easel" })
        .children((
            board.attr("aria-describedby", "keys").dangerously_set_inner_html(SKELETON),
            div().id("keys").hidden(true).children(text::keys()),
            notice,
        ))
        .into()
}

fn keep_drawn(studio: StudioShell, grids: Grids, svg: Element) {
    let Ok([frame, cells, heat, faults, cursor]) = <[Element; 5]>::try_from(children(&svg)) else { return };
    keep_cells_drawn(grids, studio.select_editor(|editor| editor.dealt.clone()), svg, cells);
    keep_layer(grids, frame, picture::frame);
    let shares = studio.select_editor(EditorState::heat);
    keep_layer(grids, heat, move |grids| shares.with(|shares| picture::heat(grids, shares)));
    let at_fault = studio.select_editor(|editor| editor.document().level().err().map(|fault| fault.cells.clone()));
    keep_layer(grids, faults, move |grids| picture::marks(grids, at_fault.get_clone().unwrap_or_default(), "at-fault"));
    let pointed = studio.select_editor(|editor| (editor.cursor, editor.mirrors));
    keep_layer(grids, cursor, move |grids| {
        let (cell, mirrors) = pointed.get();
        let twin = cell.filter(|_| mirrors).map(|cell| grids.mirrored(cell));
        picture::marks(grids, twin, "cursor twin") + &picture::marks(grids, cell, "cursor")
    });
}

/// While the text cannot be read, the last picture stays.
///
/// The grids are copied because `markup` reads other selectors, which cannot be brought up to date inside `with`.
fn keep_layer(grids: Grids, layer: Element, markup: impl Fn(&LevelGrids) -> String + 'static) {
    let mut shown = String::new();
    create_effect(move || {
        if let Some(new) = grids.get_clone().as_ref().map(&markup).filter(|new| *new != shown) {
            layer.set_inner_html(&new);
            shown = new;
        }
    });
}

fn keep_cells_drawn(grids: Grids, dealt: Grids, svg: Element, layer: Element) {
    let mut shown = Vec::<(Element, String)>::new();
    create_effect(move || {
        let Some(grids) = grids.get_clone() else { return };
        for (name, value) in
            [("viewBox", picture::view_box(&grids).as_str()), ("data-game", grids.spec().game().name())]
        {
            if svg.get_attribute(name).as_deref() != Some(value) {
                dom::set_attribute(&svg, name, value);
            }
        }
        let cells = dealt.with(|dealt| picture::cells(&grids, dealt.as_ref()));
        if shown.len() != cells.len() {
            layer.set_inner_html(&"<g/>".repeat(cells.len()));
            shown = children(&layer).into_iter().map(|group| (group, String::new())).collect();
        }
        for (new, (group, markup)) in cells.into_iter().zip(&mut shown) {
            if new != *markup {
                group.set_inner_html(&new);
                *markup = new;
            }
        }
    });
}

fn children(parent: &Element) -> Vec<Element> {
    std::iter::successors(parent.first_element_child(), Element::next_element_sibling).collect()
}
