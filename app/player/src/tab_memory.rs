//! What a tab has been given to show, kept in the tab's own store so that it outlives a reload.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tilefair_levels::{Level, Pack};
use tilefair_module::Games;
use tilefair_session::MoveLog;

use crate::files::read_pack;
use crate::message::Recording;
use crate::storage::Store;

const CAMPAIGN: &str = "opened";
const LEVELS: &str = "levels";
const RECORDING: &str = "recording";
const RACE: &str = "race";
const REVIEW: &str = "review";

#[derive(Clone)]
pub(crate) struct TabMemory(Rc<dyn Store>);

#[derive(Serialize, Deserialize)]
struct StoredRecording {
    title: String,
    note: String,
    level: String,
    log: MoveLog,
    from: usize,
}

impl TabMemory {
    pub fn new(store: Box<dyn Store>) -> TabMemory {
        TabMemory(store.into())
    }

    /// The text of the pack that was opened as a campaign.
    pub fn campaign(&self) -> Option<String> {
        self.0.get(CAMPAIGN)
    }

    pub fn keep_campaign(&self, pack: &Pack) {
        self.keep(CAMPAIGN, &pack.to_text());
    }

    pub fn has_levels(&self) -> bool {
        self.0.get(LEVELS).is_some()
    }

    /// Those of an opened file that is no campaign.
    pub fn levels(&self, games: Games) -> Option<Pack> {
        read_pack(&self.0.get(LEVELS)?, games).ok()
    }

    pub fn keep_levels(&self, pack: &Pack) {
        self.keep(LEVELS, &pack.to_text());
    }

    pub fn recording(&self, games: Games) -> Option<Recording> {
        let StoredRecording { title, note, level, log, from } = serde_json::from_str(&self.0.get(RECORDING)?).ok()?;
        Some(Recording { title, note, level: Level::parse(&level, &games).ok()?, log, from })
    }

    pub fn keep_recording(&self, Recording { title, note, level, log, from }: Recording) {
        let stored = StoredRecording { title, note, level: level.to_text(), log, from };
        self.keep(RECORDING, &serde_json::to_string(&stored).unwrap_or_default());
    }

    /// The ghost that the player is racing, as JSON.
    pub fn race(&self) -> Option<String> {
        self.0.get(RACE)
    }

    pub fn keep_race(&self, race: Option<&str>) {
        race.map_or_else(|| self.0.remove(RACE), |race| self.keep(RACE, race));
    }

    /// The game that was last reviewed, as the review wrote it.
    pub fn review(&self) -> Option<String> {
        self.0.get(REVIEW)
    }

    pub fn keep_review(&self, text: &str) {
        self.keep(REVIEW, text);
    }

    fn keep(&self, name: &str, text: &str) {
        // Where it does not fit, a reload must not bring back the one before it.
        self.0.remove(name);
        self.0.set(name, text);
    }
}
