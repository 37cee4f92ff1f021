//! Tools for level makers. This crate is internal: its interface may change in any release.

pub mod bench;
pub mod check;
pub mod export;
pub mod figures;
pub mod files;
pub mod import;
pub mod plain;
pub mod rate;
pub mod report;
