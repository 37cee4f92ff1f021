//! The last good build of each part of the site, and the errors since.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::Result;
use axum::body::Bytes;
use tilefair_bundle::Bundle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Part {
    /// Pages, scripts, art, styles, text and campaigns.
    Content,
    Wasm,
}

impl fmt::Display for Part {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Part::Content => "content",
            Part::Wasm => "WebAssembly",
        })
    }
}

#[derive(Default)]
pub(crate) struct State {
    files: BTreeMap<Part, BTreeMap<String, Bytes>>,
    errors: BTreeMap<Part, String>,
    /// Counts the builds that changed a file. A page reloads when this differs from its own.
    pub version: u64,
    /// Counts all builds.
    pub builds: u64,
}

impl State {
    pub fn update(&mut self, part: Part, built: Result<Bundle>) {
        self.builds += 1;
        match built {
            Ok(bundle) => {
                let files = bundle.files.into_iter().map(|(name, bytes)| (name, bytes.into())).collect();
                self.version += u64::from(self.files.get(&part) != Some(&files));
                self.files.insert(part, files);
                self.errors.remove(&part);
            }
            Err(error) => {
                self.errors.insert(part, format!("{error:#}"));
            }
        }
    }

    pub fn file(&self, name: &str) -> Option<Bytes> {
        self.files.values().find_map(|files| files.get(name)).cloned()
    }

    pub fn is_complete(&self) -> bool {
        [Part::Content, Part::Wasm].iter().all(|part| self.files.contains_key(part))
    }

    pub fn errors(&self) -> Vec<&str> {
        self.errors.values().map(String::as_str).collect()
    }
}

#[cfg(test)]
mod tests {
    use anyhow::anyhow;

    use super::*;

    fn built(text: &str) -> Result<Bundle> {
        Ok(Bundle { files: [("app.css".to_owned(), text.into())].into(), inputs: Vec::new() })
    }

    #[test]
    fn a_failed_build_keeps_the_last_good_files_until_one_succeeds() {
        let mut state = State::default();
        state.update(Part::Content, built("old"));
        state.update(Part::Content, Err(anyhow!("a typo")));
        assert_eq!((state.file("app.css").unwrap(), state.errors(), state.version), ("old".into(), vec!["a typo"], 1));
        state.update(Part::Content, built("new"));
        assert_eq!((state.file("app.css").unwrap(), state.errors(), state.version), ("new".into(), vec![], 2));
    }

    #[test]
    fn a_build_that_changes_nothing_reloads_no_page() {
        let mut state = State::default();
        state.update(Part::Content, built("same"));
        state.update(Part::Content, built("same"));
        assert_eq!((state.version, state.builds), (1, 2));
    }
}
