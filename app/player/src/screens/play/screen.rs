//! Ties a game to its source, its scoring, its tutorial and its help.

use tilefair_core::{GameId, Status};
use tilefair_lazy::lazy;
use tilefair_levels::{Preset, Purpose};
use tilefair_module::{Advice, JobResult};
use tilefair_scene::{CounterKind, DisplayOptions, Input};
use tilefair_session::{Origin, Save};
use tilefair_sound::Sound;

use super::attempt::{Attempt, ask_to_give_up};
use super::boosting::{BoosterButton, Boosting, settle_up};
use super::cards::Cards;
use super::help::{Help, ask_for_consent, is_marked};
use super::mood::Mood;
use super::scoring::{Scoring, note_help};
use super::source::{NextGame, NoGame, Source, Supply};
use super::tutorial::{Tutorial, TutorialText};
use crate::board::{Board, BoardEvent};
use crate::context::{Context, HistoryChange, Intent};
use crate::dialog::{Dialog, PlayOptions};
use crate::effect::{Ticket, Timer};
use crate::hosts::Pose;
use crate::last_played::LastPlayed;
use crate::message::{BoardMessage, HelpKind, PlayMessage, Recording};
use crate::route::{CampaignId, Slot};
use crate::saves::SavedGame;
use crate::settings::SettingChange;
use crate::text::{app as app_text, options, play as text};
use crate::{sharing, words};

