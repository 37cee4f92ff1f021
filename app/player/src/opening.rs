//! Opening what the player brings: a link, a level, a pack, an imported file or a backup.

use std::rc::Rc;

use tilefair_levels::{FileFault, Pack, PackKind};
use tilefair_session::{DecodeError, Link, Stored};

use crate::context::Context;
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
    }
}

pub(crate) fn open_files(context: &mut Context, files: Vec<ChosenFile>) {
    match files.as_slice() {
        [] => {}
        [file] if file.name.to_lowercase().ends_with(".json") => import_backup(context, file),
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
    match opened {
        Err(refusal) => context.dialogs.alert(text::could_not_open(), refusal),
        Ok(pack) if matches!(pack.kind, PackKind::Pack | PackKind::Folder) && pack.levels.len() <= LONGEST_MAP => {
            open_pack(context, pack, Route::Home);
        }
        Ok(pack) => {
            let is_single = pack.levels.len() == 1;
            context.opened = Some(Rc::new(pack));
            if is_single { context.play_opened(0) } else { context.go(Route::Levels) }
        }
    }
}

pub(crate) fn open_pack(context: &mut Context, pack: Pack, way_back: Route) {
    context.campaigns.open(pack, way_back);
    context.go(Route::Map(CampaignId::Opened));
}

pub(crate) fn import_backup(context: &mut Context, file: &ChosenFile) {
    match read_backup(file).and_then(|backup| backup.import(&context.device.storage)) {
        Ok(()) => {
            context.reload();
            context.dialogs.alert(keeping::imported_title(), keeping::imported());
        }
        Err(why) => context.dialogs.alert(keeping::not_imported_title(), keeping::not_imported(why, &file.name)),
    }
}

fn read_backup(file: &ChosenFile) -> Result<Backup, DecodeError> {
    Backup::check_size(file.size)?;
    let bytes = file.bytes.as_deref().ok_or_else(|| DecodeError::Damaged(text::unreadable_file().to_owned()))?;
    Backup::from_json(&String::from_utf8_lossy(bytes))
}
