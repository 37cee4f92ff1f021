//! The list of obstacles' views. The board, counters, speech, help page and editor are all derived from these.

mod chest;
mod clam;
mod coconut;
mod crab;
mod driftwood;
mod ice;
mod net;
mod painted_shell;
mod reef;
mod seaweed;
mod shell;
mod spec;
mod syrup;

pub(crate) use self::spec::{ObstacleView, Removal};
use crate::rules::{Obstacle, Stack};

pub(crate) const fn view_of(obstacle: Obstacle) -> &'static ObstacleView {
    match obstacle {
        Obstacle::Shell => &shell::VIEW,
        Obstacle::Syrup => &syrup::VIEW,
        Obstacle::Net => &net::VIEW,
        Obstacle::Ice => &ice::VIEW,
        Obstacle::Seaweed => &seaweed::VIEW,
        Obstacle::Driftwood => &driftwood::VIEW,
        Obstacle::Coconut => &coconut::VIEW,
        Obstacle::Clam => &clam::VIEW,
        Obstacle::Reef => &reef::VIEW,
        Obstacle::PaintedShell => &painted_shell::VIEW,
        Obstacle::Chest => &chest::VIEW,
        Obstacle::Crab => &crab::VIEW,
    }
}

/// The four cells of a square share one sprite.
pub(crate) fn sprite_of(Stack { obstacle, layers, variant }: Stack) -> &'static str {
    let look = if obstacle.spec().is_square() { 0 } else { variant };
    view_of(obstacle).sprites[usize::from(look * obstacle.spec().most_hits() + layers - 1)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_view_fits_its_obstacle_and_names_sprites_that_exist() {
        let art = include_str!("../../../art/sprites.svg");
        for obstacle in Obstacle::ALL {
            let (spec, view) = (obstacle.spec(), view_of(obstacle));
            assert_eq!((view.brushes)().len(), spec.symbols.len(), "{obstacle:?}");
            assert_eq!(Stack::all_of(obstacle).last().map(sprite_of).as_ref(), view.sprites.last(), "{obstacle:?}");
            assert_eq!(view.action.is_some(), spec.when_missed.is_some(), "{obstacle:?}");
            for sprite in view.sprites.iter().chain([&view.crumb]).filter(|sprite| !sprite.starts_with("fx-")) {
                assert!(art.contains(&format!("<symbol id=\"{sprite}\"")), "{sprite}");
            }
        }
    }
}
