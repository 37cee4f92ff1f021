//! Opening what the player brings: a link, a level, a pack, an imported file or a backup.

use std::rc::Rc;

use tilefair_levels::{FileFault, Pack, PackKind, decode, file_type, is_level_text};
use tilefair_session::{DecodeError, Link, Stored};

use crate::context::Context;
use crate::dialog::Dialog;
use crate::files::{ChosenFile, file_contents};
use crate::route::{CampaignId, Route};
use crate::saves::Backup;
use crate::text::{app as text, keeping, sharing};

/// A longer pack is shown as pages of levels, because its map would be slow to draw and to scroll.
const LONGEST_MAP: usize = 500;

pub(crate) fn open_text(context: &mut Context, pasted: &str) {
    if Link::is_in(pasted) {
        match Link::read(pasted) {
            Ok(link) => context.go(Route::Link(link.to_fragment())),
            Err(why) => context.dialogs.alert(text::could_not_open(), sharing::refused(why)),
        }
    } else if !pasted.trim().is_empty() {
        let pack = tilefair_levels::open(pasted.as_bytes(), &context.games);
        present(context, pack.map_err(|fault| FileFault::new(text::pasted_text(), fault)));
    } else if matches!(context.dialogs.top(), Some(Dialog::Open)) {
        context.dialogs.alert(text::nothing_to_open_title(), text::nothing_to_open());
    }
}

fn text_of(file: &ChosenFile) -> Option<String> {
    decode(file.bytes.as_deref()?).ok()
}

/// A file is told by its contents, whatever its name.
pub(crate) fn open_files(context: &mut Context, files: Vec<ChosenFile>) {
    match (files.as_slice(), files.first().and_then(text_of)) {
        ([], _) => {}
        ([file], Some(contents)) if Backup::is_in(&contents) => import_backup(context, file),
        ([_], Some(contents)) if Link::is_in(&contents) => open_text(context, &contents),
        _ => {
            let pack = file_contents(files).and_then(|contents| match contents.as_slice() {
                [(name, bytes)] => {
                    tilefair_levels::open(bytes, &context.games).map_err(|fault| FileFault::new(name, fault))
                }
                _ => Pack::from_files(contents, &context.games),
            });
            present(context, pack);
        }
    }
}

fn present(context: &mut Context, opened: Result<Pack, FileFault>) {
    let notes: Vec<String> = opened.iter().flat_map(|pack| &pack.notes).map(text::note).collect();
    match opened {
        Err(refusal) => context.dialogs.alert(text::could_not_open(), refusal),
        Ok(pack) if matches!(pack.kind, PackKind::Pack | PackKind::Folder) && pack.levels.len() <= LONGEST_MAP => {
            open_pack(context, pack, Route::Home);
        }
        Ok(pack) => {
            let is_single = pack.levels.len() == 1;
            context.memory.keep_levels(&pack);
            context.opened = Some(Rc::new(pack));
            if is_single { context.play_opened(0) } else { context.go(Route::Levels) }
        }
    }
    if let Some(navigation) = context.navigation.as_mut().filter(|_| !notes.is_empty()) {
        navigation.alert = Some((text::import_notes(), notes.join(" ")));
    }
}

pub(crate) fn open_pack(context: &mut Context, pack: Pack, way_back: Route) {
    context.campaigns.open(pack, way_back);
    context.go(Route::Map(CampaignId::Opened));
}

pub(crate) fn import_backup(context: &mut Context, file: &ChosenFile) {
    match merge_backup(context, file) {
        Ok(()) => {
            context.reload();
            context.dialogs.alert(keeping::imported_title(), keeping::imported());
        }
        Err(why) => context.dialogs.alert(keeping::not_imported_title(), keeping::not_imported(why, &file.name)),
    }
}

/// The error is a phrase to follow "because".
fn merge_backup(context: &Context, file: &ChosenFile) -> Result<(), String> {
    let cause = |why| match why {
        DecodeError::Damaged(_) => keeping::damaged_backup().to_owned(),
        DecodeError::Newer(_) | DecodeError::TooLarge(_) => why.to_string(),
    };
    Backup::check_size(file.size).map_err(cause)?;
    let bytes = file.bytes.as_deref().ok_or(text::unreadable_file())?;
    let found = match decode(bytes) {
        Ok(contents) if Backup::is_in(&contents) => {
            return Backup::from_json(&contents).and_then(|all| all.import(&context.device.storage)).map_err(cause);
        }
        Ok(contents) => text_type(context, &contents).to_owned(),
        Err(_) => file_type(bytes).unwrap_or_else(|| keeping::seems_unknown().to_owned()),
    };
    Err(keeping::not_a_backup(found))
}

/// What some text that is no backup seems to be.
fn text_type(context: &Context, contents: &str) -> &'static str {
    match contents.trim_start().chars().next() {
        None => keeping::seems_empty(),
        _ if Link::is_in(contents) => keeping::seems_link(),
        _ if is_level_text(contents) || tilefair_levels::open(contents.as_bytes(), &context.games).is_ok() => {
            keeping::seems_level()
        }
        Some('{' | '[') => keeping::seems_json(),
        Some(_) => keeping::seems_text(),
    }
}
