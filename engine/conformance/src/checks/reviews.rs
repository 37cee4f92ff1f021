//! A review judges only by what the player could see, and explains itself.

use tilefair_bots::{Bot, Skill};
use tilefair_core::{Chance, Game};
use tilefair_levels::Referee;
use tilefair_review::{Judge, Verdict, reason_for};
use tilefair_session::Turn;

use super::blindness::twins;
use crate::Samples;
use crate::support::levels::{level, start};
use crate::support::play::play_bot;
use crate::support::reviews::review;

const MOVES: usize = 2;
/// On a small board, a few random moves can all be sound.
const RANDOM_GAMES: u64 = 30;

pub fn no_verdict_depends_on_the_unseen_future<S: Samples>() {
    for keys in S::BOT_LEVELS {
        let levels = twins::<S>(keys);
        let mut referees = levels.each_ref().map(|level| Referee::<S::Game>::start(level).unwrap());
        let (mut bot, mut line) = (Bot::<S::Bots>::new(Skill::Random, 3), Vec::new());
        // The last move is the first whose results differ, where any does.
        while line.len() < MOVES && referees[0].game() == referees[1].game() && !referees[0].status().has_ended() {
            let made = play_bot(&mut referees[0], &mut bot, 1)[0];
            referees[1].play(made, &mut Vec::new()).unwrap();
            line.push(made);
        }
        let [one, other] = levels.each_ref().map(|level| {
            let verdicts = review::<S::Bots>(level, &line).verdicts;
            verdicts.into_iter().map(|verdict| Verdict { luck: 0, ..verdict }).collect::<Vec<_>>()
        });
        assert!(one == other && !one.is_empty(), "{keys}\n{one:?}\n{other:?}");
    }
}

pub fn a_mistake_has_a_legal_better_move_and_a_reason<S: Samples>() {
    let mut mistakes = 0;
    for (run, keys) in (1..=RANDOM_GAMES).zip(S::BOT_LEVELS.iter().cycle()) {
        if mistakes > 0 && run > S::BOT_LEVELS.len() as u64 {
            break;
        }
        let (level, mut bot) = (level::<S::Game>(keys), Bot::<S::Bots>::new(Skill::Random, run));
        let line = play_bot(&mut start(keys), &mut bot, 1 + MOVES as u32);
        for verdict in review::<S::Bots>(&level, &line).mistakes() {
            let before = line[..verdict.place - 1].iter().map(ToString::to_string);
            let better = before.chain(verdict.better.iter().cloned()).collect::<Vec<_>>().join(" ");
            assert!(start::<S::Game>(keys).play_line(&better).is_ok(), "{keys}\n{verdict:?}");
            assert!(
                !verdict.better.is_empty() && verdict.better != [verdict.played.clone()] && verdict.reason.is_some()
            );
            mistakes += 1;
        }
    }
    assert!(mistakes > 0, "random play was found faultless");
}

pub fn every_fact_has_a_sentence_and_a_fixed_place<S: Samples>() {
    let is_said = |reason: &tilefair_review::Reason| reason.words(<S::Bots as Judge>::REASONS).ends_with('.');
    for keys in S::LEVELS {
        let (game, mut legal) = (start::<S::Game>(keys).game().clone(), Vec::new());
        game.legal_moves(&mut legal);
        legal.retain(|&made| !<S::Bots as Judge>::is_neutral(made));
        let mut lists = legal.iter().step_by(legal.len() / 8 + 1).map(|&made| {
            let (mut after, mut events) = (game.clone(), Vec::new());
            after.apply(made, &mut Chance::imagined(0), &mut events);
            assert!(is_said(&reason_for::<S::Bots>(&game, made)));
            let facts = <S::Bots as Judge>::facts(&Turn { before: game.clone(), made, events, after });
            let reasons =
                facts.iter().map(|fact| fact.reason()).inspect(|reason| assert!(is_said(reason), "{reason:?}"));
            reasons.map(|reason| reason.key).collect::<Vec<_>>()
        });
        let first = lists.next();
        assert!(lists.all(|list| Some(list) == first), "{keys}");
    }
}
