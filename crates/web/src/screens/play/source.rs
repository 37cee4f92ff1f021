//! Where the screen's next game comes from: its shelf, a preset, an opened file, or the same level again.

use tilefair_core::Named;
use tilefair_levels::{Level, Preset, Purpose};
use tilefair_runtime::{Answer, Job, Origin};
use tilefair_scene::Look;
use tilefair_text::{app as text, play};

use super::Play;
use crate::app::app;
use crate::dialogs;
use crate::route::{Route, Slot};
use crate::screens::start;

/// Plays the level at this place in the opened file.
pub fn play_opened(place: usize) {
    let Some(level) = opened_level(place) else { return };
    let route = Route::Play(level.game(), Slot::Opened);
    WANTED.set(Some(place));
    route.go();
}

thread_local! {
    /// The opened level that the screen is about to be asked for, in place of the one on its shelf.
    static WANTED: std::cell::Cell<Option<usize>> = const { std::cell::Cell::new(None) };
}

fn opened_level(place: usize) -> Option<Level> {
    app().opened.with_untracked(|pack| pack.as_ref()?.levels.get(place).cloned())
}

fn look() -> Look {
    app().settings.with_untracked(|settings| settings.look.clone())
}

impl Play {
    pub(super) fn preset(self) -> Option<&'static Preset> {
        match self.slot.get_clone_untracked() {
            Slot::Preset(id) => Preset::find(self.game, id),
            Slot::Opened => None,
        }
    }

    pub(super) fn resume_or_start(self) {
        if let Some((place, level)) = WANTED.take().and_then(|place| Some((place, opened_level(place)?))) {
            return self.begin(level, Origin::Opened { place });
        }
        let saved = self
            .shelf()
            .load()
            .transpose()
            .map(|save| save.and_then(|save| Ok((tilefair_scene::resume(&save, &look())?, save.origin))));
        match saved {
            Some(Ok((stage, origin))) => self.seat(stage, origin),
            Some(Err(why)) => {
                dialogs::message(text::COULD_NOT_START, why.to_string());
                self.deal();
            }
            None => self.deal(),
        }
    }

    /// Asks the worker for a new level of the preset.
    pub(super) fn deal(self) {
        let Some(preset) = self.preset() else { return self.way_out().replace() };
        let won = app().progress.with_untracked(|progress| progress.best(&preset.key())).unwrap_or(0);
        let round = if preset.purpose == Purpose::Run { u32::try_from(won).unwrap_or(0).saturating_add(1) } else { 1 };
        let seed = ((js_sys::Math::random() * 1e12) as u64).to_string();
        let job = Job::Deal { game: self.game.name().to_owned(), preset: preset.id.to_owned(), round, seed };
        self.busy.set(Some(play::DEALING));
        app().adviser.ask(&job, move |answer| match answer {
            _ if !self.is_live() => {}
            Answer::Level(file) => match Level::parse(&file) {
                Ok(level) => self.begin(level, Origin::Preset { id: preset.id.to_owned(), round }),
                Err(fault) => self.give_up(fault.to_string()),
            },
            Answer::Refused(why) => self.give_up(why),
            _ => {}
        });
    }

    /// A retry is the same puzzle, so help that was had with it still counts.
    pub(super) fn restart(self) {
        dialogs::close_all();
        let Some((level, assisted)) = self.read(|stage| (stage.level().clone(), stage.outcome().assisted)) else {
            return;
        };
        let Some(origin) = self.origin.get_clone_untracked() else { return };
        self.begin(level, origin);
        if assisted {
            self.act(|stage| stage.mark_assisted());
        }
    }

    /// The place of the opened file's next level, if this is one of its levels and there is a next.
    pub(super) fn next_opened(self) -> Option<usize> {
        let Some(Origin::Opened { place }) = self.origin.get_clone_untracked() else { return None };
        opened_level(place + 1).map(|_| place + 1)
    }

    /// The screen that this game was chosen from.
    pub(super) fn way_out(self) -> Route {
        let from_pack = app().opened.with_untracked(|pack| pack.as_ref().is_some_and(|pack| pack.levels.len() > 1));
        if from_pack && self.preset().is_none() { Route::Pack } else { Route::Start(self.game) }
    }

    pub(super) fn title_of(self, level: &Level, origin: &Origin) -> String {
        let preset = self.preset().map(|preset| (start::name(self.game, preset), preset.purpose));
        match (origin, preset) {
            (Origin::Preset { round, .. }, Some((name, Purpose::Run))) => text::pair(name, text::level(round)),
            (_, Some((name, _))) => name,
            (Origin::Opened { place }, None) => level.about.name.clone().unwrap_or_else(|| text::level(place + 1)),
            (_, None) => self.title.get_clone_untracked(),
        }
    }

    fn begin(self, level: Level, origin: Origin) {
        match tilefair_scene::start(level, &look()) {
            Ok(stage) => self.seat(stage, origin),
            Err(fault) => self.give_up(fault.to_string()),
        }
    }

    fn give_up(self, why: String) {
        self.busy.set(None);
        dialogs::message(text::COULD_NOT_START, why);
    }
}
