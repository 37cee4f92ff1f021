//! A site's files, held in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::files;

/// The files of the site, and the files and folders they were made from.
#[derive(Debug, Default)]
pub struct Bundle {
    /// By their path in the site, with forward slashes.
    pub files: BTreeMap<String, Vec<u8>>,
    pub inputs: Vec<PathBuf>,
}

impl Bundle {
    pub fn write_to(&self, folder: &Path) -> Result<()> {
        for (name, bytes) in &self.files {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }

    pub(crate) fn extend(&mut self, other: Bundle) {
        self.files.extend(other.files);
        self.inputs.extend(other.inputs);
    }

    pub(crate) fn copy(&mut self, name: String, source: &Path) -> Result<()> {
        ensure!(!self.files.contains_key(&name), "{} would replace another file at {name}", source.display());
        self.files.insert(name, files::read(source)?);
        self.inputs.push(source.to_owned());
        Ok(())
    }

    pub(crate) fn text(&self, name: &str) -> Result<&str> {
        Ok(str::from_utf8(self.files.get(name).with_context(|| format!("there is no {name}"))?)?)
    }

    /// Lists the files of a folder, which need not exist, and notes it as an input.
    pub(crate) fn sources_in(&mut self, folder: &Path) -> Result<Vec<PathBuf>> {
        self.inputs.extend(folder.is_dir().then(|| folder.to_owned()));
        Ok(files::entries_of(folder)?.into_iter().filter(|path| path.is_file()).collect())
    }
}
