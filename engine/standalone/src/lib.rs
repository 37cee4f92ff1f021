//! A maker's own game. This crate is internal: its interface may change in any release.
//!
//! [`Standalone::site`] turns our site, a pack and a [`Theme`] into the maker's site. A theme is applied by rewriting
//! sheets, styles and words, so a player downloads no code for it. The command line and the studio both come here.

mod export;
mod shown_text;
mod slots;
mod starter;
mod theme;

pub use export::{SiteId, Standalone, is_carried, set_site_id, sprite_picture, themed_sheet};
pub use slots::{BACKDROP, COLOURS, GameSlots, Slot, SlotGroup, Slots};
pub use starter::starter_folder;
pub use theme::{Media, MediaKind, Remark, THEME_FILE, Theme, ThemeFiles, ThemeReading, ZippedTheme, reworded};
