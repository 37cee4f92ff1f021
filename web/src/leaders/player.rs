//! The player's choices: whether to post, under what name, and what to take back.

use std::rc::Rc;

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{button, div, form, input, label, p, span};
use tilefair_runtime::contest::{Contest, Entrant, Name, Reason};
use tilefair_text::leaders as text;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, SubmitEvent};

use super::{leaders, posting, server, words};
use crate::app::app;
use crate::dom::window;
use crate::storage::Local;
use crate::{dialogs, widgets};

const KIND: &str = "player";

/// `then` runs once the player has agreed to post.
pub(super) fn show(then: impl Fn() + 'static) {
    let (then, entrant): (Rc<dyn Fn()>, _) = (Rc::new(then), super::entrant());
    let title = if super::is_posting() { text::YOUR_NAME } else { text::JOIN };
    dialogs::show(KIND, title, move || {
        let about = (!super::is_posting()).then(|| p().class("prose").children(text::JOIN_ABOUT));
        let name = entrant.as_ref().map_or("", Entrant::name);
        (widgets::maybe(about), name_form(name, then.clone()), entrant.is_some().then(ways_out)).into()
    });
}

fn name_form(name: &str, then: Rc<dyn Fn()>) -> View {
    let (node, fault, is_asking) = (create_node_ref(), create_signal(""), create_signal(false));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match node.get().unchecked_ref::<HtmlInputElement>().value().parse() {
            Ok(_) if is_asking.get() => {}
            Ok(name) => {
                is_asking.set(true);
                let then = then.clone();
                join(name, move |answer| match answer {
                    _ if !fault.is_alive() => {}
                    Ok(()) => {
                        dialogs::close();
                        then();
                    }
                    Err(reason) => {
                        is_asking.set(false);
                        fault.set(words::reason(reason));
                    }
                });
            }
            Err(why) => fault.set(words::bad_name(why)),
        }
    };
    let field = input().r#ref(node).r#type("text").value(name.to_owned()).bool_attr("autofocus", true);
    let field = [("dir", "auto"), ("autocomplete", "nickname"), ("spellcheck", "false"), ("enterkeyhint", "done")]
        .into_iter()
        .fold(field, |field, (name, value)| field.attr(name, value))
        .on(events::input, move |_| fault.set(""));
    let face =
        (widgets::icon("ui-check"), span().children(if super::is_posting() { text::RENAME } else { text::POST }));
    form()
        .on(events::submit, submit)
        .children((
            label().children((span().children(text::NAME), field)),
            p().class("fault").role("alert").children(move || fault.get()),
            button().class("button green").attr("aria-busy", move || is_asking.get().to_string()).children(face),
        ))
        .into()
}

/// With the server out of reach the name is taken on trust, and the first entry claims it.
fn join(name: Name, done: impl FnOnce(Result<(), Reason>) + 'static) {
    server::in_turn(async move {
        let known = app().run(super::entrant).map(|entrant| entrant.renamed(&name));
        let Some(mut entrant) = known.or_else(|| Some(Entrant::new(random()?, &name))) else {
            return app().run(|| done(Err(Reason::BadKey)));
        };
        entrant.posting = true;
        let refusal = server::claim_name(&entrant).await.err();
        let refusal = refusal.filter(|reason| [Reason::NameTaken, Reason::BadName].contains(reason));
        app().run(|| {
            if refusal.is_none() {
                entrant.keep(&Local);
                start_afresh();
            }
            done(refusal.map_or(Ok(()), Err));
        });
    });
}

fn random() -> Option<[u8; 16]> {
    let mut bytes = [0; 16];
    window().crypto().ok()?.get_random_values_with_u8_array(&mut bytes).ok()?;
    Some(bytes)
}

/// What was said of games under the old choices no longer holds.
fn start_afresh() {
    batch(|| {
        super::entrant();
        leaders().deliveries.set(Vec::new());
        super::note_change();
    });
    posting::send_all();
}

fn ways_out() -> View {
    let stop = super::is_posting().then(|| {
        widgets::labelled("violet", "ui-pause", text::STOP, || {
            dialogs::close();
            stop_posting();
        })
    });
    let ask = || dialogs::confirm(text::DELETE_ALL, text::DELETE_ALL_QUESTION.to_owned(), "red", text::DELETE, leave);
    let delete = widgets::labelled("red", "ui-bin", text::DELETE_ALL, ask);
    div().class("ways-out").children((widgets::maybe(stop), delete)).into()
}

fn stop_posting() {
    if let Some(mut entrant) = super::entrant() {
        entrant.posting = false;
        entrant.keep(&Local);
    }
    start_afresh();
}

/// The key is forgotten only once the server has let go of all that it could delete.
fn leave() {
    dialogs::close_all();
    stop_posting();
    server::in_turn(async {
        let Some(entrant) = app().run(super::entrant) else { return };
        let answer = server::delete_player(&entrant).await;
        app().run(|| match answer {
            Ok(()) => {
                Entrant::forget(&Local);
                start_afresh();
            }
            Err(reason) => dialogs::message(text::NOT_DELETED, words::reason(reason).to_owned()),
        });
    });
}

pub(super) fn ask_to_delete(contest: Contest, entry: i64) {
    dialogs::confirm(text::DELETE_ENTRY, text::DELETE_QUESTION.to_owned(), "red", text::DELETE, move || {
        server::in_turn(async move {
            let Some(owner) = app().run(super::entrant) else { return };
            let answer = server::delete_entry(&owner, entry).await;
            app().run(|| match answer {
                Ok(()) | Err(Reason::NotFound) => {
                    posting::note(contest, None);
                    super::note_change();
                }
                Err(reason) => dialogs::message(text::NOT_DELETED, words::reason(reason).to_owned()),
            });
        });
    });
}
