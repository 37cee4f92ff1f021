//! Notes at the top of the page, which never interrupt play: trouble with storage, and achievements.

use std::mem::discriminant;

use gloo_timers::callback::Timeout;
use sycamore::prelude::*;
use sycamore::web::tags::{div, p, span};
use tilefair_runtime::{Achievement, Trouble};
use tilefair_sound::Sound;
use tilefair_text::{app as app_text, keeping as text, records};

use crate::app::app;
use crate::{badges, widgets};

/// How long an achievement is on show. The styles use the same.
const CHEER_MILLIS: u32 = 3600;

#[derive(Clone, Copy)]
pub struct Banners {
    /// Each kind that has come up, and whether it is still on show.
    troubles: Signal<Vec<(Trouble, bool)>>,
    cheered: Signal<Vec<&'static Achievement>>,
    timer: Signal<Option<Timeout>>,
}

impl Banners {
    pub fn new() -> Banners {
        Banners { troubles: create_signal(Vec::new()), cheered: create_signal(Vec::new()), timer: create_signal(None) }
    }

    pub fn view(self) -> View {
        let troubles = move || -> Vec<View> {
            let shown = self.troubles.get_clone().into_iter().enumerate().filter(|(_, (_, shown))| *shown);
            shown.map(|(place, (trouble, _))| self.trouble(place, &trouble)).collect()
        };
        let cheer = |achievement: &'static Achievement| -> View {
            let words = span().children(records::earned(badges::name(achievement)));
            div().class("cheer").children((badges::badge(achievement, true), words)).into()
        };
        let cheers = move || self.cheered.get_clone().into_iter().map(cheer).collect::<Vec<_>>();
        div()
            .class("banners")
            .children((div().role("alert").children(troubles), div().role("status").children(cheers)))
            .into()
    }

    fn trouble(self, place: usize, trouble: &Trouble) -> View {
        let (title, words) = match trouble {
            Trouble::NotKept => (text::NOT_KEPT_TITLE, text::NOT_KEPT.to_owned()),
            Trouble::Damaged(cause) => (text::DAMAGED_TITLE, text::damaged(cause)),
            Trouble::Newer => (text::NEWER_TITLE, text::NEWER.to_owned()),
        };
        let dismiss = move || self.troubles.update(|troubles| troubles[place].1 = false);
        let words = div().children((p().class("name").children(title), p().class("blurb").children(words)));
        div()
            .class("banner panel")
            .children((words, widgets::round("violet", "ui-check", app_text::OK, dismiss)))
            .into()
    }
}

/// Tells the player, once for each kind of trouble. It may be called before the app is installed.
pub fn explain(trouble: Trouble) {
    let show = move || {
        let troubles = app().banners.troubles;
        if troubles.with(|told| told.iter().all(|(old, _)| discriminant(old) != discriminant(&trouble))) {
            troubles.update(|told| told.push((trouble, true)));
        }
    };
    Timeout::new(0, move || app().run(show)).forget();
}

pub fn cheer(achievements: Vec<&'static Achievement>) {
    if !achievements.is_empty() {
        let Banners { cheered, timer, .. } = app().banners;
        app().sound(Sound::NewBest);
        cheered.set(achievements);
        timer.set(Some(Timeout::new(CHEER_MILLIS, move || app().run(|| cheered.set(Vec::new())))));
    }
}
