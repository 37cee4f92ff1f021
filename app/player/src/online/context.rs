//! The parts of the app that circles, comparisons and sync work with.

use std::collections::BTreeMap;

use tilefair_module::Games;

use crate::device::Device;
use crate::dialog::Dialogs;
use crate::posting::Posting;
use crate::records::Records;
use crate::route::Route;
use crate::tab_memory::TabMemory;

/// The sets of pieces and the backdrops that the player has chosen, by their names among the settings. A default is empty.
pub(crate) type Looks = BTreeMap<String, String>;

pub(crate) struct OnlineContext<'a> {
    pub games: Games,
    pub device: &'a mut Device,
    pub dialogs: &'a mut Dialogs,
    pub records: &'a mut Records,
    pub posting: &'a mut Posting,
    pub memory: &'a TabMemory,
    pub looks: Looks,
    /// Whether a sync has been merged into storage, and into `looks`.
    pub has_merged: bool,
    /// Where the player is to go next.
    pub destination: Option<Destination>,
}

pub(crate) enum Destination {
    Visit(Route),
    /// In place of the present step of the history, which may hold a secret.
    Replace(Route),
    Play(Route),
}
