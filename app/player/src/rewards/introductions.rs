//! What a new player is not shown yet. Each system appears as it is earned, and is introduced once, in one sentence.

use super::fairground::Fairground;
use crate::campaign::CampaignSummary;
use crate::context::Context;
use crate::records::Statistics;
use crate::text::home as text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Fairground,
    /// The dailies and the streak.
    Today,
    Missions,
    Records,
    Studio,
}

impl System {
    /// In the order in which they are introduced.
    pub const ALL: [System; 5] = [System::Fairground, System::Today, System::Missions, System::Records, System::Studio];

    /// It follows from progress, so it is the same on every device. A system's address works before then too.
    pub fn is_earned(self, context: &Context) -> bool {
        let (games, progress) = (context.games, context.progress());
        match self {
            System::Fairground => Fairground::of(games, progress).stars > 0,
            System::Today => experience(context) >= 4 || games.ids().any(|game| progress.dailies_done(game) > 0),
            System::Missions => experience(context) >= 7,
            System::Records => experience(context) >= 10,
            System::Studio => experience(context) >= 25,
        }
    }

    pub fn sentence(self) -> &'static str {
        match self {
            System::Fairground => text::introduce_fairground(),
            System::Today => text::introduce_today(),
            System::Missions => text::introduce_missions(),
            System::Records => text::introduce_records(),
            System::Studio => text::introduce_studio(),
        }
    }

    /// As it is stored.
    pub fn id(self) -> &'static str {
        match self {
            System::Fairground => "fairground",
            System::Today => "today",
            System::Missions => "missions",
            System::Records => "records",
            System::Studio => "studio",
        }
    }
}

/// Levels won or, for whoever prefers the modes that cannot be won, games finished.
fn experience(context: &Context) -> u64 {
    let of_game = |game: tilefair_core::GameId| {
        let won = CampaignSummary::of(context.progress(), game.name()).done as u64;
        won.max(context.records.statistics().total(&Statistics::of_game(game, "played")))
    };
    context.games.ids().map(of_game).fold(0, u64::saturating_add)
}

/// The first system that has been earned but not introduced. It is now taken to have been.
pub(crate) fn take_next(context: &mut Context) -> Option<System> {
    System::ALL.into_iter().find(|system| system.is_earned(context) && tell_once(context, system.id()))
}

pub(crate) fn was_told(context: &Context, topic: &str) -> bool {
    context.progress().level(&format!("shown/{topic}")).done
}

/// True only the first time that it is asked of a topic, on any of the player's devices that have merged.
pub(crate) fn tell_once(context: &mut Context, topic: &str) -> bool {
    let key = format!("shown/{topic}");
    !was_told(context, topic)
        && context.records.change_progress(|progress| !std::mem::replace(&mut progress.level_mut(&key).done, true))
}
