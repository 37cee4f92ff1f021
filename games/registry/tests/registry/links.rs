//! Shared links, whole and damaged.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilefair_bots::Skill;
use tilefair_contest::Contest;
use tilefair_core::Chance;
use tilefair_levels::calendar::Date;
use tilefair_registry::{GAMES, analyzer};
use tilefair_session::{DecodeError, Link, MoveLog, Stored};

use crate::support::{level, pairs, play};

fn sample() -> Link {
    let mut session = pairs("");
    play(&mut session, "a1 b1");
    Link::of_game(session.level(), session.log(), false)
}

fn packed(json: &str) -> String {
    Link::PREFIX.to_owned() + &BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(json.as_bytes(), 1))
}

#[test]
fn a_link_survives_being_wrapped_and_punctuated() {
    let fragment = sample().to_fragment();
    let (start, end) = fragment.split_at(40);
    assert_eq!(Link::read(&format!("{start}\r\n{end}).")), Ok(sample()));
}

#[test]
fn no_link_has_a_run_that_a_chat_app_would_cut() {
    let link = Link::of_level(&GAMES.daily(GAMES.find("snow").unwrap(), Date::FIRST));
    let fragment = link.to_fragment();
    assert!(fragment.len() > 300 && fragment.split('.').all(|run| run.len() <= 250), "{fragment}");
    assert_eq!(Link::read(&fragment), Ok(link));
}

/// Thirty moves at a person's uneven pace. A daily may be over sooner, so these are of a weekly board of its game.
#[test]
fn a_dailys_link_of_thirty_moves_leaves_room_for_the_sites_address() {
    for game in GAMES.ids() {
        let contest = Contest::all(GAMES, game, Date::FIRST).take(2).last().unwrap();
        let mut level = contest.level(GAMES);
        level = level.with_move_limit(40).unwrap_or(level);
        level.about.id = Some("daily-1/2027-01-04".to_owned());
        for run in 0..4 {
            let (mut log, mut dice) =
                (analyzer(game).play_bot(level.clone(), Skill::Random, run, 30).unwrap(), Chance::imagined(run));
            log.clock = 0;
            for (at, _) in &mut log.moves {
                log.clock += 300 + dice.below(9000);
                *at = log.clock;
            }
            let result = GAMES[game].rules().replay(level.clone(), &log).unwrap().result();
            let fragment = Link::of_daily(GAMES[game].rules(), &level, log, false).to_fragment();
            assert!(fragment.len() <= 250 - "https://games.example.org/tilefair/".len(), "{fragment}");
            let long = Link::read(&fragment).unwrap().with_daily(&level).unwrap();
            assert_eq!(GAMES.open_link(&long).unwrap().result(), result);
        }
    }
}

#[test]
fn a_short_link_keeps_the_times_that_its_result_depends_on() {
    let stars = GAMES.find("stars").unwrap();
    let contest = Contest::all(GAMES, stars, Date::FIRST).find(|contest| contest.mode() == "timed").unwrap();
    let mut level = contest.level(GAMES);
    level.about.id = Some("daily-1/2027-01-04".to_owned());
    let log = MoveLog { clock: 999_999, ..analyzer(stars).play_bot(level.clone(), Skill::Casual, 0, 30).unwrap() };
    let link = Link::of_daily(GAMES[stars].rules(), &level, log.clone(), true);
    assert_eq!((Link::read(&link.to_fragment()), link.replay.clock), (Ok(link.clone()), 999_900));
    assert_eq!(link.replay.moves, log.moves);
}

#[test]
fn a_shared_game_does_not_carry_the_solution() {
    let solved = level("stars", "solution = \"a1\"\nboard = \"RR\"");
    assert!(!Link::of_game(&solved, pairs("").log(), false).replay.level.contains("solution"));
}

#[test]
fn a_link_cut_anywhere_is_refused() {
    let fragment = sample().to_fragment();
    assert!((0..fragment.len()).all(|length| matches!(Link::read(&fragment[..length]), Err(DecodeError::Damaged(_)))));
}

#[test]
fn a_link_repacked_with_another_board_or_an_illegal_move_is_refused() {
    let open = |json: String| GAMES.open_link(&Link::read(&packed(&json)).unwrap()).err().unwrap().to_string();
    assert!(open(sample().to_json().replace('Y', "P")).contains("its level has been changed"));
    assert!(open(sample().to_json().replace("b1", "h7")).contains("move 2"));
}

#[test]
fn an_oversized_or_newer_link_is_refused_as_such() {
    assert_eq!(Link::read(&(Link::PREFIX.to_owned() + &"A".repeat(3 << 20))), Err(DecodeError::TooLarge("2 MiB")));
    assert_eq!(Link::read(&packed(&" ".repeat(9 << 20))), Err(DecodeError::TooLarge("8 MiB unpacked")));
    assert_eq!(Link::read(&packed(r#"{"format":2}"#)), Err(DecodeError::Newer(2)));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_changed_letter_never_gives_another_game(place: prop::sample::Index, letter in "[A-Za-z0-9é%-]") {
        let mut fragment = sample().to_fragment();
        let place = place.index(fragment.len());
        fragment.replace_range(place..=place, &letter);
        prop_assert!(Link::read(&fragment).ok().is_none_or(|link| link == sample()));
    }
}

#[test]
fn a_short_link_that_unpacks_to_tiny_tables_is_refused_before_they_are_parsed() {
    let mut link = sample();
    link.replay.level += &format!("x = [{}]", "{a=1},".repeat(150_000));
    let fragment = link.to_fragment();
    assert!(fragment.len() < 2500);
    let refusal = Link::read(&fragment).unwrap().level(&GAMES).unwrap_err().to_string();
    assert!(refusal.contains("too many tables"), "{refusal}");
}
