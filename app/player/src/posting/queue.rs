//! The player's changes to the leaderboards. A finished game is stored first, and stays until the server has answered.

use std::collections::VecDeque;

use tilefair_contest::{Contest, Entry, Host, Name, Placing, Reason};
use tilefair_module::Games;
use tilefair_session::{GameResult, Save};

use super::entrant::Entrant;
use super::unsent::Unsent;
use super::{api, words};
use crate::device::Device;
use crate::dialog::{Dialog, Dialogs, NameForm};
use crate::effect::{HttpResponse, Ticket, Timer};
use crate::message::PostingMessage;
use crate::progress::Progress;
use crate::route::Route;
use crate::storage::Storage;
use crate::text::leaders as text;

/// The wait before trying again doubles from the first of these to the second.
const RETRY_MILLIS: (u32, u32) = (5_000, 600_000);

/// What has become of a game that this tab tried to send.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delivery {
    Sending,
    Ranked(Placing),
    /// It is kept, and will be sent again.
    Held(Reason),
    /// It is kept until the player has a name that the server takes.
    NeedsName,
    Refused(Reason),
}

enum Task {
    SendAll,
    Send(Contest),
    /// Ends a round of sending.
    PlanRetry,
    Join(Name, Option<[u8; 16]>),
    DeleteEntry(Contest, i64),
    DeleteAll,
    /// Fetches the player's game, whose merit this is, before it is deleted.
    TakeBack(Contest, i64),
    DeletePlayer,
}

/// A request that the server has yet to answer.
enum Call {
    Send(Contest, Unsent),
    Join(Entrant),
    DeleteEntry(Contest),
    TakeBack(Contest, i64),
    DeletePlayer,
}

pub struct Posting {
    games: Games,
    storage: Storage,
    host: Option<String>,
    pub has_server: bool,
    entrant: Option<Entrant>,
    deliveries: Vec<(Contest, Delivery)>,
    /// They run one after another, so that an entry on its way cannot arrive after the request to delete it.
    tasks: VecDeque<Task>,
    call: Option<(Ticket, Call)>,
    /// The games that wait to be posted again once the server has deleted their player.
    taken_back: Vec<(Contest, Unsent)>,
    /// Whether this round has met a failure that time alone may mend.
    should_retry: bool,
    retry_millis: u32,
    changes: u32,
}

impl Posting {
    /// `host` is the text of the site's [`Host::FILE`].
    pub(crate) fn new(games: Games, storage: Storage, host: Option<String>) -> Posting {
        Posting {
            games,
            host,
            has_server: false,
            entrant: None,
            storage,
            deliveries: Vec::new(),
            tasks: VecDeque::from([Task::SendAll]),
            call: None,
            taken_back: Vec::new(),
            should_retry: false,
            retry_millis: RETRY_MILLIS.0,
            changes: 0,
        }
    }

    /// Learns whether the site has a server, and drops the games that it would no longer take.
    pub(crate) fn start(&mut self, device: &Device) {
        let host: Option<Host> = self.host.take().and_then(|text| serde_json::from_str(&text).ok());
        self.has_server = host.is_some_and(|host| host.leaderboards);
        Unsent::tidy(&self.storage, self.games, device.now.unix_seconds);
    }

    pub fn entrant(&self) -> Option<&Entrant> {
        self.entrant.as_ref()
    }

    pub fn is_posting(&self) -> bool {
        self.entrant.as_ref().is_some_and(|entrant| entrant.posting)
    }

    pub fn delivery(&self, contest: Contest) -> Option<&Delivery> {
        self.deliveries.iter().find(|(other, _)| *other == contest).map(|(_, delivery)| delivery)
    }

