//! A pack's screen: its levels in order, their curve, and its ways out.

mod list;

use sycamore::prelude::*;
use sycamore::web::tags::{div, h2, label, p, progress, section, span};
use tilefair_app::Message;
use tilefair_studio::{PackDraft, PackMessage, StudioPage, chart, publishing_text, text};

use super::shell::{StudioShell, route};
use super::{controls, sources};
use crate::{scenery, widgets};

pub fn view(studio: StudioShell) -> View {
    scenery::enter(studio.shell, None, Some(text::pack()));
    sources::take_drops(studio);
    let add = widgets::labelled("green", "ui-plus", text::add_level(), move || show_sources(studio));
    let body = div().class("binder").children((
        div().class("front").children((details(studio), curve(studio))),
        section().class("sheet").children((h2().children(text::levels()), list::view(studio), add)),
    ));
    widgets::page("studio", widgets::top_bar(studio.shell, &route(StudioPage::Start), text::pack()), body)
}

fn show_sources(studio: StudioShell) {
    studio.shell.show_dialog("chooser", text::add_level(), move || {
        let ways = [sources::new_levels, sources::draft_button, sources::campaign_button, sources::file_button];
        ways.into_iter().map(|way| way(studio)).collect::<Vec<View>>().into()
    });
}

fn details(studio: StudioShell) -> View {
    let entry =
        |name: &'static str, hint: &'static str, of: fn(&PackDraft) -> &String, set: fn(String) -> PackMessage| {
            let shown = studio.select_pack(move |state| of(state.pack()).clone());
            let field = controls::text_box(shown, move |typed| studio.arrange(set(typed)));
            label().class("entry").children((span().children(name), field.placeholder(hint)))
        };
    let button = |tone, icon, words: &'static str, message: PackMessage| {
        widgets::labelled(tone, icon, words, move || studio.arrange(message.clone()))
    };
    let is_empty = studio.select_pack(|state| state.summaries.is_empty());
    let own_game = route(StudioPage::OwnGame(studio.read_pack(|state| state.number())));
    let make_own =
        widgets::labelled("gold", "ui-crown", publishing_text::make_own(), studio.shell.sends(Message::Go(own_game)));
    let ways = div().class("ways").children((
        button("green", "ui-play", text::play_pack(), PackMessage::Play).disabled(is_empty),
        button("blue", "studio-save", text::save_file(), PackMessage::SaveFile).disabled(is_empty),
        button("blue", "ui-share", text::download_site(), PackMessage::DownloadSite)
            .disabled(studio.select_pack(|state| !state.can_download_site())),
        make_own.disabled(is_empty),
    ));
    let status = studio.select_pack(|state| state.status().to_owned());
    let status = p().class("hint standing-of-pack").children(move || controls::message(&status.get_clone()));
    let entries = (
        entry(text::pack_title(), text::untitled_pack(), |pack| &pack.title, PackMessage::SetTitle),
        entry(text::author(), "", |pack| &pack.author, PackMessage::SetAuthor),
    );
    section().class("sheet").children((View::from(entries), ways, status, drafting(studio))).into()
}

fn drafting(studio: StudioShell) -> View {
    let done = studio.select_pack(|state| state.drafting_progress());
    let share = move || done.get().map(|(done, all)| (100 * done / all).to_string());
    let bar = progress().attr("max", "100").attr("value", share).attr("aria-label", publishing_text::draft_pack());
    let stop = move || studio.arrange(PackMessage::StopDrafting);
    let stop = widgets::labelled("violet", "ui-pause", publishing_text::stop(), stop);
    div().class("drafting").hidden(create_selector(move || done.get().is_none())).children((bar, stop)).into()
}

fn curve(studio: StudioShell) -> View {
    let percents =
        studio.select_pack(|state| state.summaries.iter().map(|each| each.as_ref()?.percent).collect::<Vec<_>>());
    let picture = move || controls::drawing("chart", percents.with(|percents| chart::along_pack(percents)));
    let help = p().class("hint").children(chart::pack_caption());
    section().class("sheet").children((h2().children(text::pack_curve()), picture, help)).into()
}
