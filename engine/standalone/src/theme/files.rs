//! Where a theme's files are, and how the names in `theme.toml` find them.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use tilefair_core::Fault;
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use super::{Media, THEME_FILE};

/// A folder, a zip, or the studio's memory.
pub trait ThemeFiles {
    /// Every file's path below the theme's folder, with forward slashes.
    fn names(&self) -> Vec<String>;

    /// One of those. It need give no more than one byte past [`Media::MAX_BYTES`]. An error follows the file's name.
    fn read(&self, name: &str) -> Result<Vec<u8>, String>;
}

impl ThemeFiles for BTreeMap<String, Vec<u8>> {
    fn names(&self) -> Vec<String> {
        self.keys().cloned().collect()
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, String> {
        self.get(name).cloned().ok_or_else(|| "is missing".to_owned())
    }
}

/// A zip of a theme's files, or of the folder that holds them.
pub struct ZippedTheme {
    zip: ZipArchive<Cursor<std::sync::Arc<[u8]>>>,
    /// That of `theme.toml`, with its slash.
    folder: String,
}

impl ZippedTheme {
    pub fn is_zip(bytes: &[u8]) -> bool {
        bytes.starts_with(b"PK\x03\x04")
    }

    pub fn open(bytes: Vec<u8>) -> Result<ZippedTheme, Fault> {
        let zip = ZipArchive::new(Cursor::new(bytes.into()))
            .map_err(|error| Fault::new(None, format!("this zip cannot be read: {error}")))?;
        let folder_of = |name: &str| {
            let name = name.replace('\\', "/");
            let (folder, file) = name.split_at(name.rfind('/').map_or(0, |slash| slash + 1));
            file.eq_ignore_ascii_case(THEME_FILE).then(|| folder.to_owned())
        };
        let folder = zip.file_names().filter_map(folder_of).min_by_key(String::len);
        Ok(ZippedTheme { folder: folder.ok_or_else(|| Fault::new(None, "this zip holds no theme.toml"))?, zip })
    }

    /// Windows' own tools have written backslashes.
    fn within(&self, name: &str) -> Option<String> {
        Some(name.replace('\\', "/").strip_prefix(&self.folder)?.to_owned())
    }
}

impl ThemeFiles for ZippedTheme {
    fn names(&self) -> Vec<String> {
        self.zip.file_names().filter_map(|name| self.within(name)).filter(|name| !name.ends_with('/')).collect()
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, String> {
        let stored = self.zip.file_names().find(|stored| self.within(stored).as_deref() == Some(name));
        let (mut zip, mut bytes) = (self.zip.clone(), Vec::new());
        let file = zip.by_name(stored.unwrap_or(name)).map_err(|error| format!("cannot be unpacked: {error}"))?;
        let read = file.take(Media::MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
        read.map(|_| bytes).map_err(|error| format!("cannot be unpacked: {error}"))
    }
}

/// The one of `names` that a maker means. Their own system may ignore letter case, use backslashes, or store an
/// accent apart from its letter.
pub(super) fn find<'a>(names: &'a [String], written: &str) -> Result<&'a str, String> {
    if written.contains(char::is_control) {
        return Err("has a backslash that TOML reads as a code; write / for \\".to_owned());
    }
    let written = written.trim().replace('\\', "/");
    let parts: Vec<&str> = written.split('/').filter(|part| !["", "."].contains(part)).collect();
    if written.starts_with(['/', '~']) || written.contains(':') || parts.contains(&"..") {
        return Err("is outside the theme's folder; copy it in".to_owned());
    }
    let wanted = parts.join("/");
    let folded = |name: &str| name.to_lowercase().nfc().collect::<String>();
    let exact = names.iter().find(|name| **name == wanted);
    exact.or_else(|| names.iter().find(|name| folded(name) == folded(&wanted))).map(String::as_str).ok_or_else(|| {
        let alike = names.iter().find(|name| stem(name) == stem(&wanted));
        format!("is missing{}", alike.map_or(String::new(), |name| format!("; did you mean {}?", Fault::quote(name))))
    })
}

fn stem(path: &str) -> String {
    path.rsplit('/').next().and_then(|name| name.split('.').next()).unwrap_or_default().to_lowercase()
}
