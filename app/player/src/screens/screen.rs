//! Which screen an address leads to.

use std::rc::Rc;

use tilefair_core::GameId;
use tilefair_lazy::lazy;
use tilefair_levels::Pack;

use super::home::{self, HomeScreen};
use super::leaderboard::LeaderboardScreen;
use super::link::{self, LinkScreen};
use super::loading::LoadingScreen;
use super::map::{self, MapScreen};
use super::play::PlayScreen;
use super::watch::{self, WatchScreen};
use crate::board::{Board, BoardEvent};
use crate::context::{Context, Intent};
use crate::route::{CampaignId, Route, Slot};
use crate::text::{app as text, sharing};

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
    Watch(Box<WatchScreen>),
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
            Route::Link(ref fragment) => match link::open(context, fragment) {
                Ok(screen) => Screen::Link(Box::new(screen)),
                Err(why) => Screen::Refusal(sharing::refused(why)),
            },
            Route::Watch => match watch::open(context)? {
                Ok(screen) => Screen::Watch(Box::new(screen)),
                Err(why) => Screen::Refusal(why.to_string()),
            },
            Route::Studio(ref path) => Screen::Studio { path: path.clone(), playtest: None },
        })
    }

    pub(crate) fn board(&self) -> Option<&Board> {
        match self {
            Screen::Play(play) => play.board(),
            Screen::Watch(watch) => Some(&watch.board),
            Screen::Studio { playtest, .. } => playtest.as_ref(),
            _ => None,
        }
    }

    pub(crate) fn board_mut(&mut self) -> Option<&mut Board> {
        match self {
            Screen::Play(play) => play.board_mut(),
            Screen::Watch(watch) => Some(&mut watch.board),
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
        _ => {}
    }
}
