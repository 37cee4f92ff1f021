//! What a player's actions do. This crate is internal: its interface may change in any release.
//!
//! It knows no browser, and no game by name. A shell makes a [`State`], hands every [`Message`] to [`update`], carries
//! out the [`Effect`]s that come back, and shows the state.

mod actions;
mod banners;
mod best;
mod board;
mod booster_ledger;
mod campaign;
mod campaigns;
mod ceremony;
mod context;
mod device;
pub mod dialog;
mod effect;
mod files;
mod held_input;
mod hosts;
mod language;
mod last_played;
mod link_cache;
mod load_error;
mod message;
pub mod missions;
mod navigation;
mod needed_parts;
pub mod online;
mod opening;
mod overlays;
mod parts;
mod portal;
pub mod posting;
mod progress;
mod records;
pub mod rewards;
mod route;
mod saves;
pub mod screens;
mod settings;
mod sharing;
mod standalone;
mod state;
mod storage;
pub mod streak;
mod tab_memory;
pub mod text;
mod update;
pub mod words;

pub use banners::Banners;
pub use board::Board;
pub use campaign::{Campaign, CampaignLevel, CampaignSummary};
pub use campaigns::Campaigns;
pub use ceremony::Ceremony;
pub use context::Context;
pub use device::{DateFormat, Device, Now, PortalRequest};
pub use effect::{BoardEffect, CipherTask, Effect, HttpRequest, HttpResponse, Ticket, Timer};
pub use files::{ChosenFile, file_contents};
pub use hosts::{Host, Pose};
pub use load_error::LoadError;
pub use message::{
    BoardMessage, CircleMessage, HelpKind, LeaderboardMessage, LinkMessage, Message, PlayMessage, PostingMessage,
    Recording, ReviewChoice, ReviewMessage, SyncMessage, WatchMessage,
};
pub use overlays::overlays;
pub use parts::Parts;
pub use portal::{PortalEvent, PortalReporter};
pub use progress::{LevelProgress, Progress};
pub use records::{Badge, FinishedGame, Records, Statistics};
pub use route::{CampaignId, Route, Slot};
pub use saves::{Backup, ConflictSave, SaveSlot, SavedGame};
pub use settings::{SettingChange, Settings};
pub use state::{Startup, State};
pub use storage::{MemoryStore, Merged, Storage, StorageError, Store};
pub use update::{start, update};
