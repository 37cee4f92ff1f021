//! Modal dialogs, as data. One is on show at a time, and closing it returns to the one that opened it.

use tilefair_contest::Contest;
use tilefair_core::GameId;
use tilefair_levels::{Intro, Level};
use tilefair_scene::{Counter, Hud};
use tilefair_session::GameResult;

use crate::ceremony::Ceremony;
use crate::message::Message;
use crate::records::Badge;
use crate::route::Route;

#[derive(Clone)]
pub enum Dialog {
    Alert {
        title: &'static str,
        words: String,
    },
    Question(Question),
    /// With what it adds while a game is being played.
    Options(Option<PlayOptions>),
    Open,
    Goal(Box<GoalCard>),
    Pause(PauseMenu),
    Result(Box<ResultCard>),
    Share(Box<ShareOffer>),
    Name(NameForm),
    /// One that the shell knows by this number.
    Shell(u32),
}

#[derive(Clone)]
pub struct Question {
    pub title: &'static str,
    pub words: String,
    /// The label of the button that goes ahead.
    pub accept: &'static str,
    /// Whether going ahead loses something.
    pub is_destructive: bool,
    pub(crate) on_accept: Box<Message>,
}

#[derive(Clone)]
pub struct PlayOptions {
    /// The key of the preset whose best can be reset, and the words that say what a reset takes.
    pub best: Option<(String, String)>,
}

/// What a level asks, before its first move.
#[derive(Clone)]
pub struct GoalCard {
    pub title: String,
    pub name: String,
    pub level: Level,
    pub hud: Hud,
    pub aim: String,
    /// The mechanic that it brings, until it has been won. This has a name.
    pub novelty: Option<Intro>,
    /// Those of an earlier win.
    pub stars: Option<u8>,
    /// How to make a move, for a player who has never made one and has no tutorial to follow.
    pub how_to_move: Option<&'static str>,
    pub way_out: Route,
    pub can_watch_solution: bool,
    pub can_skip: bool,
    pub replay_tutorial: Option<Message>,
}

#[derive(Clone)]
pub struct PauseMenu {
    pub title: String,
    pub how_to_play: Route,
    pub way_out: Route,
    pub can_deal: bool,
    pub can_share: bool,
    pub can_review: bool,
}

#[derive(Clone)]
pub struct ResultCard {
    pub game: GameId,
    /// How it went. That of a loss says how near it was.
    pub heading: &'static str,
    pub title: String,
    pub result: GameResult,
    /// Shown where there is no score.
    pub counters: Vec<Counter>,
    /// After a loss, the goals that were not met.
    pub goals_left: Vec<Counter>,
    pub gains: Vec<Gain>,
    pub is_new_best: bool,
    /// Lines under the score: the best or the mark of help, the next star, and what else there is to say.
    pub remarks: Vec<String>,
    /// After a daily, the days that it has been done running.
    pub streak: Option<usize>,
    pub achievements: Vec<Badge>,
    /// The leaderboard that it can lead to.
    pub contest: Option<Contest>,
    /// The first is the one that most players will want.
    pub choices: Vec<(ResultChoice, Message)>,
    pub actions: Vec<ResultAction>,
    /// `None` if one of the choices leads there.
    pub way_out: Option<Route>,
}

/// Something that a game has moved, such as a mission.
#[derive(Clone, Debug, PartialEq)]
pub struct Gain {
    /// The id of a symbol. It must be ours, never a user's.
    pub icon: String,
    /// The path of a picture in the site, which is shown in place of the symbol.
    pub picture: Option<String>,
    /// One sentence of about 40 letters at most.
    pub words: String,
    /// So much of so much, for a bar.
    pub progress: Option<(u64, u64)>,
    /// Where a press on it leads.
    pub route: Option<Route>,
    /// Whether it is something won, rather than a step towards that or a remark.
    pub is_prize: bool,
}

