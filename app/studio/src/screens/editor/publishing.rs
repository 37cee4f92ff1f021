//! A level's ways out: a file, a link or a pack.

use tilefair_app::Storage;

use super::findings::Headline;
use super::state::EditorState;
use crate::context::ScreenContext;
use crate::drafts::{DraftContent, DraftSlot, PackDraft, file_name};
use crate::effect::StudioEffect;
use crate::level::EditableGames;
use crate::page::StudioPage;
use crate::text;

#[derive(Clone, Copy, Debug)]
pub enum PublishMessage {
    SaveFile,
    ShareLink,
    /// Copies the level to the end of a pack, by its draft's number, or of a new one.
    AddToPack(Option<u64>),
    ReplaceInPack {
        pack: u64,
        place: usize,
    },
}

/// Which ways out are open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Publishing {
    pub can_save: bool,
    pub can_share: bool,
    pub can_add_to_pack: bool,
}

/// A pack that the level could go into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackChoice {
    pub number: u64,
    pub title: String,
    pack: PackDraft,
}

impl EditorState {
    pub fn publishing(&self) -> Publishing {
        let has_fault = matches!(self.headline(), Headline::Fault(_));
        // Until the first check, the level's line may not have been stored in it.
        let is_checked = has_fault || self.fresh_report().is_some_and(|report| report.remarks.is_some());
        Publishing {
            can_save: is_checked,
            // That the bots failed says nothing against the level.
            can_share: is_checked && (!has_fault || self.failure.is_some()),
            can_add_to_pack: self.document().keys().is_some(),
        }
    }

    /// The place in a pack of a level that has this one's name, and that it could replace.
    pub fn namesake_in(&self, choice: &PackChoice, games: EditableGames) -> Option<usize> {
        let name = self.document().name().filter(|_| choice.number != self.address.draft)?;
        choice.pack.place_of(&name, games)
    }

    pub(super) fn publish(&mut self, message: PublishMessage, context: &mut ScreenContext<'_>) {
        let (document, ways, games) = (self.document(), self.publishing(), context.games);
        match message {
            PublishMessage::SaveFile if ways.can_save => {
                let name = file_name(&document.name().unwrap_or_default(), "level", "toml");
                context.emit(StudioEffect::SaveFile { name, text: document.text().to_owned() });
            }
            PublishMessage::ShareLink if ways.can_share => {
                context.effects.extend(document.level().map(|level| StudioEffect::ShareLevel(Box::new(level.clone()))));
            }
            PublishMessage::AddToPack(pack) if ways.can_add_to_pack => {
                let pack = pack.unwrap_or_else(|| context.add_draft(DraftContent::Pack(PackDraft::default())));
                put_in(pack, context, |pack| {
                    pack.add(&[document.text().to_owned()], games).map_err(|fault| fault.cause)
                });
            }
            PublishMessage::ReplaceInPack { pack, place } if ways.can_add_to_pack => put_in(pack, context, |pack| {
                pack.replace(place, document, games);
                Ok(())
            }),
            _ => {}
        }
    }
}

impl PackChoice {
    /// The last changed first.
    pub fn all(storage: &Storage) -> Vec<PackChoice> {
        let choice =
            |number, pack: &PackDraft| PackChoice { number, title: pack.shown_title().to_owned(), pack: pack.clone() };
        DraftSlot::all(storage)
            .iter()
            .filter_map(|(number, draft)| Some(choice(*number, draft.content.as_pack()?)))
            .collect()
    }
}

/// Changes a pack, and goes there.
fn put_in(number: u64, context: &mut ScreenContext<'_>, change: impl FnOnce(&mut PackDraft) -> Result<(), String>) {
    let mut outcome = Err(text::pack_is_gone().to_owned());
    if let Some(mut slot) = DraftSlot::open(context.storage, number) {
        slot.change(context.storage, context.now, |content| {
            if let DraftContent::Pack(pack) = content {
                outcome = change(pack);
            }
        });
    }
    match outcome {
        Ok(()) => context.emit(StudioEffect::Go(StudioPage::of_draft(number))),
        Err(why) => context.alert(text::could_not_save(), why),
    }
}
