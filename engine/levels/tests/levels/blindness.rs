//! Changing the unseen future changes no choice.

use tilefair_bots::{Bot, Skill, Strategy};
use tilefair_core::{Chance, Named, Quiet, Seed, Setup};
use tilefair_games::with_game;
use tilefair_levels::{Level, Referee};

use crate::{every_mode, level};

const MOVES: usize = 8;

/// Two bots with the same dice face one position with two futures, for as long as those look alike.
fn futures_part_only_after_the_choice<G: Strategy>(skill: Skill, mut tables: [Referee<G>; 2]) -> bool {
    assert_eq!(tables[0].game(), tables[1].game());
    let mut bots = [Bot::<G>::new(skill, 7), Bot::new(skill, 7)];
    (0..MOVES).any(|_| {
        let [one, other] = [0, 1].map(|side| tables[side].play_bot(&mut bots[side], 1));
        assert_eq!(one, other, "{skill:?}");
        tables[0].game() != tables[1].game()
    })
}

#[test]
fn no_bot_can_tell_one_seed_from_another_behind_the_same_position() {
    fn check<G: Strategy>(level: &Level) -> bool {
        let (setup, start) = (level.setup::<G>().unwrap(), Referee::<G>::start(level).unwrap());
        let mut reseeded = (1..20_000).map(|seed| Referee::<G>::from_setup(&setup, &Seed::new(seed.to_string())));
        let twin = reseeded.find(|twin| twin.game() == start.game()).expect("a seed that opens alike");
        assert_ne!(start, twin);
        let parted =
            |&(_, skill): &(_, Skill)| futures_part_only_after_the_choice(skill, [start.clone(), twin.clone()]);
        Skill::NAMES.iter().map(parted).fold(false, |any, parted| any | parted)
    }
    let mut games_with_chance = Vec::new();
    for level in every_mode().map(with_a_scripted_opening) {
        if with_game!(level.game(), G => check::<G>(&level)) {
            games_with_chance.push(level.game().name());
        }
    }
    games_with_chance.dedup();
    assert_eq!(games_with_chance, ["stars", "fruit", "blocks", "bubbles"], "the futures must really differ");
}

/// Few seeds deal the same first hand by luck.
fn with_a_scripted_opening(level: Level) -> Level {
    match level.game().name() {
        "blocks" => Level::parse(&format!("hands = [['##', '#/#', '##/##']]\n{}", level.to_text())).unwrap(),
        _ => level,
    }
}

#[test]
fn no_bot_can_see_the_rest_of_a_script() {
    let bubbles = "board = \"RRGGBBYY\\nRGGBBYY\"\nshots";
    let pairs = [
        ("bubbles", [format!("{bubbles} = 'RGBBBB'"), format!("{bubbles} = 'RGYYYY'")]),
        ("blocks", ["#", "###/###/###"].map(|next| format!("hands = [['#', '##', '#/#'], ['{next}', '#', '#']]"))),
    ];
    for (game, scripts) in pairs {
        let levels = scripts.map(|keys| level(game, &keys));
        for &(_, skill) in Skill::NAMES {
            with_game!(levels[0].game(), G => {
                let tables = levels.each_ref().map(|level| Referee::<G>::start(level).unwrap());
                assert!(futures_part_only_after_the_choice(skill, tables), "{game}: the scripts never showed");
            });
        }
    }
}

#[test]
fn a_bot_at_the_table_draws_nothing_from_the_real_chance() {
    fn check<G: Strategy>(level: &Level, skill: Skill) {
        let mut referee = Referee::<G>::start(level).unwrap();
        let line = referee.play_bot(&mut Bot::new(skill, 1), 4);
        let setup = level.setup::<G>().unwrap();
        let mut chance = Chance::for_play(level.seed(), setup.script());
        let mut alone = G::start(&setup, &mut chance);
        line.into_iter().for_each(|choice| alone.play(choice, &mut chance, &mut Quiet).unwrap());
        assert_eq!(referee.game(), &alone);
    }
    for level in every_mode() {
        Skill::NAMES.iter().for_each(|&(_, skill)| with_game!(level.game(), G => check::<G>(&level, skill)));
    }
}
