//! Every word of the interface. This crate is internal: its interface may change in any release.
//!
//! Each file of `assets/text/en/` becomes a module, so a missing entry or a forgotten `{placeholder}` does not compile:
//!
//! - plain text becomes a constant, which the module's `get` also finds by its key;
//! - text with placeholders becomes a function of them, in alphabetical order;
//! - a table of `one` and `other` is chosen between by the placeholder `count`;
//! - a list becomes a slice.
//!
//! ```
//! assert_eq!(tilefair_text::play::PAUSE, "Pause");
//! assert_eq!(tilefair_text::play::stars_earned(1), "1 star of 3");
//! assert_eq!(tilefair_text::play::stars_earned(2), "2 stars of 3");
//! ```

include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));
