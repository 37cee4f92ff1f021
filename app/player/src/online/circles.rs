//! The pages of circles: the player's list, an invitation, and one circle's table.

use std::cmp::Reverse;

use tilefair_contest::circle::{self, Circle, DailyEntry, Joining, Member, Renewal, Table};
use tilefair_contest::{Name, Reason};
use tilefair_core::{CompactSort, GameId};
use tilefair_levels::calendar::Date;

use super::context::{Destination, OnlineContext};
use super::page::{Page, circle_route, hexadecimal};
use super::race::Race;
use crate::dialog::Dialog;
use crate::effect::{HttpResponse, Ticket};
use crate::message::{CircleMessage, PostingMessage};
use crate::posting::{api, words};
use crate::route::{Route, Slot};
use crate::text::{app as app_text, circles as text};

/// A request that changes something, or leads somewhere.
enum Call {
    Join,
    Renew,
    Remove { is_own: bool },
    Ghost(Route, String),
}

/// It lasts as long as one page.
#[derive(Default)]
pub struct Circles {
    /// Each is `None` until the server has answered. The error is in words.
    pub list: Option<Result<Vec<Circle>, &'static str>>,
    pub table: Option<Result<Table, &'static str>>,
    /// Why founding or joining was refused.
    pub error: Option<&'static str>,
    days_back: i64,
    /// The latest request for what the page shows, with the count of posting's changes and the date that it is for.
    fetch: Option<(Ticket, (u32, Date))>,
    call: Option<(Ticket, Call)>,
    /// An invitation, and the title if it founds a circle, that wait for the player to choose a name.
    wanted: Option<(String, Option<String>)>,
    /// That of a founding that got no answer. Using it again cannot found a second circle.
    unanswered: Option<String>,
}

impl Circles {
    pub fn date(&self, today: Date) -> Date {
        today.add_days(-self.days_back)
    }

    /// Whether the table can be turned so many days on.
    pub fn can_turn(&self, today: Date, days: i8) -> bool {
        (Date::FIRST.days_since_1970()..=today.days_since_1970())
            .contains(&(self.date(today).days_since_1970() + i64::from(days)))
    }

    pub fn is_busy(&self) -> bool {
        self.call.is_some()
    }

    pub(super) fn refresh(&mut self) {
        self.fetch = None;
    }

    pub(super) fn run(&mut self, app: &mut OnlineContext, page: Option<&Page>) {
        let Some(page) = page.filter(|_| app.posting.has_server) else { return *self = Circles::default() };
        if !matches!(app.dialogs.top(), Some(Dialog::Name(_)))
            && let Some((invitation, title)) = self.wanted.take()
            && let Some(entrant) = app.posting.entrant().filter(|entrant| entrant.posting)
        {
            let body = serde_json::to_string(&Joining { invitation, name: entrant.name().to_owned(), title }).ok();
            self.call(app, "POST", "circles", body, Call::Join);
        }
        let now = (app.posting.changes(), self.date(app.device.now.today()));
        let route = match page {
            _ if self.fetch.is_some_and(|(_, then)| then == now) => return,
            Page::Circles => "circles".to_owned(),
            Page::Circle(id) => format!("circles/{id}/days/{}", now.1),
            _ => return,
        };
        match app.posting.entrant() {
            Some(entrant) => {
                self.fetch = Some((app.device.call_server(api::request("GET", &route, Some(entrant), None)), now))
            }
            None => (self.list, self.table) = (Some(Ok(Vec::new())), Some(Err(text::gone()))),
        }
    }

    fn call(&mut self, app: &mut OnlineContext, method: &'static str, route: &str, body: Option<String>, call: Call) {
        self.call = Some((app.device.call_server(api::request(method, route, app.posting.entrant(), body)), call));
    }

    /// `None` if there was nothing to act on.
    pub(super) fn handle(
        &mut self,
        app: &mut OnlineContext,
        page: Option<&Page>,
        message: &CircleMessage,
    ) -> Option<()> {
        let today = app.device.now.today();
        match (message, page.filter(|_| app.posting.has_server && !self.is_busy())?) {
            (CircleMessage::Found { title, random }, Page::Circles) => match title.parse::<Name>() {
                Ok(title) => {
                    let invitation = self.unanswered.get_or_insert_with(|| hexadecimal(*random)).clone();
                    self.ask_to_join(app, invitation, Some(title.as_str().to_owned()));
                }
                Err(why) => self.error = Some(words::bad_name(why)),
            },
            (CircleMessage::Join, Page::Invitation(invitation)) => self.ask_to_join(app, invitation.clone(), None),
            (CircleMessage::Refresh, _) => self.refresh(),
            (&CircleMessage::TurnDay(days), _) if self.can_turn(today, days) => self.days_back -= i64::from(days),
            (&CircleMessage::AskToRemove(id), _) => self.ask_to_remove(app, id)?,
            (&CircleMessage::Remove(id), Page::Circle(circle)) => {
                let is_own = self.members().iter().any(|member| member.member == id && member.own);
                self.call(app, "DELETE", &format!("circles/{circle}/members/{id}"), None, Call::Remove { is_own });
            }
            (&CircleMessage::AskToRenew { random }, _) => {
                let renew = CircleMessage::Renew { random }.into();
                app.dialogs.warn(text::renew(), text::renew_question(), text::renew(), renew);
            }
            (&CircleMessage::Renew { random }, Page::Circle(circle)) => {
                let body = serde_json::to_string(&Renewal { invitation: hexadecimal(random) }).ok();
                self.call(app, "PUT", &format!("circles/{circle}/invitation"), body, Call::Renew);
            }
            (&CircleMessage::Race(id), _) => {
                let mut entries =
                    self.members().iter().flat_map(|member| member.day.iter().map(move |entry| (member, entry)));
                let (member, entry) = entries.find(|(_, entry)| entry.entry == id)?;
                let route = Route::Play(app.games.find(&entry.game)?, Slot::Daily(self.date(today)));
                self.call(app, "GET", &format!("entries/{id}/ghost"), None, Call::Ghost(route, member.name.clone()));
            }
            _ => return None,
        }
        Some(())
    }

