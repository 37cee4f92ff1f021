//! Whole flows of the player's app, driven through a fake shell, and the stored data under them.

mod backups;
mod campaigns;
mod credit;
mod dailies;
mod fake_server;
mod fake_shell;
mod help;
mod home;
mod links;
mod loading;
mod maps;
mod merging;
mod missions;
mod navigation;
mod opening;
mod posting;
mod random_play;
mod releases;
mod reordering;
mod samples;
mod save_slots;
mod saving;
mod standalone;
mod truthfulness;
mod tutorials;
mod unsent;
