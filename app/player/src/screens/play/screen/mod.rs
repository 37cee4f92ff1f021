//! Ties a game to its source, its scoring, its tutorial and its help.

mod events;
mod requests;
mod shown;

use tilefair_core::GameId;
use tilefair_lazy::lazy;
use tilefair_module::JobResult;
use tilefair_scene::DisplayOptions;
use tilefair_session::{Origin, Save};

use super::attempt::Attempt;
use super::boosting::Boosting;
use super::cards::Cards;
use super::help::Help;
use super::mood::Mood;
use super::scoring::Scoring;
use super::source::{NextGame, NoGame, Source, Supply};
use super::tutorial::Tutorial;
use crate::board::Board;
use crate::context::{Context, HistoryChange, Intent};
use crate::dialog::Dialog;
use crate::effect::Ticket;
use crate::message::PlayMessage;
use crate::route::Slot;
use crate::saves::SavedGame;
use crate::text::app as app_text;
use crate::words;

/// What happens when [`Timer::Idle`] fires, unless the game has changed first.
#[derive(Clone, Copy)]
enum WhenIdle {
    Nudge,
    Finish,
}

pub struct PlayScreen {
    source: Source,
    /// `None` until the first level has come.
    attempt: Option<Attempt>,
    scoring: Scoring,
    tutorial: Tutorial,
    help: Help,
    mood: Mood,
    boosting: Boosting,
    when_idle: Option<WhenIdle>,
    is_finished: bool,
    /// Whether the maker has changed the level since this game of it began.
    is_outdated: bool,
    /// What the board was last told, and what its countdown last showed.
    options: DisplayOptions,
    seconds_left: Option<u32>,
}

impl PlayScreen {
    pub(crate) fn open(context: &mut Context, game: GameId, slot: Slot, intent: Intent) -> PlayScreen {
        let mut screen = PlayScreen {
            source: Source::new(game, slot),
            attempt: None,
            scoring: Scoring::default(),
            tutorial: Tutorial::default(),
            help: Help::default(),
            mood: Mood::default(),
            boosting: Boosting::default(),
            when_idle: None,
            is_finished: false,
            is_outdated: false,
            options: context.play_options(),
            seconds_left: None,
        };
        let supply = screen.source.open(context, intent);
        screen.begin_and_introduce(context, supply);
        screen
    }

    pub fn game(&self) -> GameId {
        self.source.game
    }

    pub(crate) fn board(&self) -> Option<&Board> {
        Some(&self.attempt.as_ref()?.board)
    }

    pub(crate) fn board_mut(&mut self) -> Option<&mut Board> {
        Some(&mut self.attempt.as_mut()?.board)
    }

    fn cards<'a>(&'a self, context: &'a Context) -> Option<Cards<'a>> {
        Some(Cards { context, source: &self.source, attempt: self.attempt.as_ref()? })
    }

    pub(crate) fn receive(&mut self, context: &mut Context, ticket: Ticket, answer: JobResult) {
        if self.source.is_waiting_for(ticket) {
            let supply = self.source.receive(context, answer);
            self.begin_and_introduce(context, supply);
        } else if let Some(attempt) = &mut self.attempt {
            self.help.receive(context, attempt, ticket, answer);
        }
    }

    fn begin_and_introduce(&mut self, context: &mut Context, supply: Supply) {
        let is_resumed = matches!(&supply, Ok(Some(next)) if next.is_resumed);
        if self.begin(context, supply) && context.can_act() {
            introduce(self, context, is_resumed);
        }
    }

    fn introduce(&mut self, context: &mut Context, is_resumed: bool) {
        let is_timed = |board: &Board| board.hud().seconds_left.is_some() && !board.has_ended();
        if let Some(goal) = self.cards(context).and_then(Cards::goal) {
            context.dialogs.show(Dialog::Goal(Box::new(goal)));
        } else if is_resumed && self.board().is_some_and(is_timed) {
            self.handle(context, PlayMessage::Pause);
        }
    }

