//! The screen on which a game is played.

mod choices;
mod coach;
mod goal;
mod help;
mod journey;
mod menus;
mod result;
mod scoring;
mod source;
mod toolbar;

use std::rc::Rc;

use gloo_timers::callback::Timeout;
pub use source::{offer, play_opened, replay_tutorial, title_of, want_to_play};
use sycamore::prelude::*;
use sycamore::web::tags::{div, h1, header, main, p};
use tilefair_games::GameId;
use tilefair_runtime::{Achievement, Origin, Save, Shelf};
use tilefair_scene::{Hud, Stage, card};
use tilefair_sound::Sound;
use tilefair_text::{play as text, sharing};
use wasm_bindgen::JsCast;
use web_sys::Event;

use self::coach::Coaching;
use super::{days, hud};
use crate::app::app;
use crate::board::{Board, Notice};
use crate::dom::{self, window};
use crate::route::Slot;
use crate::storage::Local;
use crate::{banners, dialogs, widgets};

/// The state of the screen. Work that may finish after the screen has gone asks [`Play::is_live`] first.
#[derive(Clone, Copy)]
struct Play {
    game: GameId,
    slot: ReadSignal<Slot>,
    shelf: Signal<Shelf>,
    field: NodeRef,
    board: Signal<Option<Rc<Board>>>,
    origin: Signal<Option<Origin>>,
    title: Signal<String>,
    hud: Signal<Hud>,
    /// Counts changes to the game, so that an answer about an earlier position can be told and dropped.
    version: Signal<u32>,
    /// The version at which the player was last nudged. A position gets one nudge.
    nudged_at: Signal<Option<u32>>,
    /// Set once the last move has been seen.
    finished: Signal<bool>,
    /// Whether this game's end has been counted.
    counted: Signal<bool>,
    new_best: Signal<bool>,
    /// Achievements that wait for the move that earned them to be seen.
    earned: Signal<Vec<&'static Achievement>>,
    coaching: Signal<Option<Coaching>>,
    /// A line of advice over the board.
    notice: Signal<Option<String>>,
    /// What the worker is doing for the player, who is waiting for it.
    busy: Signal<Option<&'static str>>,
    /// The one thing that is due if the player does nothing: a nudge, or the result.
    timer: Signal<Option<Timeout>>,
}

pub(super) fn view(game: GameId, slot: Slot) -> View {
    super::enter(Some(game), Some(card(game).title));
    let play = Play {
        game,
        shelf: create_signal(Shelf::new(slot.place(game))),
        slot: *create_signal(slot),
        field: create_node_ref(),
        board: create_signal(None),
        origin: create_signal(None),
        title: create_signal(card(game).title.to_owned()),
        hud: create_signal(Hud::default()),
        version: create_signal(0),
        nudged_at: create_signal(None),
        finished: create_signal(false),
        counted: create_signal(false),
        new_best: create_signal(false),
        earned: create_signal(Vec::new()),
        coaching: create_signal(None),
        notice: create_signal(None),
        busy: create_signal(None),
        timer: create_signal(None),
    };
    let paused = create_selector(|| dialogs::on_show().is_some_and(|kind| kind != result::KIND));
    on_mount(move || {
        play.follow_the_page(paused);
        play.set_up();
    });

    let pause = widgets::round("violet", "ui-pause", text::PAUSE, move || play.show_pause());
    let assisted = create_selector(move || play.hud.with(|hud| hud.assisted));
    let title = div().class("level-title").children((
        h1().children(move || play.title.get_clone()),
        move || play.best().map(days::best_in_words).map(widgets::tag),
        move || play.to_beat().map(|merit| widgets::tag(sharing::to_beat(widgets::merit_in_words(merit)))),
        move || assisted.get().then(|| widgets::tag(text::ASSISTED)),
    ));
    let star_meter = move || {
        play.board.track();
        let scores = play.read(|stage| stage.level().about.stars.filter(|_| stage.outcome().score.is_some()));
        let is_won = move || play.finished.get() && play.read(|stage| stage.outcome().stars > 0) == Some(true);
        scores.flatten().map(|scores| untrack(|| hud::star_meter(play.hud, scores, is_won)))
    };
    let plaque = hud::plaque(play.hud, move || play.read(|stage| stage.chain()).flatten(), star_meter.into());
    let notice = move || {
        play.busy
            .get()
            .map(str::to_owned)
            .or(play.notice.get_clone())
            .map(|words| View::from(p().class("toast").children(words)))
    };
    main()
        .class(move || if paused.get() { "screen table paused" } else { "screen table" })
        .children((
            header().class("hud").children((pause, plaque, widgets::mute_button(), title, play.coach_view())),
            hud::field(game, play.field, text::SHORTCUTS),
            div().class("toasts").role("status").children(notice),
            play.toolbar(),
        ))
        .into()
}

impl Play {
    fn is_live(self) -> bool {
        self.version.is_alive()
    }

