//! Builds the web app from a checkout. This crate is internal: its interface may change in any release.

mod assets;
mod campaigns;
mod compact;
mod offline;
mod wasm;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// The files of the site, and the files they were made from.
#[derive(Debug, Default)]
pub struct Bundle {
    /// By their path in the site, with forward slashes.
    pub files: BTreeMap<String, Vec<u8>>,
    pub inputs: Vec<PathBuf>,
}

impl Bundle {
    /// Builds the checkout at `root` with one of its cargo profiles. `target` must be no other running build's folder.
    pub fn build(root: &Path, target: &Path, profile: &str) -> Result<Bundle> {
        let mut bundle = Bundle::default();
        wasm::add(&mut bundle, root, target, profile)?;
        assets::add(&mut bundle, root)?;
        campaigns::add(&mut bundle, root)?;
        offline::add(&mut bundle)?;
        Ok(bundle)
    }

    pub fn write_to(&self, folder: &Path) -> Result<()> {
        for (name, bytes) in &self.files {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }
}
