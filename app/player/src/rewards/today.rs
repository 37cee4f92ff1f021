//! What the Today screen offers: the next daily, the day as text, and a swap of one mission.

use tilefair_core::GameId;

use crate::context::Context;
use crate::dialog::{Dialog, Question};
use crate::effect::Effect;
use crate::message::Message;
use crate::missions::Mission;
use crate::route::{Route, Slot};
use crate::streak::Streak;
use crate::text::today as text;

/// The first of today's dailies that is not done, going round from this game.
pub fn next_daily(context: &Context, from: Option<GameId>) -> Option<(GameId, Route)> {
    let (ids, today) = (|| context.games.ids(), context.today());
    let onward = ids().skip_while(|&game| Some(game) != from).chain(ids());
    let game = onward.into_iter().find(|&game| !context.progress().daily(game, today).done)?;
    Some((game, Route::Play(game, Slot::Daily(today))))
}

pub fn dailies_done(context: &Context) -> usize {
    context.games.ids().filter(|&game| context.progress().daily(game, context.today()).done).count()
}

/// A few lines that tell how the day went and give nothing of its puzzles away.
pub fn share_text(context: &Context) -> String {
    let (progress, today) = (context.progress(), context.today());
    let line = |game: GameId| {
        let (daily, title) = (progress.daily(game, today), context.games[game].info.title());
        let stars: String = (0..3).map(|place| if place < daily.stars { '★' } else { '☆' }).collect();
        match (daily.done, daily.best) {
            (false, _) => text::share_not_done(title),
            (true, None) => text::share_assisted(title, stars),
            (true, Some(_)) => text::share_done(title, stars),
        }
    };
    let streak = Some(Streak::of(progress, today).days).filter(|&days| days > 0).map(text::share_streak);
    let heading = text::share_heading(context.device.dates.day(today));
    [heading].into_iter().chain(context.games.ids().map(line)).chain(streak).collect::<Vec<_>>().join("\n")
}

pub(crate) fn ask_to_swap(context: &mut Context, mission: Mission) {
    context.dialogs.show(Dialog::Question(Question {
        title: text::swap_title(),
        words: text::swap_question(mission.words()),
        accept: text::swap(),
        is_destructive: false,
        on_accept: Message::SwapMission(mission).into(),
    }));
}

/// Midnight, or a swap in another tab, may have come since it was offered.
pub(crate) fn swap(context: &mut Context, mission: Mission) {
    let (games, today) = (context.games, context.today());
    let replacement = context.records.change_progress(|progress| {
        let place = Mission::of_date(games, progress, today).iter().position(|&shown| shown == mission)?;
        mission.can_swap(games, progress, today).then(|| mission.swap(progress))?;
        Mission::of_date(games, progress, today).get(place).copied()
    });
    if let Some(replacement) = replacement {
        context.records.finish_missions([today].into_iter());
        context.device.emit(Effect::Announce(text::swapped(replacement.words())));
    }
}
