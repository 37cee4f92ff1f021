//! What the rules promise in every position.

use std::collections::BTreeSet;

use tilefair_core::{Chance, Game, Quiet};
use tilefair_levels::Referee;

use crate::Samples;
use crate::support::levels::seeded;

pub(super) const SEEDS: u64 = 6;
pub(super) const LONGEST_GAME: usize = 40;

/// Plays every sample at random, showing each position with the move about to be made.
pub(super) fn each_turn<S: Samples>(mut visit: impl FnMut(&Referee<S::Game>, Option<<S::Game as Game>::Move>)) {
    let (mut dice, mut moves) = (Chance::imagined(1), Vec::new());
    for (level, _) in seeded::<S::Game>(S::LEVELS, SEEDS) {
        let mut referee = Referee::<S::Game>::start(&level).unwrap();
        for _ in 0..LONGEST_GAME {
            referee.game().legal_moves(&mut moves);
            let choice = dice.pick(&moves);
            visit(&referee, choice);
            let Some(choice) = choice else { break };
            referee.play(choice, &mut Quiet).unwrap();
        }
    }
}

pub fn listed_moves_and_accepted_moves_agree<S: Samples>() {
    each_turn::<S>(|referee, _| {
        let (game, mut listed) = (referee.game(), Vec::new());
        game.legal_moves(&mut listed);
        assert_eq!(listed.is_empty(), game.status().has_ended(), "{game:?}");
        if game.status().has_ended() {
            return;
        }
        let names: BTreeSet<String> = listed.iter().map(ToString::to_string).collect();
        assert_eq!(names.len(), listed.len(), "a move is listed twice");
        let candidates = S::candidates(game).into_iter().filter_map(|text| text.parse().ok());
        let accepted = candidates.filter(|&candidate| ![S::Game::WAIT, S::Game::TIME_UP].contains(&Some(candidate)));
        let accepted = accepted.filter_map(|candidate| game.check(candidate).ok()).map(|legal| legal.to_string());
        assert_eq!(accepted.collect::<BTreeSet<_>>(), names, "{:#?}", game.rows());
    });
}

pub fn both_sinks_give_one_state<S: Samples>() {
    each_turn::<S>(|referee, choice| {
        let Some(choice) = choice else { return };
        let (mut quiet, mut heard) = (referee.clone(), referee.clone());
        quiet.play(choice, &mut Quiet).unwrap();
        heard.play(choice, &mut Vec::new()).unwrap();
        assert_eq!(quiet, heard);
    });
}

pub fn events_alone_rebuild_the_board_and_the_score<S: Samples>() {
    each_turn::<S>(|referee, choice| {
        for choice in [choice, S::Game::WAIT, S::Game::TIME_UP].into_iter().flatten() {
            let (mut after, mut events) = (referee.clone(), Vec::new());
            if after.play(choice, &mut events).is_ok() {
                let expected = (after.game().rows(), after.game().score());
                assert_eq!(S::follow(referee.game(), &events), expected, "{choice}: {events:#?}");
            }
        }
    });
}

pub fn moves_survive_being_text_in_either_case<S: Samples>() {
    each_turn::<S>(|_, choice| {
        for choice in [choice, S::Game::WAIT, S::Game::TIME_UP].into_iter().flatten() {
            assert_eq!(choice.to_string().parse(), Ok(choice));
            assert_eq!(choice.to_string().to_uppercase().parse(), Ok(choice));
        }
    });
}

pub fn a_refused_move_changes_nothing<S: Samples>() {
    each_turn::<S>(|referee, _| {
        for candidate in S::candidates(referee.game()).iter().step_by(7).filter_map(|text| text.parse().ok()) {
            let (mut after, mut events) = (referee.clone(), Vec::new());
            if after.play(candidate, &mut events).is_err() {
                assert_eq!((&after, events), (referee, Vec::new()));
            }
        }
    });
}

pub fn a_game_that_claims_no_hidden_chance_draws_on_none<S: Samples>() {
    each_turn::<S>(|referee, choice| {
        let Some(choice) = choice.filter(|_| !referee.game().has_hidden_chance()) else { return };
        let mut chance = Chance::imagined(0);
        referee.game().clone().apply(choice, &mut chance, &mut Quiet);
        assert_eq!(chance, Chance::imagined(0));
    });
}
