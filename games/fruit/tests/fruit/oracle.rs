//! Fruit's engine and its plain twin agree on every move of many random levels.

use tilefair_core::{Cell, Chance, Game, Quiet, Size};
use tilefair_fruit::plain;
use tilefair_fruit::rules::{Booster, Cells, Fruit, Move, Obstacle};
use tilefair_levels::{Level, Referee, read_keys};

/// How often each character is drawn for a cell: open boards, boards thick with powers, cluttered ones, and
/// ones with loose, choosy and walking obstacles.
const MIXES: [&str; 9] = [
    "?",
    "????????????-|*@+",
    "??????????????????????##.123%*@",
    "?????????#####.2",
    "??????D",
    "??????????????????DDDD#.2%*-",
    "??????????????????????????????SEALMTFU-@",
    "??????????????????????????<>^V.#2*",
    "??????????????????????????????????????????????NDUFSA<>^V%#.2-|",
];
const RULES: [&str; 11] = [
    "",
    "refill = 'none'",
    "powers = []",
    "moves = 12\ngoals = { collect = { R = 15, G = 9 }, score = 900 }",
    "moves = 20\nassist = 1\ngoals = { clear = ['shell', 'net', 'ice', 'seaweed'] }",
    "moves = 15\npowers = ['water', 'volcano']\ngoals = { clear = ['syrup'] }",
    "moves = 20\ngoals = { clear = ['driftwood'] }",
    "moves = 20\nmore_coconuts = 3\ngoals = { clear = ['coconut'] }",
    "more_coconuts = 9",
    "chest_hits = 3\nchest_power = 'solar'\ngoals = { clear = ['chest', 'crab'] }",
    "moves = 20\ngoals = { clear = ['reef', 'painted_shell'], pearls = 6 }",
];

fn random_rectangle(size: Size, dice: &mut Chance) -> [u8; 4] {
    let [left, top] = [size.width, size.height].map(|side| dice.below(u32::from(side) - 1) as u8);
    let [right, bottom] =
        [(left, size.width), (top, size.height)].map(|(low, side)| low + 1 + dice.below((side - low - 1).into()) as u8);
    [left, top, right, bottom]
}

/// The arrow of a clockwise loop round a rectangle.
fn arrow([left, top, right, bottom]: [u8; 4], Cell { col, row }: Cell) -> u8 {
    match ((left..=right).contains(&col), (top..=bottom).contains(&row)) {
        (true, _) if row == top && col < right => b'>',
        (_, true) if col == right && row < bottom => b'V',
        (true, _) if row == bottom && col > left => b'<',
        (_, true) if col == left && row > top => b'^',
        _ => b'.',
    }
}

/// A third have a current, and a third a chest.
pub fn random_level(dice: &mut Chance) -> Option<Level> {
    let size = Size::new(4 + dice.below(9) as u8, 4 + dice.below(9) as u8);
    let (mix, rules, colours) = (dice.pick(&MIXES)?, dice.pick(&RULES)?, 3 + dice.below(4));
    let [current, chest] = [(); 2].map(|()| Some(random_rectangle(size, dice)).filter(|_| dice.below(3) == 0));
    let mut grids = [const { String::new() }; 4];
    for cell in size.cells() {
        let is_chest = |[left, top, ..]: [u8; 4]| Cells::square(Cell::new(left, top)).contains(cell);
        let arrow = current.map_or(b'.', |rectangle| arrow(rectangle, cell));
        let occupant = match dice.pick(mix.as_bytes())? {
            _ if chest.is_some_and(is_chest) => b'H',
            _ if rules.contains("coconuts") && cell.row == 0 && cell.col % 3 == 1 => b'N',
            b'#' if arrow != b'.' => b'?',
            b'N' if cell.row + 2 >= size.height => b'?',
            other => other,
        };
        let cover = if occupant == b'?' && mix != "?" { dice.pick(b"....................NN12")? } else { b'.' };
        let floor = if occupant == b'#' { b'.' } else { dice.pick(b"......12")? };
        for (grid, symbol) in grids.iter_mut().zip([occupant, cover, floor, arrow]) {
            grid.extend((cell.col == 0).then_some('\n').into_iter().chain([char::from(symbol)]));
        }
    }
    let [board, cover, floor, current] = grids;
    let grids =
        format!("board = '''{board}'''\ncover = '''{cover}'''\nfloor = '''{floor}'''\ncurrent = '''{current}'''");
    Level::of::<Fruit>(read_keys(&format!("colours = {colours}\n{grids}\n{rules}")).unwrap()).ok()
}

/// What the games so far have covered.
#[derive(Debug, Default)]
struct Seen {
    moves: usize,
    shuffles: u32,
    boosters: u32,
    coconuts_entered: u32,
    /// The games in which each obstacle took a hit or left.
    worn: [u32; Obstacle::ALL.len()],
}

fn play_both(level: &Level, dice: &mut Chance, seen: &mut Seen) {
    let setup = level.setup::<Fruit>().unwrap();
    let (mut chance, mut moves) = (dice.fork(), Vec::new());
    let (mut fast, mut plain) = (Fruit::start(&setup, &mut chance), plain::PlainFruit::new(&setup));
    while fast.moves_made() < 25 {
        fast.legal_moves(&mut moves);
        assert_eq!(moves, plain.legal_moves(), "{fast:#?}");
        let Some(listed) = dice.pick(&moves) else { break };
        let aim = dice.pick(&fast.board().cells().to_vec()).unwrap();
        let booster =
            [Booster::Hammer(aim), Booster::Rake(aim), Booster::Shuffle].get(dice.below(20) as usize).copied();
        let choice = booster.and_then(|booster| fast.check(Move::Boost(booster)).ok()).unwrap_or(listed);
        seen.boosters += u32::from(choice != listed);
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
    seen.coconuts_entered += u32::from(setup.rules().more_coconuts) - fast.waiting(Obstacle::Coconut);
    for (worn, obstacle) in seen.worn.iter_mut().zip(Obstacle::ALL) {
        *worn += u32::from(fast.board().layers(obstacle) < setup.board().layers(obstacle));
    }
}

#[test]
fn both_engines_agree_on_every_move() {
    let (mut dice, mut seen) = (Chance::imagined(1), Seen::default());
    for _ in 0..600 {
        if let Some(level) = random_level(&mut dice) {
            play_both(&level, &mut dice, &mut seen);
        }
    }
    assert!(seen.moves > 3_000 && seen.shuffles > 50 && seen.coconuts_entered > 20 && seen.boosters > 400, "{seen:?}");
    let is_covered = |obstacle: Obstacle| (seen.worn[obstacle as usize] > 10) == (obstacle != Obstacle::Clam);
    assert!(Obstacle::ALL.into_iter().all(is_covered), "{seen:?}");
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
