//! One suite that every game must pass. Each game supplies only its samples and a reader of its events.

mod blocks;
mod bubbles;
mod fruit;
mod recorded;
mod snow;
mod stars;

use std::collections::BTreeSet;

use tilefair_bots::{Skill, Strategy};
use tilefair_core::{Chance, Game, Named, Quiet, Seed, Setup};
use tilefair_games::{GameId, with_game};
use tilefair_levels::{Level, Referee};
use tilefair_runtime::{Replay, Session, Stored};

trait Sampled: Strategy {
    /// The keys, other than `format`, `game` and `seed`, of levels that cover every mode and special piece.
    /// Boards are not square where the rules allow it.
    const LEVELS: &[&str];

    /// The text of every move that could be legal here, and of some that cannot, such as those just off the board.
    fn candidates(&self) -> Vec<String>;

    /// The rows and the score after these events, worked out from this position and the events alone.
    fn follow(&self, events: &[Self::Event]) -> (Vec<String>, Option<i64>);
}

const SEEDS: u64 = 6;
const LONGEST_GAME: usize = 40;

fn level_text<G: Game>(keys: &str, seed: u64) -> String {
    format!("format = 1\ngame = \"{}\"\nseed = {seed}\n{keys}", G::NAME)
}

fn levels<G: Sampled>() -> impl Iterator<Item = Level> {
    G::LEVELS.iter().flat_map(|keys| {
        (0..SEEDS).map(move |seed| {
            let text = level_text::<G>(keys, seed);
            Level::parse(&text).unwrap_or_else(|fault| panic!("{fault}\n{text}"))
        })
    })
}

/// Plays every sample at random, showing each position with the move about to be made.
fn each_turn<G: Sampled>(mut visit: impl FnMut(&Referee<G>, Option<G::Move>)) {
    let (mut dice, mut moves) = (Chance::imagined(1), Vec::new());
    for level in levels::<G>() {
        let mut referee = Referee::<G>::start(&level).unwrap();
        for _ in 0..LONGEST_GAME {
            referee.game().legal_moves(&mut moves);
            let choice = dice.pick(&moves);
            visit(&referee, choice);
            let Some(choice) = choice else { break };
            referee.play(choice, &mut Quiet).unwrap();
        }
    }
}

macro_rules! for_every_game {
    ($(fn $name:ident<$game:ident>() $body:block)*) => {$(
        #[test]
        fn $name() {
            fn check<$game: Sampled>() $body
            for &id in GameId::ALL {
                println!("{}", id.name());
                with_game!(id, G => check::<G>());
            }
        }
    )*};
}

for_every_game! {
    fn listed_moves_and_accepted_moves_agree<G>() {
        each_turn::<G>(|referee, _| {
            let (game, mut listed) = (referee.game(), Vec::new());
            game.legal_moves(&mut listed);
            assert_eq!(listed.is_empty(), game.status().has_ended(), "{game:?}");
            if game.status().has_ended() {
                return;
            }
            let names: BTreeSet<String> = listed.iter().map(ToString::to_string).collect();
            assert_eq!(names.len(), listed.len(), "a move is listed twice");
            let candidates = game.candidates().into_iter().filter_map(|text| text.parse().ok());
            let accepted = candidates.filter(|&candidate| ![G::WAIT, G::TIME_UP].contains(&Some(candidate)));
            let accepted = accepted.filter_map(|candidate| game.check(candidate).ok()).map(|legal| legal.to_string());
            assert_eq!(accepted.collect::<BTreeSet<_>>(), names, "{:#?}", game.rows());
        });
    }

    fn both_sinks_give_one_state<G>() {
        each_turn::<G>(|referee, choice| {
            let Some(choice) = choice else { return };
            let (mut quiet, mut heard) = (referee.clone(), referee.clone());
            quiet.play(choice, &mut Quiet).unwrap();
            heard.play(choice, &mut Vec::new()).unwrap();
            assert_eq!(quiet, heard);
        });
    }

    fn events_alone_rebuild_the_board_and_the_score<G>() {
        each_turn::<G>(|referee, choice| {
            for choice in [choice, G::WAIT, G::TIME_UP].into_iter().flatten() {
                let (mut after, mut events) = (referee.clone(), Vec::new());
                if after.play(choice, &mut events).is_ok() {
                    let expected = (after.game().rows(), after.game().score());
                    assert_eq!(referee.game().follow(&events), expected, "{choice}: {events:#?}");
                }
            }
        });
    }

    fn moves_survive_being_text_in_either_case<G>() {
        each_turn::<G>(|_, choice| {
            for choice in [choice, G::WAIT, G::TIME_UP].into_iter().flatten() {
                assert_eq!(choice.to_string().parse(), Ok(choice));
                assert_eq!(choice.to_string().to_uppercase().parse(), Ok(choice));
            }
        });
    }

    fn a_refused_move_changes_nothing<G>() {
        each_turn::<G>(|referee, _| {
            for candidate in referee.game().candidates().iter().step_by(7).filter_map(|text| text.parse().ok()) {
                let (mut after, mut events) = (referee.clone(), Vec::new());
                if after.play(candidate, &mut events).is_err() {
                    assert_eq!((&after, events), (referee, Vec::new()));
                }
            }
        });
    }

    fn a_game_that_claims_no_hidden_chance_draws_on_none<G>() {
        each_turn::<G>(|referee, choice| {
            let Some(choice) = choice.filter(|_| !referee.game().has_hidden_chance()) else { return };
            let mut chance = Chance::imagined(0);
            referee.game().clone().apply(choice, &mut chance, &mut Quiet);
            assert_eq!(chance, Chance::imagined(0));
        });
    }

    fn a_level_is_the_same_once_written_out<G>() {
        for level in levels::<G>() {
            let setup = level.setup::<G>().unwrap();
            let reread = G::Setup::read(&setup.write(), &mut Chance::for_setup(&Seed::new("another")));
            assert_eq!(reread.as_ref(), Ok(&setup));
            let copy = Level::parse(&level.to_text()).unwrap();
            assert_eq!((copy.to_text(), copy.hash()), (level.to_text(), level.hash()));
            assert_eq!(Referee::<G>::start(&copy), Referee::<G>::start(&level));
        }
    }

    fn a_replay_survives_being_text<G>() {
        for level in levels::<G>() {
            let played = recorded::play::<G>(level, Skill::Random, LONGEST_GAME);
            let reread = Session::<G>::replay(&Replay::from_json(&played.record().to_json()).unwrap()).unwrap();
            assert_eq!((reread.referee(), reread.record()), (played.referee(), played.record()));
            assert_eq!((reread.time_left(), reread.chain_left()), (played.time_left(), played.chain_left()));
        }
    }

    fn recorded_games_play_as_they_always_did<G>() {
        recorded::record_new_samples::<G>();
        recorded::read::<G>().iter().for_each(recorded::Recording::check::<G>);
    }
}