    fn members(&self) -> &[Member] {
        if let Some(Ok(table)) = &self.table { &table.members } else { &[] }
    }

    /// A circle shows results that have been posted, so joining one takes the agreement to post.
    fn ask_to_join(&mut self, app: &mut OnlineContext, invitation: String, title: Option<String>) {
        (self.wanted, self.error) = (Some((invitation, title)), None);
        if !app.posting.is_posting() {
            app.posting.handle(app.dialogs, PostingMessage::ShowNameForm);
        }
    }

    fn ask_to_remove(&self, app: &mut OnlineContext, id: i64) -> Option<()> {
        let (members, remove) = (self.members(), CircleMessage::Remove(id).into());
        let member = members.iter().find(|member| member.member == id)?;
        let leaving = match members {
            [_] => text::leave_as_last(),
            [founder, ..] if founder.own => text::leave_as_founder(),
            _ => text::leave_question(),
        };
        if member.own {
            app.dialogs.warn(text::leave_title(), leaving, text::leave(), remove);
        } else {
            app.dialogs.warn(text::remove(), text::remove_question(&member.name), text::remove(), remove);
        }
        Some(())
    }

    pub(super) fn is_waiting_for(&self, ticket: Ticket) -> bool {
        self.fetch.is_some_and(|(awaited, _)| awaited == ticket)
            || self.call.as_ref().is_some_and(|(awaited, _)| *awaited == ticket)
    }

    /// Takes an answer that it is waiting for. Gives the race that it starts, if any.
    pub(super) fn receive(
        &mut self,
        app: &mut OnlineContext,
        ticket: Ticket,
        response: Option<HttpResponse>,
    ) -> Option<Race> {
        let in_words = |reason| if reason == Reason::NotFound { text::gone() } else { words::reason(reason) };
        let Some((_, call)) = self.call.take_if(|(awaited, _)| *awaited == ticket) else {
            // Only one of the two is on show.
            self.list = Some(api::json(response.clone()).map(|all: circle::Circles| all.circles).map_err(in_words));
            self.table = Some(api::json(response).map_err(in_words));
            return None;
        };
        match call {
            Call::Join => match api::json::<Circle>(response) {
                Ok(joined) if self.unanswered.is_some() => {
                    app.destination = Some(Destination::Visit(circle_route(joined.circle)))
                }
                Ok(joined) => app.destination = Some(Destination::Replace(circle_route(joined.circle))),
                Err(Reason::NotFound) => self.error = Some(text::old_link()),
                Err(reason) => self.error = Some(words::reason(reason)),
            },
            Call::Renew | Call::Remove { .. } => match (api::body(response), call) {
                (Ok(_), Call::Remove { is_own: true }) => {
                    app.destination = Some(Destination::Replace(Route::circles()))
                }
                (Ok(_) | Err(Reason::NotFound), _) => self.refresh(),
                (Err(reason), _) => app.dialogs.alert(text::not_done(), words::reason(reason)),
            },
            Call::Ghost(route, name) => match api::json(response) {
                Ok(ghost) => {
                    let race = Race { address: route.to_string(), name: Some(name), ghost };
                    app.destination = Some(Destination::Play(route));
                    return Some(race);
                }
                Err(reason) => {
                    app.dialogs.alert(app_text::could_not_start(), words::reason(reason));
                    self.refresh();
                }
            },
        }
        None
    }
}

/// A member's result in one daily. Equals share a rank, and a copy has none.
pub struct DayRow<'a> {
    pub rank: Option<usize>,
    pub member: &'a Member,
    pub entry: &'a DailyEntry,
}

pub struct WeekRow<'a> {
    pub rank: usize,
    pub member: &'a Member,
    pub is_founder: bool,
}

/// Those who have finished a game's daily, the best first.
pub fn day_rows(table: &Table, game: GameId) -> Vec<DayRow<'_>> {
    let entries = || {
        let all = table.members.iter().flat_map(|member| member.day.iter().map(move |entry| (member, entry)));
        all.filter(|(_, entry)| entry.game == game.name())
    };
    let ahead_of = |merit| entries().filter(|(_, other)| !other.copy && other.ending.merit() > merit).count();
    let mut rows: Vec<DayRow> = entries()
        .map(|(member, entry)| DayRow {
            rank: (!entry.copy).then(|| 1 + ahead_of(entry.ending.merit())),
            member,
            entry,
        })
        .collect();
    rows.order_by_key(|row| row.rank.unwrap_or(usize::MAX));
    rows
}

/// Every member, the most points first.
pub fn week_rows(table: &Table) -> Vec<WeekRow<'_>> {
    let ahead_of = |points| table.members.iter().filter(|other| other.week.points > points).count();
    let mut rows: Vec<WeekRow> = (table.members.iter().zip(0..))
        .map(|(member, place)| WeekRow { rank: 1 + ahead_of(member.week.points), member, is_founder: place == 0 })
        .collect();
    rows.order_by_key(|row| Reverse(row.member.week.points));
    rows
}
