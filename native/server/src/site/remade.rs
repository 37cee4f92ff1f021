//! A site that is made again for each visit to its page, so that a maker's edit shows at the next reload.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use tilefair_levels::publish::SERVICE_WORKER;

/// It replaces any service worker that this address had before, and handles no request.
const NO_CACHING: &str = "self.addEventListener(\"install\", () => self.skipWaiting());";

/// Gives the site's files by their paths, or words that say why there are none.
pub type MakeSite = Arc<dyn Fn() -> Result<BTreeMap<String, Vec<u8>>, String> + Send + Sync>;

pub(crate) struct RemadeSite {
    make: MakeSite,
    latest: Mutex<Option<BTreeMap<String, Vec<u8>>>>,
}

impl RemadeSite {
    pub(super) fn new(make: MakeSite) -> RemadeSite {
        RemadeSite { make, latest: Mutex::default() }
    }

    /// It may take a while.
    pub(super) fn read(&self, path: &str) -> Result<Option<Vec<u8>>, String> {
        if path == SERVICE_WORKER {
            return Ok(Some(NO_CACHING.into()));
        }
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        if path == "index.html" || latest.is_none() {
            *latest = Some((self.make)()?);
        }
        Ok(latest.as_ref().and_then(|files| files.get(path).cloned()))
    }
}
