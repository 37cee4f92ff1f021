//! Hints, nudges, shown solutions and undo, and the mark that they leave on a game.

use tilefair_module::{Advice, Job, JobResult, ShownLine};
use tilefair_review::words;
use tilefair_scene::common::words::sentences;
use tilefair_session::{MoveLog, Origin};
use tilefair_sound::Sound;

use super::attempt::Attempt;
use crate::context::Context;
use crate::dialog::{Dialog, Question};
use crate::effect::{Effect, Ticket};
use crate::message::{HelpKind, PlayMessage, Recording, ReviewSubject};
use crate::records::is_ranked;
use crate::route::Slot;
use crate::text::{campaign, play as text, review_screen};

/// What has been asked and said about one position. It starts afresh whenever the game changes.
#[derive(Default)]
pub(super) struct Help {
    asked: Vec<(Ticket, Advice)>,
    /// A position gets one nudge.
    pub has_nudged: bool,
    pub is_proved_lost: bool,
    /// Why the hint on show is a good move.
    pub hint_reason: Option<String>,
    /// Whether a hint was asked for while a tutorial points at the move.
    pub is_referred_to_tutorial: bool,
}

impl Help {
    /// Whether the player is waiting for the worker.
    pub fn is_thinking(&self) -> bool {
        self.asked.iter().any(|(_, advice)| matches!(advice, Advice::Solution | Advice::DailySolution))
    }

    pub fn ask(&mut self, context: &mut Context, attempt: &Attempt, want: Advice) {
        let job = Job::Advise { level: attempt.level().to_keys(), log: attempt.board.stage().log(), want };
        self.asked.push((context.device.run_job(job), want));
    }

    /// Gives help that has been agreed to, and marked.
    pub fn give(&mut self, context: &mut Context, attempt: &mut Attempt, slot: &Slot, kind: HelpKind) {
        match kind {
            HelpKind::Review => context.review(ReviewSubject {
                title: attempt.title.clone(),
                level: attempt.level().clone(),
                log: attempt.board.stage().log(),
                slot: slot.clone(),
                origin: attempt.origin.clone(),
                is_for_the_record: attempt.result().is_unaided(),
            }),
            HelpKind::Undo => attempt.board.stage_mut().undo(),
            HelpKind::Hint => self.ask(context, attempt, Advice::Hint),
            HelpKind::WrittenSolution if let Some(written) = written_solution(context, attempt) => {
                context.watch(written)
            }
            HelpKind::Solution | HelpKind::WrittenSolution => {
                context.dialogs.close_all();
                let is_written = kind == HelpKind::WrittenSolution && is_daily(attempt);
                self.ask(context, attempt, if is_written { Advice::DailySolution } else { Advice::Solution });
            }
        }
    }

    /// An answer about an earlier position is dropped.
    pub fn receive(&mut self, context: &mut Context, attempt: &mut Attempt, ticket: Ticket, answer: JobResult) {
        let Some(index) = self.asked.iter().position(|(awaited, _)| *awaited == ticket) else { return };
        match (self.asked.remove(index).1, answer) {
            (Advice::Hint, JobResult::Hint(hint, reason)) => {
                if let Some(words) = attempt.board.stage_mut().point_at(&hint) {
                    context.device.play_sound(Sound::HINT);
                    context.device.emit(Effect::Announce(words));
                    self.hint_reason = Some(words::hint(&context.games[attempt.game()].bots().explain(&reason)));
                }
            }
            (Advice::Nudge, JobResult::Move(obvious)) if context.dialogs.top().is_none() => {
                self.has_nudged = true;
                attempt.board.stage_mut().nudge(&obvious);
            }
            (Advice::Solution, JobResult::Line(line)) if line.falls_short && is_daily(attempt) => {
                self.ask(context, attempt, Advice::DailySolution);
            }
            (Advice::DailySolution, JobResult::Line(line)) if !line.falls_short => {
                context.watch(stored_line(attempt, line.log));
            }
            (Advice::Solution | Advice::DailySolution, JobResult::Line(line)) => {
                let written = written_solution(context, attempt).filter(|_| line.falls_short);
                context.watch(written.unwrap_or_else(|| found_solution(attempt, line)));
            }
            (Advice::Verdict, JobResult::ProvedLost(is_lost)) => self.is_proved_lost = is_lost,
            _ => {}
        }
    }
}

