//! What a shared link holds: a game to watch or to beat, or a level to play.

use tilefair_levels::Level;
use tilefair_module::Games;
use tilefair_session::{DecodeError, GameResult, Link, MoveLog, Origin};

use crate::context::Context;
use crate::message::{LinkMessage, Recording};
use crate::route::Slot;
use crate::text::{app as app_text, sharing as text};

#[derive(Clone)]
pub struct LinkScreen {
    pub name: String,
    pub level: Level,
    /// `None` if the level was shared alone.
    pub result: Option<GameResult>,
    /// How far the game can be trusted.
    pub note: &'static str,
    log: MoveLog,
}

impl LinkScreen {
    pub(super) fn open(games: Games, fragment: &str) -> Result<LinkScreen, DecodeError> {
        let link = Link::read(fragment)?;
        let session = games.open_link(&link)?;
        let level = session.level().clone();
        let title = games[level.game()].info.title();
        Ok(LinkScreen {
            name: level.about.name.as_ref().map_or(title.to_owned(), |name| app_text::pair(title, name)),
            level,
            result: Some(session.result()).filter(|result| result.moves > 0),
            note: if link.assisted { text::replayed_assisted() } else { text::replayed() },
            log: link.replay.log(),
        })
    }

    pub(crate) fn handle(&self, context: &mut Context, message: LinkMessage) {
        let LinkScreen { name, level, result, note, log } = self.clone();
        match message {
            LinkMessage::Watch => context.watch(Recording { title: name, note: note.to_owned(), level, log, from: 0 }),
            LinkMessage::Play => {
                let to_beat =
                    result.filter(|result| result.score.is_some() || result.is_success()).map(GameResult::merit);
                context.start_level(level, Origin::Shared { to_beat }, Slot::Shared);
            }
        }
    }
}
