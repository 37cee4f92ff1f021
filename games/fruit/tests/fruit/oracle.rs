//! Fruit's engine and its plain twin agree on every move of many random levels.

use tilefair_core::{Chance, Game, Quiet, Size};
use tilefair_fruit::plain;
use tilefair_fruit::rules::Fruit;
use tilefair_levels::{Level, Referee, read_keys};

/// How often each character is drawn for a cell: open boards, boards thick with powers, cluttered ones, and
/// ones with loose obstacles.
const MIXES: [&str; 6] = [
    "?",
    "????????????-|*@+",
    "??????????????????????##.123%*@",
    "?????????#####.2",
    "??????D",
    "??????????????????DDDD#.2%*-",
];
const RULES: [&str; 7] = [
    "",
    "refill = 'none'",
    "powers = []",
    "moves = 12\ngoals = { collect = { R = 15, G = 9 }, score = 900 }",
    "moves = 20\nassist = 1\ngoals = { clear = ['shell', 'net', 'ice', 'seaweed'] }",
    "moves = 15\npowers = ['water', 'volcano']\ngoals = { clear = ['syrup'] }",
    "moves = 20\ngoals = { clear = ['driftwood'] }",
];

fn random_level(dice: &mut Chance) -> Option<Level> {
    let size = Size::new(4 + dice.below(9) as u8, 4 + dice.below(9) as u8);
    let (mix, rules, colours) = (dice.pick(&MIXES)?, dice.pick(&RULES)?, 3 + dice.below(4));
    let mut grids = [String::new(), String::new(), String::new()];
    for cell in size.cells() {
        let occupant = dice.pick(mix.as_bytes())?;
        let cover = if occupant == b'?' && mix != "?" { dice.pick(b"....................NN12")? } else { b'.' };
        let floor = if occupant == b'#' { b'.' } else { dice.pick(b"......12")? };
        for (grid, symbol) in grids.iter_mut().zip([occupant, cover, floor]) {
            grid.extend((cell.col == 0).then_some('\n').into_iter().chain([char::from(symbol)]));
        }
    }
    let [board, cover, floor] = grids;
    let grids = format!("board = '''{board}'''\ncover = '''{cover}'''\nfloor = '''{floor}'''");
    Level::of::<Fruit>(read_keys(&format!("colours = {colours}\n{grids}\n{rules}")).unwrap()).ok()
}

/// What the games so far have covered.
#[derive(Debug, Default)]
struct Seen {
    moves: usize,
    shuffles: u32,
}

fn play_both(level: &Level, dice: &mut Chance, seen: &mut Seen) {
    let setup = level.setup::<Fruit>().unwrap();
    let (mut chance, mut moves) = (dice.fork(), Vec::new());
    let (mut fast, mut plain) = (Fruit::start(&setup, &mut chance), plain::PlainFruit::new(&setup));
    while fast.moves_made() < 25 {
        fast.legal_moves(&mut moves);
        assert_eq!(moves, plain.legal_moves(), "{fast:#?}");
        let Some(choice) = dice.pick(&moves) else { break };
        let (before, mut plain_chance) = (fast.clone(), chance.clone());
        fast.apply(choice, &mut chance, &mut Quiet);
        plain.play(choice, &mut plain_chance);
        if plain.stirred_in_vain && !fast.status().has_ended() {
            break;
        }
        for cell in fast.board().size().cells() {
            assert_eq!(fast.board().tile(cell), plain.tile(cell), "{cell} after {choice} on {before:#?}");
        }
        assert_eq!((fast.score(), fast.status(), &chance), (Some(plain.score), plain.status, &plain_chance));
        seen.moves += 1;
    }
    seen.shuffles += fast.shuffles();
}

#[test]
fn both_engines_agree_on_every_move() {
    let (mut dice, mut seen) = (Chance::imagined(1), Seen::default());
    for _ in 0..600 {
        if let Some(level) = random_level(&mut dice) {
            play_both(&level, &mut dice, &mut seen);
        }
    }
    assert!(seen.moves > 3_000 && seen.shuffles > 50, "{seen:?}");
}

#[test]
fn both_engines_end_a_cascade_of_over_100_waves_alike() {
    let keys = "seed = 286\nwidth = 12\nheight = 12\ncolours = 3\npowers = []";
    let level = Level::of::<Fruit>(read_keys(keys).unwrap()).unwrap();
    let (mut fast, mut plain) =
        (Referee::<Fruit>::start(&level).unwrap(), plain::PlainFruit::new(&level.setup::<Fruit>().unwrap()));
    assert!(fast.play_line("d9-e9").unwrap().len() > 105);
    plain.play("d9-e9".parse().unwrap(), &mut Chance::for_play(level.seed(), Vec::new()));
    let board = fast.game().board();
    assert!(board.size().cells().all(|cell| board.tile(cell) == plain.tile(cell)));
    assert_eq!(fast.game().score(), Some(plain.score));
}
