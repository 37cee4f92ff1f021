//! What the studio asks its shell to do.

use tilefair_levels::{Level, Pack};
use tilefair_session::MoveLog;
use tilefair_sound::Sound;

use crate::own_game::OwnGame;
use crate::page::StudioPage;
use crate::study::StudyRequest;

#[derive(Clone, Debug)]
pub enum StudioEffect {
    Go(StudioPage),
    /// Goes there, leaving no trace of this page in the history.
    Redirect(StudioPage),
    Alert {
        title: &'static str,
        words: String,
    },
    CloseDialogs,
    /// Has a screen reader say something.
    Announce(String),
    PlaySound(Sound),
    /// Asks the browser never to evict what is stored.
    KeepStorage,
    SaveFile {
        name: String,
        text: String,
    },
    ShareLevel(Box<Level>),
    WatchLine {
        level: Box<Level>,
        log: MoveLog,
        note: &'static str,
    },
    PlayPack {
        pack: Pack,
        way_back: StudioPage,
    },
    /// Saves this site with the pack in it, and answers with [`crate::PackMessage::SiteDownloaded`].
    DownloadSite {
        pack: Pack,
        name: String,
        /// If it is to be a game of its own.
        own: Option<Box<OwnGame>>,
    },
    SaveZip {
        name: String,
        bytes: Vec<u8>,
    },
    /// Starts a worker, in place of any other.
    StartWorker,
    SendToWorker(StudyRequest),
    /// Answers with [`crate::WorkerEvent::TimerEnded`].
    StartWorkerTimer {
        millis: u32,
        timer: u64,
    },
}
