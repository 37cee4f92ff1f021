//! Other people's files, read where they are installed. Without them these tests are skipped, except in CI.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use tilefair_bots::{Skill, Unwatched};
use tilefair_core::Game;
use tilefair_games::bubbles::Bubbles;
use tilefair_games::stars::Stars;
use tilefair_levels::{Kind, Level, Rater, Referee, Tally, Trial, open};

use crate::written_out;

const FROZEN_BUBBLE: &str = "/usr/share/games/frozen-bubble/data/levels";

fn data(name: &str) -> PathBuf {
    let beside_the_repository = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    env::var_os("TILEFAIR_DATA").map_or_else(beside_the_repository, PathBuf::from).join(name)
}

fn read(path: &Path) -> Option<String> {
    let text = fs::read_to_string(path).ok();
    if text.is_none() {
        assert!(env::var_os("CI").is_none(), "{} is missing, and CI skips nothing", path.display());
        // Unlike `eprintln!`, this is shown even though the test passes.
        std::io::stderr().write_all(format!("skipped: {} is not here\n", path.display()).as_bytes()).unwrap();
    }
    text
}

fn levels(text: &str, kind: Kind) -> Vec<Level> {
    let pack = open(text.as_bytes()).unwrap();
    assert_eq!(pack.kind, kind);
    assert_eq!(written_out(format!("\u{feff}A title\r\n{}", text.replace('\n', " \r\n"))), written_out(text));
    pack.levels
}

fn rows<G: Game>(level: &Level) -> Vec<String> {
    Referee::<G>::start(level).unwrap().game().rows()
}

fn letter(digit: char) -> char {
    b"RGBYP"[digit as usize - '1' as usize].into()
}

#[test]
fn the_twenty_standard_samegame_positions_import() {
    for number in 1..=20 {
        let Some(text) = read(&data(&format!("samegame/{number:02}.txt"))) else { return };
        let expected: Vec<String> = text.lines().map(|row| row.chars().map(letter).collect()).collect();
        assert_eq!(levels(&text, Kind::SameGame).iter().map(rows::<Stars>).collect::<Vec<_>>(), [expected]);
    }
}

#[test]
fn uniform_play_on_the_first_position_lasts_as_long_as_in_other_engines() {
    let Some(text) = read(&data("samegame/01.txt")) else { return };
    let level = &levels(&text, Kind::SameGame)[0];
    let trial = Trial { skill: Skill::Random, max_moves: 1000, vary_seed: false, lift_limit: false };
    let rater = Rater::<Stars>::new(level, trial).unwrap();
    let tally: Tally = (0..3000).map(|number| rater.play(number, &Unwatched).unwrap()).collect();
    assert!((tally.mean_moves() - 65.7).abs() < 0.4, "{}", tally.mean_moves());
}

#[test]
fn the_ids_that_same_game_printed_import() {
    let Some(text) = read(&data("tatham-ids.txt")) else { return };
    let levels = levels(&text, Kind::Tatham);
    assert_eq!(levels.len(), text.lines().count());
    for (level, id) in levels.iter().zip(text.lines()) {
        let ((settings, cells), rows) = (id.split_once(':').unwrap(), rows::<Stars>(level));
        assert!(settings.starts_with(&format!("{}x{}c", rows[0].len(), rows.len())));
        assert_eq!(rows.concat(), cells.replace(',', "").chars().map(letter).collect::<String>());
        assert!(level.to_text().contains(&format!("tatham{}", &settings[settings.len() - 1..])));
    }
}

#[test]
fn all_of_frozen_bubble_imports() {
    let Some(text) = read(Path::new(FROZEN_BUBBLE)) else { return };
    let levels = levels(&text, Kind::FrozenBubble);
    let bubbles = levels.iter().flat_map(rows::<Bubbles>).map(|row| row.replace('.', "").len());
    assert_eq!((levels.len(), bubbles.sum::<usize>()), (100, 3032));
}