/// How long a player may be idle before the one nudge.
const NUDGE_MILLIS: u32 = 6000;
/// The breath between the last move and the result.
const RESULT_MILLIS: u32 = 200;
/// A countdown is heard for this many of its last seconds.
const LOW_SECONDS: u32 = 5;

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
    /// The name of the backdrop of its level's chapter, in a game's own campaign.
    pub fn chapter_art(&self, context: &Context) -> Option<String> {
        let place = self.source.campaign_level(context).filter(|place| matches!(place.id, CampaignId::Game(_)))?;
        place.campaign.chapter_art(place.index)
    }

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

    pub fn title(&self) -> Option<&str> {
        Some(&self.attempt.as_ref()?.title)
    }

    /// Whether the game has ended and its last move has been seen.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// A best that has just been set is kept from the player until the move that set it has been seen.
    pub fn best(&self, context: &Context) -> Option<i64> {
        self.cards(context).filter(|cards| self.is_finished || !cards.attempt.board.has_ended())?.best()
    }

    /// The merit of the result in the link that this game came from.
    pub fn to_beat(&self) -> Option<i64> {
        if let Origin::Shared { to_beat } = self.attempt.as_ref()?.origin { to_beat } else { None }
    }

    /// A merit of this level, such as its best, as a score or a count of moves.
    pub fn merit_words(&self, merit: i64) -> Option<String> {
        Some(words::merit_like(self.attempt.as_ref()?.result(), merit))
    }

    pub fn tutorial(&self) -> Option<&TutorialText> {
        self.tutorial.text.as_ref()
    }

    /// Whether the tutorial's room is kept. It is for the whole of a game that began with one, so that the board stays put.
    pub fn has_room_for_tutorial(&self) -> bool {
        self.tutorial.has_begun
    }

    pub fn pose(&self) -> Pose {
        let is_teaching = self.tutorial.text.is_some();
        self.board().map_or(Pose::Idle, |board| self.mood.pose(board, is_teaching, self.help.is_proved_lost))
    }

    pub(crate) fn calm_host(&mut self) {
        self.mood.is_glad = false;
    }

    /// Whether the score is the point of the game, rather than a measure of a win.
    pub fn is_for_score(&self, context: &Context) -> bool {
        let has_goal = |board: &Board| board.hud().counters.iter().any(|counter| counter.kind == CounterKind::Goal);
        let is_scored = self.board().is_some_and(|board| board.hud().score.is_some());
        let is_for_score = |preset: &Preset| preset.purpose == Purpose::Score;
        is_scored && (self.source.preset(context).is_some_and(is_for_score) || !self.board().is_some_and(has_goal))
    }

    /// What a mode asks, until its first move, for a player who has no best in it.
    pub fn aim(&self, context: &Context) -> Option<String> {
        let cards = self.cards(context).filter(|cards| cards.attempt.board.stage().place_in_line().1 == 0)?;
        (self.source.preset(context).is_some() && cards.best().is_none()).then(|| cards.aim())
    }

    /// A line beside the board: what the player is waiting for, or some advice.
    pub fn notice(&self) -> Option<&str> {
        let notices = [
            self.source.is_waiting().then(text::dealing),
            self.boosting.notice,
            self.help.is_thinking().then(text::thinking),
            (self.help.is_referred_to_tutorial && self.tutorial.text.is_some()).then(text::hint_in_tutorial),
            self.help.hint_reason.as_deref().filter(|_| !self.help.is_proved_lost),
            self.is_outdated.then(text::level_changed),
            self.help.is_proved_lost.then(text::proved_lost),
        ];
        notices.into_iter().flatten().next()
    }

    /// It needs the part `actions`.
    pub fn boosters(&self, context: &Context) -> Vec<BoosterButton> {
        self.attempt.as_ref().map_or_else(Vec::new, |attempt| self.boosting.buttons(context, &self.source, attempt))
    }

    pub(crate) fn board(&self) -> Option<&Board> {
        Some(&self.attempt.as_ref()?.board)
    }

    pub(crate) fn board_mut(&mut self) -> Option<&mut Board> {
        Some(&mut self.attempt.as_mut()?.board)
    }

    pub(crate) fn options(&self, context: &Context) -> PlayOptions {
        let best = self.source.preset(context).map(|preset| {
            let name = words::preset(context.games, preset);
            let is_run = preset.purpose == Purpose::Run;
            (preset.key(), if is_run { options::reset_run_question(name) } else { options::reset_question(name) })
        });
        PlayOptions { best }
    }

    fn cards<'a>(&'a self, context: &'a Context) -> Option<Cards<'a>> {
        Some(Cards { context, source: &self.source, attempt: self.attempt.as_ref()? })
    }

    /// `None` if there was nothing to act on.
    pub(crate) fn handle(&mut self, context: &mut Context, message: PlayMessage) -> Option<()> {
        match message {
            PlayMessage::Escape if self.boosting.is_aiming() => self.boosting.cancel(context, self.attempt.as_mut()?),
            PlayMessage::Booster(place) => self.boosting.press(context, &self.source, self.attempt.as_mut()?, place),
            PlayMessage::AcceptBooster(place) => {
                self.boosting.accept(context, &self.source, self.attempt.as_mut()?, place)
            }
            PlayMessage::Escape if self.board()?.stage().is_holding() => {
                self.board_mut()?.stage_mut().input(None, Input::Cancel);
            }
            PlayMessage::Pause | PlayMessage::Escape => {
                let menu = self.cards(context)?.pause();
                context.dialogs.show(Dialog::Pause(menu));
            }
            PlayMessage::AskToRestart => self.give_way_to(context, text::restart(), PlayMessage::Restart)?,
            PlayMessage::AskForNewGame => self.give_way_to(context, text::new_game(), PlayMessage::NewGame)?,
            PlayMessage::Restart => {
                context.dialogs.close_all();
                let supply = self.source.restart(context, self.attempt.as_ref()?);
                self.begin(context, supply);
            }
            PlayMessage::NewGame => {
                context.dialogs.close_all();
                let supply = self.source.deal(context);
                self.begin_and_introduce(context, supply);
            }
            PlayMessage::Skip => {
                let key = self.cards(context).filter(|cards| cards.can_skip())?.attempt.progress_key()?;
                context.records.change_progress(|progress| progress.level_mut(&key).skip());
                context.replace(self.source.next_level(context).unwrap_or_else(|| self.source.way_out(context)));
            }
            PlayMessage::EndTutorial => {
                self.tutorial.end(self.attempt.as_mut()?);
                self.save(context);
            }
            PlayMessage::ShowResult => self.show_result(context)?,
            PlayMessage::Share => {
                let Attempt { board, origin, title, .. } = self.attempt.as_ref()?;
                context.dialogs.show(sharing::offer_game(context.games, board.stage(), origin, title.clone()));
            }
            PlayMessage::ShowLesson => {
                let stage = self.board()?.stage();
                let ((log, from), level) = (stage.lesson()?, stage.level().clone());
                let (title, note) = (text::lesson().to_owned(), text::lesson_note().to_owned());
                context.watch(Recording { title, note, level, log, from });
            }
            PlayMessage::AskForHelp(kind) => self.ask_for_help(context, kind)?,
            PlayMessage::AcceptHelp(kind) => {
                context.change_setting(SettingChange::AcceptHelp);
                self.give_help(context, kind)?;
            }
        }
        Some(())
    }

    pub(crate) fn handle_board(&mut self, context: &mut Context, message: BoardMessage) -> Option<()> {
        if self.boosting.intercept(context, &self.source, self.attempt.as_mut()?, message) {
            return Some(());
        }
        let board = self.board_mut()?;
        if message == BoardMessage::Undo && board.hud().can_undo && board.stage().has_hidden_chance() {
            return self.ask_for_help(context, HelpKind::Undo);
        }
        board.handle(message);
        let BoardMessage::Input(_, input) = message else { return Some(()) };
        if !matches!(input, Input::Hover(_) | Input::Leave | Input::Cancel) && !board.has_ended() {
            self.wait_to_nudge(context);
        }
        Some(())
    }

    /// Acts on input that had to wait, as far as its first move: any more was made blind.
    pub(crate) fn take_up(&mut self, context: &mut Context, held: Vec<BoardMessage>) -> Option<()> {
        let moves = self.attempt.as_ref().filter(|_| context.dialogs.top().is_none())?.result().moves;
        self.sync(context);
        for message in held {
            self.handle_board(context, message);
            if self.attempt.as_ref()?.result().moves != moves {
                return self.handle_board(context, BoardMessage::Input(None, Input::Cancel));
            }
        }
        Some(())
    }

    /// Puts another game in this one's place, having asked first if that would lose much.
    fn give_way_to(&mut self, context: &mut Context, label: &'static str, another: PlayMessage) -> Option<()> {
        let so_far = self.attempt.as_ref()?.result();
        if so_far.status.has_ended() || !ask_to_give_up(context, so_far.moves, label, another.into()) {
            self.handle(context, another)?;
        }
        Some(())
    }

    fn ask_for_help(&mut self, context: &mut Context, kind: HelpKind) -> Option<()> {
        let is_busy = self.source.is_waiting() || self.help.is_thinking();
        if kind == HelpKind::Hint && (self.board()?.has_ended() || is_busy) {
            return None;
        }
        if kind == HelpKind::Hint && self.advance_tutorial(context) {
            self.help.is_referred_to_tutorial = true;
            return Some(());
        }
        if !ask_for_consent(context, self.attempt.as_ref()?, kind) {
            self.give_help(context, kind)?;
        }
        Some(())
    }

    /// The mark is stored before the help is given. An undo leaves its own.
    fn give_help(&mut self, context: &mut Context, kind: HelpKind) -> Option<()> {
        let attempt = self.attempt.as_mut()?;
        if is_marked(attempt, kind) && attempt.board.has_ended() {
            attempt.notes.helped_after_end = true;
            note_help(context, attempt);
            self.save(context);
        } else if is_marked(attempt, kind) {
            let board = &mut attempt.board;
            board.stage_mut().mark_assisted();
            for event in board.take_events(&mut context.device, &context.settings) {
                self.on_board_event(context, &event);
            }
        }
        self.help.give(context, self.attempt.as_mut()?, &self.source.slot, kind);
        Some(())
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

    pub(crate) fn on_board_event(&mut self, context: &mut Context, event: &BoardEvent) {
        let Some(attempt) = &mut self.attempt else { return };
        self.mood.follow(&mut context.device, &attempt.board, event);
        match event {
            BoardEvent::Moved(events) => {
                LastPlayed::note(&context.device.storage, self.source.game, &self.source.slot);
                self.scoring.count_move(context, attempt, events);
            }
            BoardEvent::Changed => {
                self.boosting.put_back(attempt);
                if attempt.result().boosted || !attempt.notes.boosters.is_empty() {
                    settle_up(context, attempt);
                }
                attempt.mark_earlier_help(context);
                self.scoring.count_result(context, attempt);
                self.forget_position();
                self.save(context);
            }
            BoardEvent::Settled => self.on_settled(context),
            BoardEvent::HudChanged => {
                let left = attempt.board.hud().seconds_left;
                let is_low = left.is_some_and(|left| (1..=LOW_SECONDS).contains(&left));
                if std::mem::replace(&mut self.seconds_left, left) != left && is_low {
                    context.device.play_sound(Sound::TIME_LOW);
                }
            }
        }
    }

    fn on_settled(&mut self, context: &mut Context) {
        let is_pointing = self.advance_tutorial(context);
        let Some(attempt) = &self.attempt else { return };
        if attempt.board.has_ended() {
            if !self.is_finished {
                self.when_idle = Some(WhenIdle::Finish);
                context.device.set_timer(Timer::Idle, RESULT_MILLIS);
            }
            return;
        }
        context.banners.celebrate(&mut context.device, self.scoring.take_achievements());
        if !is_pointing {
            if !attempt.board.stage().has_hidden_chance() && attempt.result().moves > 0 {
                self.help.ask(context, attempt, Advice::Verdict);
            }
            self.wait_to_nudge(context);
        }
    }

    /// Says whether the tutorial points at a move. That it has ended is part of the save.
    fn advance_tutorial(&mut self, context: &mut Context) -> bool {
        let Some(attempt) = self.attempt.as_mut().filter(|attempt| attempt.is_guided()) else { return false };
        let is_pointing = self.tutorial.advance(context, &self.source, attempt);
        if !attempt.is_guided() {
            self.save(context);
        }
        is_pointing
    }

    fn wait_to_nudge(&mut self, context: &mut Context) {
        let is_wanted = context.settings.nudges && context.games[self.game()].view().nudges();
        if is_wanted && self.tutorial.text.is_none() && !self.help.has_nudged {
            self.when_idle = Some(WhenIdle::Nudge);
            context.device.set_timer(Timer::Idle, NUDGE_MILLIS);
        }
    }

    pub(crate) fn on_idle(&mut self, context: &mut Context) -> Option<()> {
        match self.when_idle.take()? {
            WhenIdle::Nudge if self.boosting.is_aiming() => {}
            WhenIdle::Nudge => self.help.ask(context, self.attempt.as_ref()?, Advice::Nudge),
            WhenIdle::Finish => {
                self.is_finished = true;
                if context.dialogs.top().is_none() {
                    self.show_result(context)?;
                }
            }
        }
        Some(())
    }

    fn show_result(&mut self, context: &mut Context) -> Option<()> {
        let achievements = self.scoring.take_achievements();
        let before = self.scoring.before.as_ref().unwrap_or(context.progress());
        let card = self.cards(context)?.result(before, achievements, self.tutorial.last_words());
        match card.result.status {
            Status::Won => context.device.play_sound(Sound::WIN),
            Status::Lost => context.device.play_sound(Sound::LOSE),
            Status::Over | Status::Playing => {}
        }
        context.dialogs.show(Dialog::Result(Box::new(card)));
        Some(())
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
