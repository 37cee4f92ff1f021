//! What Home has to say on this visit. None of it takes the focus or stands between the player and a stall.

use sycamore::prelude::*;
use sycamore::web::tags::{div, p, span};
use tilefair_app::Pose;
use tilefair_app::screens::HomeScreen;
use tilefair_app::text::{app as app_text, fairground as text};

use crate::shell::Shell;
use crate::{host, widgets};

pub(super) fn view(shell: Shell, screen: &HomeScreen) -> View {
    let built = match screen.new_attractions {
        [] => None,
        [one] => Some(one.name().to_owned()),
        many => Some(text::built_many(many.len())),
    };
    // The app announces the same words.
    let headline = built.map(|name| {
        let lines = (span().class("tag").children(text::new()), span().class("ribbon lettered").children(name));
        p().class("headline").attr("aria-hidden", "true").children(lines)
    });
    let introduction = screen.introduction.map(|system| introduction(shell, system.sentence()));
    div().class("home-news").children((widgets::maybe(headline), widgets::maybe(introduction))).into()
}

/// It is said by the host of the first stall.
fn introduction(shell: Shell, sentence: &'static str) -> View {
    let first = shell.read(|state| HomeScreen::stalls(&state.context).first().map(|stall| stall.game));
    let is_read = create_signal(false);
    let close = widgets::round("green", "ui-check", app_text::ok(), move || is_read.set(true));
    let speaker = widgets::maybe(first.map(|game| host::view(shell, game, || Pose::Teach)));
    div()
        .class("introduction")
        .bool_attr("hidden", move || is_read.get())
        .children((speaker, p().children(sentence), close))
        .into()
}
