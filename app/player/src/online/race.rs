//! Racing a ghost: another game's progress beside the player's, move for move.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use tilefair_contest::{Ghost, RankedResult};
use tilefair_session::hash_text;

use super::context::OnlineContext;
use crate::board::Board;
use crate::effect::Ticket;
use crate::route::{Route, Slot};
use crate::text::{sharing, standing as text};

/// The tab keeps it, so that it outlives a reload.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Race {
    /// That of the game in which it is run.
    pub address: String,
    /// `None` for a shared game, whose player is not known.
    pub name: Option<String>,
    pub ghost: Ghost,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RaceView {
    pub name: String,
    /// The ghost's score so far or, where there is none, the moves that it takes.
    pub figure: String,
    pub gap: String,
    pub lead: Ordering,
    /// How far along the track the player and the ghost are, in hundredths.
    pub places: [u8; 2],
    /// Who won, once the player has finished a daily. It holds a player's name.
    pub outcome: Option<String>,
}

#[derive(Default)]
pub(super) struct Racing {
    pub view: Option<RaceView>,
    /// `None` until the tab's memory has been read.
    race: Option<Option<Race>>,
    /// The board that was last looked at, and whether it has the ghost's level.
    board: Option<(Ticket, bool)>,
}

impl Racing {
    pub fn set(&mut self, app: &OnlineContext, race: Option<Race>) {
        app.memory.keep_race(race.as_ref().and_then(|race| serde_json::to_string(race).ok()).as_deref());
        *self = Racing { race: Some(race), ..Racing::default() };
    }

    pub fn run(&mut self, app: &OnlineContext, route: &Route, board: Option<&Board>) {
        self.view = None;
        let recalled = || serde_json::from_str(&app.memory.race()?).ok();
        let Some(race) = self.race.get_or_insert_with(recalled) else { return };
        if route.is_menu() {
            return self.set(app, None);
        }
        let Some(board) = board.filter(|_| route.to_string() == race.address) else { return };
        self.board.take_if(|(id, _)| *id != board.id());
        if self.board.get_or_insert_with(|| (board.id(), hash_text(board.stage().level()) == race.ghost.hash)).1 {
            self.view = Some(race.view(board, matches!(route, Route::Play(_, Slot::Daily(_)))));
        }
    }
}

impl Race {
    fn outcome(&self, board: &Board) -> Option<String> {
        let (name, result) =
            (self.name.as_deref().unwrap_or(text::ghost()), board.final_result().filter(|result| result.is_success())?);
        let theirs = RankedResult { score: self.ghost.score_after(usize::MAX), moves: self.ghost.moves };
        Some(match result.merit().cmp(&theirs.merit()) {
            Ordering::Greater => text::won_race(name),
            Ordering::Equal => text::tied_race(name),
            Ordering::Less => text::lost_race(name),
        })
    }

    /// The result of any game but a daily already says who won.
    fn view(&self, board: &Board, is_daily: bool) -> RaceView {
        let outcome = self.outcome(board).filter(|_| is_daily);
        let (name, result) = (self.name.as_deref().unwrap_or(text::ghost()).to_owned(), board.stage().result());
        let hundredths = |part: i64, whole: i64| (part.saturating_mul(100) / whole.max(1)).clamp(0, 100) as u8;
        // A game that has ended is held against the ghost's whole game.
        let theirs = self.ghost.score_after(if board.final_result().is_some() { usize::MAX } else { result.moves });
        if let (Some(ours), Some(theirs)) = (board.hud().score, theirs) {
            let (finish, gap) =
                (self.ghost.score_after(usize::MAX).unwrap_or(0).max(ours), ours.saturating_sub(theirs));
            let size = tilefair_text::number(gap.saturating_abs());
            return RaceView {
                name,
                figure: tilefair_text::number(theirs),
                gap: [text::behind(&size), text::tied().to_owned(), text::ahead(&size)][(gap.signum() + 1) as usize]
                    .clone(),
                lead: gap.cmp(&0),
                places: [ours, theirs].map(|score| hundredths(score, finish)),
                outcome,
            };
        }
        // With no score, all that a move shows is how near the ghost is to its finish.
        let (made, needed) = (result.moves as i64, i64::from(self.ghost.moves));
        let (lead, gap) = match needed.cmp(&made) {
            Ordering::Less => (Ordering::Less, text::moves_behind(made - needed)),
            Ordering::Greater if result.is_success() => (Ordering::Greater, text::moves_ahead(needed - made)),
            Ordering::Greater => (Ordering::Equal, text::moves_to_tie(needed - made)),
            Ordering::Equal if result.is_success() => (Ordering::Equal, text::tied().to_owned()),
            Ordering::Equal => (Ordering::Less, text::moves_behind(1)),
        };
        let ours = if result.is_success() { 100 } else { hundredths(made, needed.max(made + 1)) };
        RaceView { name, figure: sharing::moves(needed), gap, lead, places: [ours, hundredths(made, needed)], outcome }
    }
}
