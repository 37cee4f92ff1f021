//! Keeping a device and its sync in step. A round reads, opens and merges, and then seals and writes if there is news.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use tilefair_contest::sync::{DAYS_KEPT, ID_HEADER, MOST_BYTES, Replacement, SyncRecord};
use tilefair_contest::{Reason, Seconds};
use tilefair_session::DecodeError;

use super::context::{Destination, Looks, OnlineContext};
use super::document::{Document, Merge};
use super::page::{Page, hexadecimal};
use super::pairing::{Common, Pairing};
use crate::effect::{CipherTask, Effect, HttpResponse, Ticket, Timer};
use crate::message::SyncMessage;
use crate::posting::{Entrant, api};
use crate::route::Route;
use crate::storage::PAIRING;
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
    Opening(SyncRecord),
    /// With the version that it is to replace, and what both sides will then have in common.
    Sealing(i64, Common),
    Writing(Common),
    Deleting,
}

/// The version of the records, the entrant and the looks.
type Holdings = (u32, Option<Entrant>, Looks);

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
    seen: Option<Holdings>,
    is_due: bool,
    wants_deleting: bool,
    is_on_show: bool,
    retry_millis: u32,
    /// Whether the player has yet to be told that the sync has gone.
    must_tell: bool,
    /// Whether the player has paired this device, and not yet left the page of sync.
    pub is_newly_paired: bool,
}

impl Syncer {
    pub(super) fn open(&mut self, app: &mut OnlineContext, page: &Page) {
        self.link = Pairing::load(&app.device.storage).map(|pairing| pairing.route());
        match page {
            Page::Pairing(..) => self.status = SyncStatus::Off,
            _ if self.link.is_none() && !self.must_tell => self.status = SyncStatus::Off,
            _ => self.is_due = true,
        }
    }

    pub(super) fn make_due(&mut self) {
        self.is_due = true;
    }

    pub(super) fn handle(&mut self, app: &mut OnlineContext, page: Option<&Page>, message: SyncMessage) {
        if !can_sync(app) {
            return;
        }
        match (message, page) {
            (SyncMessage::Start { random }, _) => {
                if Pairing::load(&app.device.storage).is_none() {
                    let [id, key] = random.map(hexadecimal);
                    Pairing { id, key, is_new: true, common: Common::default() }.keep(&app.device.storage);
                }
                (self.status, self.is_due) = (SyncStatus::Working, true);
            }
            (SyncMessage::Pair, Some(Page::Pairing(id, key))) => {
                let pairing = Pairing { id: id.clone(), key: key.clone(), is_new: false, common: Common::default() };
                self.status = SyncStatus::Working;
                self.read(app, Round { pairing, is_trial: true, conflicts: 0 });
            }
            (SyncMessage::Pair, _) => {}
            (SyncMessage::SyncNow, _) => (self.status, self.is_due) = (SyncStatus::Working, true),
            (SyncMessage::AskToStop, _) => {
                app.dialogs.warn(text::stop(), text::stop_question(), text::stop(), SyncMessage::Stop.into());
            }
            (SyncMessage::Stop, _) => self.end(app, SyncStatus::Off),
            (SyncMessage::AskToDelete, _) => {
                let delete = SyncMessage::Delete.into();
                app.dialogs.warn(text::delete(), text::delete_question(), leaders::delete(), delete);
            }
            (SyncMessage::Delete, _) => self.wants_deleting = true,
        }
    }

