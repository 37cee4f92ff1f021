//! The sprite sheets: put in the page for its icons, and kept as text for the canvas.

use std::collections::BTreeMap;

use tilefair_module::Games;
use tilefair_scene::Sheets;
use wasm_bindgen::JsValue;
use web_sys::HtmlElement;

use crate::dom::{self, document};

pub struct Art {
    pub sheets: Sheets,
    sources: BTreeMap<&'static str, String>,
}

impl Art {
    /// The sheet of effects that all games share.
    pub const EFFECTS: &str = "fx";

    pub async fn load(games: Games) -> Result<Art, JsValue> {
        let names = ["ui", Art::EFFECTS].into_iter().chain(games.ids().map(|game| game.name()));
        let requests: Vec<_> = names.map(|name| (name, dom::fetch_text(&format!("art/{name}.svg")))).collect();
        let mut art = Art { sheets: Sheets::default(), sources: BTreeMap::new() };
        for (name, request) in requests {
            let source = request.await.ok_or_else(|| format!("art/{name}.svg could not be loaded"))?;
            art.sheets.add(&source);
            art.sources.insert(name, source);
        }
        let holder: HtmlElement = dom::create("div");
        holder.set_class_name("sheets");
        dom::set_attribute(&holder, "aria-hidden", "true");
        holder.set_inner_html(&art.sources.values().map(String::as_str).collect::<String>());
        document().body().ok_or("the page has no body")?.append_child(&holder)?;
        Ok(art)
    }

    /// A sheet's markup, without its outer element.
    pub fn contents(&self, sheet: &str) -> &str {
        let inner = self
            .sources
            .get(sheet)
            .and_then(|source| source.split_once("<svg")?.1.split_once('>')?.1.rsplit_once("</svg>"));
        inner.map_or("", |(contents, _)| contents)
    }
}
