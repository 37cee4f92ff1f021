//! A theme as the files of a folder, for one that was made in the studio.

use std::collections::BTreeMap;

use tilefair_archive::SiteFiles;
use tilefair_core::Keys;
use tilefair_levels::write_keys;

use super::{THEME_FILE, Theme};

impl Theme {
    /// [`Theme::read`] gives the same theme again, but for the names of its files, which are those of their slots.
    pub fn to_files(&self) -> SiteFiles {
        let (mut files, mut heading) = (SiteFiles::new(), Keys::new().with("format", 1_u8));
        for (key, text) in [("title", &self.title), ("description", &self.description), ("address", &self.address)] {
            heading.put_some(key, text.as_deref());
        }
        let mut tables = BTreeMap::<&str, Keys>::new();
        for (table, entries) in [("colours", &self.colours), ("words", &self.words), ("text", &self.text)] {
            entries.iter().for_each(|(key, text)| tables.entry(table).or_default().put(key, text.as_str()));
        }
        for (slot, media) in &self.media {
            let (table, key) = slot.rsplit_once('.').unwrap_or_default();
            let name = format!("{}/{key}.{}", table.replace('.', "/"), media.extension());
            tables.entry(table).or_default().put(key, name.as_str());
            files.insert(name, media.bytes.to_vec());
        }
        let tables: String = tables.iter().map(|(table, keys)| format!("\n[{table}]\n{}", write_keys(keys))).collect();
        files.insert(THEME_FILE.to_owned(), (write_keys(&heading) + &tables).into_bytes());
        files
    }
}
