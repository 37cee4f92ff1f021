//! A dialog ignores input until it has arrived, and any press that began before then. As it closes, it keeps a
//! double tap from reaching whatever lay under it.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use web_sys::{Event, HtmlDialogElement, KeyboardEvent, MouseEvent};

use crate::dom;

/// The length of a dialog's entrance, in milliseconds. The styles use the same.
const ARRIVAL: f64 = 250.0;
/// How soon and how near, in milliseconds and pixels, the second tap of a double tap comes.
const DOUBLE_TAP: (u32, i32) = (300, 24);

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
    dom::keep(dom::intercept(dialog, "click", move |event: &MouseEvent| {
        if event.detail() > 0 {
            shield_from_second_tap(event);
        }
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

fn shield_from_second_tap(first: &MouseEvent) {
    let (x, y, until) = (first.client_x(), first.client_y(), first.time_stamp() + f64::from(DOUBLE_TAP.0));
    let shield = move |event: &MouseEvent| {
        let is_elsewhere = (event.client_x() - x).abs().max((event.client_y() - y).abs()) > DOUBLE_TAP.1;
        swallow_unless(
            is_elsewhere || event.time_stamp() > until || dom::is_aimed_at(event, "dialog, dialog *"),
            event,
        );
    };
    let listeners = ["pointerdown", "click"].map(|name| dom::intercept(&dom::document(), name, shield));
    // On a busy device the second tap may wait in the queue for much longer than it took to come.
    Timeout::new(10 * DOUBLE_TAP.0, move || drop(listeners)).forget();
}

fn swallow_unless(counts: bool, event: &Event) {
    if !counts {
        event.prevent_default();
        event.stop_propagation();
    }
}