    /// Counts change with every move, so those of a game in progress wait for its end, or for the page to be hidden.
    pub(super) fn run(&mut self, app: &mut OnlineContext, route: &Route, is_mid_game: bool) {
        self.is_on_show = *route == Route::sync();
        self.is_newly_paired &= matches!(route, Route::Online(_));
        if self.link.as_ref() == Some(route) {
            app.destination = Some(Destination::Replace(Route::sync()));
        }
        if self.must_tell && (self.is_on_show || route.is_menu() && app.dialogs.top().is_none()) {
            self.must_tell = false;
            if !self.is_on_show {
                app.dialogs.alert(text::stopped(), text::gone());
            }
        }
        let may_write = !is_mid_game || app.device.is_hidden;
        let has_changed = || self.seen.as_ref().is_none_or(|seen| may_write && *seen != holdings(app));
        if self.waiting.is_some() || !can_sync(app) || !(self.is_due || self.wants_deleting || has_changed()) {
            return;
        }
        let (pairing, wants_deleting) = (Pairing::load(&app.device.storage), std::mem::take(&mut self.wants_deleting));
        (self.is_due, self.seen) = (false, Some(holdings(app)));
        self.link = pairing.as_ref().map(Pairing::route);
        if pairing.is_none() && matches!(self.status, SyncStatus::Working | SyncStatus::UpToDate) {
            self.status = SyncStatus::Off;
        }
        let Some(round) = pairing.map(|pairing| Round { pairing, is_trial: false, conflicts: 0 }) else { return };
        if wants_deleting {
            self.call(app, "DELETE", None, Step::Deleting, round);
        } else if round.pairing.is_new {
            // Should an earlier try have got through, this meets a conflict, and reads.
            self.merge(app, Ok(Document::empty()), None, round);
        } else {
            self.read(app, round);
        }
    }

    fn read(&mut self, app: &mut OnlineContext, round: Round) {
        self.call(app, "GET", None, Step::Reading, round);
    }

    fn call(&mut self, app: &mut OnlineContext, method: &'static str, body: Option<String>, step: Step, round: Round) {
        let mut request = api::request(method, "sync", None, body);
        request.headers.push((ID_HEADER, round.pairing.id.clone()));
        self.waiting = Some((app.device.call_server(request), step, round));
    }

    fn run_cipher(&mut self, app: &mut OnlineContext, bytes: Vec<u8>, step: Step, round: Round) {
        let (ticket, is_sealing) = (app.device.ticket(), matches!(step, Step::Sealing(..)));
        app.device.emit(Effect::RunCipher(ticket, CipherTask { key: round.pairing.key_bytes(), is_sealing, bytes }));
        self.waiting = Some((ticket, step, round));
    }

    /// The step that waited for this answer, unless another tab has taken the device out of that sync meanwhile.
    fn resume(&mut self, app: &OnlineContext, ticket: Ticket) -> Option<(Step, Round)> {
        let (_, step, round) = self.waiting.take_if(|(awaited, ..)| *awaited == ticket)?;
        let is_ours = round.is_trial || Pairing::load(&app.device.storage).is_some_and(|it| it.id == round.pairing.id);
        self.is_due |= !is_ours;
        is_ours.then_some((step, round))
    }

    /// Says whether it was waiting for this answer.
    pub(super) fn receive(&mut self, app: &mut OnlineContext, ticket: Ticket, response: &Option<HttpResponse>) -> bool {
        let Some((step, round)) = self.resume(app, ticket) else { return false };
        let answer = || api::json::<SyncRecord>(response.clone());
        match step {
            Step::Deleting => match api::body(response.clone()) {
                Ok(_) => self.end(app, SyncStatus::Ended(text::deleted())),
                Err(_) => app.dialogs.alert(circles::not_done(), text::out_of_reach()),
            },
            Step::Reading => match answer() {
                Ok(kept) => {
                    self.run_cipher(app, BASE64.decode(&kept.data).unwrap_or_default(), Step::Opening(kept), round)
                }
                Err(reason) => self.refused(app, reason, round),
            },
            Step::Writing(common) => match answer() {
                Ok(_) => self.finish(app, common, round),
                Err(reason) => self.refused(app, reason, round),
            },
            Step::Opening(_) | Step::Sealing(..) => {}
        }
        true
    }