/// Says what help costs, if the player has not been told or if it costs a rank. Says whether it asked.
pub(super) fn ask_for_consent(context: &mut Context, attempt: &Attempt, kind: HelpKind) -> bool {
    if kind == HelpKind::Review {
        return ask_before_review(context, attempt);
    }
    let costs_rank = attempt.contest(context).is_some() && !attempt.result().assisted;
    let must_ask = costs_rank || !context.settings.knows_about_help;
    if must_ask {
        let words = match (costs_rank, attempt.board.has_ended() && kind != HelpKind::Undo) {
            (true, true) => text::help_ranked_after_end(),
            (true, false) => text::help_ranked(),
            (false, true) => text::help_after_end(),
            (false, false) => text::help_body(),
        };
        context.dialogs.show(Dialog::Question(Question {
            title: text::help_title(),
            words: words.to_owned(),
            accept: text::help_accept(),
            is_destructive: false,
            on_accept: Box::new(PlayMessage::AcceptHelp(kind).into()),
        }));
    }
    must_ask
}

/// Whether asking for this would leave a mark. Looking back at a game that has ended helps only with a ranked board.
pub(super) fn is_marked(attempt: &Attempt, kind: HelpKind) -> bool {
    kind != HelpKind::Undo && (kind != HelpKind::Review || !attempt.board.has_ended() || is_ranked(&attempt.origin))
}

fn ask_before_review(context: &mut Context, attempt: &Attempt) -> bool {
    let words = match (is_ranked(&attempt.origin), attempt.board.has_ended()) {
        _ if attempt.result().assisted => return false,
        (true, true) if !attempt.progress(context).helped => review_screen::ask_ranked(),
        (true, false) => review_screen::ask_ranked_in_progress(),
        (false, false) => review_screen::ask_in_progress(),
        (_, true) => return false,
    };
    context.dialogs.show(Dialog::Question(Question {
        title: review_screen::ask_title(),
        words: words.to_owned(),
        accept: review_screen::open(),
        is_destructive: false,
        on_accept: Box::new(PlayMessage::AcceptHelp(HelpKind::Review).into()),
    }));
    true
}

/// The line that the level carries, if it plays.
fn written_solution(context: &Context, attempt: &Attempt) -> Option<Recording> {
    Some(stored_line(attempt, context.games.written_solution(attempt.level())?))
}

fn is_daily(attempt: &Attempt) -> bool {
    matches!(attempt.origin, Origin::Daily { .. })
}

fn stored_line(attempt: &Attempt, log: MoveLog) -> Recording {
    let is_ours = match &attempt.origin {
        Origin::Campaign { campaign, .. } => campaign == attempt.game().name(),
        _ => is_daily(attempt),
    };
    let note = match (is_ours, attempt.board.stage().has_hidden_chance()) {
        (false, _) => campaign::watch_note_maker(),
        (true, true) => campaign::watch_note(),
        (true, false) => text::line_searched(),
    };
    let (title, level) = (text::solution_title().to_owned(), attempt.level().clone());
    Recording { title, note: note.to_owned(), level, log, from: 0 }
}

fn found_solution(attempt: &Attempt, line: ShownLine) -> Recording {
    let how = match line.tries {
        _ if line.falls_short => text::line_short().to_owned(),
        _ if line.optimal => text::line_optimal().to_owned(),
        Some(tries) => text::line_tries(tries),
        None => text::line_searched().to_owned(),
    };
    let starts_over = attempt.result().moves > 0 && line.from == 0;
    let note = if starts_over { sentences(&[text::line_fresh(), &how]) } else { how };
    let (title, level) = (text::solution_title().to_owned(), attempt.level().clone());
    Recording { title, note, level, log: line.log, from: line.from }
}
