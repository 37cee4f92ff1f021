//! The parts of the app that circles, comparisons and sync work with.

use tilefair_module::Games;

use crate::device::Device;
use crate::dialog::Dialogs;
use crate::posting::Posting;
use crate::records::Records;
use crate::route::Route;
use crate::tab_memory::TabMemory;

pub(crate) struct Surroundings<'a> {
    pub games: Games,
    pub device: &'a mut Device,
    pub dialogs: &'a mut Dialogs,
    pub records: &'a mut Records,
    pub posting: &'a mut Posting,
    pub memory: &'a TabMemory,
    /// Where the player is to go next.
    pub destination: Option<Destination>,
}

pub(crate) enum Destination {
    Visit(Route),
    /// In place of the present step of the history, which may hold a secret.
    Replace(Route),
    Play(Route),
}
