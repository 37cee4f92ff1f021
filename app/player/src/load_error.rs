//! Why a part did not arrive.

use crate::text::loading as text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadError {
    Network,
    /// The site now has another version, whose parts do not fit this page.
    Outdated,
}

impl LoadError {
    pub fn title(self) -> &'static str {
        if self == LoadError::Outdated { text::outdated_title() } else { text::failed_title() }
    }

    pub fn words(self) -> &'static str {
        if self == LoadError::Outdated { text::outdated() } else { text::failed() }
    }

    /// The label of the button that gets past it.
    pub fn remedy(self) -> &'static str {
        if self == LoadError::Outdated { text::reload() } else { text::retry() }
    }
}
