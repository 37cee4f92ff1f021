//! Which move is on show, and what the board is doing with it.

use tilefair_core::{BoosterText, GameId, Status, stable_hash};
use tilefair_lazy::lazy;
use tilefair_module::{Job, JobResult};
use tilefair_review::{Review, Verdict, words};
use tilefair_scene::Stage;
use tilefair_scene::common::words::sentences;
use tilefair_session::{DecodeError, GameResult, MoveLog};

use crate::board::Board;
use crate::context::Context;
use crate::dialog::{Dialog, Question};
use crate::effect::{Effect, Ticket, Timer};
use crate::message::{ReviewChoice, ReviewMessage, ReviewSubject};
use crate::settings::SettingChange;
use crate::text::{app as app_text, play, review_screen as text};

/// How long the hand points at a move before it is made, and how long its result stays on the board.
const POINTING_MILLIS: u32 = 700;
const LINGERING_MILLIS: u32 = 1600;
/// A shorter game says too little of a player to be recorded.
const FEWEST_MOVES_RECORDED: usize = 3;

pub struct ReviewScreen {
    subject: ReviewSubject,
    end: GameResult,
    pub(in crate::screens) board: Board,
    /// The place at which the board holds a better move instead of the rest of the game.
    branch: Option<usize>,
    review: Option<Review>,
    /// Why the worker gave up.
    error: Option<String>,
    job: Option<Ticket>,
    /// That of the move on show, from 1. The board shows how the game ended until there is one.
    place: Option<usize>,
    choice: ReviewChoice,
    phase: Phase,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Pointing,
    AboutToMove,
    Moving,
    Lingering,
}

/// `None` if this tab has no game to review.
#[lazy(review)]
pub(crate) fn open(context: &mut Context, game: GameId) -> Option<Box<ReviewScreen>> {
    let subject = ReviewSubject::take(context, game)?;
    let stage = watch(context, &subject, &subject.log, subject.log.moves.len()).ok()?;
    let end = context.games[game].rules().replay(subject.level.clone(), &subject.log).ok()?.result();
    let mut screen = ReviewScreen {
        board: Board::new(&mut context.device, stage),
        subject,
        end,
        branch: None,
        review: None,
        error: None,
        job: None,
        place: None,
        choice: ReviewChoice::Played,
        phase: Phase::Pointing,
    };
    screen.ask(context);
    Some(Box::new(screen))
}

#[lazy(review)]
pub(crate) fn handle(screen: &mut ReviewScreen, context: &mut Context, message: ReviewMessage) {
    match message {
        ReviewMessage::Show(place) => screen.show(context, place),
        ReviewMessage::Play(choice) => screen.play(context, choice),
        ReviewMessage::AskToTry if !context.settings.knows_about_help => {
            context.dialogs.show(Dialog::Question(Question {
                title: play::help_title(),
                words: play::help_body().to_owned(),
                accept: text::try_from_here(),
                is_destructive: false,
                on_accept: Box::new(ReviewMessage::Try.into()),
            }))
        }
        ReviewMessage::AskToTry | ReviewMessage::Try => {
            context.change_setting(SettingChange::AcceptHelp);
            let moves = screen.place.unwrap_or(screen.moves()).saturating_sub(1);
            if let Err(why) = screen.subject.try_from(context, moves, screen.end) {
                context.dialogs.alert(app_text::could_not_start(), why);
            }
        }
        ReviewMessage::Retry => screen.ask(context),
    }
}

#[lazy(review)]
pub(crate) fn receive(screen: &mut ReviewScreen, context: &mut Context, ticket: Ticket, answer: JobResult) {
    if screen.job.take_if(|awaited| *awaited == ticket).is_none() {
        return;
    }
    let review = match answer {
        JobResult::Review(json) => serde_json::from_str::<Review>(&json).map_err(|error| error.to_string()),
        JobResult::Refused(why) => Err(why),
        _ => Err(String::new()),
    };
    match review.map(|review| screen.review.insert(review).is_finished()) {
        Ok(true) => screen.finish(context),
        Ok(false) => screen.ask(context),
        Err(why) => screen.error = Some(why),
    }
}

#[lazy(review)]
pub(crate) fn on_idle(screen: &mut ReviewScreen, context: &mut Context) {
    match screen.phase {
        Phase::AboutToMove => {
            screen.phase = Phase::Moving;
            screen.board.stage_mut().show_aim(Vec::new());
            screen.board.stage_mut().redo();
        }
        Phase::Lingering => _ = screen.point(context),
        Phase::Pointing | Phase::Moving => {}
    }
}

#[lazy(review)]
pub(crate) fn on_settled(screen: &mut ReviewScreen, context: &mut Context) {
    if screen.phase == Phase::Moving && screen.board.stage().is_at_rest() {
        screen.phase = Phase::Lingering;
        context.device.set_timer(Timer::Idle, LINGERING_MILLIS);
    }
}

fn watch(
    context: &Context,
    subject: &ReviewSubject,
    log: &MoveLog,
    from: usize,
) -> Result<Box<dyn Stage>, DecodeError> {
    context.games[subject.level.game()].view().watch(subject.level.clone(), log, from, &context.settings.display())
}

impl ReviewScreen {
    pub fn game(&self) -> GameId {
        self.subject.level.game()
    }

    /// What the game is called.
    pub fn title(&self) -> &str {
        &self.subject.title
    }

    pub fn moves(&self) -> usize {
        self.subject.log.moves.len()
    }

