//! Turning sync on, pairing a device, and taking it all back.

use sycamore::prelude::*;
use sycamore::web::tags::{div, p, span};
use tilefair_app::online::SyncStatus;
use tilefair_app::text::{keeping, sync as text};
use tilefair_app::{Message, Route, SyncMessage};

use super::links::{offer, paste_panel};
use super::pictures::devices;
use super::select::select;
use crate::shell::Shell;
use crate::{cipher, dom, scenery, sharing, widgets};

/// A page of sync or, where that cannot work, the reason and the file.
fn page(shell: Shell, body: impl FnOnce() -> View) -> View {
    scenery::enter(shell, None, Some(text::title()));
    let body = match shell.read(|state| (state.context.posting.has_server, state.context.device.can_encrypt)) {
        (false, _) => widgets::panel(text::heading(), (blurb(text::no_server()), file(shell))),
        (true, false) => widgets::panel(text::heading(), (blurb(text::no_cipher()), file(shell))),
        (true, true) => body(),
    };
    widgets::page("online", widgets::top_bar(shell, &Route::Records, text::title()), body)
}

fn blurb(words: &'static str) -> View {
    p().class("blurb").children(words).into()
}

fn file(shell: Shell) -> View {
    let export = widgets::labelled("green", "ui-download", keeping::export(), shell.sends(Message::ExportBackup));
    let import = widgets::labelled("blue", "ui-open", keeping::import(), shell.sends(Message::ShowOpenDialog));
    div().class("actions wrapping").children((export, import)).into()
}

fn status(shell: Shell) -> View {
    let status = select(shell, |online, _| online.sync.status);
    let is_newly_paired = select(shell, |online, _| online.sync.is_newly_paired);
    let words = move || match status.get() {
        SyncStatus::Off => "",
        SyncStatus::Working => text::working(),
        SyncStatus::UpToDate if is_newly_paired.get() => text::paired(),
        SyncStatus::UpToDate => text::up_to_date(),
        SyncStatus::Failed(why) | SyncStatus::Ended(why) => why,
    };
    let class =
        move || if matches!(status.get(), SyncStatus::Failed(_)) { "sync-status failed" } else { "sync-status" };
    p().class(class).role("status").children(words).into()
}

pub(super) fn view(shell: Shell) -> View {
    page(shell, || {
        let link = select(shell, |online, _| online.sync.link.clone());
        View::from_dynamic(move || {
            let link = link.get_clone();
            untrack(|| link.map_or_else(|| while_off(shell), |link| while_on(shell, link)))
        })
    })
}

fn while_off(shell: Shell) -> View {
    let start = move || {
        if let (Some(id), Some(key)) = (cipher::random(), cipher::random()) {
            shell.send(SyncMessage::Start { random: [id, key] });
        }
    };
    let start = widgets::labelled("green big", "ui-shield", text::start(), start);
    (
        widgets::panel(
            text::heading(),
            (devices(shell), status(shell), blurb(text::about()), start, blurb(text::limits())),
        ),
        paste_panel(shell),
    )
        .into()
}

fn while_on(shell: Shell, link: Route) -> View {
    let now = widgets::labelled("blue", "ui-restart", text::now(), shell.sends(SyncMessage::SyncNow));
    let has_failed = select(shell, |online, _| matches!(online.sync.status, SyncStatus::Failed(_)));
    let state = (devices(shell), status(shell), now, move || has_failed.get().then(|| file(shell)));

    // It is the only key, so it is not left on the screen for anyone behind the player to scan.
    let (is_shown, address) = (create_signal(false), sharing::address_of(&link.to_string()));
    let show = widgets::labelled("green", "ui-eye", text::show_link(), move || is_shown.set(!is_shown.get()));
    let save = widgets::labelled("blue", "ui-download", text::save_link(), move || {
        dom::blob_of(&format!("{address}\n"), "text/plain").inspect(|blob| dom::download(blob, text::link_file()));
    });
    let buttons = div()
        .class("actions wrapping")
        .children((show.attr("aria-expanded", move || is_shown.get().to_string()), save));
    let code = move || is_shown.get().then(|| untrack(|| offer(&link, text::link_words().to_owned(), "")));

    let stop = widgets::labelled("violet", "ui-pause", text::stop(), shell.sends(SyncMessage::AskToStop));
    let delete = widgets::labelled("red", "ui-bin", text::delete(), shell.sends(SyncMessage::AskToDelete));
    let ways_out = div().class("actions wrapping").children((stop, delete));
    (
        widgets::panel(text::is_on(), state),
        widgets::panel(text::add(), (blurb(text::add_about()), buttons, code)),
        widgets::panel(text::what(), (blurb(text::about()), blurb(text::limits()), ways_out)),
    )
        .into()
}

pub(super) fn pairing(shell: Shell) -> View {
    page(shell, || {
        let is_in_another = select(shell, |online, _| online.sync.link.is_some());
        let pair = widgets::labelled("green big", "ui-check", text::pair(), shell.sends(SyncMessage::Pair));
        let decline = widgets::pressable("button violet", shell.sends(Message::Replace(Route::Home)))
            .children(span().children(text::not_now()));
        let replaces = move || is_in_another.get().then(|| blurb(text::pair_replaces()));
        widgets::panel(
            text::pair_heading(),
            (devices(shell), blurb(text::pair_about()), replaces, status(shell), pair, decline, blurb(text::limits())),
        )
    })
}
