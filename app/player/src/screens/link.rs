//! What a shared link holds: a game to watch or to beat, or a level to play.

use tilefair_core::{GameId, Status};
use tilefair_lazy::lazy;
use tilefair_levels::Level;
use tilefair_levels::calendar::Date;
use tilefair_session::{DecodeError, GameResult, Link, MoveLog, Origin};

use super::{online, shared_help};
use crate::context::{Context, HistoryChange, Intent};
use crate::message::{LinkMessage, Recording, ReviewSubject};
use crate::route::{Route, Slot};
use crate::saves::{SaveSlot, SavedGame};
use crate::text::{app as app_text, campaign, sharing as text};

#[derive(Clone)]
pub struct LinkScreen {
    pub name: String,
    pub level: Level,
    /// `None` if the level was shared alone.
    pub result: Option<GameResult>,
    /// How far the game can be trusted.
    pub note: &'static str,
    /// Whether the player has a try at it in progress.
    pub can_continue: bool,
    log: MoveLog,
    /// The date of the player's own daily, if that is the level. A try at it then counts as any other.
    daily: Option<Date>,
}

/// `level` is the daily that the link names, and `is_in_force` says whether its recipe is the one for its date.
pub(super) fn open_dealt(
    context: &Context,
    link: &Link,
    level: &Level,
    is_in_force: bool,
) -> Result<LinkScreen, DecodeError> {
    let screen = open(context, &link.with_daily(level)?)?;
    let date = link.daily.as_ref().map(|named| named.date);
    let Some(date) = date.filter(|date| is_in_force && (Date::FIRST..=context.today()).contains(date)) else {
        return Ok(screen);
    };
    let day =
        app_text::pair(campaign::daily_of(context.games[level.game()].info.title()), context.device.dates.day(date));
    Ok(LinkScreen { name: day, can_continue: false, daily: Some(date), ..screen })
}

pub(super) fn open(context: &Context, link: &Link) -> Result<LinkScreen, DecodeError> {
    let games = context.games;
    let session = games.open_link(link)?;
    let level = session.level().clone();
    let title = games[level.game()].info.title();
    let result = Some(session.result()).filter(|result| result.moves > 0);
    let saved = context.can_act().then(|| last_try(context, level.game())).flatten();
    let tried = saved.filter(|saved| saved.is_in_progress() && saved.origin == origin(result));
    let tried = tried.and_then(|saved| saved.replay.level(&context.reader(level.game())).ok());
    Ok(LinkScreen {
        can_continue: tried.is_some_and(|tried| tried.hash() == level.hash()),
        name: level.about.name.as_ref().map_or(title.to_owned(), |name| app_text::pair(title, name)),
        level,
        result,
        note: match result {
            _ if link.assisted => text::replayed_assisted(),
            Some(result) if result.boosted => text::replayed_boosted(),
            _ => text::replayed(),
        },
        log: link.replay.log(),
        daily: None,
    })
}

impl LinkScreen {
    /// How its game ended.
    pub fn ending(&self) -> Option<&'static str> {
        Some(match self.result?.status {
            Status::Won => text::ended_won(),
            Status::Lost => text::ended_lost(),
            Status::Over => text::ended_over(),
            Status::Playing => text::not_ended(),
        })
    }

    pub(crate) fn handle(&self, context: &mut Context, message: LinkMessage) {
        let LinkScreen { name, level, result, note, log, daily, .. } = self.clone();
        let route = Route::Play(level.game(), daily.map_or(Slot::Shared, Slot::Daily));
        if matches!(message, LinkMessage::Play | LinkMessage::Continue) {
            online::race_shared_game(context, &route, &level, &log, origin(result) != origin(None));
        } else if !context.is_standalone && !shared_help::may_show(context, &level, message) {
            return;
        }
        match message {
            LinkMessage::Watch | LinkMessage::AcceptWatch => {
                context.watch(Recording { title: name, note: note.to_owned(), level, log, from: 0 })
            }
            LinkMessage::Review | LinkMessage::AcceptReview => {
                let (slot, origin) = (Slot::Shared, origin(result));
                context.review(ReviewSubject { title: name, level, log, slot, origin, is_for_the_record: false });
            }
            LinkMessage::Play if daily.is_some() => context.navigate(route, HistoryChange::Push, Intent::Play),
            LinkMessage::Play => context.start_level(level, origin(result), Slot::Shared),
            LinkMessage::Continue => context.go(route),
        }
    }
}

#[lazy(actions)]
fn last_try(context: &Context, game: GameId) -> Option<SavedGame> {
    SaveSlot::new(Slot::Shared.place(game)).load(&context.device.storage)
}

/// That of a try at a link with this result.
fn origin(result: Option<GameResult>) -> Origin {
    let to_beat = result.filter(|result| result.score.is_some() || result.is_success()).map(GameResult::merit);
    Origin::Shared { to_beat }
}