    pub(super) fn receive_bytes(&mut self, app: &mut OnlineContext, ticket: Ticket, bytes: Option<&[u8]>) {
        match (self.resume(app, ticket), bytes) {
            (Some((Step::Opening(kept), round)), Some(bytes)) => {
                self.merge(app, Document::unpack(bytes), Some(kept), round)
            }
            (Some((Step::Sealing(replaces, common), round)), Some(bytes)) => {
                let replacement = Replacement { replaces, data: BASE64.encode(bytes) };
                if replacement.data.len() > MOST_BYTES {
                    return self.fail(app, text::too_large());
                }
                self.call(app, "PUT", serde_json::to_string(&replacement).ok(), Step::Writing(common), round);
            }
            (Some(_), _) => self.fail(app, text::unreadable()),
            (None, _) => {}
        }
    }

    /// `kept` is what the server said of their document, if it has one.
    fn merge(
        &mut self,
        app: &mut OnlineContext,
        theirs: Result<Document, DecodeError>,
        kept: Option<SyncRecord>,
        mut round: Round,
    ) {
        let storage = app.device.storage.clone();
        let Merge { document, is_news } =
            match theirs.and_then(|it| it.merge_into(&storage, &mut app.looks, &mut round.pairing.common)) {
                Ok(merge) => merge,
                Err(DecodeError::Newer(_)) => return self.fail(app, text::newer()),
                Err(_) => return self.fail(app, text::unreadable()),
            };
        round.pairing.is_new &= kept.is_none();
        round.pairing.keep(&storage);
        if std::mem::take(&mut round.is_trial) {
            self.link = Some(round.pairing.route());
            self.is_newly_paired = true;
            app.device.ask_to_persist();
        }
        app.records.reload();
        app.posting.reload_entrant();
        (app.has_merged, self.seen) = (true, Some(holdings(app)));
        let common = document.common_with(&storage);
        let is_ageing = |kept: &SyncRecord| kept.expires - app.device.now.unix_seconds < RENEW_WITHIN;
        if is_news || kept.as_ref().is_none_or(is_ageing) {
            self.run_cipher(app, document.pack(), Step::Sealing(kept.map_or(0, |kept| kept.version), common), round);
        } else {
            self.finish(app, common, round);
        }
    }

    /// The server holds all that the device had when the round merged.
    fn finish(&mut self, app: &mut OnlineContext, common: Common, Round { mut pairing, .. }: Round) {
        (pairing.is_new, pairing.common) = (false, common);
        pairing.keep(&app.device.storage);
        (self.status, self.retry_millis) = (SyncStatus::UpToDate, 0);
        app.device.set_timer(Timer::Sync, if self.is_on_show { EAGER_POLL_MILLIS } else { POLL_MILLIS });
    }

    fn refused(&mut self, app: &mut OnlineContext, reason: Reason, round: Round) {
        match reason {
            Reason::Conflict if round.conflicts < MOST_CONFLICTS => {
                self.read(app, Round { conflicts: round.conflicts + 1, ..round });
            }
            Reason::NotFound if round.is_trial => self.fail(app, text::no_such()),
            Reason::NotFound => {
                self.end(app, SyncStatus::Ended(text::gone()));
                self.must_tell = true;
            }
            Reason::TooLarge => self.fail(app, text::too_large()),
            Reason::OverQuota => self.fail(app, text::over_quota()),
            _ => self.fail(app, text::out_of_reach()),
        }
    }

    fn fail(&mut self, app: &mut OnlineContext, why: &'static str) {
        self.status = SyncStatus::Failed(why);
        self.retry_millis = (2 * self.retry_millis).clamp(RETRY_MILLIS, POLL_MILLIS);
        app.device.set_timer(Timer::Sync, self.retry_millis);
    }

    fn end(&mut self, app: &OnlineContext, status: SyncStatus) {
        app.device.storage.remove(PAIRING);
        *self = Syncer { status, ..Syncer::default() };
    }
}

fn can_sync(app: &OnlineContext) -> bool {
    app.posting.has_server && app.device.can_encrypt
}

fn holdings(app: &OnlineContext) -> Holdings {
    (app.records.version(), app.posting.entrant().cloned(), app.looks.clone())
}
