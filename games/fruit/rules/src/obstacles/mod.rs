//! The list of obstacles. Each is described once, in its own file, by constants that the compiler folds into the
//! engine.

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

use tilefair_core::Named;

pub use self::spec::{Action, Form, GridKey, HitBy, ObstacleSpec, Placement, Wear};

macro_rules! obstacles {
    ($($obstacle:ident => $spec:path,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Obstacle {
            $($obstacle,)*
        }

        impl Obstacle {
            pub const ALL: [Obstacle; SPECS.len()] = [$(Obstacle::$obstacle),*];
        }

        impl Named for Obstacle {
            const NAMES: &[(&str, Obstacle)] = &[$(($spec.name, Obstacle::$obstacle)),*];
        }

        const SPECS: &[ObstacleSpec] = &[$($spec),*];
    };
}

// A level's goals are written and hashed in this order, so a new obstacle goes last.
obstacles! {
    Shell => shell::SPEC,
    Syrup => syrup::SPEC,
    Net => net::SPEC,
    Ice => ice::SPEC,
    Seaweed => seaweed::SPEC,
    Driftwood => driftwood::SPEC,
    Coconut => coconut::SPEC,
    Clam => clam::SPEC,
    Reef => reef::SPEC,
    PaintedShell => painted_shell::SPEC,
    Chest => chest::SPEC,
    Crab => crab::SPEC,
}

impl Obstacle {
    #[inline(always)]
    pub const fn spec(self) -> &'static ObstacleSpec {
        &SPECS[self as usize]
    }
}

/// The obstacles whose traits pass a test, as a slice that is worked out at compile time.
macro_rules! obstacles_where {
    (|$spec:ident| $test:expr) => {{
        use $crate::obstacles::Obstacle;
        const FOUND: ([Obstacle; Obstacle::ALL.len()], usize) = {
            let (mut found, mut count, mut next) = (Obstacle::ALL, 0, 0);
            while next < Obstacle::ALL.len() {
                let $spec = Obstacle::ALL[next].spec();
                if $test {
                    found[count] = Obstacle::ALL[next];
                    count += 1;
                }
                next += 1;
            }
            (found, count)
        };
        const { FOUND.0.split_at(FOUND.1).0 }
    }};
}
pub(crate) use obstacles_where;

const _: () = {
    let tough_and_loose = obstacles_where!(|spec| spec.is_loose() && spec.most_hits() != 1);
    assert!(tough_and_loose.is_empty(), "a piece carries no count of hits");
    let varied =
        obstacles_where!(|spec| !matches!(spec.form, Form::Layered) && !matches!(spec.placement, Placement::Fixed));
    assert!(varied.is_empty(), "a variant is kept where a piece's kind would be");
    let hit_from_beside = obstacles_where!(|spec| spec.is_floor() && !matches!(spec.hit_by, HitBy::Contact));
    assert!(hit_from_beside.is_empty(), "a floor is hit only with its cell");
};
