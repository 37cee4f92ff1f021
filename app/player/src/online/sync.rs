//! Keeping a device and its sync in step. A round reads, opens and merges, and then seals and writes if there is news.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use tilefair_contest::sync::{DAYS_KEPT, ID_HEADER, Kept, MOST_BYTES, Replacement};
use tilefair_contest::{Reason, Seconds};
use tilefair_session::DecodeError;

use super::document::{Document, Merge};
use super::page::{Page, hexadecimal};
use super::pairing::Pairing;
use super::surroundings::{Destination, Surroundings};
use crate::effect::{CipherTask, Effect, HttpResponse, Ticket, Timer};
use crate::message::SyncMessage;
use crate::posting::{Entrant, api};
use crate::route::Route;
use crate::text::{circles, leaders, sync as text};

/// How often a page on show looks for other devices' news, and how often the page of sync itself does.
const POLL_MILLIS: u32 = 300_000;
const EAGER_POLL_MILLIS: u32 = 15_000;
/// The first wait after a failure. It doubles, up to `POLL_MILLIS`.
const RETRY_MILLIS: u32 = 10_000;
/// Each conflict means that another device has got through, so a few more tries are enough.
const MOST_CONFLICTS: u8 = 5;
/// A document with less than this long to live is written again, even with no news.
const RENEW_WITHIN: Seconds = (DAYS_KEPT - 7) * 86_400;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SyncStatus {
    #[default]
    Off,
    Working,
    UpToDate,
    Failed(&'static str),
    /// It is off, for this reason.
    Ended(&'static str),
}

enum Step {
    Reading,
    Opening(Kept),
    /// With the version that it is to replace, and the entrant that both sides will then have.
    Sealing(i64, Option<String>),
    Writing(Option<String>),
    Deleting,
}

struct Round {
    pairing: Pairing,
    /// Whether the device is not in this sync yet. It is only once it has opened the document.
    is_trial: bool,
    conflicts: u8,
}

#[derive(Default)]
pub struct Syncer {
    pub status: SyncStatus,
    /// The link of the sync that the device is in.
    pub link: Option<Route>,
    waiting: Option<(Ticket, Step, Round)>,
    /// What the device held when a round last looked. `None` makes a round due.
    seen: Option<(u32, Option<Entrant>)>,
    is_due: bool,
    wants_deleting: bool,
    is_on_show: bool,
    retry_millis: u32,
    /// Whether the player has yet to be told that the sync has gone.
    must_tell: bool,
}

impl Syncer {
    pub(super) fn open(&mut self, around: &mut Surroundings, page: &Page) {
        self.link = Pairing::load(&around.device.storage).map(|pairing| pairing.route());
        match page {
            Page::Pairing(..) => self.status = SyncStatus::Off,
            _ if self.link.is_none() && !self.must_tell => self.status = SyncStatus::Off,
            _ => self.is_due = true,
        }
    }

    pub(super) fn make_due(&mut self) {
        self.is_due = true;
    }

    pub(super) fn handle(&mut self, around: &mut Surroundings, page: Option<&Page>, message: SyncMessage) {
        if !can_sync(around) {
            return;
        }
        match (message, page) {
            (SyncMessage::Start { random }, _) => {
                if Pairing::load(&around.device.storage).is_none() {
                    let [id, key] = random.map(hexadecimal);
                    Pairing { id, key, is_new: true, entrant: None }.keep(&around.device.storage);
                }
                (self.status, self.is_due) = (SyncStatus::Working, true);
            }
            (SyncMessage::Pair, Some(Page::Pairing(id, key))) => {
                let pairing = Pairing { id: id.clone(), key: key.clone(), is_new: false, entrant: None };
                self.status = SyncStatus::Working;
                self.read(around, Round { pairing, is_trial: true, conflicts: 0 });
            }
            (SyncMessage::Pair, _) => {}
            (SyncMessage::SyncNow, _) => (self.status, self.is_due) = (SyncStatus::Working, true),
            (SyncMessage::AskToStop, _) => {
                around.dialogs.warn(text::stop(), text::stop_question(), text::stop(), SyncMessage::Stop.into());
            }
            (SyncMessage::Stop, _) => self.end(around, SyncStatus::Off),
            (SyncMessage::AskToDelete, _) => {
                let delete = SyncMessage::Delete.into();
                around.dialogs.warn(text::delete(), text::delete_question(), leaders::delete(), delete);
            }
            (SyncMessage::Delete, _) => self.wants_deleting = true,
        }
    }

    /// Counts change with every move, so those of a game in progress wait for its end, or for the page to be hidden.
    pub(super) fn run(&mut self, around: &mut Surroundings, route: &Route, is_mid_game: bool) {
        self.is_on_show = *route == Route::sync();
        if self.link.as_ref() == Some(route) {
            around.destination = Some(Destination::Replace(Route::sync()));
        }
        if self.must_tell && (self.is_on_show || route.is_menu() && around.dialogs.top().is_none()) {
            self.must_tell = false;
            if !self.is_on_show {
                around.dialogs.alert(text::stopped(), text::gone());
            }
        }
        let may_write = !is_mid_game || around.device.is_hidden;
        let has_changed = || self.seen.as_ref().is_none_or(|seen| may_write && *seen != holdings(around));
        if self.waiting.is_some() || !can_sync(around) || !(self.is_due || self.wants_deleting || has_changed()) {
            return;
        }
        let (pairing, wants_deleting) =
            (Pairing::load(&around.device.storage), std::mem::take(&mut self.wants_deleting));
        (self.is_due, self.seen) = (false, Some(holdings(around)));
        self.link = pairing.as_ref().map(Pairing::route);
        if pairing.is_none() && matches!(self.status, SyncStatus::Working | SyncStatus::UpToDate) {
            self.status = SyncStatus::Off;
        }
        let Some(round) = pairing.map(|pairing| Round { pairing, is_trial: false, conflicts: 0 }) else { return };
        if wants_deleting {
            self.call(around, "DELETE", None, Step::Deleting, round);
        } else if round.pairing.is_new {
            // Should an earlier try have got through, this meets a conflict, and reads.
            self.merge(around, Ok(Document::empty()), None, round);
        } else {
            self.read(around, round);
        }
    }

    fn read(&mut self, around: &mut Surroundings, round: Round) {
        self.call(around, "GET", None, Step::Reading, round);
    }

    fn call(
        &mut self,
        around: &mut Surroundings,
        method: &'static str,
        body: Option<String>,
        step: Step,
        round: Round,
    ) {
        let mut request = api::request(method, "sync", None, body);
        request.headers.push((ID_HEADER, round.pairing.id.clone()));
        self.waiting = Some((around.device.call_server(request), step, round));
    }

    fn run_cipher(&mut self, around: &mut Surroundings, bytes: Vec<u8>, step: Step, round: Round) {
        let (ticket, is_sealing) = (around.device.ticket(), matches!(step, Step::Sealing(..)));
        around.device.emit(Effect::RunCipher(ticket, CipherTask { key: round.pairing.key_bytes(), is_sealing, bytes }));
        self.waiting = Some((ticket, step, round));
    }

    /// The step that waited for this answer, unless another tab has taken the device out of that sync meanwhile.
    fn resume(&mut self, around: &Surroundings, ticket: Ticket) -> Option<(Step, Round)> {
        let (_, step, round) = self.waiting.take_if(|(awaited, ..)| *awaited == ticket)?;
        let is_ours =
            round.is_trial || Pairing::load(&around.device.storage).is_some_and(|it| it.id == round.pairing.id);
        self.is_due |= !is_ours;
        is_ours.then_some((step, round))
    }

    /// Says whether it was waiting for this answer.
    pub(super) fn receive(
        &mut self,
        around: &mut Surroundings,
        ticket: Ticket,
        response: &Option<HttpResponse>,
    ) -> bool {
        let Some((step, round)) = self.resume(around, ticket) else { return false };
        let answer = || api::json::<Kept>(response.clone());
        match step {
            Step::Deleting => match api::body(response.clone()) {
                Ok(_) => self.end(around, SyncStatus::Ended(text::deleted())),
                Err(_) => around.dialogs.alert(circles::not_done(), text::out_of_reach()),
            },
            Step::Reading => match answer() {
                Ok(kept) => {
                    self.run_cipher(around, BASE64.decode(&kept.data).unwrap_or_default(), Step::Opening(kept), round)
                }
                Err(reason) => self.refused(around, reason, round),
            },
            Step::Writing(common) => match answer() {
                Ok(_) => self.finish(around, common, round),
                Err(reason) => self.refused(around, reason, round),
            },
            Step::Opening(_) | Step::Sealing(..) => {}
        }
        true
    }

    pub(super) fn receive_bytes(&mut self, around: &mut Surroundings, ticket: Ticket, bytes: Option<&[u8]>) {
        match (self.resume(around, ticket), bytes) {
            (Some((Step::Opening(kept), round)), Some(bytes)) => {
                self.merge(around, Document::unpack(bytes), Some(kept), round)
            }
            (Some((Step::Sealing(replaces, common), round)), Some(bytes)) => {
                let replacement = Replacement { replaces, data: BASE64.encode(bytes) };
                if replacement.data.len() > MOST_BYTES {
                    return self.fail(around, text::too_large());
                }
                self.call(around, "PUT", serde_json::to_string(&replacement).ok(), Step::Writing(common), round);
            }
            (Some(_), _) => self.fail(around, text::unreadable()),
            (None, _) => {}
        }
    }

    /// `kept` is what the server said of their document, if it has one.
    fn merge(
        &mut self,
        around: &mut Surroundings,
        theirs: Result<Document, DecodeError>,
        kept: Option<Kept>,
        mut round: Round,
    ) {
        let storage = around.device.storage.clone();
        let Merge { document, is_news } =
            match theirs.and_then(|it| it.merge_into(&storage, &mut round.pairing.entrant)) {
                Ok(merge) => merge,
                Err(DecodeError::Newer(_)) => return self.fail(around, text::newer()),
                Err(_) => return self.fail(around, text::unreadable()),
            };
        round.pairing.is_new &= kept.is_none();
        round.pairing.keep(&storage);
        if std::mem::take(&mut round.is_trial) {
            self.link = Some(round.pairing.route());
            around.device.ask_to_persist();
        }
        around.records.reload();
        around.posting.reload_entrant();
        self.seen = Some(holdings(around));
        let common = document.common_entrant(&storage);
        let is_ageing = |kept: &Kept| kept.expires - around.device.now.unix_seconds < RENEW_WITHIN;
        if is_news || kept.as_ref().is_none_or(is_ageing) {
            self.run_cipher(around, document.pack(), Step::Sealing(kept.map_or(0, |kept| kept.version), common), round);
        } else {
            self.finish(around, common, round);
        }
    }

    /// The server holds all that the device had when the round merged.
    fn finish(&mut self, around: &mut Surroundings, common_entrant: Option<String>, Round { mut pairing, .. }: Round) {
        (pairing.is_new, pairing.entrant) = (false, common_entrant);
        pairing.keep(&around.device.storage);
        (self.status, self.retry_millis) = (SyncStatus::UpToDate, 0);
        around.device.set_timer(Timer::Sync, if self.is_on_show { EAGER_POLL_MILLIS } else { POLL_MILLIS });
    }

    fn refused(&mut self, around: &mut Surroundings, reason: Reason, round: Round) {
        match reason {
            Reason::Conflict if round.conflicts < MOST_CONFLICTS => {
                self.read(around, Round { conflicts: round.conflicts + 1, ..round });
            }
            Reason::NotFound if round.is_trial => self.fail(around, text::no_such()),
            Reason::NotFound => {
                self.end(around, SyncStatus::Ended(text::gone()));
                self.must_tell = true;
            }
            Reason::TooLarge => self.fail(around, text::too_large()),
            Reason::OverQuota => self.fail(around, text::over_quota()),
            _ => self.fail(around, text::out_of_reach()),
        }
    }

    fn fail(&mut self, around: &mut Surroundings, why: &'static str) {
        self.status = SyncStatus::Failed(why);
        self.retry_millis = (2 * self.retry_millis).clamp(RETRY_MILLIS, POLL_MILLIS);
        around.device.set_timer(Timer::Sync, self.retry_millis);
    }

    fn end(&mut self, around: &Surroundings, status: SyncStatus) {
        around.device.storage.remove(Pairing::NAME);
        *self = Syncer { status, ..Syncer::default() };
    }
}

fn can_sync(around: &Surroundings) -> bool {
    around.posting.has_server && around.device.can_encrypt
}

fn holdings(around: &Surroundings) -> (u32, Option<Entrant>) {
    (around.records.version(), around.posting.entrant().cloned())
}
