//! Pieces that fly from the board to their goals. They are HTML, because the counters are off the canvas.

use gloo_timers::callback::Timeout;
use tilefair_lazy::lazy;
use tilefair_scene::Flight;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::dom;

/// More would only hide the board, and each is a layer to composite.
const MOST_IN_THE_AIR: u32 = 12;

/// The centre of each goal's icon in the field, in pixels. Measuring forces a layout, so it is done once for each size.
pub(super) type GoalPlaces = Vec<(&'static str, [f64; 2])>;

#[lazy(actions)]
pub(super) fn launch(field: &HtmlElement, places: &mut GoalPlaces, flight: Flight) -> Option<()> {
    if field.query_selector_all(".flight").ok()?.length() >= MOST_IN_THE_AIR {
        return None;
    }
    let icons = dom::document().query_selector_all(".plaque .caption > .icon").ok()?;
    let is_its = |icon: &web_sys::Node| icon.next_sibling()?.text_content().filter(|label| label == flight.goal);
    let icon = (0..icons.length()).filter_map(|place| icons.item(place)).find(|icon| is_its(icon).is_some())?;
    let icon: HtmlElement = icon.unchecked_into();
    let known = places.iter().find(|(goal, _)| *goal == flight.goal).map(|&(_, place)| place);
    let [x, y] = known.unwrap_or_else(|| {
        let (to, field) = (icon.get_bounding_client_rect(), field.get_bounding_client_rect());
        let place = [to.x() + to.width() / 2.0 - field.x(), to.y() + to.height() / 2.0 - field.y()];
        places.push((flight.goal, place));
        place
    });
    let piece: HtmlElement = icon.clone_node_with_deep(true).ok()?.unchecked_into();
    piece.set_class_name("icon flight");
    let cells = |cells: f32| format!("{}e-2", (cells * 100.0) as i32);
    let styles = [
        ("--column", cells(flight.from.x)),
        ("--row", cells(flight.from.y)),
        ("--goal-x", dom::pixels(x)),
        ("--goal-y", dom::pixels(y)),
        ("--millis", format!("{}ms", flight.millis)),
    ];
    styles.iter().for_each(|(name, value)| dom::set_style(&piece, name, value));
    field.append_child(&piece).ok()?;
    Timeout::new(flight.millis + 50, move || piece.remove()).forget();
    Some(())
}
