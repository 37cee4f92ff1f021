//! The studio's first screen: ways to begin, and the drafts.

use sycamore::prelude::*;
use sycamore::web::tags::{div, h2, p, section, span};
use tilefair_app::Route;
use tilefair_app::text::app as app_text;
use tilefair_studio::{DraftContent, LevelDocument, LevelSource, StudioMessage, StudioPage, text};

use super::shell::{StudioShell, route};
use super::{controls, draft_pack, sources};
use crate::{dialogs, scenery, storage, widgets};

/// Each draft is a picture of hundreds of elements.
const AT_A_TIME: usize = 18;

pub fn view(studio: StudioShell) -> View {
    scenery::enter(studio.shell, None, Some(text::title()));
    sources::take_drops(studio);
    storage::on_change_elsewhere(move |_| studio.send(StudioMessage::StorageChanged));
    let (drafts, shown) = (studio.select(|state| state.drafts().to_vec()), create_signal(AT_A_TIME));

    let new_pack = move || studio.send(StudioMessage::Take(LevelSource::NewPack));
    let others = div().class("ways").children((
        sources::campaign_button(studio),
        sources::file_button(studio),
        widgets::labelled("violet", "ui-plus", text::new_pack(), new_pack),
        draft_pack::button(studio),
    ));
    let tiles = move || -> Vec<View> {
        let drafts = drafts.get_clone().into_iter().take(shown.get());
        drafts.map(|(number, draft)| tile(studio, number, &draft.content)).collect()
    };
    let show_more = move || shown.set(shown.get() + AT_A_TIME);
    let note = move || match drafts.with(Vec::len) {
        0 => Some(p().class("hint").children(text::no_drafts()).into()),
        count if count > shown.get() => {
            Some(View::from(widgets::labelled("violet", "ui-plus", text::more_drafts(), show_more)))
        }
        _ => None,
    };
    let body = (
        p().class("tagline").children(text::motto()),
        section().class("sheet").children((h2().children(text::new_level()), sources::new_levels(studio), others)),
        section().class("sheet").children((h2().children(text::drafts()), div().class("drafts").children(tiles), note)),
    );
    widgets::page("studio lobby", widgets::top_bar(studio.shell, &Route::Home, text::title()), body)
}

fn tile(studio: StudioShell, number: u64, content: &DraftContent) -> View {
    let games = studio.games();
    let (name, first) =
        (content.title(games), LevelDocument::new(content.levels().first().cloned().unwrap_or_default(), games));
    let (class, kind) = match content {
        DraftContent::Level(_) => ("draft", first.game().map_or("", |game| games.games[game].info.title()).to_owned()),
        DraftContent::Pack(pack) => ("draft stacked", app_text::level_count(pack.levels.len())),
    };
    let question = text::delete_question(&name);
    let ask = move || {
        let delete = move || studio.send(StudioMessage::DeleteDraft(number));
        dialogs::confirm(studio.shell, text::delete_title(), question.clone(), "red", text::delete(), delete);
    };
    let delete = widgets::named(widgets::pressable("quiet", ask), text::delete_named(&name));
    let face =
        (controls::thumbnail(&first), span().class("called").children(name), span().class("hint").children(kind));
    let open = widgets::link("face", &route(StudioPage::of_draft(number))).children(face);
    div().class(class).children((open, delete.children(widgets::icon("ui-bin")))).into()
}
