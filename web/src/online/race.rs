//! A ghost's track, under the counters.

use std::cmp::Ordering;

use sycamore::prelude::*;
use sycamore::web::tags::{bdi, div, span};
use tilefair_lazy::lazy;
use wasm_bindgen::JsCast;

use super::select::select;
use crate::dom;
use crate::shell::Shell;

#[lazy(online)]
pub(super) fn view(shell: Shell) -> View {
    let race = select(shell, |online, _| online.race().cloned());
    let is_on = create_selector(move || race.with(Option::is_some));
    // The elements stay while the figures change, so that the runners glide.
    let runner = move |class: &'static str, index: usize| -> View {
        let node = create_node_ref();
        let view = span().r#ref(node).class(class).into();
        create_effect(move || {
            let place = race.with(|race| race.as_ref().map_or(0, |race| race.places[index]));
            dom::set_style(node.get().unchecked_ref(), "--place", &format!("{place}%"));
        });
        view
    };
    let lead = move || match race.with(|race| race.as_ref().map(|race| race.lead)) {
        Some(Ordering::Greater) => "gap ahead",
        Some(Ordering::Less) => "gap behind",
        _ => "gap",
    };
    let strip = move || -> View {
        div()
            .class("race")
            .children((
                bdi().children(move || race.get_clone().map(|race| race.name).unwrap_or_default()),
                span().class("figure").children(move || race.get_clone().map(|race| race.figure).unwrap_or_default()),
                div()
                    .class("track")
                    .attr("aria-hidden", "true")
                    .children((runner("runner ghost", 1), runner("runner", 0))),
                span().class(lead).children(move || race.get_clone().map(|race| race.gap).unwrap_or_default()),
            ))
            .into()
    };
    View::from_dynamic(move || is_on.get().then(|| untrack(strip)))
}
