//! Boosters in play: their buttons, picking one up, and paying for those that the game has used.

use tilefair_core::{BoosterText, Status};
use tilefair_lazy::lazy;
use tilefair_scene::{Input, Key};
use tilefair_sound::Sound;

use super::aim::{Aim, Step};
use super::attempt::Attempt;
use super::source::Source;
use crate::context::Context;
use crate::dialog::{Dialog, Question};
use crate::effect::Effect;
use crate::message::{BoardMessage, PlayMessage};
use crate::rewards::boosters::Booster;
use crate::rewards::introductions::{tell_once, was_told};
use crate::route::{CampaignId, Slot};
use crate::text::rewards as text;

/// It picks up each booster in turn, and then none.
const KEY: Key = Key::Character('b');
const TOPIC: &str = "boosters";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoosterButton {
    pub name: &'static str,
    pub icon: String,
    pub held: usize,
    pub is_picked_up: bool,
    /// False in a tutorial, and once the game has ended.
    pub is_enabled: bool,
}

#[derive(Default)]
pub(super) struct Boosting {
    /// The place of the booster that has been picked up.
    picked: Option<(usize, Aim)>,
    /// What to do next, or why nothing was done.
    pub notice: Option<&'static str>,
}

/// There are none outside a game's own campaign, nor until the player has earned one.
fn on_offer(context: &Context, source: &Source) -> Vec<Booster> {
    let is_offered = matches!(source.slot, Slot::Level(CampaignId::Game(_), _))
        && Booster::all(context, source.game).next().is_some_and(|first| first.earned(context) > 0);
    Booster::all(context, source.game).filter(|_| is_offered).collect()
}

fn can_boost(attempt: &Attempt) -> bool {
    let is_being_taught = attempt.is_guided() && attempt.result().moves < attempt.level().about.tutorial.len();
    !attempt.board.has_ended() && !is_being_taught
}

impl Boosting {
    pub fn is_aiming(&self) -> bool {
        self.picked.is_some()
    }

    pub fn buttons(&self, context: &Context, source: &Source, attempt: &Attempt) -> Vec<BoosterButton> {
        let button = |(place, booster): (usize, Booster)| BoosterButton {
            name: booster.name(),
            icon: booster.icon(),
            held: booster.held(context),
            is_picked_up: self.place() == Some(place),
            is_enabled: can_boost(attempt),
        };
        on_offer(context, source).into_iter().enumerate().map(button).collect()
    }

    fn place(&self) -> Option<usize> {
        self.picked.as_ref().map(|(place, _)| *place)
    }

    pub fn put_back(&mut self, attempt: &mut Attempt) {
        self.notice = None;
        if self.picked.take().is_some() {
            attempt.board.stage_mut().show_aim(Vec::new());
        }
    }

    pub fn cancel(&mut self, context: &mut Context, attempt: &mut Attempt) {
        self.put_back(attempt);
        context.device.emit(Effect::Announce(text::cancelled().to_owned()));
        context.device.emit(Effect::Render);
    }

    /// A press on a booster's button.
    pub fn press(&mut self, context: &mut Context, source: &Source, attempt: &mut Attempt, place: usize) {
        let Some(&booster) = on_offer(context, source).get(place).filter(|_| can_boost(attempt)) else { return };
        if self.place() == Some(place) {
            return self.cancel(context, attempt);
        }
        self.put_back(attempt);
        if booster.held(context) == 0 {
            return self.refuse(context, text::none_left());
        }
        if !was_told(context, TOPIC) {
            let (title, words, accept) = (text::first_title(), text::first_body().to_owned(), text::first_accept());
            let on_accept = Box::new(PlayMessage::AcceptBooster(place).into());
            let question = Question { title, words, accept, is_destructive: false, on_accept };
            return context.dialogs.show(Dialog::Question(question));
        }
        let Some(mut aim) = Aim::new(attempt.board.stage().booster_targets(booster.id())) else {
            return self.refuse(context, text::no_use());
        };
        let keys = if aim.needs_a_place() { text::aim_keys() } else { text::press_keys() };
        context.device.emit(Effect::Announce(keys.to_owned()));
        show(&mut aim, attempt);
        (self.picked, self.notice) = (Some((place, aim)), Some(booster.how_to_use()));
    }

    pub fn accept(&mut self, context: &mut Context, source: &Source, attempt: &mut Attempt, place: usize) {
        tell_once(context, TOPIC);
        self.press(context, source, attempt, place);
    }

    fn refuse(&mut self, context: &mut Context, why: &'static str) {
        self.notice = Some(why);
        context.device.play_sound(Sound::REFUSE);
        context.device.emit(Effect::Render);
    }

