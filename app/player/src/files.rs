//! Files that the player has picked, dropped or pasted.

use tilefair_core::Fault;
use tilefair_lazy::lazy;
use tilefair_levels::{FileFault, Pack};
use tilefair_module::Games;

use crate::saves::Backup;
use crate::text::app as text;

#[derive(Clone, Debug)]
pub struct ChosenFile {
    pub name: String,
    pub size: u64,
    /// `None` if it could not be read, or lies past [`ChosenFile::READ_LIMIT`].
    pub bytes: Option<Vec<u8>>,
}

impl ChosenFile {
    /// Files that come to more than this are refused by their sizes alone, so a shell need not read them.
    pub const READ_LIMIT: u64 = Backup::MAX_BYTES as u64;
}

/// Each file's name and bytes, within the limit for a pack.
pub fn file_contents(files: Vec<ChosenFile>) -> Result<Vec<(String, Vec<u8>)>, FileFault> {
    let mut total = 0_u64;
    let contents = |ChosenFile { name, size, bytes }| {
        total = total.saturating_add(size);
        let bytes =
            Pack::check_size(total).and_then(|()| bytes.ok_or_else(|| Fault::new(None, text::unreadable_file())));
        bytes.map(|bytes| (name.clone(), bytes)).map_err(|fault| FileFault::new(name, fault))
    };
    files.into_iter().map(contents).collect()
}

/// A pack or a level that the app, or the site's maker, has stored as text.
#[lazy(files)]
pub(crate) fn read_pack(text: &str, games: Games) -> Result<Pack, Fault> {
    tilefair_levels::open(text.as_bytes(), &games)
}
