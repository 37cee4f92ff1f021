//! A level's ways out: a file, a link or a pack.

use sycamore::prelude::*;
use sycamore::web::tags::{div, p};
use tilefair_studio::{Collection, Desk, Document, Work, file_name};
use tilefair_text::studio as text;

use super::Bench;
use super::findings::Headline;
use crate::storage::Local;
use crate::studio::{Place, cards, controls, keep, now};
use crate::{dialogs, sharing, widgets};

impl Bench {
    pub(super) fn show_publish(self) {
        self.is_typing.set(false);
        dialogs::show("publish", text::PUBLISH, move || {
            let (headline, proof) =
                (create_selector(move || self.headline()), create_selector(move || self.proof_in_words()));
            let has_fault = create_selector(move || headline.with(|headline| matches!(headline, Headline::Fault(_))));
            // Until the first check, the level's line may not have been stored in it.
            let is_unchecked = create_selector(move || {
                !has_fault.get() && self.fresh(|report| report.remarks.is_some()) != Some(true)
            });
            let is_unfit =
                create_selector(move || is_unchecked.get() || (has_fault.get() && self.failure.with(Option::is_none)));
            let save = move || {
                self.read(|document| {
                    controls::save_text(
                        document.text(),
                        &file_name(&document.name().unwrap_or_default(), "level", "toml"),
                    );
                });
            };
            let share =
                move || self.read(|document| document.level().ok().cloned()).iter().for_each(sharing::share_level);
            let said =
                move || proof.with(|(icon, words)| View::from((widgets::icon(icon), p().children(words.clone()))));
            let to_pack = widgets::labelled("violet", "ui-plus", text::ADD_TO_PACK, move || self.show_packs());
            (
                self.read(cards::thumbnail),
                div().class("outcome").children(move || headline.get_clone().view()),
                div().class("proof").children(said),
                widgets::labelled("green", "ui-share", text::SHARE_LINK, share).disabled(is_unfit),
                widgets::labelled("blue", "studio-save", text::SAVE_FILE, save).disabled(is_unchecked),
                to_pack.disabled(self.watch(|document: &Document| document.keys().is_none())),
            )
                .into()
        });
    }

    fn show_packs(self) {
        dialogs::show("chooser", text::ADD_TO_PACK, move || {
            let name = self.read(Document::name);
            let (mut names, mut packs) = (Vec::new(), Vec::new());
            for (number, draft) in Desk::all(&Local) {
                if let Work::Pack(pack) = &draft.work {
                    names.push(cards::name(&draft.work));
                    packs.push((number, pack.clone()));
                }
            }
            names.push(text::NEW_PACK.to_owned());
            let picked = create_signal(0);
            let target = create_selector(move || {
                let (number, pack) = packs.get(picked.get())?;
                let name = name.as_deref().filter(|_| *number != self.place.draft);
                Some((*number, name.and_then(|name| pack.place_of(name))))
            });
            let add = move || {
                let number = target.get().map_or_else(|| keep(Work::Pack(Collection::default())), |(number, _)| number);
                self.put_in(number, None);
            };
            let replace = move || {
                let (number, place) = target.get()?;
                let label = text::replace(place? + 1);
                Some(View::from(widgets::labelled("blue", "ui-restart", label, move || self.put_in(number, place))))
            };
            (
                controls::list(text::PACK, names, move |place| picked.set(place)),
                p().class("prose").children(text::PACK_COPIES),
                replace,
                widgets::labelled("green", "ui-check", text::ADD, add),
            )
                .into()
        });
    }

    /// Copies the level into a pack, in place of one of its levels or else at its end, and goes there.
    fn put_in(self, number: u64, place: Option<usize>) {
        let Some(mut desk) = Desk::open(&Local, number) else { return };
        let mut added = Ok(());
        desk.change(&Local, now(), |work| match (work, place) {
            (Work::Pack(pack), Some(place)) => self.read(|document| pack.replace(place, document)),
            (Work::Pack(pack), None) => added = pack.add(&[self.text.get_clone()]),
            (Work::Level(_), _) => {}
        });
        match added {
            Ok(()) => Place::of(number).route().go(),
            Err(fault) => dialogs::message(text::COULD_NOT_SAVE, fault.cause),
        }
    }
}
