//! Where a draft, or a pack's new level, comes from.

use tilefair_app::text::app as app_text;
use tilefair_app::words::refused_link;
use tilefair_app::{ChosenFile, file_contents};
use tilefair_core::{Fault, GameId, Seed};
use tilefair_levels::{FileFault, Level, Pack, decode, open};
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

/// What a source holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenedSource {
    pub content: DraftContent,
    /// What an import did or assumed that the maker should be told.
    pub notes: Vec<String>,
}

impl OpenedSource {
    fn new(content: DraftContent) -> OpenedSource {
        OpenedSource { content, notes: Vec::new() }
    }

    fn of_level(text: impl Into<String>) -> OpenedSource {
        OpenedSource::new(DraftContent::Level(text.into()))
    }

    fn of_pack(pack: Pack) -> OpenedSource {
        OpenedSource { content: DraftContent::of(&pack), notes: pack.notes }
    }
}

impl LevelSource {
    /// `None` if nothing was chosen.
    pub fn open(self, games: EditableGames) -> Result<Option<OpenedSource>, FileFault> {
        Ok(match self {
            LevelSource::NewLevel(game, seed) => {
                let starter = games.editors.get(game).map(|spec| LevelEditor::starter(spec, &seed, games));
                starter.map(|starter| OpenedSource::of_level(starter.text()))
            }
            LevelSource::NewPack => Some(OpenedSource::new(DraftContent::Pack(PackDraft::default()))),
            LevelSource::LevelText(text) => Some(OpenedSource::of_level(text)),
            LevelSource::Files(files) if files.is_empty() => None,
            LevelSource::Files(files) => Some(match <[_; 1]>::try_from(file_contents(files)?) {
                Ok([(name, bytes)]) => open_one(&name, &bytes, games)?,
                Err(files) => OpenedSource::of_pack(Pack::from_files(files, &games.games)?),
            }),
            LevelSource::Pasted(text) if text.trim().is_empty() => None,
            LevelSource::Pasted(text) => Some(open_one(app_text::pasted_text(), text.as_bytes(), games)?),
        })
    }
}

/// One level keeps its comments, and opens even with a fault, to be mended.
fn open_one(name: &str, bytes: &[u8], games: EditableGames) -> Result<OpenedSource, FileFault> {
    let refuse = |fault| FileFault::new(name, fault);
    // What is not text is named by `open`.
    let text = decode(bytes).unwrap_or_default();
    if text.len() <= Level::MAX_BYTES {
        // A text area has only this line end.
        let document = LevelDocument::new(text.replace("\r\n", "\n").replace('\r', "\n"), games);
        if document.game().is_some() {
            return Ok(OpenedSource::of_level(document.text()));
        }
    }
    if Link::is_in(&text) {
        let link = Link::read(&text).and_then(|link| games.games.long_link(&link));
        let link = link.map_err(|why| refuse(Fault::new(None, refused_link(&why))))?;
        return Ok(OpenedSource::of_level(link.replay.level));
    }
    open(bytes, &games.games).map(OpenedSource::of_pack).map_err(refuse)
}
