//! The end of a game.

use gloo_timers::callback::{Interval, Timeout};
use sycamore::prelude::*;
use sycamore::web::tags::{div, p, span};
use tilefair_app::dialog::{ResultCard, ResultChoice};
use tilefair_app::text::{campaign, play as text};
use tilefair_app::{Message, PostingMessage};
use tilefair_contest::Contest;
use tilefair_core::Status;
use tilefair_scene::Counter;
use tilefair_sound::Sound;

use super::pause::{exits, share_button};
use crate::shell::Shell;
use crate::{badges, dom, widgets};

/// When the count-up ends and the stars land. The styles use the same times.
const COUNT_UP_MILLIS: u32 = 900;
const STAR_MILLIS: [u32; 3] = [450, 750, 1050];

pub(super) fn title(status: Status) -> &'static str {
    match status {
        Status::Won => text::won(),
        Status::Lost => text::lost(),
        Status::Over | Status::Playing => text::over(),
    }
}

pub(super) fn view(shell: Shell, card: ResultCard) -> View {
    let result = card.result;
    if !shell.read(|state| state.context.dialogs.is_uncovered()) {
        celebrate(shell, &card);
    }
    let figures = match result.score {
        Some(score) => count_up(shell, score),
        None => div().class("facts").children(card.counters.iter().map(fact).collect::<Vec<_>>()).into(),
    };
    let glory = || div().class("glory").children((widgets::icon("ui-rays"), widgets::stars(result.stars)));
    let new_best = || div().class("new-best").children((widgets::icon("ui-trophy"), span().children(text::new_best())));
    let medals = || div().class("won-medals").children(badges::announcements("won-medal", &card.achievements));
    let summary = div().class("summary").children((
        p().class("subtitle").children(card.title),
        widgets::maybe((result.status == Status::Won).then(glory)),
        figures,
        widgets::maybe(card.is_new_best.then(new_best)),
        card.remarks.into_iter().map(|words| p().class("standing").children(words).into()).collect::<Vec<View>>(),
        card.streak.map(widgets::streak),
        widgets::maybe((!card.achievements.is_empty()).then(medals)),
    ));
    let ways_on: Vec<View> = card
        .choices
        .into_iter()
        .zip(0..)
        .map(|((kind, message), index)| choice(kind, index == 0, shell.sends(message)))
        .collect();
    let see_board = widgets::round("violet", "ui-board", text::see_board(), shell.sends(Message::CloseDialog));
    let icons = div().class("actions icons").children((exits(&card.way_out), see_board, share_button(shell)));
    (summary, div().class("choices").children((card.contest.map(|contest| ranking(shell, contest)), ways_on, icons)))
        .into()
}

fn choice(choice: ResultChoice, is_first: bool, action: Box<dyn Fn()>) -> View {
    let (tone, symbol, label) = match choice {
        ResultChoice::NextLevel => ("blue", "ui-next", text::next()),
        ResultChoice::Replay => ("blue", "ui-restart", text::again()),
        ResultChoice::Retry => ("blue", "ui-restart", text::retry()),
        ResultChoice::PlayAgain => ("blue", "ui-play", text::again()),
        ResultChoice::NewGame => ("blue", "ui-dice", text::new_game()),
        ResultChoice::Map => ("blue", "ui-map", campaign::map()),
        ResultChoice::Calendar => ("blue", "ui-calendar", campaign::calendar()),
        ResultChoice::WatchSolution => ("gold", "ui-eye", campaign::watch()),
        ResultChoice::Skip => ("violet", "ui-skip", campaign::skip()),
        ResultChoice::Lesson => ("gold", "ui-hint", text::lesson()),
    };
    widgets::labelled(if is_first { "green big" } else { tone }, symbol, label, action)
        .bool_attr("autofocus", is_first)
        .into()
}

/// The offer to post the game, or what became of it.
fn ranking(shell: Shell, contest: Contest) -> View {
    let label = shell.select(move |state| state.context.posting.result_label(contest));
    let face = (widgets::icon("ui-trophy"), span().attr("aria-live", "polite").children(move || label.get_clone()));
    widgets::pressable("button violet ranking", shell.sends(PostingMessage::PostResult(contest))).children(face).into()
}

/// The sounds that go with the dialog's own animation.
fn celebrate(shell: Shell, card: &ResultCard) {
    for (step, millis) in (0..card.result.stars).zip(STAR_MILLIS) {
        dom::keep(Timeout::new(millis, move || shell.audio().play(Sound::AWARD, step)));
    }
    if card.is_new_best {
        dom::keep(Timeout::new(COUNT_UP_MILLIS + 100, move || shell.play_sound(Sound::NEW_BEST)));
    }
}

/// The score, ticking up from nothing. A screen reader is given only the total.
fn count_up(shell: Shell, score: i64) -> View {
    let shown = create_signal(if dom::prefers_reduced_motion() { score } else { 0 });
    let (began, ticker) = (dom::now(), create_signal(None));
    ticker.set(Some(Interval::new(55, move || {
        let share = ((dom::now() - began) / f64::from(COUNT_UP_MILLIS)).min(1.0);
        shell.run(|| {
            if shown.get() == score {
                return ticker.set(None);
            }
            shown.set(if share < 1.0 { (score as f64 * share * (2.0 - share)) as i64 } else { score });
            shell.audio().play(Sound::COUNT_UP, (share * 6.0) as u8);
        });
    })));
    let total = span().class("unseen").children((text::score(), " ", tilefair_text::number(score)));
    let ticking =
        span().attr("aria-hidden", "true").children(move || widgets::figures(&tilefair_text::number(shown.get())));
    div().class("final-score lettered").attr("data-score", score.to_string()).children((total, ticking)).into()
}

fn fact(counter: &Counter) -> View {
    div()
        .children((
            span().class("lettered").children(tilefair_text::number(counter.value)),
            span().children(counter.label),
        ))
        .into()
}
