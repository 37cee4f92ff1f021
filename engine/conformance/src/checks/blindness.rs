//! Changing the unseen future changes no bot's choice.

use tilefair_bots::{Bot, Skill, Strategy};
use tilefair_core::{Chance, Game, Named, Quiet, Seed, Setup};
use tilefair_levels::{Level, Referee};

use crate::Samples;
use crate::support::levels::{level, parse_file, start};
use crate::support::play::play_bot;

const MOVES: usize = 8;

/// Two bots with the same dice face one position with two futures, and must choose alike for as long as those look
/// alike. Says whether the futures came to differ.
fn futures_part_only_after_the_choice<S: Strategy>(skill: Skill, mut referees: [Referee<S::Game>; 2]) -> bool {
    assert_eq!(referees[0].game(), referees[1].game());
    let mut bots = [Bot::<S>::new(skill, 7), Bot::new(skill, 7)];
    (0..MOVES).any(|_| {
        let [one, other] = [0, 1].map(|side| play_bot(&mut referees[side], &mut bots[side], 1));
        assert_eq!(one, other, "{skill:?}");
        referees[0].game() != referees[1].game()
    })
}

/// A sample level, and the same with another seed that opens alike.
pub(super) fn twins<S: Samples>(keys: &str) -> [Level; 2] {
    let text = format!("{}\n{}", S::FIXED_OPENING, level::<S::Game>(keys).to_text());
    let level = parse_file::<S::Game>(&text).unwrap();
    let (setup, start) = (level.setup::<S::Game>().unwrap(), Referee::<S::Game>::start(&level).unwrap());
    let opens_alike = |seed: &Seed| Referee::<S::Game>::from_setup(&setup, seed).game() == start.game();
    let seed = (1..20_000).map(|seed| Seed::new(seed.to_string())).find(opens_alike);
    let twin = level.reseeded(&seed.expect("no seed opens alike: set FIXED_OPENING")).unwrap();
    [level, twin]
}

pub fn no_bot_can_tell_one_seed_from_another_behind_the_same_position<S: Samples>() {
    let (mut has_chance, mut parted) = (false, false);
    for keys in S::BOT_LEVELS {
        let [start, twin] = twins::<S>(keys).map(|level| Referee::<S::Game>::start(&level).unwrap());
        assert_ne!(start, twin);
        has_chance |= start.game().has_hidden_chance();
        for &(_, skill) in Skill::NAMES {
            parted |= futures_part_only_after_the_choice::<S::Bots>(skill, [start.clone(), twin.clone()]);
        }
    }
    assert_eq!(parted, has_chance, "where there is hidden chance, the futures must really differ");
}

pub fn a_bot_draws_nothing_from_the_real_chance<S: Samples>() {
    for level in S::BOT_LEVELS.iter().map(|keys| level::<S::Game>(keys)) {
        for &(_, skill) in Skill::NAMES {
            let mut referee = Referee::start(&level).unwrap();
            let line = play_bot::<S::Bots>(&mut referee, &mut Bot::new(skill, 1), 4);
            let setup = level.setup::<S::Game>().unwrap();
            let mut chance = Chance::for_play(level.seed(), setup.script());
            let mut alone = S::Game::start(&setup, &mut chance);
            line.into_iter().for_each(|choice| alone.play(choice, &mut chance, &mut Quiet).unwrap());
            assert_eq!(referee.game(), &alone);
        }
    }
}

/// For a game whose levels can script their chance, to call with two levels whose scripts start alike.
pub fn assert_no_bot_sees_the_rest_of_a_script<S: Strategy>(levels: [String; 2]) {
    for &(_, skill) in Skill::NAMES {
        let referees = levels.each_ref().map(|keys| start(keys));
        assert!(futures_part_only_after_the_choice::<S>(skill, referees), "the scripts never showed");
    }
}
