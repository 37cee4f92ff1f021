//! Finds the folders of a checkout that the site is made from.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::files;

const REGISTRY: &str = "games/registry/src/lib.rs";

pub(crate) struct Checkout {
    pub root: PathBuf,
    /// The folders of the games that the registry lists, in its order.
    pub games: Vec<PathBuf>,
}

impl Checkout {
    pub fn read(root: &Path) -> Result<Checkout> {
        let source = files::read_text(&root.join(REGISTRY))?;
        let list = source.split_once("\nregister! {").and_then(|(_, rest)| rest.split_once('}'));
        let crates = list.with_context(|| format!("{REGISTRY} lists no games"))?.0.split(',');
        let names = crates.filter_map(|name| name.trim().strip_prefix("tilefair_"));
        let games = names.map(|name| root.join("games").join(name)).collect();
        Ok(Checkout { root: root.to_owned(), games })
    }

    pub fn registry(&self) -> PathBuf {
        self.root.join(REGISTRY)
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
