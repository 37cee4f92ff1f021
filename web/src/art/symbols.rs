//! Keeps in the page just the symbols that it refers to. Whole sheets would be thousands of elements, which the browser
//! restyles for every dialog, and WebKit paints no gradient in a symbol of another file.

use tilefair_scene::Sheets;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MutationObserver, MutationObserverInit};

use super::Art;
use crate::dom::{self, document};

impl Art {
    /// From now on any `<use href="#ID">` in the page is given its symbol, before the next frame or when its sheet arrives.
    pub(super) fn watch_page(self) -> Option<()> {
        let (body, holder) = (document().body()?, &self.0.holder);
        holder.set_class_name("sheets");
        dom::set_attribute(holder, "aria-hidden", "true");
        self.sweep();
        body.append_child(holder).ok()?;
        let on_change = Closure::<dyn Fn()>::new(move || _ = self.supply()).into_js_value();
        let options = MutationObserverInit::new();
        options.set_child_list(true);
        options.set_subtree(true);
        MutationObserver::new(on_change.unchecked_ref()).ok()?.observe_with_options(&body, &options).ok()
    }

    /// Drops the symbols that nothing refers to any more. The others are back before the next frame.
    pub fn sweep(self) {
        self.0.holder.set_inner_html("<svg><defs></defs></svg>");
    }

    /// Gives the page the symbols that it lacks now, for whatever is about to have it styled.
    pub fn supply(self) -> Option<()> {
        let (uses, mut markup) = (document().query_selector_all("use:not(.sheets *)").ok()?, String::new());
        for place in 0..uses.length() {
            let target = uses.item(place)?.unchecked_into::<Element>().get_attribute("href")?;
            Sheets::copy(target.get(1..)?, &|id| self.sheet_if_lacking(id), &mut markup);
        }
        if markup.is_empty() {
            return None;
        }
        self.0.holder.query_selector("defs").ok()??.insert_adjacent_html("beforeend", &markup).ok()
    }

    /// The sheet that has an element, unless the page has the element too.
    fn sheet_if_lacking(self, id: &str) -> Option<&'static str> {
        if document().get_element_by_id(id).is_some() { None } else { self.file_with(id)?.contents() }
    }
}
