//! Notes at the top of the page: errors of storage, and achievements.

use sycamore::prelude::*;
use sycamore::web::tags::{div, p};
use tilefair_app::text::{app as app_text, keeping as text};
use tilefair_app::{Message, StorageError};

use crate::shell::Shell;
use crate::{badges, widgets};

pub fn view(shell: Shell) -> View {
    let errors = shell.select(|state| state.context.banners.errors());
    let earned = shell.select(|state| state.context.banners.achievements.clone());
    let errors =
        move || errors.get_clone().into_iter().map(|(number, it)| error(shell, number, it)).collect::<Vec<_>>();
    let earned = move || badges::announcements("cheer", &earned.get_clone());
    div()
        .class("banners")
        .children((div().role("alert").children(errors), div().role("status").children(earned)))
        .into()
}

fn error(shell: Shell, number: usize, error: StorageError) -> View {
    let (title, words) = match error {
        StorageError::NotKept => (text::not_kept_title(), text::not_kept().to_owned()),
        StorageError::Damaged(cause) => (text::damaged_title(), text::damaged(cause)),
        StorageError::Newer => (text::newer_title(), text::newer().to_owned()),
        StorageError::MayBeEvicted => (text::evictable_title(), text::evictable().to_owned()),
    };
    let dismiss =
        widgets::round("violet", "ui-check", app_text::ok(), shell.sends(Message::DismissStorageError(number)));
    let words = div().children((p().class("name").children(title), p().class("blurb").children(words)));
    div().class("banner panel").children((words, dismiss)).into()
}
