//! Reviewing a link's game. If that is a daily or a weekly board, it is help with the player's own tries at it.

use tilefair_contest::Contest;
use tilefair_lazy::lazy;
use tilefair_levels::Level;
use tilefair_module::Games;
use tilefair_session::NamedDaily;

use crate::context::Context;
use crate::dialog::{Dialog, Question};
use crate::message::{LinkMessage, ReviewSubject};
use crate::progress::LevelProgress;
use crate::text::review_screen as text;

#[lazy(review)]
pub(crate) fn review_shared_game(context: &mut Context, subject: ReviewSubject, is_agreed: bool) {
    let key = contest_of(context.games, &subject.level).map(LevelProgress::contest_key);
    match key.filter(|key| !context.progress().level(key).helped) {
        Some(_) if !is_agreed => {
            return context.dialogs.show(Dialog::Question(Question {
                title: text::ask_title(),
                words: text::ask_ranked().to_owned(),
                accept: text::open(),
                is_destructive: false,
                on_accept: Box::new(LinkMessage::AcceptReview.into()),
            }));
        }
        Some(key) => context.records.change_progress(|progress| progress.level_mut(&key).helped = true),
        None => {}
    }
    context.review(subject);
}

fn contest_of(games: Games, level: &Level) -> Option<Contest> {
    if let Some(named) = NamedDaily::of(level) {
        return Some(Contest::daily(level.game(), named.date));
    }
    let week = level.about.id.as_deref()?.split_once('/')?.1.parse().ok()?;
    games[level.game()]
        .info
        .presets
        .iter()
        .find_map(|preset| Contest::weekly(preset, week).filter(|_| preset.weekly(&games, week).hash() == level.hash()))
}