impl Gain {
    pub fn new(icon: impl Into<String>, words: impl Into<String>) -> Gain {
        Gain { icon: icon.into(), picture: None, words: words.into(), progress: None, route: None, is_prize: true }
    }

    pub fn with_progress(self, part: u64, whole: u64) -> Gain {
        Gain { progress: Some((part, whole)), is_prize: false, ..self }
    }

    pub fn leading_to(self, route: Route) -> Gain {
        Gain { route: Some(route), ..self }
    }
}

/// A small button under a result's main one.
#[derive(Clone)]
pub struct ResultAction {
    pub icon: &'static str,
    /// One or two short words.
    pub label: &'static str,
    pub message: Message,
}

impl ResultAction {
    pub fn new(icon: &'static str, label: &'static str, message: impl Into<Message>) -> ResultAction {
        ResultAction { icon, label, message: message.into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultChoice {
    NextLevel,
    /// The same level, after a win.
    Replay,
    /// The same level, after anything else.
    Retry,
    /// Another level of a mode that has come to its end.
    PlayAgain,
    /// Another level, in place of one that was lost.
    NewGame,
    Map,
    /// The map, where this is waiting.
    Ceremony(Ceremony),
    Calendar,
    NextDaily,
    Today,
    WatchSolution,
    Skip,
    Lesson,
}

#[derive(Clone)]
pub struct ShareOffer {
    pub level: Level,
    /// What the game is called on its card, and how it ended.
    pub game: Option<(String, GameResult)>,
    pub words: String,
    /// What follows the site's address.
    pub fragment: String,
}

#[derive(Clone, Default)]
pub struct NameForm {
    /// Why the last name was refused.
    pub error: Option<&'static str>,
    /// Whether the server has yet to answer.
    pub is_waiting: bool,
    /// Where the player goes once they have agreed to post.
    pub(crate) then: Option<Route>,
}

#[derive(Default)]
pub struct Dialogs {
    stack: Vec<Dialog>,
    changes: u32,
    is_uncovered: bool,
}

impl Dialogs {
    /// The one on show.
    pub fn top(&self) -> Option<&Dialog> {
        self.stack.last()
    }

    /// Those that are open, the one on show last.
    pub fn all(&self) -> &[Dialog] {
        &self.stack
    }

    /// Rises each time that another dialog, or none, comes on show.
    pub fn changes(&self) -> u32 {
        self.changes
    }

    /// Whether the one on show has been seen before, and is back because one opened from it has closed.
    pub fn is_uncovered(&self) -> bool {
        self.is_uncovered
    }

    /// A result is the one dialog that leaves the board in view and running.
    pub fn cover_the_board(&self) -> bool {
        self.top().is_some_and(|dialog| !matches!(dialog, Dialog::Result(_)))
    }

    pub(crate) fn show(&mut self, dialog: Dialog) {
        self.stack.push(dialog);
        (self.changes, self.is_uncovered) = (self.changes + 1, false);
    }

    pub(crate) fn close(&mut self) -> Option<Dialog> {
        let closed = self.stack.pop()?;
        (self.changes, self.is_uncovered) = (self.changes + 1, true);
        Some(closed)
    }

    pub(crate) fn close_all(&mut self) {
        while self.close().is_some() {}
    }

    pub(crate) fn alert(&mut self, title: &'static str, words: impl ToString) {
        self.show(Dialog::Alert { title, words: words.to_string() });
    }

    /// Asks before something is lost.
    pub(crate) fn warn(&mut self, title: &'static str, words: impl ToString, accept: &'static str, on_accept: Message) {
        let words = words.to_string();
        self.show(Dialog::Question(Question {
            title,
            words,
            accept,
            is_destructive: true,
            on_accept: on_accept.into(),
        }));
    }

    pub(crate) fn name_form(&mut self) -> Option<&mut NameForm> {
        self.stack.iter_mut().rev().find_map(|dialog| if let Dialog::Name(form) = dialog { Some(form) } else { None })
    }
}
