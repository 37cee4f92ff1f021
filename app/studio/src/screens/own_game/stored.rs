//! Keeps a pack's theme beside its draft.

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};
use tilefair_app::Storage;
use tilefair_session::Stored;
use tilefair_standalone::{Slots, Theme};

use crate::own_game::OwnGame;

/// A browser gives a site about 5 MB, and drafts and progress must never be crowded out of it.
const MOST_CHARACTERS: usize = 2_000_000;

#[derive(Serialize, Deserialize)]
struct StoredOwnGame {
    /// The theme's folder, with each file in Base64.
    files: BTreeMap<String, String>,
    site_id: String,
    script: Option<String>,
}

impl Stored for StoredOwnGame {
    const FORMAT: u32 = 1;
}

fn name(draft: u64) -> String {
    format!("theme/{draft}")
}

pub(super) fn load(storage: &Storage, draft: u64, slots: &Slots) -> Option<OwnGame> {
    let StoredOwnGame { files, site_id, script } = storage.load(&name(draft)).ok()??;
    let decoded = |(name, text)| Some((name, BASE64_STANDARD.decode(text).ok()?));
    let files: BTreeMap<String, Vec<u8>> = files.into_iter().filter_map(decoded).collect();
    Some(OwnGame { theme: Theme::read(&files, slots, None).theme, site_id, script })
}

/// Says whether it was small enough. If not, whatever was stored before stays.
pub(super) fn store(storage: &Storage, draft: u64, own: &OwnGame) -> bool {
    let others = storage.names().into_iter().filter(|other| other.starts_with("theme/") && *other != name(draft));
    let room = MOST_CHARACTERS.saturating_sub(others.filter_map(|other| storage.get(&other)).map(|it| it.len()).sum());
    if own.theme.media.values().map(|media| media.bytes.len()).sum::<usize>() > room {
        return false;
    }
    let files = own.theme.to_files().into_iter().map(|(name, bytes)| (name, BASE64_STANDARD.encode(bytes))).collect();
    let text = StoredOwnGame { files, site_id: own.site_id.clone(), script: own.script.clone() }.to_json();
    text.len() <= room && storage.store(&name(draft), &text)
}

pub(crate) fn forget(storage: &Storage, draft: u64) {
    storage.remove(&name(draft));
}
