//! The dialogs for a level's ways out: a file, a link or a pack.

use sycamore::prelude::*;
use sycamore::web::tags::{div, p};
use tilefair_studio::{EditorMessage, PackChoice, PublishMessage, Publishing, text};

use super::findings;
use crate::studio::controls;
use crate::studio::shell::StudioShell;
use crate::widgets;

pub fn show(studio: StudioShell) {
    studio.edit(EditorMessage::EndTyping);
    studio.shell.show_dialog("publish", text::publish(), move || {
        let unless =
            |is_open: fn(Publishing) -> bool| studio.select_editor(move |editor| !is_open(editor.publishing()));
        let (share, save) =
            (move || publish(studio, PublishMessage::ShareLink), move || publish(studio, PublishMessage::SaveFile));
        let to_pack = move || studio.shell.show_dialog("chooser", text::add_to_pack(), move || choose_pack(studio));
        (
            studio.read_editor(|editor| controls::thumbnail(editor.document())),
            div().class("outcome").children(findings::headline(studio)),
            div().class("proof").children(findings::proof(studio)),
            widgets::labelled("green", "ui-share", text::share_link(), share).disabled(unless(|ways| ways.can_share)),
            widgets::labelled("blue", "studio-save", text::save_file(), save).disabled(unless(|ways| ways.can_save)),
            widgets::labelled("violet", "ui-plus", text::add_to_pack(), to_pack)
                .disabled(unless(|ways| ways.can_add_to_pack)),
        )
            .into()
    });
}

fn publish(studio: StudioShell, message: PublishMessage) {
    studio.edit(EditorMessage::Publish(message));
}

fn choose_pack(studio: StudioShell) -> View {
    let (packs, picked) = (studio.shell.with_storage(PackChoice::all), create_signal(0));
    let names = packs.iter().map(|pack| pack.title.clone()).chain([text::new_pack().to_owned()]).collect();
    let target = create_selector(move || {
        let choice = packs.get(picked.get())?;
        Some((choice.number, studio.read_editor(|editor| editor.namesake_in(choice, studio.games()))))
    });
    let add = move || publish(studio, PublishMessage::AddToPack(target.get().map(|(pack, _)| pack)));
    let replace = move || {
        let (pack, Some(place)) = target.get()? else { return None };
        let replace = move || publish(studio, PublishMessage::ReplaceInPack { pack, place });
        Some(View::from(widgets::labelled("blue", "ui-restart", text::replace(place + 1), replace)))
    };
    (
        controls::list(text::pack(), names, move |place| picked.set(place)),
        p().class("prose").children(text::pack_copies()),
        replace,
        widgets::labelled("green", "ui-check", text::add(), add),
    )
        .into()
}
