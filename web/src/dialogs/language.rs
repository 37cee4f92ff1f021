//! The choice of language, in the options.

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{label, option, p, select, span};
use tilefair_app::text::language as text;
use tilefair_app::{LoadError, Message, SettingChange};
use tilefair_text::{ENGLISH, Language};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, HtmlSelectElement};

use crate::shell::Shell;
use crate::{dom, locale, widgets};

const ID: &str = "language";

/// `None` on a site that has only one.
pub(super) fn view(shell: Shell) -> Option<View> {
    let offered = dom::page_attribute("data-languages").unwrap_or_default();
    let offered: Vec<&Language> = offered.split(' ').filter_map(Language::find).collect();
    if offered.len() < 2 {
        return None;
    }
    let chosen = shell.read(|state| state.context.settings.language.clone());
    let entry = |language: &Language| -> View {
        let entry = option().value(language.tag).attr("lang", language.tag).children(language.name);
        entry.selected(chosen.as_deref() == Some(language.tag)).into()
    };
    let entries: Vec<View> = offered.into_iter().map(entry).collect();
    let pick = move |event: Event| {
        let tag = event.target().map(|list| list.unchecked_into::<HtmlSelectElement>().value());
        spawn_local(choose(shell, tag.filter(|tag| !tag.is_empty())));
    };
    let list = select().id(ID).on(events::change, pick);
    let list = list.children((option().value("").children(text::automatic()), entries));
    let row = label().class("setting wide").children((widgets::icon("ui-globe"), span().children(text::title()), list));
    let credit =
        (tilefair_text::language() != ENGLISH.tag).then(|| p().class("blurb by-model").children(text::by_model()));
    Some((row, widgets::maybe(credit)).into())
}

/// The choice is stored only once its words have come, so that a page never opens in a language that it cannot load.
async fn choose(shell: Shell, choice: Option<String>) {
    let name = locale::language_for(choice.as_deref()).name;
    let has_changed = match locale::switch(choice.as_deref()).await {
        None => return,
        Some(Ok(has_changed)) => has_changed,
        Some(Err(error)) => {
            let words = if error == LoadError::Outdated { error.words().to_owned() } else { text::failed(name) };
            return shell.send(Message::Alert { title: text::failed_title(), words });
        }
    };
    shell.send(SettingChange::Language(choice));
    if has_changed {
        shell.send(Message::LanguageChanged);
        // The dialog is a new one, and opens once this task has ended.
        gloo_timers::callback::Timeout::new(0, || {
            if let Some(list) = dom::document().get_element_by_id(ID) {
                list.unchecked_into::<HtmlSelectElement>().focus().ok();
            }
        })
        .forget();
    }
}
