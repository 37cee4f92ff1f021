//! A maker plays their own draft. Nothing of it counts towards their records.

use sycamore::prelude::*;
use sycamore::web::tags::{div, h1, header, main, p};
use tilefair_app::text::{app as app_text, play};
use tilefair_app::{BoardMessage, Message, words};
use tilefair_core::Status;
use tilefair_scene::Input;
use tilefair_session::GameResult;
use tilefair_sound::Sound;
use tilefair_studio::{EditorMessage, StudioPage, text};
use web_sys::KeyboardEvent;

use super::shell::{StudioShell, route};
use crate::{board, dom, hud, scenery, widgets};

pub fn view(studio: StudioShell) -> View {
    let shell = studio.shell;
    let (game, name) = studio.read_editor(|editor| (editor.spec.game(), editor.document().title()));
    let title = app_text::pair(text::test(), name);
    scenery::enter(shell, Some(game), Some(&title));
    start(studio);
    let result = shell.select(|state| state.board()?.final_result());
    create_effect(move || result.get().into_iter().for_each(|result| untrack(|| show_result(studio, result))));
    dom::keep(dom::listen(&dom::document(), "keydown", move |event: &KeyboardEvent| on_key(studio, event)));

    let back = widgets::round("gold", "ui-edit", text::back_to_editor(), move || leave(studio));
    let heading = div().class("level-title").children(h1().children(title));
    let cannot_undo = shell.select(|state| !state.board().is_some_and(|board| board.hud().can_undo));
    let toolbar = div().class("toolbar").children((
        widgets::round("blue", "ui-undo", play::undo(), shell.sends(BoardMessage::Undo)).disabled(cannot_undo),
        div().class("tools").children(hud::tools(shell)),
        widgets::round("blue", "ui-restart", play::restart(), move || start(studio)),
    ));
    let top =
        header().class("hud").children((back, hud::plaque(shell, View::new()), widgets::mute_button(shell), heading));
    main().class("screen table").children((top, board::field(shell, game, text::test_keys()), toolbar)).into()
}

fn start(studio: StudioShell) {
    if let Some(level) = studio.read_editor(|editor| editor.document().level().ok().cloned()) {
        studio.shell.send(Message::StartPlaytest(level));
    }
}

fn leave(studio: StudioShell) {
    let editor = route(StudioPage::Edit(studio.read_editor(|editor| editor.address)));
    let came_from_it = studio.shell.read(|state| state.previous_route == editor);
    studio.shell.send(if came_from_it { Message::Back } else { Message::Replace(editor) });
}

fn on_key(studio: StudioShell, event: &KeyboardEvent) {
    let shell = studio.shell;
    if shell.read(|state| state.context.dialogs.top().is_some()) {
        return;
    }
    match board::shortcut(event).as_str() {
        "z" if !event.shift_key() => shell.send(BoardMessage::Undo),
        "z" | "y" => shell.send(BoardMessage::Redo),
        "escape" if shell.read(|state| state.board().is_some_and(|board| board.stage().is_holding())) => {
            shell.send(BoardMessage::Input(None, Input::Cancel));
        }
        "escape" if !event.repeat() => leave(studio),
        _ => return,
    }
    event.prevent_default();
}

fn show_result(studio: StudioShell, result: GameResult) {
    let (shell, is_won) = (studio.shell, result.status == Status::Won);
    let (title, sound) = match result.status {
        Status::Won => (play::won(), Sound::WIN),
        Status::Lost => (play::lost(), Sound::LOSE),
        Status::Over | Status::Playing => (play::over(), Sound::BUTTON),
    };
    shell.play_sound(sound);
    let moves = shell.read(|state| state.board().map(|board| board.stage().log().moves)).unwrap_or_default();
    let line = moves.into_iter().map(|(_, made)| made).collect::<Vec<_>>().join(" ");
    let line = Some(line).filter(|line| studio.read_editor(|editor| editor.document().is_won_by(line)));
    shell.show_dialog("tested", title, move || {
        let keep = line.clone().map(|line| {
            widgets::labelled("gold", "ui-flag", text::keep_line(), move || {
                studio.edit(EditorMessage::KeepLine(line.clone()));
                leave(studio);
            })
        });
        let back = widgets::labelled("green", "ui-edit", text::back_to_editor(), move || leave(studio));
        (
            widgets::maybe(is_won.then(|| div().class("glory").children(widgets::stars(result.stars)))),
            p().class("final-score lettered").children(words::result(result)),
            back.bool_attr("autofocus", true),
            widgets::labelled("blue", "ui-restart", play::retry(), move || start(studio)),
            widgets::maybe(keep),
        )
            .into()
    });
}