    /// As far as it has got.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn is_finished(&self) -> bool {
        self.review.as_ref().is_some_and(Review::is_finished)
    }

    pub fn has_failed(&self) -> bool {
        self.error.is_some()
    }

    pub fn place(&self) -> Option<usize> {
        self.place
    }

    /// The move that the board points at or plays.
    pub fn choice(&self) -> ReviewChoice {
        self.choice
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.review.as_ref()?.at(self.place?)
    }

    /// The one sentence that comes first.
    pub fn headline(&self) -> String {
        let Some(review) = self.review.as_ref().filter(|_| !self.has_failed()) else {
            return if self.has_failed() { text::failed() } else { text::working() }.to_owned();
        };
        match (self.verdict(), self.place) {
            (Some(verdict), _) => words::title(review, verdict),
            (None, _) if !review.is_finished() => text::working().to_owned(),
            (None, Some(place)) => words::not_judged(place),
            (None, None) => words::no_mistakes(review).to_owned(),
        }
    }

    /// What stands under the headline.
    pub fn explanation(&self, context: &Context) -> String {
        match (&self.error, &self.review, self.verdict()) {
            (Some(why), ..) => why.clone(),
            (_, _, Some(verdict)) => {
                words::explanation(verdict, |reason| context.games[self.game()].bots().explain(reason))
                    .unwrap_or_default()
            }
            (_, Some(review), _) if !review.is_finished() => text::progress(review.progress.1, review.progress.0),
            (_, Some(review), _) if self.place.is_none() => words::luck(review),
            _ => String::new(),
        }
    }

    fn ask(&mut self, context: &mut Context) {
        let job = Job::Review { level: self.subject.level.to_keys(), log: self.subject.log.clone() };
        (self.job, self.error) = (Some(context.device.run_job(job)), None);
    }

    /// Goes to the move that most needs seeing, unless the player has chosen one. A win opens on what went well.
    fn finish(&mut self, context: &mut Context) {
        let Some(review) = &self.review else { return };
        if self.subject.is_for_the_record && self.end.status.has_ended() && review.graded() >= FEWEST_MOVES_RECORDED {
            context.records.note_accuracy(self.game(), self.id(), review.accuracy(), context.device.now);
        }
        let praised = review.best_move().filter(|_| self.end.status == Status::Won);
        let first = praised.or(review.turning_points().first().copied()).or(review.best_move());
        let first = first.map(|verdict| verdict.place);
        match self.place.or(first) {
            Some(place) if self.phase == Phase::Pointing => self.show(context, place),
            Some(_) => self.announce(context, None),
            None => {
                // A game's last board may be empty, and the buttons act on its last move.
                let last = self.moves().saturating_sub(1);
                self.board.stage_mut().seek(last);
                self.announce(context, None);
            }
        }
    }

    /// The same in every copy of the game.
    fn id(&self) -> u64 {
        let moves =
            self.subject.log.moves.iter().flat_map(|(at, made)| at.to_le_bytes().into_iter().chain(made.bytes()));
        stable_hash(self.subject.level.hash().to_le_bytes().into_iter().chain(moves))
    }

    fn announce(&self, context: &mut Context, pointed: Option<String>) {
        let words = tilefair_scene::text::headed(
            self.headline(),
            sentences(&[self.explanation(context), pointed.unwrap_or_default()]),
        );
        context.device.emit(Effect::Announce(words));
    }

    /// The hand points at whichever move the reason speaks of.
    fn show(&mut self, context: &mut Context, place: usize) {
        if self.moves() == 0 {
            return;
        }
        self.place = Some(place.clamp(1, self.moves()));
        self.choice = if self.verdict().is_some_and(Verdict::is_about_better) {
            ReviewChoice::Better
        } else {
            ReviewChoice::Played
        };
        let pointed = self.point(context);
        self.announce(context, pointed);
    }

    fn play(&mut self, context: &mut Context, choice: ReviewChoice) {
        if self.moves() == 0 || choice == ReviewChoice::Better && !self.verdict().is_some_and(Verdict::is_mistake) {
            return;
        }
        (self.place, self.choice) = (self.place.or(Some(self.moves())), choice);
        let pointed = self.point(context);
        context.device.emit(Effect::Announce(pointed.unwrap_or_default()));
        self.phase = Phase::AboutToMove;
        context.device.set_timer(Timer::Idle, POINTING_MILLIS);
    }

    /// Winds the board to just before the chosen move, which is then the next of its line. Gives the move in words.
    fn point(&mut self, context: &mut Context) -> Option<String> {
        self.phase = Phase::Pointing;
        let kept = self.place? - 1;
        let (at, played) = self.subject.log.moves.get(kept)?;
        let better = self.verdict().filter(|_| self.choice == ReviewChoice::Better);
        let better = better.map_or(Vec::new(), |verdict| verdict.better.clone());
        let (before, branch) = (kept + better.len().saturating_sub(1), self.place.filter(|_| !better.is_empty()));
        if branch != self.branch {
            let mut log = MoveLog { clock: *at, ..self.subject.opening(kept) };
            log.moves.extend(better.iter().map(|made| (*at, made.clone())));
            let stage = watch(context, &self.subject, branch.map_or(&self.subject.log, |_| &log), before).ok()?;
            self.board.replace_stage(&mut context.device, stage);
            self.branch = branch;
        } else if self.board.stage().place_in_line().0 != before {
            self.board.stage_mut().seek(before);
        }
        point_at(self.board.stage_mut(), better.last().unwrap_or(played))
    }
}

/// A booster's move has no gesture, so its target is lit as when it was aimed.
fn point_at(stage: &mut dyn Stage, made: &str) -> Option<String> {
    let Some(booster) = BoosterText::parse(made) else {
        stage.show_aim(Vec::new());
        return stage.point_at(made);
    };
    let target =
        stage.booster_targets(booster.name).into_iter().find(|target| target.legal.as_deref() == Some(made))?;
    stage.stop_pointing();
    stage.show_aim(target.marks);
    Some(target.words)
}
