//! A game's leaderboards, a day or a week at a time. Nothing is asked of a server until one is opened.

use tilefair_contest::{Contest, Period, Reason, Standings, TOP};
use tilefair_levels::calendar::Date;
use tilefair_session::{Replay, Stored};

use crate::context::{Context, HistoryChange, Intent};
use crate::effect::{HttpResponse, Ticket};
use crate::message::{LeaderboardMessage, Recording};
use crate::posting::{api, words};
use crate::progress::LevelProgress;
use crate::route::{Route, Slot};
use crate::text::app as text;

pub struct LeaderboardScreen {
    pub contest: Contest,
    /// `None` until the server has answered for this contest.
    pub standings: Option<Result<Standings, Reason>>,
    /// The latest request for them, and the count of posting's changes when it was made.
    request: Option<(Ticket, u32)>,
    /// The request for a game to watch, and its player's name.
    replay_request: Option<(Ticket, String)>,
}

impl LeaderboardScreen {
    pub(super) fn new(contest: Contest) -> LeaderboardScreen {
        LeaderboardScreen { contest, standings: None, request: None, replay_request: None }
    }

    /// The contest so many days or weeks on, unless it is before the first or still to come.
    pub fn neighbour(&self, context: &Context, step: i64) -> Option<Contest> {
        self.contest.shifted(step).filter(|next| step < 0 || next.period().first_day() <= context.today())
    }

    /// The player's own bests in this mode, the latest first. With no server to page through, they start from today.
    pub fn own_bests(&self, context: &Context) -> Vec<(Contest, i64)> {
        let latest =
            if context.posting.has_server { self.contest } else { on_date(context, self.contest, context.today()) };
        let earlier = (0..).map_while(|back| latest.shifted(-back));
        earlier.filter_map(|contest| Some((contest, context.progress().contest(contest).best?))).take(TOP).collect()
    }

    pub(crate) fn sync(&mut self, context: &mut Context) {
        let Context { posting, device, .. } = context;
        if posting.has_server && self.request.is_none_or(|(_, changes)| changes != posting.changes()) {
            self.request =
                Some((device.call_server(api::standings(self.contest, posting.entrant())), posting.changes()));
        }
    }

    pub(crate) fn handle(&mut self, context: &mut Context, message: LeaderboardMessage) {
        match message {
            LeaderboardMessage::Show(contest) => *self = LeaderboardScreen::new(contest),
            LeaderboardMessage::ShowMode(mode) => {
                let date = self.contest.period().last_day().min(context.today());
                *self = LeaderboardScreen::new(on_date(context, mode, date));
            }
            LeaderboardMessage::Play => {
                let slot = match self.contest.period() {
                    Period::Day(date) => Slot::Daily(date),
                    Period::Week(week) => Slot::Weekly(self.contest.mode(), week),
                };
                context.navigate(Route::Play(self.contest.game(), slot), HistoryChange::Push, Intent::Play);
            }
            LeaderboardMessage::Watch { entry, name } => {
                self.replay_request = Some((context.device.call_server(api::replay(entry)), name));
            }
        }
    }

    pub(crate) fn receive(&mut self, context: &mut Context, ticket: Ticket, response: Option<HttpResponse>) {
        if self.request.is_some_and(|(awaited, _)| awaited == ticket) {
            self.standings = Some(api::json(response));
        } else if let Some((_, name)) = self.replay_request.take_if(|(awaited, _)| *awaited == ticket)
            && let Err(reason) = self.watch(context, name, response)
        {
            context.dialogs.alert(text::could_not_open(), words::reason(reason));
        }
    }

    fn watch(&self, context: &mut Context, title: String, response: Option<HttpResponse>) -> Result<(), Reason> {
        let replay = Replay::from_json(&api::body(response)?).map_err(|_| Reason::Unknown)?;
        let level = replay.level(&context.reader(self.contest.game())).map_err(|_| Reason::OtherLevel)?;
        // Whoever has seen a game through knows its chance and its answer.
        let key = LevelProgress::contest_key(self.contest);
        context.records.change_progress(|progress| progress.level_mut(&key).helped = true);
        let note = text::pair(
            words::mode(context.games, self.contest),
            words::period(context.device.dates.as_ref(), self.contest),
        );
        context.watch(Recording { title, note, level, log: replay.log(), from: 0 });
        Ok(())
    }
}

/// The contest of the same mode that a date falls in.
fn on_date(context: &Context, contest: Contest, date: Date) -> Contest {
    Contest::all(context.games, contest.game(), date).find(|other| other.mode() == contest.mode()).unwrap_or(contest)
}
