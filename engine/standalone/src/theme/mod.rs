//! A theme: what `theme.toml` says, with the files that it names.

mod colours;
mod files;
mod media;
mod read;
mod words;
mod write;

use std::collections::BTreeMap;

use tilefair_levels::FileFault;

pub use self::files::{ThemeFiles, ZippedTheme};
pub use self::media::{Media, MediaKind};
pub(crate) use self::words::MANY;
pub use self::words::reworded;

pub const THEME_FILE: &str = "theme.toml";

/// What it leaves out stays ours.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Theme {
    pub title: Option<String>,
    pub description: Option<String>,
    /// Where the site will be, ending in a slash. A share picture needs it, as its address must be whole.
    pub address: Option<String>,
    /// By their keys in [`COLOURS`](crate::COLOURS), as `#rrggbb`.
    pub colours: BTreeMap<String, String>,
    /// By the path of their slot.
    pub media: BTreeMap<String, Media>,
    /// Our words in lower case, each with the maker's.
    pub words: BTreeMap<String, String>,
    /// Whole sentences, by `FILE.KEY` in the catalogue.
    pub text: BTreeMap<String, String>,
}

/// Something to tell a theme's maker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// A theme with a fault is not used. Anything else is a warning.
    pub is_fault: bool,
    pub fault: FileFault,
}

/// As much of a theme as could be read, and all that is wrong with it.
#[derive(Clone, Debug, Default)]
pub struct ThemeReading {
    pub theme: Theme,
    pub remarks: Vec<Remark>,
}

impl Theme {
    pub fn media_in(&self, slot: &str) -> Option<&Media> {
        self.media.get(slot)
    }
}

impl ThemeReading {
    pub fn first_fault(&self) -> Option<&FileFault> {
        self.remarks.iter().find(|remark| remark.is_fault).map(|remark| &remark.fault)
    }
}
