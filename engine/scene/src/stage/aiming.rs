//! What the app needs of a stage to aim a booster. Its move is then made by [`Controls::play`](super::Controls::play).

use super::game_stage::GameStage;
use crate::common::boosters::Target;
use crate::{Draw, Layout, Presentation};

pub trait Aiming {
    /// See [`Scene::booster_targets`](crate::Scene::booster_targets).
    fn booster_targets(&self, booster: &str) -> Vec<Target>;
    fn layout(&self) -> Layout;
    /// Adds these to every frame, in place of any before, and drops whatever the scene holds.
    fn show_aim(&mut self, marks: Vec<Draw>);
}

impl<P: Presentation> Aiming for GameStage<P> {
    fn booster_targets(&self, booster: &str) -> Vec<Target> {
        P::booster_targets(self.session.game(), booster)
    }

    fn layout(&self) -> Layout {
        self.layout
    }

    fn show_aim(&mut self, marks: Vec<Draw>) {
        self.let_go();
        self.aim = marks;
    }
}
