//! Tools for level makers. This crate is internal: its interface may change in any release.

pub mod check;
pub mod disk;
pub mod export;
pub mod figures;
pub mod generate;
pub mod import;
pub mod level_files;
pub mod rate;
pub mod rating_table;
pub mod report;
pub mod review;
pub mod theme;
pub mod write_back;
