//! The list of obstacles' views. The board, counters, speech, help page and editor are all derived from these.

mod driftwood;
mod ice;
mod net;
mod seaweed;
mod shell;
mod spec;
mod syrup;

pub(crate) use self::spec::{ObstacleView, Removal};
use crate::rules::Obstacle;

pub(crate) const fn view_of(obstacle: Obstacle) -> &'static ObstacleView {
    match obstacle {
        Obstacle::Shell => &shell::VIEW,
        Obstacle::Syrup => &syrup::VIEW,
        Obstacle::Net => &net::VIEW,
        Obstacle::Ice => &ice::VIEW,
        Obstacle::Seaweed => &seaweed::VIEW,
        Obstacle::Driftwood => &driftwood::VIEW,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_view_fits_its_obstacle_and_names_sprites_that_exist() {
        let art = include_str!("../../../art/sprites.svg");
        for obstacle in Obstacle::ALL {
            let (spec, view) = (obstacle.spec(), view_of(obstacle));
            assert_eq!([view.sprites.len(), (view.brushes)().len()], [spec.symbols.len(); 2], "{obstacle:?}");
            assert_eq!(view.action.is_some(), spec.when_missed.is_some(), "{obstacle:?}");
            for sprite in view.sprites.iter().chain([&view.crumb]) {
                assert!(art.contains(&format!("<symbol id=\"{sprite}\"")), "{sprite}");
            }
        }
    }
}
