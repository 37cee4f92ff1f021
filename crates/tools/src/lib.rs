//! Tools for level makers. This crate is internal: its interface may change in any release.

pub mod bench;
pub mod plain;
