//! Where the screen's next game comes from: its shelf, a campaign, the worker, or the same level again.

use std::cell::Cell;

use tilefair_core::{Fault, Named};
use tilefair_levels::daily::Week;
use tilefair_levels::{Level, Preset, Purpose};
use tilefair_runtime::{Answer, Job, Origin, Save};
use tilefair_scene::Look;
use tilefair_text::{app as text, campaign as campaign_text, play};

use super::Play;
use crate::app::app;
use crate::route::{Route, Slot, Trail};
use crate::screens::start;
use crate::storage::Local;
use crate::{calendar, campaigns, dialogs, dom};

thread_local! {
    /// The level that the screen is about to be asked for, in place of the one on its shelf.
    static OFFERED: Cell<Option<(Level, Origin)>> = const { Cell::new(None) };
    /// Where a Play button has just led.
    static WANTED: Cell<Option<Route>> = const { Cell::new(None) };
}

/// Starts a level afresh in a slot.
pub fn offer(level: Level, origin: Origin, slot: Slot) {
    let route = Route::Play(level.game(), slot);
    OFFERED.set(Some((level, origin)));
    route.go();
}

/// For a Play button that is about to lead here. If that game has ended its level starts again, whereas Back or a
/// reload shows its result.
pub fn want_to_play(route: &Route) {
    WANTED.set(Some(route.clone()));
}

/// Plays the level at this place in the opened file.
pub fn play_opened(place: usize) {
    if let Some(level) = opened_level(place) {
        offer(level, Origin::Opened { place }, Slot::Opened);
    }
}

/// Plays a level of a loaded campaign with its tutorial, even if it has been won.
pub fn replay_tutorial(trail: Trail, place: usize) {
    let Some(campaign) = campaigns::loaded(trail) else { return };
    let origin = Origin::Campaign {
        campaign: campaign.key().to_owned(),
        id: campaign.id(place),
        number: place + 1,
        guided: true,
    };
    offer(campaign.levels[place].clone(), origin, Slot::Level(trail, campaign.id(place)));
}

pub fn title_of(level: &Level, origin: &Origin) -> String {
    let (game, name) = (level.game(), level.about.name.clone());
    let preset = |id: &str| {
        Preset::find(game, id).map_or((String::new(), None), |found| (start::name(game, found), Some(found.purpose)))
    };
    match origin {
        Origin::Preset { id, round } => match preset(id) {
            (name, Some(Purpose::Run)) => text::pair(name, text::level(round)),
            (name, _) => name,
        },
        Origin::Opened { place } => name.unwrap_or_else(|| text::level(place + 1)),
        Origin::Campaign { number, .. } => {
            name.map_or(text::level(number), |name| text::pair(text::level(number), name))
        }
        Origin::Daily { date } => text::pair(campaign_text::DAILY_TITLE, calendar::day_name(*date)),
        Origin::Weekly { preset: id, .. } => text::pair(campaign_text::WEEKLY_TITLE, preset(id).0),
        Origin::Shared { .. } => name.unwrap_or_else(|| tilefair_text::sharing::SHARED_LEVEL.to_owned()),
    }
}

fn opened_level(place: usize) -> Option<Level> {
    app().opened.with_untracked(|pack| pack.as_ref()?.levels.get(place).cloned())
}

fn look() -> Look {
    let look = app().settings.with_untracked(|settings| settings.look.clone());
    Look { by_touch: dom::matches_media("(pointer: coarse)"), ..look }
}

