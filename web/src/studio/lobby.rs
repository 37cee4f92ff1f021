//! The studio's first screen: ways to begin, and the drafts.

use sycamore::prelude::*;
use sycamore::web::tags::{div, h2, p, section, span};
use tilefair_scene::card;
use tilefair_studio::{Collection, Desk, Document, Draft, Work};
use tilefair_text::{app as app_text, studio as text};

use super::{Place, begin, cards, lab, sources};
use crate::app::app;
use crate::route::Route;
use crate::storage::{self, Local};
use crate::{dialogs, screens, widgets};

/// Each draft is a picture of hundreds of elements.
const AT_A_TIME: usize = 18;

pub fn view() -> View {
    screens::enter(None, Some(text::TITLE));
    lab::warm_up();
    sources::take_drops(begin);
    let (drafts, shown) = (create_signal(Desk::all(&Local)), create_signal(AT_A_TIME));
    storage::on_change_elsewhere(move |_| app().run(|| drafts.set(Desk::all(&Local))));

    let others = div().class("ways").children((
        sources::campaign_button(begin),
        sources::file_button(begin),
        widgets::labelled("violet", "ui-plus", text::NEW_PACK, || begin(Work::Pack(Collection::default()))),
    ));
    let tiles = move || {
        let tile = |(number, draft): &(u64, Draft)| tile(*number, &draft.work, drafts);
        drafts.get_clone().iter().take(shown.get()).map(tile).collect::<Vec<_>>()
    };
    let note = move || match drafts.with(Vec::len) {
        0 => Some(p().class("hint").children(text::NO_DRAFTS).into()),
        count if count > shown.get() => {
            Some(View::from(widgets::labelled("violet", "ui-plus", text::MORE_DRAFTS, move || {
                shown.set(shown.get() + AT_A_TIME)
            })))
        }
        _ => None,
    };
    let body = (
        p().class("tagline").children(text::MOTTO),
        section().class("sheet").children((h2().children(text::NEW_LEVEL), sources::new_levels(begin), others)),
        section().class("sheet").children((h2().children(text::DRAFTS), div().class("drafts").children(tiles), note)),
    );
    widgets::page("studio lobby", widgets::top_bar(&Route::Home, text::TITLE), body)
}

fn tile(number: u64, work: &Work, drafts: Signal<Vec<(u64, Draft)>>) -> View {
    let (name, first) = (cards::name(work), Document::new(work.levels().first().cloned().unwrap_or_default()));
    let (class, kind) = match work {
        Work::Level(_) => ("draft", first.game().map_or("", |game| card(game).title).to_owned()),
        Work::Pack(pack) => ("draft stacked", app_text::level_count(pack.levels.len())),
    };
    let question = text::delete_question(&name);
    let ask = move || {
        dialogs::confirm(text::DELETE_TITLE, question.clone(), "red", text::DELETE, move || {
            Desk::remove(&Local, number);
            drafts.set(Desk::all(&Local));
        });
    };
    let delete = widgets::named(widgets::pressable("quiet", ask), text::delete_named(&name));
    let face = (cards::thumbnail(&first), span().class("called").children(name), span().class("hint").children(kind));
    let open = widgets::link("face", &Place::of(number).route()).children(face);
    div().class(class).children((open, delete.children(widgets::icon("ui-bin")))).into()
}
