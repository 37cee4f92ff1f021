//! Notes under the screen, which makes room for them: errors of storage, and art that did not arrive.

use sycamore::prelude::*;
use sycamore::web::tags::{HtmlButton, div, p};
use tilefair_app::text::{app as app_text, keeping as text};
use tilefair_app::{Message, StorageError};
use web_sys::Event;

use crate::shell::Shell;
use crate::{dom, widgets};

pub fn view(shell: Shell) -> View {
    let errors = shell.select(|state| state.context.banners.errors());
    let errors =
        move || errors.get_clone().into_iter().map(|(number, it)| error(shell, number, it)).collect::<Vec<_>>();
    let art = shell.art();
    dom::keep(dom::listen(&dom::window(), "online", move |_: &Event| art.retry()));
    let missing_art = move || {
        let retry = || widgets::round("green", "ui-restart", tilefair_app::text::loading::retry(), move || art.retry());
        art.has_failed().then(|| banner(app_text::no_art_title(), app_text::no_art().to_owned(), retry()))
    };
    div().class("banners").role("alert").children((missing_art, errors)).into()
}

fn error(shell: Shell, number: usize, error: StorageError) -> View {
    let (title, words) = match error {
        StorageError::NotKept => (text::not_kept_title(), text::not_kept().to_owned()),
        StorageError::Damaged(cause) => (text::damaged_title(), text::damaged(cause)),
        StorageError::Newer => (text::newer_title(), text::newer().to_owned()),
        StorageError::MayBeEvicted => (text::evictable_title(), text::evictable().to_owned()),
    };
    let dismiss = shell.sends(Message::DismissStorageError(number));
    banner(title, words, widgets::round("violet", "ui-check", app_text::ok(), dismiss))
}

fn banner(title: &'static str, words: String, button: HtmlButton) -> View {
    let words = div().children((p().class("name").children(title), p().class("blurb").children(words)));
    div().class("banner panel").children((words, button)).into()
}