impl Play {
    pub(super) fn preset(self) -> Option<&'static Preset> {
        self.slot.with_untracked(|slot| if let Slot::Preset(id) = slot { Preset::find(self.game, id) } else { None })
    }

    /// A campaign is loaded first even for a saved game, because the result leads on to its next level.
    pub(super) fn set_up(self) {
        let Slot::Level(trail, _) = self.slot.get_clone_untracked() else { return self.resume_or_start() };
        self.busy.set(Some(play::DEALING));
        campaigns::load(trail, move |campaign| match campaign {
            _ if !self.is_live() => {}
            Ok(_) => self.resume_or_start(),
            Err(why) => self.give_up(why),
        });
    }

    fn resume_or_start(self) {
        let saved = self.shelf.update_silent(|shelf| shelf.load(&Local));
        let is_wanted = WANTED.take() == Some(app().route.get_clone_untracked());
        match (OFFERED.take(), saved) {
            (Some((level, origin)), _) => self.begin(level, origin),
            (None, Some(save)) if self.belongs_here(&save) => self.resume(save, is_wanted),
            _ => self.deal(),
        }
    }

    /// Two packs may use one id, and a game of the other is then kept as a spare rather than played in its place.
    fn belongs_here(self, save: &Save) -> bool {
        let (Origin::Campaign { campaign: theirs, .. }, Some((_, ours, _))) = (&save.origin, self.place_in_campaign())
        else {
            return true;
        };
        let belongs = theirs == ours.key();
        if !belongs {
            self.shelf.update_silent(|shelf| shelf.set_aside(&Local));
        }
        belongs
    }

    fn resume(self, save: Save, is_wanted: bool) {
        match tilefair_scene::resume(&save, &look()) {
            Ok(stage) if is_wanted && stage.outcome().status.has_ended() => {
                self.begin(stage.level().clone(), save.origin)
            }
            Ok(stage) => {
                self.seat(stage, save.origin, save.counted);
                self.introduce();
            }
            Err(why) => {
                self.shelf.update_silent(|shelf| shelf.reject(&Local, &why));
                self.deal();
            }
        }
    }

    /// Starts the slot's level from nothing.
    pub(super) fn deal(self) {
        let (game, today) = (self.game.name().to_owned(), calendar::today());
        match self.slot.get_clone_untracked() {
            Slot::Preset(id) => {
                let round = self.preset().map_or(1, next_round);
                let seed = ((js_sys::Math::random() * 1e12) as u64).to_string();
                self.order(
                    &Job::Deal { game, preset: id.to_owned(), round, seed },
                    Origin::Preset { id: id.to_owned(), round },
                );
            }
            Slot::Daily(date) if date <= today => self.order(&Job::Daily { game, date }, Origin::Daily { date }),
            Slot::Weekly(id, week) if week <= Week::of(today) => {
                self.order(
                    &Job::Weekly { game, preset: id.to_owned(), week },
                    Origin::Weekly { preset: id.to_owned(), week },
                );
            }
            Slot::Daily(_) | Slot::Weekly(..) => self.give_up(campaign_text::NOT_YET.to_owned()),
            Slot::Level(_, id) => match self.place_in_campaign() {
                None => self.give_up(campaign_text::no_such_level(Fault::quote(&id))),
                Some((_, campaign, place)) => match app().progress.with_untracked(|progress| {
                    campaign.is_open(progress, place).then(|| campaign.origin(progress, place))
                }) {
                    Some(origin) => self.begin(campaign.levels[place].clone(), origin),
                    None => self.give_up(campaign_text::LOCKED.to_owned()),
                },
            },
            Slot::Opened | Slot::Shared => self.way_out().replace(),
        }
    }

    fn order(self, job: &Job, origin: Origin) {
        self.busy.set(Some(play::DEALING));
        app().adviser.ask(job, move |answer| match answer {
            _ if !self.is_live() => {}
            Answer::Level(file) => match Level::parse(&file) {
                Ok(level) => self.begin(level, origin),
                Err(fault) => self.give_up(fault.to_string()),
            },
            Answer::Refused(why) => self.give_up(why),
            _ => {}
        });
    }

    /// A retry is the same puzzle, so help that was had with it still counts. A campaign's level is the exception:
    /// its solution is on offer to all, and its third star must stay within reach.
    pub(super) fn restart(self) {
        dialogs::close_all();
        let Some((level, assisted)) = self.read(|stage| (stage.level().clone(), stage.outcome().assisted)) else {
            return;
        };
        let Some(origin) = self.origin.get_clone_untracked() else { return };
        match (self.place_in_campaign(), origin) {
            (Some((_, campaign, place)), Origin::Campaign { guided, .. }) => {
                self.start(level, app().progress.with_untracked(|progress| campaign.origin(progress, place)));
                if !guided {
                    self.end_tutorial();
                }
            }
            (_, origin) => {
                self.start(level, origin);
                if assisted {
                    self.act(|stage| stage.mark_assisted());
                }
            }
        }
    }

    /// The place of the opened file's next level, if this is one of its levels and there is a next.
    pub(super) fn next_opened(self) -> Option<usize> {
        let Some(Origin::Opened { place }) = self.origin.get_clone_untracked() else { return None };
        opened_level(place + 1).map(|_| place + 1)
    }

    /// The screen that this game was chosen from.
    pub(super) fn way_out(self) -> Route {
        let from_file = app().opened.with_untracked(|pack| pack.as_ref().is_some_and(|pack| pack.levels.len() > 1));
        match self.slot.get_clone_untracked() {
            Slot::Level(trail, _) => Route::Map(trail),
            Slot::Daily(_) | Slot::Weekly(..) => Route::Days(self.game),
            Slot::Opened if from_file => Route::Levels,
            Slot::Preset(_) | Slot::Opened | Slot::Shared => Route::Start(self.game),
        }
    }

    fn begin(self, level: Level, origin: Origin) {
        self.start(level, origin);
        self.introduce();
    }

    fn start(self, level: Level, origin: Origin) {
        match tilefair_scene::start(level, &look()) {
            Ok(stage) => self.seat(stage, origin, false),
            Err(fault) => self.give_up(fault.to_string()),
        }
    }

    /// With no game on the table there is nothing to stay for.
    fn give_up(self, why: String) {
        self.busy.set(None);
        if self.board().is_none() {
            self.way_out().replace_now();
        }
        dialogs::message(text::COULD_NOT_START, why);
    }
}

fn next_round(preset: &Preset) -> u32 {
    let won = app()
        .progress
        .with_untracked(|progress| progress.best(&preset.key()))
        .filter(|_| preset.purpose == Purpose::Run);
    u32::try_from(won.unwrap_or(0)).unwrap_or(0).saturating_add(1)
}