    /// Puts a game on the board, in place of any other, and says whether there was one.
    fn begin(&mut self, context: &mut Context, supply: Supply) -> bool {
        let NextGame { stage, origin, is_counted, notes, .. } = match supply {
            Ok(Some(next)) => next,
            Ok(None) => return false,
            Err(why) => {
                self.give_up(context, why);
                return false;
            }
        };
        let name = self.source.level_name(context, stage.level());
        let title = words::title(context.games, context.device.dates.as_ref(), self.game(), name, &origin);
        self.is_outdated = self.source.is_outdated(context, stage.level());
        let board = Board::new(&mut context.device, stage);
        self.attempt.insert(Attempt { board, origin, title, notes }).mark_earlier_help(context);
        (self.scoring.is_counted, self.scoring.before) = (is_counted, None);
        (self.tutorial, self.mood, self.options) = (Tutorial::default(), Mood::default(), context.play_options());
        self.boosting = Boosting::default();
        self.forget_position();
        self.advance_tutorial(context);
        self.save(context);
        true
    }

    /// With no game on the board there is nothing to stay for.
    fn give_up(&self, context: &mut Context, why: NoGame) {
        let way_out = self.source.way_out(context);
        match why {
            NoGame::Gone => context.replace(way_out),
            NoGame::Refused(why) if self.attempt.is_some() => context.dialogs.alert(app_text::could_not_start(), why),
            NoGame::Refused(why) => context.navigate(way_out, HistoryChange::Replace, Intent::Explain(why)),
        }
    }

    /// Pauses for a dialog or a hidden page, and takes up changed options.
    pub(crate) fn sync(&mut self, context: &mut Context) {
        let Some(Attempt { board, .. }) = &mut self.attempt else { return };
        let options = context.play_options();
        if options != self.options {
            board.restyle(&mut context.device, &options);
            self.options = options;
        }
        if board.set_paused(context.dialogs.cover_the_board() || context.device.is_away()) {
            self.save(context);
        }
    }

    /// A game with a running clock waits for the player to come back and say so.
    pub(crate) fn on_hidden(&mut self, context: &mut Context) {
        let has_clock = |board: &Board| board.hud().seconds_left.is_some() || board.hud().chain_ends.is_some();
        if self.board().is_some_and(has_clock) {
            self.interrupt(context);
        }
    }

    /// Pauses a game that is running.
    pub(crate) fn interrupt(&mut self, context: &mut Context) {
        if self.board().is_some_and(|board| !board.has_ended()) && context.dialogs.top().is_none() {
            self.handle(context, PlayMessage::Pause);
        }
    }

    /// A tab that comes back to the front takes up the game as another has left it.
    pub(crate) fn on_return(&mut self, context: &mut Context) {
        if self.attempt.is_some() && self.source.save_slot.changed_elsewhere(&context.device.storage).is_some() {
            self.attempt = None;
            context.navigate(self.source.route(), HistoryChange::None, Intent::Visit);
        }
        self.save(context);
    }

    /// Does what was left undone while the app could not act, when no move could be made.
    pub(crate) fn catch_up(&mut self, context: &mut Context) {
        self.on_return(context);
        self.introduce(context, false);
        if self.board().is_some_and(|board| board.settled_rows().is_some()) {
            self.on_settled(context);
        }
    }

    /// Drops all that was said or asked about the position before this one.
    fn forget_position(&mut self) {
        (self.help, self.when_idle, self.is_finished) = (Help::default(), None, false);
    }

    pub(crate) fn save(&mut self, context: &mut Context) {
        if context.can_act() {
            save(self, context);
        }
    }
}

#[lazy(actions)]
fn save(screen: &mut PlayScreen, context: &mut Context) {
    if let Some(attempt) = &screen.attempt {
        screen.tutorial.remember(context, attempt);
    }
    let Some(Attempt { board, origin, notes, .. }) = &mut screen.attempt else { return };
    if matches!(*origin, Origin::Daily { date } if date >= context.today()) {
        notes.on_its_day = Some(context.device.now.unix_seconds);
    }
    if screen.source.save_slot.is_finished_elsewhere(&context.device.storage) {
        (screen.scoring.is_counted, notes.counted.is_won) = (true, true);
    }
    let save = Save { counted: screen.scoring.is_counted, ..board.stage().save(origin.clone()) };
    screen.source.save_slot.put(&context.device.storage, &SavedGame { save, notes: notes.clone() });
}

#[lazy(actions)]
fn introduce(screen: &mut PlayScreen, context: &mut Context, is_resumed: bool) {
    screen.introduce(context, is_resumed);
}
