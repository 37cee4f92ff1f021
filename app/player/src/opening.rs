//! Opening what the player brings: a link, a level, a pack, an imported file or a backup.

use std::rc::Rc;

use tilefair_lazy::lazy;
use tilefair_levels::import::ImportOptions;
use tilefair_levels::{FileFault, FileType, Pack, PackKind, decode, is_level_text};
use tilefair_scene::common::words::sentences;
use tilefair_session::{DecodeError, Link, Stored};

use crate::context::Context;
use crate::dialog::Dialog;
use crate::files::{ChosenFile, file_contents};
use crate::online;
use crate::route::{CampaignId, Route};
use crate::saves::Backup;
use crate::text::{app as text, keeping};
use crate::words;

/// A longer pack is shown as pages of levels, because its map would be slow to draw and to scroll.
const LONGEST_MAP: usize = 500;

#[lazy(files)]
pub(crate) fn open_text(context: &mut Context, pasted: &str) {
    if Link::is_in(pasted) {
        match Link::read(pasted) {
            Ok(link) => context.go(Route::Link(link.to_fragment())),
            Err(why) => context.dialogs.alert(text::could_not_open(), words::refused_link(&why)),
        }
    } else if let Some(route) = online::link_in(pasted).filter(|_| !is_level_text(pasted)) {
        context.go(route);
    } else if !pasted.trim().is_empty() {
        let pack = tilefair_levels::open(pasted.as_bytes(), &context.games);
        present(context, pack.map_err(|fault| FileFault::new(text::pasted_text(), fault)));
    } else if matches!(context.dialogs.top(), Some(Dialog::Open)) {
        context.dialogs.alert(text::nothing_to_open_title(), text::nothing_to_open());
    }
}

/// A file is told by its contents, whatever its name.
#[lazy(files)]
pub(crate) fn open_files(context: &mut Context, files: Vec<ChosenFile>) {
    let lone_text = match files.as_slice() {
        [] => return,
        [file] => file.bytes.as_deref().and_then(|bytes| decode(bytes).ok()).map(|contents| (file, contents)),
        _ => None,
    };
    let pack = match lone_text {
        Some((file, contents)) if Backup::is_in(&contents) => return merge_backup(context, file, Ok(contents)),
        Some((_, contents)) if Link::is_in(&contents) || online::link_in(&contents).is_some() => {
            return open_text(context, &contents);
        }
        Some((file, contents)) => Pack::check_size(file.size)
            .and_then(|()| tilefair_levels::open_text(&contents, &context.games, ImportOptions::default()))
            .map_err(|fault| FileFault::new(&file.name, fault)),
        None => file_contents(files).and_then(|contents| Pack::from_files(contents, &context.games)),
    };
    present(context, pack);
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
        navigation.alert = Some((text::import_notes(), sentences(&notes)));
    }
}

pub(crate) fn open_pack(context: &mut Context, pack: Pack, way_back: Route) {
    context.campaigns.open(pack, way_back);
    context.go(Route::Map(CampaignId::Opened));
}

#[lazy(files)]
pub(crate) fn import_backup(context: &mut Context, file: &ChosenFile) {
    let contents = backup_text(context, file);
    merge_backup(context, file, contents);
}

/// The error is in whole sentences.
fn merge_backup(context: &mut Context, file: &ChosenFile, contents: Result<String, String>) {
    let merge = |json: String| Backup::from_json(&json).and_then(|all| all.import(&context.device.storage));
    match contents.and_then(|json| merge(json).map_err(cause)) {
        Ok(()) => {
            context.reload();
            context.dialogs.alert(keeping::imported_title(), keeping::imported());
        }
        Err(why) => context.dialogs.alert(keeping::not_imported_title(), keeping::not_imported(&file.name, why)),
    }
}

fn cause(why: DecodeError) -> String {
    match why {
        DecodeError::Damaged(_) => keeping::damaged_backup().to_owned(),
        _ => words::unreadable(&why),
    }
}

fn backup_text(context: &Context, file: &ChosenFile) -> Result<String, String> {
    Backup::check_size(file.size).map_err(cause)?;
    let bytes = file.bytes.as_deref().ok_or(keeping::unreadable())?;
    let opens = |contents: &str| tilefair_levels::open_text(contents, &context.games, ImportOptions::default()).is_ok();
    Err(keeping::not_a_backup(match decode(bytes) {
        Ok(contents) if Backup::is_in(&contents) => return Ok(contents),
        Ok(contents) if contents.trim().is_empty() => keeping::seems_empty(),
        Ok(contents) if Link::is_in(&contents) => keeping::seems_link(),
        Ok(contents) if is_level_text(&contents) || opens(&contents) => keeping::seems_level(),
        Ok(contents) => FileType::of_text(&contents).map_or(keeping::seems_text(), type_name),
        Err(_) => FileType::of_bytes(bytes).map_or(keeping::seems_unknown(), type_name),
    }))
}

fn type_name(found: FileType) -> &'static str {
    match found {
        FileType::Picture(_) => keeping::seems_picture(),
        FileType::Recording(_) => keeping::seems_recording(),
        FileType::Document(_) | FileType::RichText | FileType::Pdf => keeping::seems_document(),
        FileType::Archive(_) => keeping::seems_archive(),
        FileType::Markup => keeping::seems_web_page(),
        FileType::Json => keeping::seems_json(),
        FileType::Backup | FileType::OtherBinary(_) => keeping::seems_unknown(),
    }
}