    fn board(self) -> Option<Rc<Board>> {
        self.is_live().then(|| self.board.get_clone_untracked()).flatten()
    }

    fn read<T>(self, read: impl FnOnce(&dyn Stage) -> T) -> Option<T> {
        self.board().map(|board| board.read(read))
    }

    fn act<T>(self, act: impl FnOnce(&mut dyn Stage) -> T) -> Option<T> {
        self.board().map(|board| board.act(act))
    }

    fn has_ended(self) -> bool {
        self.read(|stage| stage.outcome().status.has_ended()).unwrap_or(false)
    }

    /// Pauses for a dialog or a hidden page, and takes up changed options.
    fn follow_the_page(self, paused: ReadSignal<bool>) {
        create_effect(move || {
            let stopped = paused.get() | app().hidden.get();
            self.board.track();
            untrack(|| {
                self.act(|stage| stage.set_paused(stopped));
                self.save();
                if let Some(board) = self.board().filter(|_| !stopped && dialogs::on_show().is_none()) {
                    board.focus();
                }
            });
        });
        create_effect(on(app().hidden, move || {
            let has_clock = self.hud.with(|hud| hud.seconds_left.is_some() || hud.chain_ends.is_some());
            if app().hidden.get() && has_clock && !self.has_ended() && dialogs::on_show().is_none() {
                self.show_pause();
            }
        }));
        // A tab that comes back to the front takes up the game as another has left it.
        let catch_up = move || {
            if self.board().is_some() && self.shelf.with_untracked(|shelf| shelf.foreign(&Local).is_some()) {
                self.board.set_silent(None);
                dialogs::close_all();
                self.set_up();
            }
        };
        dom::keep(dom::listen(&window(), "focus", move |_: &Event| app().run(catch_up)));
        dom::keep(dom::listen(&dom::document(), "visibilitychange", move |_: &Event| {
            if !dom::document().hidden() {
                app().run(catch_up);
            }
        }));
        let look = create_selector(|| app().settings.with(|settings| settings.look.clone()));
        create_effect(on(look, move || {
            if let Some(board) = self.board() {
                board.restyle(&look.get_clone());
            }
        }));
        let seconds = create_selector(move || self.hud.with(|hud| hud.seconds_left));
        create_effect(move || {
            if seconds.get().is_some_and(|left| (1..=5).contains(&left)) {
                app().sound(Sound::TimeLow);
            }
        });
        dom::keep(dom::listen(&window(), "pagehide", move |_: &Event| app().run(|| self.save())));
        self.listen_for_shortcuts();
        on_cleanup(move || self.save());
    }

    /// Puts a game on the table, in place of any other.
    fn seat(self, mut stage: Box<dyn Stage>, origin: Origin, counted: bool) {
        // The help may have come while this game lay on its shelf, as by watching a leaderboard's game.
        if origin.is_ranked() && self.standing_of(&origin).helped && !stage.outcome().status.has_ended() {
            stage.mark_assisted();
        }
        self.board.set_silent(None);
        self.counted.set(counted);
        self.coaching.set(None);
        self.title.set(title_of(stage.level(), &origin));
        self.origin.set(Some(origin));
        self.new_best.set(false);
        self.forget_position();
        let tell = move |notice| {
            if self.is_live() {
                self.on_notice(notice);
            }
        };
        self.board.set(Board::mount(&self.field.get().unchecked_into(), stage, self.hud, tell));
        self.coach();
    }

    fn on_notice(self, notice: Notice) {
        match notice {
            Notice::Moved(feats) => self.count_move(&feats),
            Notice::Changed => {
                self.forget_position();
                self.count_result();
                self.save();
                self.hush();
            }
            Notice::Settled => self.on_rest(),
            Notice::Input if !self.has_ended() => self.wait_to_nudge(),
            Notice::Input => {}
        }
    }

    fn on_rest(self) {
        let is_coached = self.coach();
        if self.has_ended() {
            return self.finish();
        }
        banners::cheer(self.earned.take());
        if !is_coached {
            self.watch_over();
        }
    }

    /// Drops all that was said or asked about the position before this one.
    fn forget_position(self) {
        self.version.set(self.version.get_untracked().wrapping_add(1));
        self.timer.set(None);
        self.finished.set(false);
        self.notice.set(None);
        self.busy.set(None);
    }

    fn save(self) {
        if let Some(save) = self.origin.get_clone_untracked().and_then(|origin| self.read(|stage| stage.save(origin))) {
            let save = Save { counted: self.counted.get_untracked(), ..save };
            self.shelf.update_silent(|shelf| shelf.put(&Local, &save));
        }
    }

    /// Does something after a while, unless the game changes or the screen goes first.
    fn after(self, millis: u32, work: impl FnOnce() + 'static) {
        self.timer.set(Some(Timeout::new(millis, move || app().run(work))));
    }
}
