//! Files that people have written must open, and play the same, in every later version.

use tilefair_core::{Game, Status};
use tilefair_games::with_game;
use tilefair_levels::{Referee, open};

use crate::sample;

#[test]
fn format_1_levels_and_packs_open_and_their_solutions_win_the_same_scores() {
    let scores: [(&str, &[Option<i64>]); 6] = [
        ("stars", &[Some(1032)]),
        ("fruit", &[Some(4800)]),
        ("blocks", &[Some(12)]),
        ("bubbles", &[Some(800)]),
        ("snow", &[None]),
        ("pack", &[Some(20), Some(420), None]),
    ];
    for (name, scores) in scores {
        let levels = open(sample(name).as_bytes()).unwrap().levels;
        assert_eq!(levels.len(), scores.len());
        for (level, &score) in levels.iter().zip(scores) {
            with_game!(level.game(), G => {
                let mut referee = Referee::<G>::start(level).unwrap();
                referee.play_line(level.about.solution.as_ref().unwrap()).unwrap();
                assert_eq!((referee.status(), referee.game().score()), (Status::Won, score), "{name}");
            });
        }
    }
}
