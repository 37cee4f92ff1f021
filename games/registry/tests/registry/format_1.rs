//! Files and links that people have kept must open, and play the same, in every later version.

use tilefair_core::Status;
use tilefair_registry::GAMES;
use tilefair_session::Link;

use crate::support::{first_games, open, sample};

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
            let start = GAMES[level.game()].rules().session(level.clone()).unwrap();
            let end = start.position(level.about.solution.as_deref()).unwrap();
            assert_eq!((end.status, end.score), (Status::Won, score), "{name}");
        }
    }
}

#[test]
fn a_link_from_each_game_plays_to_its_score() {
    assert_each_game_plays(include_str!("../format-1/links.txt"));
}

#[test]
fn a_short_link_from_each_games_daily_plays_to_its_score() {
    assert_each_game_plays(include_str!("../format-1/daily-links.txt"));
}

fn assert_each_game_plays(lines: &str) {
    let links = lines.lines().map(|line| line.splitn(4, ' ').collect::<Vec<_>>());
    let mut games = Vec::new();
    for link in links {
        let session = GAMES.open_link(&Link::read(link[3]).unwrap()).unwrap();
        let (level, result) = (session.level(), session.result());
        assert_eq!([level.game().name(), result.status.name(), &result.merit().to_string()], link[..3]);
        games.push(level.game());
    }
    assert_eq!(games, first_games());
}
