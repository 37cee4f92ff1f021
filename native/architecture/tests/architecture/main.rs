//! Reads the workspace's source code, and enforces the rules of its architecture that the compiler does not.

mod game_names;
mod import_cycles;
mod sources;
mod unused_text;
