//! Code that a browser downloads only when it is needed. This crate is internal: its interface may change in any release.
//!
//! A function marked [`lazy`] belongs to a *part*, which the site's build moves to a file of its own. Calling it before
//! the shell has loaded that part stops the program, so the app asks for parts first. Native tests check that it does,
//! by [`with_only`].
//!
//! A function marked `#[lazy(PART, extra)]` comes in that part's file too, but a maker's standalone site leaves it out.

use std::cell::RefCell;

pub use tilefair_lazy_macros::lazy;

/// Follows a part's name in that of its extras.
pub const EXTRA: &str = "_extra";
/// The custom section in which a part's file lists what only its extras need. It holds the number of data segments that
/// come before theirs, in four bytes, low first, and then a bit for each function, low first, which is set for theirs.
pub const EXTRAS_SECTION: &str = "extras";

thread_local! {
    /// `None` if every part is there.
    static LOADED: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

/// Does some work as a browser would that has loaded only the parts with these names.
pub fn with_only<T>(parts: Vec<String>, work: impl FnOnce() -> T) -> T {
    let before = LOADED.replace(Some(parts));
    let result = work();
    LOADED.set(before);
    result
}

/// What a lazy function calls first in a build that is not split.
#[doc(hidden)]
#[track_caller]
pub fn enter(part: &str) {
    let is_loaded = LOADED.with_borrow(|loaded| loaded.as_ref().is_none_or(|all| all.iter().any(|name| name == part)));
    assert!(is_loaded, "the part `{part}` is used before it has been loaded");
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate as tilefair_lazy;

    #[lazy(chess, bots)]
    fn add(total: &mut u32, more: std::ops::Range<u32>) -> u32 {
        *total += more.sum::<u32>();
        *total
    }

    #[test]
    fn a_lazy_function_runs_where_its_part_is_loaded() {
        assert_eq!(add(&mut 1, 1..3), 4);
        assert_eq!(with_only(vec!["chess_bots".to_owned()], || add(&mut 1, 1..4)), 7);
    }

    #[test]
    #[should_panic = "`chess_bots` is used before"]
    fn and_nowhere_else() {
        with_only(vec!["chess".to_owned()], || add(&mut 1, 1..3));
    }
}
