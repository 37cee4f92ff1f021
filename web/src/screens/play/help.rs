//! Hints, nudges, shown solutions and undo, and the mark that they leave on a game.

use tilefair_runtime::{Answer, Job, ShownLine, Want, written_solution};
use tilefair_scene::card;
use tilefair_sound::Sound;
use tilefair_text::{campaign, play as text};

use super::Play;
use crate::app::app;
use crate::dialogs;
use crate::route::{Slot, Trail};
use crate::screens::Showing;

/// How long a player may be idle before the one nudge.
const IDLE_MILLIS: u32 = 6000;

impl Play {
    /// Asks the worker about the present position. The answer is dropped if the position has changed by then.
    fn ask(self, want: Want, then: impl FnOnce(Answer) + 'static) {
        let Some(replay) = self.read(|stage| stage.record()) else { return };
        let asked_at = self.version.get_untracked();
        app().adviser.ask(&Job::Advise { replay, want }, move |answer| {
            if self.is_live() && self.version.get_untracked() == asked_at {
                then(answer);
            }
        });
    }

    /// Gives help that marks the game, having first said so if the player has not been told, or if it costs a rank.
    fn with_consent(self, help: impl Fn() + 'static) {
        let costs_rank = self.contest().is_some() && self.read(|stage| stage.outcome().assisted) == Some(false);
        if !costs_rank && app().settings.with_untracked(|settings| settings.knows_about_help) {
            return help();
        }
        let warning = if costs_rank { text::HELP_RANKED } else { text::HELP_BODY };
        dialogs::confirm(text::HELP_TITLE, warning.to_owned(), "green", text::HELP_ACCEPT, move || {
            app().change_settings(|settings| settings.knows_about_help = true);
            help();
        });
    }

    pub(super) fn undo(self) {
        let undo = move || {
            self.act(|stage| stage.undo());
        };
        match self.read(|stage| (stage.hud().can_undo, stage.has_hidden_chance())) {
            Some((true, true)) => self.with_consent(undo),
            _ => undo(),
        }
    }

    pub(super) fn hint(self) {
        if self.has_ended() || self.busy.get_untracked().is_some() || self.coach() {
            return;
        }
        self.with_consent(move || {
            self.act(|stage| stage.mark_assisted());
            self.ask(Want::Hint, move |answer| {
                let Answer::Move(hint) = answer else { return };
                if let Some(words) = self.act(|stage| stage.point_at(&hint)).flatten() {
                    app().sound(Sound::Hint);
                    app().spoken.set(words);
                }
            });
        });
    }

    pub(super) fn show_solution(self) {
        self.with_consent(move || {
            dialogs::close_all();
            self.act(|stage| stage.mark_assisted());
            self.busy.set(Some(text::THINKING));
            self.ask(Want::Solution, move |answer| {
                self.busy.set(None);
                if let Answer::Line(line) = answer {
                    if let Some(written) = self.written_solution().filter(|_| line.falls_short) {
                        return written.show();
                    }
                    let has_moved = self.read(|stage| stage.outcome().moves > 0).unwrap_or(false);
                    let note = describe(&line, has_moved);
                    Showing { title: text::SOLUTION_TITLE.to_owned(), note, replay: line.replay, from: line.from }
                        .show();
                }
            });
        });
    }

    fn written_solution(self) -> Option<Showing> {
        let (replay, is_blind) =
            self.read(|stage| Some((written_solution(stage.level())?, stage.has_hidden_chance())))??;
        let is_ours = matches!(self.slot.get_clone_untracked(), Slot::Level(Trail::Game(_), _) | Slot::Daily(_));
        let note = match (is_ours, is_blind) {
            (false, _) => campaign::WATCH_NOTE_MAKER,
            (true, true) => campaign::WATCH_NOTE,
            (true, false) => text::LINE_SEARCHED,
        };
        Some(Showing { title: text::SOLUTION_TITLE.to_owned(), note: note.to_owned(), replay, from: 0 })
    }

    /// Shows the line that the level carries or, if that does not play, looks for one.
    pub(super) fn show_written_solution(self) {
        self.with_consent(move || match self.written_solution() {
            Some(written) => {
                self.act(|stage| stage.mark_assisted());
                written.show();
            }
            None => self.show_solution(),
        });
    }

    /// Looks after a player whose board has come to rest.
    pub(super) fn watch_over(self) {
        self.wait_to_nudge();
        if self.read(|stage| !stage.has_hidden_chance() && stage.outcome().moves > 0).unwrap_or(false) {
            self.ask(Want::Verdict, move |answer| {
                if answer == Answer::ProvedLost(true) {
                    self.notice.set(Some(text::PROVED_LOST.to_owned()));
                }
            });
        }
    }

    pub(super) fn wait_to_nudge(self) {
        let position = self.version.get_untracked();
        let wanted = card(self.game).nudges && app().settings.with_untracked(|settings| settings.nudges);
        if !wanted || self.coaching.with_untracked(Option::is_some) || self.nudged_at.get_untracked() == Some(position)
        {
            return;
        }
        self.after(IDLE_MILLIS, move || {
            self.ask(Want::Nudge, move |answer| {
                if let (Answer::Move(obvious), None) = (answer, dialogs::on_show()) {
                    self.nudged_at.set(Some(position));
                    self.act(|stage| stage.nudge(&obvious));
                }
            });
        });
    }
}

fn describe(line: &ShownLine, has_moved: bool) -> String {
    let how = match line.tries {
        _ if line.falls_short => text::LINE_SHORT.to_owned(),
        _ if line.optimal => text::LINE_OPTIMAL.to_owned(),
        Some(tries) => text::line_tries(tries),
        None => text::LINE_SEARCHED.to_owned(),
    };
    if has_moved && line.from == 0 { format!("{} {how}", text::LINE_FRESH) } else { how }
}
