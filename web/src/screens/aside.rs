//! The host's place beside the board, where all that is said during a game appears.

use sycamore::prelude::*;
use sycamore::web::tags::{div, p, span};
use tilefair_app::text::campaign;
use tilefair_app::{Host, PlayMessage};
use tilefair_core::GameId;
use tilefair_lazy::lazy;
use tilefair_scene::common::words::width;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::play_state::select;
use crate::board::SizeWatcher;
use crate::shell::Shell;
use crate::{badges, dialogs, dom, host, widgets};

/// In less height than this, in pixels, a notice does not fit.
const LEAST_HEIGHT: i32 = 44;
/// A tutorial's sentences are set smaller if they are wider than so many letters.
const LONG_WORDS: usize = 110;

pub(super) fn view(shell: Shell, game: GameId, title: View) -> View {
    let (node, has_lesson) = (create_node_ref(), select(shell, |play, _| play.has_room_for_tutorial()));
    let can_act = shell.select(|state| state.context.can_act());
    let host = shell.read(|state| Host::of(&state.context, game));
    let place = host.map(|_| div().class("host-place").children(move || can_act.get().then(|| watcher(shell, game))));
    let toasts = div().class("toasts").role("status").children(move || can_act.get().then(|| notices(shell, node)));
    div()
        .r#ref(node)
        .class(move || if has_lesson.get() { "aside lesson" } else { "aside" })
        .children((widgets::maybe(place), div().class("voice").children((title, tutorial(shell, host), toasts))))
        .into()
}

fn tutorial(shell: Shell, host: Option<Host>) -> View {
    let said = select(shell, |play, _| play.tutorial().cloned());
    let is_on = create_selector(move || said.with(Option::is_some));
    let words = move || {
        let words = said.get_clone()?.words;
        Some(View::from(p().class(if width(&words) > LONG_WORDS { "long" } else { "" }).children(words)))
    };
    let label = move || -> View {
        let (icon, words) = match said.with(|said| said.as_ref().is_some_and(|said| said.is_last)) {
            true => ("ui-check", campaign::end_tutorial()),
            false => ("ui-skip", campaign::skip_tutorial()),
        };
        (widgets::icon(icon), span().children(words)).into()
    };
    View::from_dynamic(move || {
        let end = || widgets::pressable("button blue", shell.sends(PlayMessage::EndTutorial)).children(label);
        let speaker = |host: Host| span().class("speaker").children(host.name);
        is_on
            .get()
            .then(|| View::from(div().class("coach").children((widgets::maybe(host.map(speaker)), words, end()))))
    })
}

/// The host comes once the board is up, so that its art does not delay the board's.
#[lazy(actions)]
fn watcher(shell: Shell, game: GameId) -> View {
    let pose = select(shell, |play, _| play.pose());
    let is_up = create_signal(false);
    let is_shown = shell.select(|state| state.board().is_some_and(|board| board.is_shown()));
    create_effect(move || {
        if is_shown.get() && !is_up.get_untracked() {
            is_up.set(true);
        }
    });
    View::from_dynamic(move || is_up.get().then(|| untrack(|| host::view(shell, game, move || pose.get()))))
}

/// One at a time: an achievement, or else a notice, or else what the mode asks.
#[lazy(actions)]
fn notices(shell: Shell, aside: NodeRef) -> View {
    on_mount(move || {
        let Some(aside) = aside.try_get().map(JsCast::unchecked_into::<HtmlElement>) else { return };
        let measured = aside.clone();
        let mark =
            move || _ = measured.toggle_attribute_with_force("data-cramped", measured.offset_height() < LEAST_HEIGHT);
        dom::keep(SizeWatcher::new(&aside, mark));
    });
    dialogs::rehearse_soon(shell);
    let earned = shell.select(|state| state.context.banners.achievements.clone());
    let words = select(shell, |play, context| play.notice().map(str::to_owned).or_else(|| play.aim(context)));
    View::from_dynamic(move || match earned.get_clone().as_slice() {
        [] => widgets::maybe(words.get_clone().map(|words| p().class("toast").children(words))),
        earned => badges::announcements("cheer", earned).into(),
    })
}
