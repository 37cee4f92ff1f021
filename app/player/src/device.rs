//! The app's view of the outside: what it has been told of it, and the effects that it is asking for.

use tilefair_contest::Seconds;
use tilefair_core::stable_hash;
use tilefair_levels::calendar::Date;
use tilefair_module::Job;
use tilefair_sound::Sound;

use crate::effect::{Effect, HttpRequest, Ticket, Timer};
use crate::storage::Storage;

const DAY: Seconds = 24 * 3600;

/// What a portal asks for while it shows an advert. It leaves the player's own settings alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PortalRequest {
    pub is_paused: bool,
    pub is_muted: bool,
}

/// When a message came.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Now {
    /// A clock that never jumps, in milliseconds.
    pub steady_millis: f64,
    pub unix_seconds: Seconds,
    /// How far the player's time zone is ahead of UTC.
    pub utc_offset_seconds: Seconds,
}

impl Now {
    /// The player's own date.
    pub fn today(self) -> Date {
        Date::FIRST.add_days(self.local_seconds().div_euclid(DAY) - Date::FIRST.days_since_1970())
    }

    pub(crate) fn millis_until_midnight(self) -> u32 {
        1000 * (DAY - self.local_seconds().rem_euclid(DAY)) as u32
    }

    fn local_seconds(self) -> Seconds {
        self.unix_seconds + self.utc_offset_seconds
    }
}

/// Dates in the player's language.
pub trait DateFormat {
    /// Such as "27 December".
    fn day(&self, date: Date) -> String;
}

pub struct Device {
    pub storage: Storage,
    pub now: Now,
    pub is_hidden: bool,
    pub(crate) portal: PortalRequest,
    pub dates: Box<dyn DateFormat>,
    /// Whether it is likely to be played with a finger.
    pub(crate) has_touch: bool,
    pub can_vibrate: bool,
    pub gamepads: u8,
    pub can_encrypt: bool,
    pub(crate) requests: Requests,
}

/// The effects that the present message has asked for, and what keeps their answers apart.
#[derive(Default)]
pub(crate) struct Requests {
    effects: Vec<Effect>,
    last_ticket: Ticket,
    has_asked_to_persist: bool,
    seed: u64,
}

impl Requests {
    pub(crate) fn new(seed: u64) -> Requests {
        Requests { seed, ..Requests::default() }
    }
}

impl Device {
    /// Whether the player cannot be watching, so that boards stand still.
    pub(crate) fn is_away(&self) -> bool {
        self.is_hidden || self.portal.is_paused
    }

    pub fn is_silent(&self) -> bool {
        self.is_away() || self.portal.is_muted
    }

    pub(crate) fn emit(&mut self, effect: Effect) {
        self.requests.effects.push(effect);
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.requests.effects)
    }

    pub(crate) fn ticket(&mut self) -> Ticket {
        self.requests.last_ticket.0 = self.requests.last_ticket.0.wrapping_add(1);
        self.requests.last_ticket
    }

    /// Good for dealing levels, but not for secrets.
    pub(crate) fn random(&mut self) -> u64 {
        let count = self.ticket().0;
        stable_hash(count.to_le_bytes().into_iter().chain(self.requests.seed.to_le_bytes()))
    }

    pub(crate) fn run_job(&mut self, job: Job) -> Ticket {
        let ticket = self.ticket();
        self.emit(Effect::RunJob(ticket, job));
        ticket
    }

    pub(crate) fn call_server(&mut self, request: HttpRequest) -> Ticket {
        let ticket = self.ticket();
        self.emit(Effect::CallServer(ticket, request));
        ticket
    }

    pub(crate) fn set_timer(&mut self, timer: Timer, millis: u32) {
        self.emit(Effect::SetTimer(timer, millis));
    }

    pub(crate) fn play_sound(&mut self, sound: Sound) {
        self.emit(Effect::PlaySound(sound, 0));
    }

    /// Some browsers ask the player in turn, so this waits until there is something to lose, and happens once.
    pub(crate) fn ask_to_persist(&mut self) {
        if !std::mem::replace(&mut self.requests.has_asked_to_persist, true) {
            self.emit(Effect::RequestPersistence);
        }
    }
}
