//! Comparing with others, and carrying progress between devices. Nothing is sent until the player has agreed.
//!
//! All of it is in the part `online`: `screens/online.rs` is the way in.

mod circles;
mod context;
mod document;
mod page;
mod pairing;
mod race;
mod standing;
mod sync;

pub use circles::{Circles, DayRow, WeekRow, day_rows, week_rows};
pub(crate) use context::{Destination, OnlineContext};
pub use page::{Page, invitation_route, link_in};
pub use pairing::Pairing;
pub(crate) use race::Race;
pub use race::RaceView;
pub use standing::{Chart, Mark, MarkKind, Standing};
pub use sync::{SyncStatus, Syncer};

use self::race::Racing;
use self::standing::Comparison;
use crate::board::Board;
use crate::effect::Timer;
use crate::message::Message;
use crate::route::Route;

#[derive(Default)]
pub struct Online {
    /// The page of circles or of sync that is on show.
    pub page: Option<Page>,
    pub circles: Circles,
    pub sync: Syncer,
    comparison: Comparison,
    racing: Racing,
}

impl Online {
    /// Where the daily that has just been finished stands.
    pub fn standing(&self) -> Option<&Standing> {
        self.comparison.standing.as_ref()
    }

    /// How the game on the board stands against its ghost.
    pub fn race(&self) -> Option<&RaceView> {
        self.racing.view.as_ref()
    }

    pub(crate) fn open(&mut self, app: &mut OnlineContext, path: &str) {
        let page = Page::parse(path);
        self.circles = Circles::default();
        self.sync.open(app, &page);
        self.page = Some(page);
    }

    pub(crate) fn set_race(&mut self, app: &OnlineContext, race: Option<Race>) {
        self.racing.set(app, race);
    }

    /// Brings it into line with whatever has changed, and asks for what is due.
    pub(crate) fn run(&mut self, app: &mut OnlineContext, route: &Route, board: Option<&Board>) {
        if !matches!(route, Route::Online(_)) {
            self.page = None;
        }
        self.circles.run(app, self.page.as_ref());
        // The address may have more after a link's secret than the link itself has.
        let route = &self.page.as_ref().and_then(Page::pairing_route).unwrap_or_else(|| route.clone());
        self.sync.run(app, route, board.is_some_and(|board| !board.has_ended()));
        self.comparison.run(app, route, board);
        self.racing.run(app, route, board);
    }

    /// Says whether the message was for it alone.
    pub(crate) fn take(&mut self, app: &mut OnlineContext, message: &Message) -> bool {
        let page = self.page.as_ref();
        match message {
            Message::Circle(message) => _ = self.circles.handle(app, page, message),
            Message::Sync(message) => self.sync.handle(app, page, *message),
            Message::CipherDone(ticket, bytes) => self.sync.receive_bytes(app, *ticket, bytes.as_deref()),
            Message::JobDone(ticket, answer) => return self.comparison.receive_results(*ticket, answer),
            Message::ServerAnswered(ticket, response) if self.circles.is_waiting_for(*ticket) => {
                if let Some(race) = self.circles.receive(app, *ticket, response.clone()) {
                    self.racing.set(app, Some(race));
                }
            }
            Message::ServerAnswered(ticket, response) => {
                return self.sync.receive(app, *ticket, response) || self.comparison.receive(*ticket, response);
            }
            Message::CameOnline | Message::Focused | Message::VisibilityChanged { is_hidden: false } => {
                self.sync.make_due();
                self.circles.refresh();
                return false;
            }
            Message::TimerFired(Timer::Sync) if !app.device.is_hidden => self.sync.make_due(),
            _ => return false,
        }
        true
    }
}
