//! Where a draft, or a pack's new level, comes from.

use tilefair_app::text::{app as app_text, sharing};
use tilefair_app::{ChosenFile, file_contents};
use tilefair_core::{Fault, GameId, Seed};
use tilefair_levels::{FileFault, Level, Pack, open};
use tilefair_session::Link;

use super::content::DraftContent;
use super::pack::PackDraft;
use crate::level::{EditableGames, LevelDocument, LevelEditor};

#[derive(Clone, Debug)]
pub enum LevelSource {
    NewLevel(GameId, Seed),
    NewPack,
    /// A copy of a draft's or a campaign's level.
    LevelText(String),
    Files(Vec<ChosenFile>),
    /// The text of a file of any kind, or a link.
    Pasted(String),
}

impl LevelSource {
    /// `None` if nothing was chosen.
    pub fn open(self, games: EditableGames) -> Result<Option<DraftContent>, FileFault> {
        Ok(match self {
            LevelSource::NewLevel(game, seed) => (games.editors.get(game))
                .map(|spec| DraftContent::Level(LevelEditor::starter(spec, &seed, games).text().to_owned())),
            LevelSource::NewPack => Some(DraftContent::Pack(PackDraft::default())),
            LevelSource::LevelText(text) => Some(DraftContent::Level(text)),
            LevelSource::Files(files) if files.is_empty() => None,
            LevelSource::Files(files) => match file_contents(files)?.as_slice() {
                [(name, bytes)] => Some(open_one(name, bytes, games)?),
                files => Some(DraftContent::of(&Pack::from_files(files.to_vec(), &games.games)?)),
            },
            LevelSource::Pasted(text) if text.trim().is_empty() => None,
            LevelSource::Pasted(text) => Some(open_one(app_text::pasted_text(), text.as_bytes(), games)?),
        })
    }
}

/// One level keeps its comments, and opens even with a fault, to be mended.
fn open_one(name: &str, bytes: &[u8], games: EditableGames) -> Result<DraftContent, FileFault> {
    let refuse = |fault| FileFault::new(name, fault);
    let text = str::from_utf8(bytes).unwrap_or_default().trim_start_matches('\u{feff}');
    if text.len() <= Level::MAX_BYTES {
        let document = LevelDocument::new(text.replace("\r\n", "\n"), games);
        if document.game().is_some() {
            return Ok(DraftContent::Level(document.text().to_owned()));
        }
    }
    if Link::is_in(text) {
        let link = Link::read(text).map_err(|why| refuse(Fault::new(None, sharing::refused(why))))?;
        return Ok(DraftContent::Level(link.replay.level));
    }
    open(bytes, &games.games).map(|pack| DraftContent::of(&pack)).map_err(refuse)
}
