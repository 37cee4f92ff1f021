//! What makes a pack a game of its maker's own.

use tilefair_standalone::{SiteId, Theme};

use crate::publishing_text as text;

/// What `export --standalone` takes besides the pack.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnGame {
    pub theme: Theme,
    /// As it was typed. If it is empty, the id comes from the pack.
    pub site_id: String,
    pub script: Option<String>,
}

impl OwnGame {
    /// `Ok(None)` if none was typed.
    pub fn site_id(&self) -> Result<Option<SiteId>, &'static str> {
        let typed = Some(self.site_id.trim()).filter(|typed| !typed.is_empty());
        typed.map(str::parse).transpose().map_err(|_| text::bad_site_id())
    }
}
