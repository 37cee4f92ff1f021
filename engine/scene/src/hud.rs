//! The counters and buttons round a board, which the shell shows as HTML.

use tilefair_session::Millis;

use crate::Sprite;

/// What the player has been shown so far. Score and goals trail the rules until the picture has caught up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hud {
    pub score: Option<i64>,
    pub counters: Vec<Counter>,
    /// See [`Scene::aims`](crate::Scene::aims).
    pub aims: Vec<&'static str>,
    pub tools: Vec<Tool>,
    pub seconds_left: Option<u32>,
    /// The game's time at which the chain lapses.
    pub chain_ends: Option<Millis>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub assisted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Counter {
    /// Unique among a game's counters. It is the caption where there is no icon.
    pub label: &'static str,
    pub icon: Option<Sprite>,
    pub value: i64,
    pub kind: CounterKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CounterKind {
    /// What is left of a limit. It changes with the move, and warns when `low`.
    Limit { low: bool },
    /// What is still needed, shown as a tick at 0. It changes only on the timeline's cues and when the board settles.
    Goal,
    /// A figure that changes with the move.
    Note,
    /// Which of a run of boards this is. It changes when the board settles.
    Round,
    /// A multiplier, shown with the bar of a chain that can lapse.
    Chain,
}

impl Counter {
    /// What is left of a limit on moves.
    pub fn limit(label: &'static str, left: u32) -> Counter {
        Counter { label, icon: None, value: left.into(), kind: CounterKind::Limit { low: left <= 3 } }
    }

    pub fn goal(label: &'static str, icon: Option<Sprite>, needed: i64) -> Counter {
        Counter { label, icon, value: needed.max(0), kind: CounterKind::Goal }
    }

    pub fn note(label: &'static str, value: impl Into<i64>) -> Counter {
        Counter { label, icon: None, value: value.into(), kind: CounterKind::Note }
    }
}

/// A game's own button. Pressing it sends [`Input::Tool`](crate::Input::Tool) with its place in the list.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tool {
    pub label: &'static str,
    pub icon: Sprite,
    /// The key that also presses it.
    pub key: char,
    pub count: Option<u8>,
    pub state: ToolState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ToolState {
    Off,
    Ready,
    /// Ready, and a hint points at it.
    Suggested,
    /// Pressed, and waiting for a place on the board.
    Armed,
}