    /// What the leaderboards are called. With no server they hold only the player's own bests.
    pub fn title(&self) -> &'static str {
        if self.has_server { text::title() } else { text::own_bests() }
    }

    /// For the end of a game: the offer to post it, or what became of it.
    pub fn result_label(&self, contest: Contest) -> String {
        match self.delivery(contest) {
            _ if self.could_post(contest) => text::post_this().to_owned(),
            Some(Delivery::Sending) => text::sending().to_owned(),
            Some(Delivery::Ranked(Placing { own: Some(own), .. })) if own.copy => text::posted_copy().to_owned(),
            Some(Delivery::Ranked(Placing { players, own: Some(own) })) => {
                text::rank(tilefair_text::number(*players), tilefair_text::number(own.rank))
            }
            Some(Delivery::Refused(_) | Delivery::NeedsName) => text::not_posted().to_owned(),
            Some(Delivery::Held(_)) => text::will_post().to_owned(),
            Some(Delivery::Ranked(_)) | None => text::title().to_owned(),
        }
    }

    /// Why a game of the player's is not on the board.
    pub fn why_absent(&self, contest: Contest) -> Option<String> {
        let waiting = Unsent::of(&self.storage, contest).map(|game| crate::words::merit(game.merit));
        Some(match (self.delivery(contest), waiting) {
            (_, Some(result)) if !self.is_posting() => text::private(result),
            (Some(Delivery::NeedsName), Some(result)) => text::needs_name(result),
            (Some(Delivery::Held(_)), Some(result)) => text::waiting(result),
            (Some(Delivery::Refused(reason)), _) => text::refused_for(words::reason(*reason)),
            _ => return None,
        })
    }

    fn could_post(&self, contest: Contest) -> bool {
        !self.is_posting() && Unsent::of(&self.storage, contest).is_some()
    }

    /// Rises whenever a leaderboard on show should be fetched again.
    pub(crate) fn changes(&self) -> u32 {
        self.changes
    }

    /// Another tab or an import may have changed it.
    pub(crate) fn reload_entrant(&mut self) -> Option<Entrant> {
        let stored = Entrant::load(&self.storage);
        self.changes += u32::from(stored != self.entrant);
        self.entrant.clone_from(&stored);
        stored
    }

    /// Takes a game that has just ended. It waits on the device even if the player has not yet chosen to post.
    pub(crate) fn offer(&mut self, device: &Device, contest: Contest, save: Save, result: GameResult) {
        if self.has_server && result.is_success() {
            let game = Unsent { merit: result.merit(), entry: Entry::of(contest, save) };
            game.queue(&self.storage, contest, device.now.unix_seconds);
            self.send_all();
        }
    }

    pub(crate) fn send_all(&mut self) {
        self.tasks.push_back(Task::SendAll);
    }

    /// Gives the screen to go to, if there is one.
    pub(crate) fn handle(&mut self, dialogs: &mut Dialogs, message: PostingMessage) -> Option<Route> {
        match message {
            PostingMessage::PostResult(contest) if self.could_post(contest) => {
                self.show_name_form(dialogs, Some(Route::Leaderboard(contest)));
            }
            PostingMessage::PostResult(contest) => return Some(Route::Leaderboard(contest)),
            PostingMessage::ShowNameForm => self.show_name_form(dialogs, None),
            PostingMessage::EditName => dialogs.name_form()?.error = None,
            PostingMessage::SubmitName { name, random } => {
                let form = dialogs.name_form()?;
                match name.parse() {
                    Ok(_) if form.is_waiting => {}
                    Ok(name) => {
                        form.is_waiting = true;
                        self.tasks.push_back(Task::Join(name, random));
                    }
                    Err(why) => form.error = Some(words::bad_name(why)),
                }
            }
            PostingMessage::Stop => {
                dialogs.close();
                let mut entrant = self.reload_entrant()?;
                entrant.posting = false;
                entrant.keep(&self.storage);
                self.start_afresh();
            }
            PostingMessage::Retry => {
                self.changes += 1;
                self.send_all();
            }
            PostingMessage::AskToDeleteEntry(contest, entry) => {
                let delete = PostingMessage::DeleteEntry(contest, entry).into();
                dialogs.warn(text::delete_entry(), text::delete_question(), text::delete(), delete);
            }
            PostingMessage::DeleteEntry(contest, entry) => self.tasks.push_back(Task::DeleteEntry(contest, entry)),
            PostingMessage::AskToDeleteAll => {
                let delete = PostingMessage::DeleteAll.into();
                dialogs.warn(text::delete_all(), text::delete_all_question(), text::delete(), delete);
            }
            PostingMessage::DeleteAll => {
                dialogs.close_all();
                self.tasks.push_back(Task::DeleteAll);
            }
        }
        None
    }

    fn show_name_form(&mut self, dialogs: &mut Dialogs, then: Option<Route>) {
        self.reload_entrant();
        dialogs.show(Dialog::Name(NameForm { then, ..NameForm::default() }));
    }

    /// Works through the tasks until one has to wait for the server.
    pub(crate) fn run(&mut self, device: &mut Device, dialogs: &mut Dialogs, progress: &Progress) {
        while self.call.is_none()
            && let Some(task) = self.tasks.pop_front()
        {
            self.call = self.begin(device, dialogs, progress, task);
        }
    }

    fn begin(
        &mut self,
        device: &mut Device,
        dialogs: &mut Dialogs,
        progress: &Progress,
        task: Task,
    ) -> Option<(Ticket, Call)> {
        if !self.has_server {
            return None;
        }
        let (request, call) = match task {
            Task::SendAll => {
                let round =
                    Unsent::contests(&self.storage, self.games).into_iter().map(Task::Send).chain([Task::PlanRetry]);
                round.rev().for_each(|task| self.tasks.push_front(task));
                return None;
            }
            Task::PlanRetry => {
                self.plan_retry(device);
                return None;
            }
            Task::Send(contest) => {
                let entrant = self.reload_entrant().filter(|entrant| entrant.posting)?;
                let game = Unsent::of(&self.storage, contest)?;
                if !matches!(self.delivery(contest), Some(Delivery::Held(_) | Delivery::NeedsName)) {
                    self.note(contest, Some(Delivery::Sending));
                }
                (api::post(&entrant, &game.entry), Call::Send(contest, game))
            }
            Task::Join(name, random) => {
                let known = self.reload_entrant().map(|entrant| entrant.renamed(&name));
                let Some(mut entrant) = known.or_else(|| Some(Entrant::new(random?, &name))) else {
                    refuse_name(dialogs, Reason::BadKey);
                    return None;
                };
                entrant.posting = true;
                (api::claim_name(&entrant), Call::Join(entrant))
            }
            Task::DeleteEntry(contest, entry) => {
                (api::delete_entry(&self.reload_entrant()?, entry), Call::DeleteEntry(contest))
            }
            Task::DeleteAll => {
                self.tasks.push_front(Task::DeletePlayer);
                for contest in Contest::taking_entries(self.games, device.now.unix_seconds) {
                    if let Some(merit) = progress.contest(contest).best {
                        self.tasks.push_front(Task::TakeBack(contest, merit));
                    }
                }
                return None;
            }
            Task::TakeBack(contest, merit) => {
                (api::own_entry(&self.reload_entrant()?, contest), Call::TakeBack(contest, merit))
            }
            Task::DeletePlayer => (api::delete_player(&self.reload_entrant()?), Call::DeletePlayer),
        };
        Some((device.call_server(request), call))
    }

    pub(crate) fn is_waiting_for(&self, ticket: Ticket) -> bool {
        self.call.as_ref().is_some_and(|(awaited, _)| *awaited == ticket)
    }

    /// Takes the answer that it is waiting for. Gives the screen to go to, if there is one.
    pub(crate) fn receive(
        &mut self,
        device: &Device,
        dialogs: &mut Dialogs,
        response: Option<HttpResponse>,
    ) -> Option<Route> {
        match self.call.take()?.1 {
            Call::Send(contest, game) => self.delivered(contest, &game, api::json(response)),
            Call::Join(entrant) => return self.joined(dialogs, &entrant, api::body(response).err()),
            Call::DeleteEntry(contest) => match api::body(response) {
                Ok(_) | Err(Reason::NotFound) => {
                    Unsent::cancel(&self.storage, contest);
                    self.taken_back.retain(|(other, _)| *other != contest);
                    self.note(contest, None);
                    self.changes += 1;
                }
                Err(reason) => dialogs.alert(text::not_deleted(), words::reason(reason)),
            },
            Call::TakeBack(contest, merit) => match api::json(response) {
                Ok(entry) => self.taken_back.push((contest, Unsent { merit, entry })),
                Err(Reason::Unavailable) => {
                    self.tasks.retain(|task| !matches!(task, Task::TakeBack(..) | Task::DeletePlayer));
                    dialogs.alert(text::not_deleted(), words::reason(Reason::Unavailable));
                }
                // No other refusal may keep a player from leaving.
                Err(_) => {}
            },
            // The key is forgotten only once the server has let go of all that it could delete.
            Call::DeletePlayer => match api::body(response) {
                Ok(_) => {
                    Entrant::forget(&self.storage);
                    // The latest copy of each goes first, and so is the one that stays.
                    while let Some((contest, game)) = self.taken_back.pop() {
                        game.queue(&self.storage, contest, device.now.unix_seconds);
                    }
                    self.start_afresh();
                }
                Err(reason) => dialogs.alert(text::not_deleted(), words::reason(reason)),
            },
        }
        None
    }

    fn delivered(&mut self, contest: Contest, game: &Unsent, answer: Result<Placing, Reason>) {
        let delivery = match answer {
            Ok(placing) => Delivery::Ranked(placing),
            Err(Reason::NameTaken | Reason::BadName) => Delivery::NeedsName,
            Err(reason) if reason.may_pass() => Delivery::Held(reason),
            Err(reason) => Delivery::Refused(reason),
        };
        if matches!(delivery, Delivery::Ranked(_) | Delivery::Refused(_)) {
            game.settle(&self.storage, contest);
            self.changes += 1;
        }
        self.should_retry |= matches!(delivery, Delivery::Held(_));
        self.note(contest, Some(delivery));
    }

    /// With the server out of reach a first name is taken on trust, and the first entry claims it. A change of name
    /// is refused, because no entry may follow to carry it.
    fn joined(&mut self, dialogs: &mut Dialogs, entrant: &Entrant, refusal: Option<Reason>) -> Option<Route> {
        let is_rename = self.entrant.as_ref().is_some_and(|known| known.name() != entrant.name());
        if let Some(reason) = refusal.filter(|why| is_rename || matches!(why, Reason::NameTaken | Reason::BadName)) {
            refuse_name(dialogs, reason);
            return None;
        }
        entrant.keep(&self.storage);
        self.start_afresh();
        let Some(Dialog::Name(NameForm { is_waiting: true, then, .. })) = dialogs.top() else { return None };
        let then = then.clone();
        dialogs.close();
        then
    }

    fn plan_retry(&mut self, device: &mut Device) {
        if std::mem::take(&mut self.should_retry) {
            device.set_timer(Timer::RetryPosting, self.retry_millis);
            self.retry_millis = (2 * self.retry_millis).min(RETRY_MILLIS.1);
        } else {
            self.retry_millis = RETRY_MILLIS.0;
        }
    }

    fn note(&mut self, contest: Contest, delivery: Option<Delivery>) {
        self.deliveries.retain(|(other, _)| *other != contest);
        self.deliveries.extend(delivery.map(|delivery| (contest, delivery)));
    }

    /// What was said of games under the player's old choices no longer holds.
    fn start_afresh(&mut self) {
        self.reload_entrant();
        self.deliveries.clear();
        self.changes += 1;
        self.send_all();
    }
}

fn refuse_name(dialogs: &mut Dialogs, reason: Reason) {
    if let Some(form) = dialogs.name_form() {
        (form.is_waiting, form.error) = (false, Some(words::reason(reason)));
    }
}
