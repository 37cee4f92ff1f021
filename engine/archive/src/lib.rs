//! A site's files: sealed, and as a zip. This crate is internal: its interface may change in any release.

mod seal;
#[cfg(feature = "zip")]
mod zipping;

use std::collections::BTreeMap;

pub use self::seal::{FILE_LIST, HOST_MAY_CHANGE, SERVICE_WORKER, seal, set_constant, text_of};
#[cfg(feature = "zip")]
pub use self::zipping::{is_sealed, zipped};

/// By their paths in the site, with forward slashes.
pub type SiteFiles = BTreeMap<String, Vec<u8>>;

pub const MENU_STYLES: &str = "menus.css";
/// Begins a comment that names each source of [`MENU_STYLES`], so that an export can leave some out.
pub const SHEET_HEADING: &str = "/* sheet ";
