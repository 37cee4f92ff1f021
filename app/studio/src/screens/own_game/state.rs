//! A pack's theme, and what changes it.

use std::collections::BTreeMap;
use std::rc::Rc;

use tilefair_app::ChosenFile;
use tilefair_app::text::app as app_text;
use tilefair_core::Fault;
use tilefair_levels::decode;
use tilefair_standalone::{Media, SlotGroup, Slots, Theme, ZippedTheme};

use super::stored;
use crate::context::ScreenContext;
use crate::drafts::file_name;
use crate::effect::StudioEffect;
use crate::own_game::OwnGame;
use crate::publishing_text as text;
use crate::screens::pack::{PackMessage, PackState};

#[derive(Clone, Debug)]
pub enum OwnGameMessage {
    /// Puts a file in the slot with this path.
    Fill(String, ChosenFile),
    Restore(String),
    SetTitle(String),
    SetDescription(String),
    SetColour(&'static str, String),
    /// Our word, and the maker's.
    SetWord(String, String),
    SetSiteId(String),
    SetScript(Option<ChosenFile>),
    /// A zip of a theme's folder, in place of the present theme.
    OpenTheme(ChosenFile),
    SaveTheme,
    Download,
}

pub struct OwnGameState {
    pub own: OwnGame,
    pub slots: Rc<Slots>,
    /// Counts the changes to its pictures and sounds.
    pub repaintings: u64,
    /// Whether the browser has it as it is now.
    pub is_kept: bool,
    draft: u64,
}

impl OwnGameState {
    /// One that was too large to store lives on in `last`.
    pub(crate) fn open(draft: u64, last: Option<OwnGameState>, context: &ScreenContext<'_>) -> OwnGameState {
        last.filter(|last| last.draft == draft && !last.is_kept).unwrap_or_else(|| {
            let slots = Rc::new(Slots::of(context.games.games, context.games.editors));
            let own = stored::load(context.storage, draft, &slots).unwrap_or_default();
            OwnGameState { own, slots, repaintings: 0, is_kept: true, draft }
        })
    }

    pub(crate) fn update(&mut self, message: OwnGameMessage, pack: &mut PackState, context: &mut ScreenContext<'_>) {
        let (before, theme) = (self.own.clone(), &mut self.own.theme);
        match message {
            OwnGameMessage::Fill(slot, file) => self.fill(&slot, file, context),
            OwnGameMessage::Restore(slot) => drop(theme.media.remove(&slot)),
            OwnGameMessage::SetTitle(typed) => theme.title = line(&typed),
            OwnGameMessage::SetDescription(typed) => theme.description = line(&typed),
            OwnGameMessage::SetColour(key, colour) => set(&mut theme.colours, key.to_owned(), &colour),
            OwnGameMessage::SetWord(ours, typed) => set(&mut theme.words, ours, &typed),
            OwnGameMessage::SetSiteId(typed) => self.own.site_id = typed,
            OwnGameMessage::SetScript(None) => self.own.script = None,
            OwnGameMessage::SetScript(Some(file)) => match read(file, |_, bytes| decode(&bytes).map_err(in_file)) {
                Ok(script) => self.own.script = Some(script),
                Err(why) => context.alert(text::could_not_use(), why),
            },
            OwnGameMessage::OpenTheme(file) => self.open_theme(file, context),
            OwnGameMessage::SaveTheme => match tilefair_archive::zipped(&theme.to_files()) {
                Ok(bytes) => {
                    let name = file_name(&format!("{} theme", pack.pack().shown_title()), "theme", "zip");
                    context.emit(StudioEffect::SaveZip { name, bytes });
                }
                Err(error) => context.alert(crate::text::could_not_save(), error.to_string()),
            },
            OwnGameMessage::Download => {
                if let Err(why) = self.download(pack, context) {
                    context.alert(text::not_ready(), why.to_owned());
                }
            }
        }
        if self.own != before {
            self.repaintings += u64::from(self.own.theme.media != before.theme.media);
            self.is_kept = stored::store(context.storage, self.draft, &self.own);
        }
    }

    /// Untitled packs all have one site id, so their players' saves would mix on a portal.
    fn download(&self, pack: &mut PackState, context: &mut ScreenContext<'_>) -> Result<(), &'static str> {
        self.own.site_id()?;
        if pack.pack().title.trim().is_empty() {
            let title = self.own.theme.title.clone().ok_or(text::needs_title())?;
            pack.update(PackMessage::SetTitle(title), context);
        }
        pack.download_site(Some(self.own.clone()), context);
        Ok(())
    }

    fn fill(&mut self, path: &str, file: ChosenFile, context: &mut ScreenContext<'_>) {
        let Some(slot) = self.slots.find(path) else { return };
        match read(file, if slot.group == SlotGroup::Sounds { Media::sound } else { Media::picture }) {
            Ok(media) => {
                let warnings: Vec<String> =
                    media.warnings.iter().map(|why| text::file_fault(why, &media.name)).collect();
                if !warnings.is_empty() {
                    context.alert(app_text::import_notes(), warnings.join("\n"));
                }
                context.emit(StudioEffect::Announce(text::changed(&media.name, slot.label())));
                self.own.theme.media.insert(slot.path.clone(), media);
            }
            Err(why) => context.alert(text::could_not_use(), why),
        }
    }

    fn open_theme(&mut self, file: ChosenFile, context: &mut ScreenContext<'_>) {
        let reading = match read(file, |_, bytes| ZippedTheme::open(bytes).map_err(in_file)) {
            Ok(zip) => Theme::read(&zip, &self.slots, None),
            Err(why) => return context.alert(text::could_not_use(), why),
        };
        let remarks: Vec<String> = reading.remarks.iter().map(|remark| remark.fault.to_string()).collect();
        if reading.first_fault().is_some() {
            return context.alert(text::could_not_use(), remarks.join("\n"));
        } else if !remarks.is_empty() {
            context.alert(text::about_theme(), remarks.join("\n"));
        }
        self.own.theme = reading.theme;
    }
}

/// An error names the file.
fn read<T>(file: ChosenFile, open: impl FnOnce(&str, Vec<u8>) -> Result<T, String>) -> Result<T, String> {
    let unread = || text::unread(&file.name);
    open(&file.name, file.bytes.ok_or_else(unread)?).map_err(|cause| text::file_fault(cause, &file.name))
}

/// As a cause that follows a file's name.
fn in_file(fault: Fault) -> String {
    fault.cause.trim_start_matches("this file ").trim_start_matches("this zip ").to_owned()
}

/// As `theme.toml` could hold it.
fn line(typed: &str) -> Option<String> {
    Some(typed.replace(char::is_control, " ").trim().to_owned()).filter(|line| !line.is_empty())
}

fn set(entries: &mut BTreeMap<String, String>, key: String, typed: &str) {
    match line(typed) {
        Some(line) => entries.insert(key, line),
        None => entries.remove(&key),
    };
}
