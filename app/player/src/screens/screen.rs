//! Which screen an address leads to.

use std::rc::Rc;

use tilefair_core::GameId;
use tilefair_lazy::lazy;
use tilefair_levels::{Level, Pack};
use tilefair_module::{Job, JobResult};
use tilefair_session::{DecodeError, Link, NamedDaily};

use super::home::{self, HomeScreen};
use super::leaderboard::LeaderboardScreen;
use super::link::{self, LinkScreen};
use super::loading::LoadingScreen;
use super::map::{self, MapScreen};
use super::online;
use super::play::PlayScreen;
use super::review::{self, ReviewScreen};
use super::watch::{self, WatchScreen};
use crate::board::{Board, BoardEvent};
use crate::context::{Context, Intent};
use crate::effect::Ticket;
use crate::route::{CampaignId, Route, Slot};
use crate::text::{app as text, sharing};
use crate::words;

pub enum Screen {
    Loading(LoadingScreen),
    Home(HomeScreen),
    Play(Box<PlayScreen>),
    Map(Box<MapScreen>),
    Days(GameId),
    Leaderboard(Box<LeaderboardScreen>),
    HowToPlay {
        game: GameId,
        way_back: Route,
        /// The headings of the panels to lead with: those of the level that it was opened from.
        topics: Vec<&'static str>,
    },
    Fairness,
    Records,
    Today,
    Levels(Rc<Pack>),
    Link(Box<LinkScreen>),
    /// What it shows is in `Context::online`.
    Online,
    Watch(Box<WatchScreen>),
    Review(Box<ReviewScreen>),
    /// Why what was asked for cannot be shown.
    Refusal(String),
    /// The studio has a model of its own, and borrows only a board for its playtests.
    Studio {
        path: String,
        playtest: Option<Board>,
    },
}

impl Screen {
    /// `None` where there is nothing to show, as after a reload.
    pub(crate) fn open(context: &mut Context, route: &Route, previous: &Route, intent: Intent) -> Option<Screen> {
        if let Intent::Explain(why) = &intent {
            context.dialogs.alert(text::could_not_start(), why);
        }
        Some(match *route {
            Route::Home => Screen::Home(home::open(context, previous)),
            Route::Start(game) => Screen::Map(map::open(context, CampaignId::Game(game), previous)?),
            Route::Play(game, ref slot) => {
                if *slot == Slot::Opened {
                    context.recall_opened();
                }
                Screen::Play(Box::new(PlayScreen::open(context, game, slot.clone(), intent)))
            }
            Route::Map(id) => Screen::Map(map::open(context, id, previous)?),
            Route::Days(game) => Screen::Days(game),
            Route::Leaderboard(contest) => Screen::Leaderboard(Box::new(LeaderboardScreen::new(contest))),
            Route::HowToPlay(game) => {
                let is_from_game = matches!(previous, Route::Play(played, _) if *played == game);
                let topics = if is_from_game { context.help_topics.clone() } else { Vec::new() };
                Screen::HowToPlay {
                    game,
                    topics,
                    way_back: if is_from_game { previous.clone() } else { Route::Start(game) },
                }
            }
            Route::Fairness => Screen::Fairness,
            Route::Records => Screen::Records,
            Route::Today => Screen::Today,
            Route::Levels => Screen::Levels(context.recall_opened()?),
            Route::Link(ref fragment) => open_link(context, fragment),
            Route::Online(ref path) => {
                online::open(context, path);
                Screen::Online
            }
            Route::Watch => match watch::open(context)? {
                Ok(screen) => Screen::Watch(Box::new(screen)),
                Err(why) => Screen::Refusal(words::unreadable(&why)),
            },
            Route::Review(game) => Screen::Review(review::open(context, game)?),
            Route::Studio(ref path) => Screen::Studio { path: path.clone(), playtest: None },
        })
    }

