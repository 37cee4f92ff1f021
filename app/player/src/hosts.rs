//! The character who stands at a game's stall.

use tilefair_core::GameId;

use crate::context::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Host {
    pub game: GameId,
    pub name: &'static str,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pose {
    #[default]
    Idle,
    Teach,
    Glad,
    Worried,
    Sorry,
    /// Facing right.
    Walk,
}

impl Host {
    /// A game need not have one, and a maker's own site has none.
    pub fn of(context: &Context, game: GameId) -> Option<Host> {
        let name = context.games[game].info.text("host").filter(|_| !context.is_standalone)?;
        Some(Host { game, name })
    }

    /// The name of the sprite sheet that has its poses.
    pub fn sheet(self) -> String {
        format!("{}_host", self.game.name())
    }

    pub fn symbol(self, pose: Pose) -> String {
        format!("{}-{}", self.sheet(), pose.name())
    }

    /// The closed eyelids that are laid over a pose which is held for long.
    pub fn blink(self, pose: Pose) -> Option<String> {
        matches!(pose, Pose::Idle | Pose::Teach).then(|| self.symbol(pose) + "-blink")
    }
}

impl Pose {
    pub const ALL: [Pose; 6] = [Pose::Idle, Pose::Teach, Pose::Glad, Pose::Worried, Pose::Sorry, Pose::Walk];

    pub fn name(self) -> &'static str {
        match self {
            Pose::Idle => "idle",
            Pose::Teach => "teach",
            Pose::Glad => "glad",
            Pose::Worried => "worried",
            Pose::Sorry => "sorry",
            Pose::Walk => "walk",
        }
    }
}
