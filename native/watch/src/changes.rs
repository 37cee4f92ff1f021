//! Watches the checkout, and tells which part of the site a changed file belongs to.

use std::path::Path;

use anyhow::{Context, Result};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::state::Part;

const SOURCE_FOLDERS: [&str; 4] = ["app", "engine", "games", "web"];
const CONTENT_FOLDERS: [&str; 5] = ["art", "campaign", "static", "styles", "text"];

/// Watches until the result is dropped.
pub(crate) fn watch(root: &Path, rebuild: impl Fn(Part) + Send + 'static) -> Result<RecommendedWatcher> {
    // Some systems report changes by their real paths.
    let root = root.canonicalize()?;
    let prefix = root.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| match event {
        // The build itself reads these files.
        Ok(event) if event.kind.is_access() => {}
        Ok(event) => {
            let paths = event.paths.iter().filter_map(|path| path.strip_prefix(&prefix).ok());
            paths.flat_map(parts_affected_by).copied().for_each(&rebuild);
        }
        Err(error) => eprintln!("warning: a change may have been missed: {error}"),
    })?;
    watcher.watch(&root, RecursiveMode::NonRecursive)?;
    for folder in SOURCE_FOLDERS {
        watcher
            .watch(&root.join(folder), RecursiveMode::Recursive)
            .with_context(|| format!("cannot watch {folder}"))?;
    }
    Ok(watcher)
}

/// `path` is relative to the checkout.
fn parts_affected_by(path: &Path) -> &'static [Part] {
    let is_in = |folder: &str| path.iter().any(|part| part == folder);
    if path.starts_with("games/registry/src") {
        // It also decides whose content is shipped.
        &[Part::Wasm, Part::Content]
    } else if is_in("src") || path.ends_with("Cargo.toml") || path.starts_with("web/art/studio") {
        // The studio's icons are compiled in.
        &[Part::Wasm]
    } else if CONTENT_FOLDERS.into_iter().any(is_in) {
        &[Part::Content]
    } else {
        &[]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_change_of_code_runs_the_compiler() {
        let parts = |path| parts_affected_by(Path::new(path));
        for path in
            ["web/styles/base.css", "games/a/art/sprites.svg", "games/a/text/en/a.toml", "games/a/campaign/1.toml"]
        {
            assert_eq!(parts(path), [Part::Content], "{path}");
        }
        for path in ["web/src/screens/home.rs", "engine/text/src/lib.rs", "games/a/src/daily/fallback.toml"] {
            assert_eq!(parts(path), [Part::Wasm], "{path}");
        }
        assert_eq!(parts("games/registry/src/lib.rs"), [Part::Wasm, Part::Content]);
        assert_eq!(parts("games/a/tests/rules.rs"), []);
    }
}
