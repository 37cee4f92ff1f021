//! Fuzz targets. Each gives any bytes to a parser, uses what it accepts, and panics if something is wrong.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use tilefair_app::{Backup, ConflictSave, MemoryStore, Storage};
use tilefair_contest::{Contest, ContestLevel, Name, Period, Submission};
use tilefair_levels::{Level, decode, is_level_text, open, with_solution};
use tilefair_registry::GAMES;
use tilefair_session::{Link, Stored};

pub type Target = fn(&[u8]);

/// Each starts from the files in the folder of its name under `seeds/`.
pub const TARGETS: [(&str, Target); 5] =
    [("levels", levels), ("imports", imports), ("links", links), ("backups", backups), ("posts", posts)];

fn levels(input: &[u8]) {
    let Ok(pack) = open(input, &GAMES) else { return };
    pack.levels.iter().for_each(use_level);
    if let Ok(edited) = with_solution(input, 0, "a1", &GAMES) {
        assert_eq!(open(&edited, &GAMES).expect("an edited file opens").levels[0].hash(), pack.levels[0].hash());
    }
}

fn imports(input: &[u8]) {
    if !decode(input).is_ok_and(|text| is_level_text(&text)) {
        open(input, &GAMES).iter().flat_map(|pack| &pack.levels).for_each(use_level);
    }
}

fn use_level(level: &Level) {
    let copy = Level::parse(&level.to_text(), &GAMES).expect("a level opens once written out");
    assert_eq!(copy.hash(), level.hash());
    let start = GAMES[level.game()].rules().session(copy).expect("a level that opens can be started");
    start.position(level.about.solution.as_deref()).ok();
}

/// The input is tried as a message, and as the JSON inside a link, which a checksum would otherwise hide.
fn links(input: &[u8]) {
    let packed = BASE64_URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(input, 0));
    // The short link names no game, because running a recipe would take most of the time.
    let [long, short] = ["", "daily.none.1.2027-01-04."].map(|heading| format!("{}{heading}{packed}", Link::PREFIX));
    for text in [String::from_utf8_lossy(input).into_owned(), long, short] {
        if let Ok(link) = Link::read(&text) {
            GAMES.open_link(&link).ok();
            assert_eq!(Link::read(&link.to_fragment()), Ok(link));
        }
    }
}

fn backups(input: &[u8]) {
    let Some(backup) = decode(input).ok().and_then(|text| Backup::from_json(&text).ok()) else { return };
    let storage = Storage::new(MemoryStore::default());
    if backup.import(&storage).is_ok() {
        ConflictSave::all(&storage);
        Backup::of(&storage).import(&Storage::new(MemoryStore::default())).expect("a backup that we write imports");
    } else {
        assert_eq!(storage.names(), Vec::<String>::new(), "a refused backup changes nothing");
    }
}

fn posts(input: &[u8]) {
    let Some(mut post) = str::from_utf8(input).ok().and_then(|text| Submission::from_json(text).ok()) else { return };
    post.name.parse::<Name>().ok();
    let Ok(contest) = Contest::parse(&post.entry.contest, GAMES) else { return };
    contest.phase(0);
    // A daily's level takes a search, and its entries are judged by the same code as a weekly board's.
    if matches!(contest.period(), Period::Week(_)) {
        let level = ContestLevel::new(contest, GAMES);
        post.entry.hash.clone_from(&level.hash);
        if let Ok((result, kept)) = level.judge(&post.entry) {
            assert_eq!(level.judge(&kept), Ok((result, kept)));
        }
    }
}
