//! What every screen is handed while it takes a message.

use tilefair_app::Storage;

use crate::drafts::{Draft, DraftContent, DraftSlot};
use crate::effect::StudioEffect;
use crate::level::EditableGames;
use crate::study::StudyRequest;
use crate::worker_queue::WorkerQueue;

/// The world as it is when a message comes.
#[derive(Clone, Copy)]
pub struct Environment<'a> {
    pub storage: &'a Storage,
    /// In milliseconds since 1970.
    pub now: u64,
}

pub(crate) struct ScreenContext<'a> {
    pub storage: &'a Storage,
    pub now: u64,
    pub games: EditableGames,
    pub worker: &'a mut WorkerQueue,
    pub effects: Vec<StudioEffect>,
}

impl ScreenContext<'_> {
    pub fn emit(&mut self, effect: StudioEffect) {
        self.effects.push(effect);
    }

    pub fn alert(&mut self, title: &'static str, words: String) {
        self.emit(StudioEffect::Alert { title, words });
    }

    pub fn ask_worker(&mut self, request: StudyRequest) {
        self.worker.ask(request, &mut self.effects);
    }

    pub fn cancel_worker(&mut self) {
        self.worker.cancel(&mut self.effects);
    }

    /// Stores a new draft, and gives its number.
    pub fn add_draft(&mut self, content: DraftContent) -> u64 {
        self.emit(StudioEffect::KeepStorage);
        DraftSlot::add(self.storage, &Draft { changed: self.now, content })
    }
}
