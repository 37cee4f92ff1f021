//! Tests that need several real games, in one binary because each binary takes time to link.

mod contests;
mod format_1;
mod fuzz;
mod limits;
mod links;
mod other_programs_files;
mod packs;
mod rating;
mod release;
mod reviews;
mod saved_files;
mod sessions;
mod solving;
mod storing;
mod support;
mod translations;
mod tuning;
