//! Finds the folders of a checkout that the site is made from.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use toml::Table;

use crate::files;

const REGISTRY_MANIFEST: &str = "games/registry/Cargo.toml";

pub(crate) struct Checkout {
    pub root: PathBuf,
    /// The folders `games/NAME` whose crate `tilefair-NAME` is among the registry's `[dependencies]`.
    pub games: Vec<PathBuf>,
}

impl Checkout {
    pub fn read(root: &Path) -> Result<Checkout> {
        let manifest: Table = files::read_text(&root.join(REGISTRY_MANIFEST))?.parse().context(REGISTRY_MANIFEST)?;
        let listed = manifest.get("dependencies").with_context(|| format!("{REGISTRY_MANIFEST} lists no games"))?;
        let mut games = files::entries_of(&root.join("games"))?;
        games.retain(|game| listed.get(format!("tilefair-{}", files::name_of(game))).is_some());
        Ok(Checkout { root: root.to_owned(), games })
    }

    pub fn registry_manifest(&self) -> PathBuf {
        self.root.join(REGISTRY_MANIFEST)
    }

    pub fn web(&self) -> PathBuf {
        self.root.join("web")
    }

    /// `web` comes first, so that a game's styles can override its own.
    pub fn web_and_games(&self) -> Vec<PathBuf> {
        [vec![self.web()], self.games.clone()].concat()
    }

    /// The folders of the crates that may be linked into the WebAssembly.
    pub fn shipped_crates(&self) -> Result<Vec<PathBuf>> {
        let crates_in = |folder| files::entries_of(&self.root.join(folder));
        Ok([crates_in("engine")?, crates_in("app")?, self.web_and_games()].concat())
    }
}