    /// Says whether the message has been dealt with, and so must not reach the board.
    pub fn intercept(
        &mut self,
        context: &mut Context,
        source: &Source,
        attempt: &mut Attempt,
        message: BoardMessage,
    ) -> bool {
        match (message, &mut self.picked) {
            (BoardMessage::Redo, _) if !can_pay_for_redo(context, source, attempt) => {
                self.refuse(context, text::none_left())
            }
            (BoardMessage::Input(_, Input::KeyDown { key: KEY, repeated: false }), _) => {
                self.pick_up_next(context, source, attempt);
            }
            (BoardMessage::Tick, Some((_, aim))) if aim.layout != Some(attempt.board.stage().layout()) => {
                show(aim, attempt);
                return false;
            }
            (BoardMessage::Input(_, Input::Tool(_)), Some(_)) => {
                self.cancel(context, attempt);
                return false;
            }
            (BoardMessage::Input(pointer, input), Some((_, aim))) => {
                match aim.input(attempt.board.stage().layout(), pointer, input) {
                    Step::Nothing => {}
                    Step::Moved(words) => {
                        show(aim, attempt);
                        words.into_iter().for_each(|words| context.device.emit(Effect::Announce(words)));
                    }
                    Step::Play(written) => self.play(context, source, attempt, &written),
                    Step::Miss => self.refuse(context, text::nothing_there()),
                    Step::Cancel => self.cancel(context, attempt),
                }
            }
            _ => return false,
        }
        true
    }

    fn pick_up_next(&mut self, context: &mut Context, source: &Source, attempt: &mut Attempt) {
        let (boosters, first) = (on_offer(context, source), self.place().map_or(0, |place| place + 1));
        match (first..boosters.len()).find(|&place| boosters[place].held(context) > 0) {
            None if self.is_aiming() => self.cancel(context, attempt),
            next => self.press(context, source, attempt, next.unwrap_or(0)),
        }
        context.device.emit(Effect::Render);
    }

    fn play(&mut self, context: &mut Context, source: &Source, attempt: &mut Attempt, written: &str) {
        // Another tab may have spent it since it was picked up.
        context.records.reload();
        let booster = self.place().and_then(|place| on_offer(context, source).get(place).copied());
        self.put_back(attempt);
        if booster.is_some_and(|booster| booster.held(context) > 0) {
            attempt.board.stage_mut().play(written);
        } else {
            self.refuse(context, text::none_left());
        }
    }
}

fn show(aim: &mut Aim, attempt: &mut Attempt) {
    let layout = *aim.layout.insert(attempt.board.stage().layout());
    attempt.board.stage_mut().show_aim(aim.marks(layout));
}

/// Whether the game has already paid for one more of this kind than it has used, as after a win that was undone.
fn has_credit(context: &Context, attempt: &Attempt, booster: Booster) -> bool {
    let used = attempt.notes.boosters.iter().filter(|id| *id == booster.id()).count();
    attempt.notes.counted.id.is_some_and(|game| context.progress().boosters.spent_in(&booster.key(), game) > used)
}

/// A booster that an undo gave back may since have been spent elsewhere.
fn can_pay_for_redo(context: &Context, source: &Source, attempt: &Attempt) -> bool {
    let redo = attempt.board.stage().save(attempt.origin.clone()).redo;
    let Some(next) = redo.first().and_then(|(_, made)| BoosterText::parse(made)) else { return true };
    let booster = on_offer(context, source).into_iter().find(|booster| booster.id() == next.name);
    booster.is_some_and(|booster| booster.held(context) > 0 || has_credit(context, attempt, booster))
}

/// Charges for a booster that has just been used, and gives back one that has just been undone. Only what this copy of
/// the game has done since it was last charged counts, so resuming it, here or anywhere, changes nothing.
#[lazy(actions)]
pub(super) fn settle_up(context: &mut Context, attempt: &mut Attempt) {
    let log = attempt.board.stage().log();
    let used: Vec<&str> = log.moves.iter().filter_map(|(_, made)| Some(BoosterText::parse(made)?.name)).collect();
    let boosters: Vec<Booster> = Booster::all(context, attempt.game()).collect();
    let named = |id: &str| boosters.iter().copied().find(|booster| booster.id() == id);
    let id = *attempt.notes.counted.id.get_or_insert_with(|| context.device.random());
    for undone in attempt.notes.boosters.split_off(used.len().min(attempt.notes.boosters.len())) {
        if let Some(booster) = named(&undone) {
            context.records.change_progress(|progress| progress.boosters.give_back(&booster.key(), id));
        }
    }
    for &new in &used[attempt.notes.boosters.len()..] {
        if let Some(booster) = named(new).filter(|&booster| !has_credit(context, attempt, booster)) {
            context.records.change_progress(|progress| progress.boosters.spend(&booster.key(), id));
        }
        attempt.notes.boosters.push(new.to_owned());
    }
    if attempt.result().status == Status::Won {
        context.records.change_progress(|progress| progress.boosters.note_win(id));
    }
}
