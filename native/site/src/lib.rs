//! The web app as static files. This crate is internal: its interface may change in any release.
//!
//! It is a crate of its own so that only the binary waits for the WebAssembly build.

#[derive(Clone, Copy, Debug)]
pub struct File {
    /// Relative to the site's root, with forward slashes.
    pub path: &'static str,
    pub bytes: &'static [u8],
}

/// In the order of their paths. Empty in a build made with `TILEFAIR_SKIP_SITE`.
pub static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/site.rs"));

/// Those of them that a first visit waits for, in brotli.
pub static COMPRESSED: &[File] = include!(concat!(env!("OUT_DIR"), "/compressed.rs"));
