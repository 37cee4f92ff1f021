//! A level's editor.

mod board_input;
mod board_view;
mod figures;
mod findings;
mod form;
mod palette;
mod publish;
mod source;

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{div, h1, header, main, nav, section, span};
use tilefair_app::Message;
use tilefair_app::text::app as app_text;
use tilefair_studio::form::{name_field, shown};
use tilefair_studio::{EditorMessage, EditorState, EditorTab, StudioMessage, StudioPage, text};
use web_sys::{Event, KeyboardEvent};

use super::shell::{StudioShell, route};
use super::{controls, sources};
use crate::dom::{self, document, window};
use crate::{board, scenery, widgets};

/// From here the palette and the findings have places of their own. The styles use the same.
const WIDE: &str = "(min-width: 1180px) and (min-height: 640px)";

pub fn view(studio: StudioShell) -> View {
    let set_width = || StudioMessage::Editor(EditorMessage::SetWide(dom::matches_media(WIDE)));
    studio.send_unseen(set_width());
    dom::keep(dom::listen(&window(), "resize", move |_: &Event| studio.send(set_width())));
    dom::keep(dom::listen(&document(), "keydown", move |event: &KeyboardEvent| on_key(studio, event)));
    sources::take_drops(studio);
    let (game, tab) = (studio.select_editor(|editor| editor.spec.game()), studio.select_editor(EditorState::shown_tab));
    create_effect(move || scenery::enter(studio.shell, Some(game.get()), Some(text::title())));

    let pane = |own: EditorTab, body: View| {
        let (name, label, _) = tab_face(own);
        let class = move || format!("pane {name}{}", if tab.get() == own { " chosen" } else { "" });
        section().class(class).attr("aria-label", label).children(body)
    };
    let of_game = |build: fn(StudioShell) -> View| {
        View::from_dynamic(move || {
            game.track();
            untrack(|| build(studio))
        })
    };
    let screen = main().class("screen studio workbench").attr("data-game", move || game.get().name()).children((
        top_bar(studio),
        board_view::view(studio),
        findings::summary(studio),
        pane(EditorTab::Draw, of_game(palette::view)),
        tabs(studio),
        pane(EditorTab::Rules, of_game(form::view)),
        pane(EditorTab::Text, source::view(studio)),
        pane(EditorTab::Difficulty, findings::view(studio, figures::view(studio))),
    ));
    screen.attr("data-tab", move || tab_face(tab.get()).0).into()
}

fn on_key(studio: StudioShell, event: &KeyboardEvent) {
    let is_ours = (event.ctrl_key() || event.meta_key()) && !dom::is_typing(event);
    if !is_ours || studio.shell.read(|state| state.context.dialogs.top().is_some()) {
        return;
    }
    match board::shortcut(event).as_str() {
        "z" if !event.shift_key() => studio.edit(EditorMessage::Undo),
        "z" | "y" => studio.edit(EditorMessage::Redo),
        _ => return,
    }
    event.prevent_default();
}

fn top_bar(studio: StudioShell) -> View {
    let (back, address) = studio.read_editor(|editor| (editor.way_back(), editor.address));
    let name =
        controls::text_box(studio.select_editor(|editor| shown(&name_field(), editor.document())), move |name| {
            studio.edit(EditorMessage::SetField(name_field(), name));
        });
    let name = name.attr("aria-label", text::name()).placeholder(text::untitled());
    let name = name.disabled(studio.select_editor(|editor| editor.document().keys().is_none()));
    let go_to_playtest = studio.shell.sends(Message::Go(route(StudioPage::Playtest(address))));
    let heading = studio.select_editor(|editor| editor.document().title());
    header()
        .class("bench-bar")
        .children((
            widgets::round_link("ui-back", app_text::back(), &route(back)),
            h1().class("unseen").tabindex("-1").children(move || heading.get_clone()),
            name.on(events::change, move |_| studio.edit(EditorMessage::EndTyping)),
            widgets::labelled("green", "ui-play", text::test(), go_to_playtest)
                .disabled(studio.select_editor(EditorState::is_refused)),
            widgets::labelled("gold", "ui-share", text::publish(), move || publish::show(studio)),
            widgets::mute_button(studio.shell),
        ))
        .into()
}

fn tabs(studio: StudioShell) -> View {
    let button = |tab: EditorTab| {
        let ((name, label, icon), is_shown) =
            (tab_face(tab), studio.select_editor(move |editor| editor.shown_tab() == tab));
        controls::toggle(&format!("tab {name}"), is_shown, move || studio.edit(EditorMessage::ShowTab(tab)))
            .children((widgets::icon(icon), span().children(label)))
            .into()
    };
    let buttons: Vec<View> =
        [EditorTab::Draw, EditorTab::Rules, EditorTab::Difficulty, EditorTab::Text].map(button).into();
    nav().class("tabs").attr("aria-label", text::panels()).children(div().children(buttons)).into()
}

/// Its class, its label and its icon.
fn tab_face(tab: EditorTab) -> (&'static str, &'static str, &'static str) {
    match tab {
        EditorTab::Draw => ("for-draw", text::draw(), "studio-brush"),
        EditorTab::Rules => ("for-rules", text::rules(), "ui-flag"),
        EditorTab::Difficulty => ("for-difficulty", text::difficulty(), "ui-chart"),
        EditorTab::Text => ("for-text", text::text(), "studio-text"),
    }
}
