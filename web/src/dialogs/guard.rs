//! A dialog ignores input until it has arrived, and any press that began before then.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use web_sys::{Event, HtmlDialogElement, KeyboardEvent, UiEvent};

use crate::dom;

/// The length of a dialog's entrance, in milliseconds. The styles use the same.
const ARRIVAL: f64 = 250.0;

pub(super) fn ignore_early_input(dialog: &HtmlDialogElement) {
    let arrives = dom::now() + ARRIVAL;
    let marked = dialog.clone();
    dom::keep(Timeout::new(ARRIVAL as u32 + 1, move || dom::set_attribute(&marked, "data-arrived", "")));
    let has_arrived = move |event: &Event| event.time_stamp() >= arrives;
    let (press_counts, key_counts) = (Rc::new(Cell::new(false)), Rc::new(Cell::new(false)));

    let counts = press_counts.clone();
    dom::keep(dom::intercept(dialog, "pointerdown", move |event: &Event| {
        counts.set(has_arrived(event));
        swallow_unless(counts.get(), event);
    }));
    // A click with no detail comes from a key, which is judged below, or from a screen reader.
    dom::keep(dom::intercept(dialog, "click", move |event: &UiEvent| {
        swallow_unless(if event.detail() == 0 { has_arrived(event) } else { press_counts.get() }, event);
    }));
    let counts = key_counts.clone();
    dom::keep(dom::intercept(dialog, "keydown", move |event: &KeyboardEvent| {
        if !event.repeat() {
            counts.set(has_arrived(event));
        }
        swallow_unless(counts.get(), event);
    }));
    dom::keep(dom::intercept(dialog, "keyup", move |event: &Event| {
        if !key_counts.get() {
            event.prevent_default();
        }
    }));
}

fn swallow_unless(counts: bool, event: &Event) {
    if !counts {
        event.prevent_default();
        event.stop_propagation();
    }
}
