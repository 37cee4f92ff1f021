use tilefair_conformance::support::files::{data_path, imported, read_if_installed};
use tilefair_core::{Chance, Game, Keys, Quiet, Size, Status};
use tilefair_levels::Referee;
use tilefair_stars::rules::{Move, Setup, Stars};

use super::generated;
use crate::GAMES;

fn clearable(size: Size, colours: u8, seed: u64) -> (Stars, Vec<Move>) {
    let (mut keys, mut chance) = (Keys::default(), Chance::imagined(seed));
    keys.put("mode", "clear");
    keys.put("width", size.width);
    keys.put("height", size.height);
    keys.put("colours", colours);
    let (setup, line) = Setup::read_with_line(&keys, &mut chance).unwrap();
    (Stars::start(&setup, &mut chance), line.unwrap())
}

fn play_at_random(mut game: Stars, dice: &mut Chance) -> Stars {
    let mut moves = Vec::new();
    loop {
        game.legal_moves(&mut moves);
        let Some(choice) = dice.pick(&moves) else { return game };
        game.apply(choice, dice, &mut Quiet);
    }
}

#[test]
fn a_clear_board_of_any_size_is_full_and_its_own_line_empties_it() {
    let sides = [1, 2, 3, 5, 14, 26];
    let sizes = sides.into_iter().flat_map(|width| sides.map(|height| Size::new(width, height)));
    for (size, seed) in sizes.filter(|size| size.area() > 1).zip(0..) {
        for colours in [1, 2, 3, 4, 9] {
            let (mut game, line) = clearable(size, colours, seed);
            assert_eq!(game.stars_left() as usize, size.area());
            line.into_iter().for_each(|tap| game.play(tap, &mut Chance::imagined(0), &mut Quiet).unwrap());
            assert_eq!(game.status(), Status::Won, "{size:?} in {colours}");
        }
    }
}

#[test]
fn clear_boards_are_neither_striped_nor_won_by_luck() {
    for size in Setup::CLEAR_SIZES {
        let (mut across, mut down, mut wins) = (0, 0, 0);
        for seed in 0..40 {
            let (game, _) = clearable(size, Setup::DEFAULT_COLOURS, seed);
            let matches = |right, below| {
                let next = |cell| game.colour_at(size.step(cell, right, below)?);
                size.cells().filter(|&cell| game.colour_at(cell) == next(cell)).count()
            };
            (across, down) = (across + matches(1, 0), down + matches(0, 1));
            wins += u32::from(play_at_random(game, &mut Chance::imagined(seed)).status() == Status::Won);
        }
        // On a board of pure chance, a little under 25 stars in 100 match each way.
        let percents = [across, down].map(|matches| 100 * matches / (40 * size.area()));
        assert!(
            percents.iter().all(|percent| (15..38).contains(percent)) && wins <= 8,
            "{size:?}: {percents:?}, {wins}"
        );
    }
}

#[test]
fn a_random_board_always_has_a_group() {
    for seed in 0..50 {
        for shape in ["width = 2\nheight = 1", "width = 1\nheight = 2", "width = 1\nheight = 2\nmode = 'endless'"] {
            assert!(generated(&format!("seed = {seed}\ncolours = 9\n{shape}")).game().has_group());
        }
    }
}

#[test]
fn a_challenge_without_keys_is_won_by_popping_the_biggest_groups() {
    for seed in 0..20 {
        let mut game = generated(&format!("mode = 'challenge'\nseed = {seed}"));
        assert_eq!(game.game().move_limit(), Some(20));
        let mut moves = Vec::new();
        game.play_out(20, |game| {
            game.legal_moves(&mut moves);
            let points = |choice: &Move| {
                if let &Move::Pop(cell) = choice { game.group_at(cell).map(|group| group.points) } else { None }
            };
            moves.iter().copied().max_by_key(points)
        });
        assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn uniform_play_on_the_first_standard_position_lasts_65_7_moves() {
    const RUNS: u32 = 4000;
    let Some(text) = read_if_installed(&data_path("samegame/01.txt")) else { return };
    let start = Referee::<Stars>::start(&imported(GAMES, &text, "SameGame position")[0]).unwrap();
    let mut dice = Chance::imagined(1);
    let moves: u32 = (0..RUNS).map(|_| play_at_random(start.game().clone(), &mut dice).pops_made()).sum();
    let mean = f64::from(moves) / f64::from(RUNS);
    assert!((mean - 65.7).abs() < 0.25, "{mean}");
}
