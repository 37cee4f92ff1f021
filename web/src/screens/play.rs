//! The screen on which a game is played.

use sycamore::prelude::*;
use sycamore::web::tags::{div, h1, header, main};
use tilefair_app::screens::PlayScreen;
use tilefair_app::text::{app as app_text, play as text, sharing};
use tilefair_app::{BoardMessage, HelpKind, Message, PlayMessage, SettingChange};
use tilefair_core::GameId;
use web_sys::KeyboardEvent;

use super::aside;
use super::play_state::select;
use crate::dom::{self, document};
use crate::shell::Shell;
use crate::{board, hud, scenery, widgets};

pub(super) fn view(shell: Shell, game: GameId) -> View {
    scenery::enter(shell, Some(game), Some(shell.games()[game].info.title()));
    let is_covered = shell.select(|state| state.context.dialogs.cover_the_board());
    let pause = widgets::round("violet", "ui-pause", text::pause(), shell.sends(PlayMessage::Pause));
    let is_for_score = select(shell, PlayScreen::is_for_score);
    let best = select(shell, |play, context| play.merit_words(play.best(context)?));
    let top = (pause, hud::plaque_with(shell, is_for_score, best, star_meter(shell)), widgets::mute_button(shell));
    let title = title(shell, game, create_selector(move || best.get_clone().filter(|_| !is_for_score.get())));
    let field = board::field(shell, game, text::shortcuts());
    on_mount(move || take_keys(shell));
    main()
        .class(move || if is_covered.get() { "screen table paused" } else { "screen table" })
        .children((
            header().class("hud").children((top, crate::online::race(shell))),
            aside::view(shell, game, title),
            field,
            toolbar(shell),
        ))
        .into()
}

fn title(shell: Shell, game: GameId, best: ReadSignal<Option<String>>) -> View {
    let title = select(shell, |play, _| play.title().map(str::to_owned));
    let to_beat = select(shell, |play, _| play.merit_words(play.to_beat()?));
    let is_assisted = shell.select(|state| state.board().is_some_and(|board| board.hud().assisted));
    div()
        .class("level-title")
        .children((
            h1().children(move || title.get_clone().unwrap_or_else(|| shell.games()[game].info.title().to_owned())),
            move || best.get_clone().map(app_text::best).map(widgets::tag),
            move || to_beat.get_clone().map(sharing::to_beat).map(widgets::tag),
            move || is_assisted.get().then(widgets::assisted_tag),
        ))
        .into()
}

fn star_meter(shell: Shell) -> View {
    let scores =
        shell.select(|state| state.board().filter(|board| board.hud().score.is_some())?.stage().level().about.stars);
    let is_finished = select(shell, |play, _| play.is_finished());
    let has_stars =
        shell.select(|state| state.board().and_then(|board| board.final_result()).is_some_and(|end| end.stars > 0));
    let is_won = move || is_finished.get() && has_stars.get();
    View::from_dynamic(move || scores.get().map(|scores| untrack(|| hud::star_meter(shell, scores, is_won))))
}

fn toolbar(shell: Shell) -> View {
    let (is_finished, hud) = (select(shell, |play, _| play.is_finished()), hud::signal(shell));
    let middle = move || -> View {
        if is_finished.get() {
            return widgets::labelled(
                "green to-result",
                "ui-flag",
                text::result(),
                shell.sends(PlayMessage::ShowResult),
            )
            .into();
        }
        hud::tools(shell)
    };
    let undo = widgets::labelled("blue small", "ui-undo", text::undo(), shell.sends(BoardMessage::Undo));
    let redo = widgets::labelled("blue small", "ui-redo", text::redo(), shell.sends(BoardMessage::Redo));
    let hint =
        widgets::labelled("gold small", "ui-hint", text::hint(), shell.sends(PlayMessage::AskForHelp(HelpKind::Hint)));
    div()
        .class("toolbar")
        .role("group")
        .attr("aria-label", text::controls())
        .children((
            div().class("history").children((
                undo.attr("aria-keyshortcuts", "Z").disabled(create_selector(move || !hud.with(|hud| hud.can_undo))),
                redo.attr("aria-keyshortcuts", "Y").disabled(create_selector(move || !hud.with(|hud| hud.can_redo))),
            )),
            div().class("tools").children(middle),
            crate::boosters::slot(shell),
            hint.attr("aria-keyshortcuts", "H").disabled(is_finished),
        ))
        .into()
}

/// Listens for shortcuts, and gives the board the focus whenever it starts or goes on.
fn take_keys(shell: Shell) {
    let has_dialog = move || shell.read(|state| state.context.dialogs.top().is_some());
    let running = shell.select(|state| state.board().filter(|board| !board.is_paused()).map(|board| board.id()));
    create_effect(move || {
        if running.get().is_some() && !has_dialog() {
            board::focus();
        }
    });
    dom::keep(dom::listen(&document(), "keydown", move |event: &KeyboardEvent| {
        if let Some(message) = shortcut(event).filter(|_| !has_dialog() && !dom::is_typing(event) && !event.alt_key()) {
            event.prevent_default();
            shell.send(message);
        }
    }));
}

fn shortcut(event: &KeyboardEvent) -> Option<Message> {
    let is_plain = !(event.ctrl_key() || event.meta_key() || event.repeat());
    Some(match board::shortcut(event).as_str() {
        "z" if !event.shift_key() => BoardMessage::Undo.into(),
        "z" | "y" => BoardMessage::Redo.into(),
        "h" if is_plain => PlayMessage::AskForHelp(HelpKind::Hint).into(),
        "m" if is_plain => SettingChange::ToggleMute.into(),
        "escape" if is_plain => PlayMessage::Escape.into(),
        "p" if is_plain => PlayMessage::Pause.into(),
        _ => return None,
    })
}