    /// If it waits for this job to make a short link's daily: whether that is by the recipe in force.
    pub(crate) fn dealing(&self, ticket: Ticket) -> Option<bool> {
        let Screen::Loading(LoadingScreen { dealing: Some((awaited, is_in_force)), .. }) = *self else { return None };
        (awaited == ticket).then_some(is_in_force)
    }

    pub(crate) fn board(&self) -> Option<&Board> {
        match self {
            Screen::Play(play) => play.board(),
            Screen::Watch(watch) => Some(&watch.board),
            Screen::Review(review) => Some(&review.board),
            Screen::Studio { playtest, .. } => playtest.as_ref(),
            _ => None,
        }
    }

    pub(crate) fn board_mut(&mut self) -> Option<&mut Board> {
        match self {
            Screen::Play(play) => play.board_mut(),
            Screen::Watch(watch) => Some(&mut watch.board),
            Screen::Review(review) => Some(&mut review.board),
            Screen::Studio { playtest, .. } => playtest.as_mut(),
            _ => None,
        }
    }

    /// Brings it into line with whatever else has changed.
    pub(crate) fn sync(&mut self, context: &mut Context) {
        match self {
            Screen::Play(play) => play.sync(context),
            _ => {
                if let Some(board) = self.board_mut() {
                    board.set_paused(context.device.is_away());
                }
            }
        }
    }

    /// Deals with what its board has done, and says whether there was anything.
    pub(crate) fn follow_board(&mut self, context: &mut Context) -> bool {
        let Some(board) = self.board_mut() else { return false };
        let events = board.take_events(&mut context.device, &context.settings);
        if context.can_act() && !events.is_empty() {
            deliver(self, context, &events);
        }
        !events.is_empty()
    }
}

#[lazy(actions)]
fn deliver(screen: &mut Screen, context: &mut Context, events: &[BoardEvent]) {
    match screen {
        Screen::Play(play) => events.iter().for_each(|event| play.on_board_event(context, event)),
        Screen::Watch(watch) => watch.stop_at_end(),
        Screen::Review(screen) if events.contains(&BoardEvent::Settled) => review::on_settled(screen, context),
        _ => {}
    }
}

#[lazy(links)]
fn open_link(context: &mut Context, fragment: &str) -> Screen {
    match context.link.take(context.games, fragment) {
        Ok(Link { daily: Some(NamedDaily { game, date, .. }), .. }) if context.games.find(&game).is_some() => {
            wait_for(context, Job::Daily { game, date }, true)
        }
        read => link_or_refusal(read.and_then(|link| link::open(context, &link))),
    }
}

/// The screen of a short link, now that the worker has made its level.
#[lazy(links)]
pub(crate) fn open_dealt_link(context: &mut Context, route: &Route, answer: JobResult, is_in_force: bool) -> Screen {
    let level = match answer {
        JobResult::Level(keys) => Level::from_keys(keys, &context.games).ok(),
        JobResult::Refused(why) => return Screen::Refusal(sharing::refused(sharing::other_cause(why))),
        _ => None,
    };
    let (Some(level), Ok(link)) = (level, Link::read(&route.to_string())) else {
        return Screen::Refusal(text::could_not_open().to_owned());
    };
    match link.daily.clone().filter(|named| is_in_force && NamedDaily::of(&level).as_ref() != Some(named)) {
        Some(NamedDaily { game, recipe, date }) => wait_for(context, Job::NamedDaily { game, recipe, date }, false),
        None => link_or_refusal(link::open_dealt(context, &link, &level, is_in_force)),
    }
}

fn wait_for(context: &mut Context, job: Job, is_in_force: bool) -> Screen {
    let dealing = Some((context.device.run_job(job), is_in_force));
    Screen::Loading(LoadingScreen { error: None, navigation: None, dealing })
}

fn link_or_refusal(opened: Result<LinkScreen, DecodeError>) -> Screen {
    opened.map_or_else(|why| Screen::Refusal(words::refused_link(&why)), |screen| Screen::Link(Box::new(screen)))
}
